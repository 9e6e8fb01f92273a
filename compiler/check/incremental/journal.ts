import type { Casting } from "../../model/casting.js";
import type { Preset } from "../../model/ruleset.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Declaration, Reference } from "../../source/references.js";
import type { Span } from "../../source/span.js";
import { asName } from "../../syntax/typography.js";
import { outlineName } from "./declarations.js";
import type { Slice } from "./slice.js";

/**
 * What a name is looked up for: the declaration's logic, its prose or examples, or only to see that
 * the thing is there.
 */
export type Purpose = "logic" | "quote" | "outline";

/** What has been noted of one declaration, from which its `Facts` are made. */
export class Notes {
  readonly reads = new Set<string>();
  readonly quotes = new Set<string>();
  readonly tells = new Set<string>();
  /** Where each thing whose value it reads is declared. */
  readonly declarationsRead = new Set<Span>();
  readonly wiring: string[] = [];
  calls: readonly string[] = [];
  uses: readonly string[] = [];
  casting?: Casting;
  recheck = false;
}

/** Notes what each declaration looks up while it is checked, and whether a slice has been enough. */
export class Journal {
  readonly notes = new Map<string, Notes>();
  /** Declarations that the slice turned out to need. */
  readonly missing = new Set<string>();
  /** An edit has reached further than the plan says, so the plan is of no use. */
  isPlanRefuted = false;
  /** Some message rests on several declarations at once, so no proof can be made. */
  isEntangled = false;
  readonly #slice: Slice;
  readonly #reporter: Reporter;
  readonly #claimed = new Set<Reference>();
  #current?: { readonly key: string; readonly notes: Notes; readonly purpose: Purpose };

  constructor(slice: Slice, reporter: Reporter) {
    this.#slice = slice;
    this.#reporter = reporter;
  }

  /** The declaration being checked. */
  get key(): string | undefined {
    return this.#current?.key;
  }

  notesOf(key: string): Notes {
    let notes = this.notes.get(key);
    if (notes === undefined) this.notes.set(key, (notes = new Notes()));
    return notes;
  }

  /** Puts down to `key` all that `check` looks up, reports or adds to `references`. */
  within<T>(key: string, purpose: Purpose, references: readonly Reference[], check: () => T): T {
    const [outer, notes] = [this.#current, this.notesOf(key)];
    const [first, reports] = [references.length, this.#reporter.reports];
    this.#current = { key, notes, purpose };
    try {
      return check();
    } finally {
      for (const reference of references.slice(first)) this.#claim(reference, notes);
      notes.recheck ||= this.#reporter.reports > reports;
      this.#current = outer;
    }
  }

  /** A check within another has claimed its own references by the time that the outer one ends. */
  #claim(reference: Reference, notes: Notes): void {
    if (this.#claimed.has(reference)) return;
    this.#claimed.add(reference);
    const { declaration, access } = reference;
    if (access === "read") notes.declarationsRead.add(declaration.span);
    if (!isPreset(declaration)) return;
    this.read(`choice.${declaration.name}`);
    this.read(`choice.${asName(declaration.label)}`);
  }

  read(name: string, purpose = this.#current?.purpose): void {
    const notes = this.#current?.notes;
    if (purpose === "logic") notes?.reads.add(name);
    else notes?.quotes.add(purpose === "outline" ? outlineName(name) : name);
  }

  /** Notes that prose tells of another declaration, which must then be in the model. */
  tell(key: string): void {
    this.#current?.notes.tells.add(key);
    this.read(key, "quote");
    if (!this.#slice.has(key)) this.missing.add(key);
  }

  /** Notes what the rest of a scene can see of the current part. The plan takes that to be unchanged. */
  wire(seen: unknown): void {
    if (this.#current === undefined) return;
    const { key, notes } = this.#current;
    const text = JSON.stringify(seen);
    const expected = this.#slice.wiringOf(key);
    this.isPlanRefuted ||= expected !== undefined && expected[notes.wiring.length] !== text;
    notes.wiring.push(text);
  }

  /** For a message that only the whole model can word. */
  needWhole(): void {
    this.isPlanRefuted ||= !this.#slice.isWhole;
  }

  entangle(): void {
    this.isEntangled = true;
    this.isPlanRefuted ||= this.#slice.plan !== undefined;
  }
}

function isPreset(declaration: Declaration): declaration is Preset {
  return "record" in declaration && "value" in declaration;
}

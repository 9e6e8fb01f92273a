import type { Loaded } from "../load/loaded.js";
import type { Expression, Local } from "../model/expression.js";
import type {
  Callable,
  Constant,
  Enum,
  EnumValue,
  Guidance,
  Measure,
  Preset,
  Prose,
  RecordType,
  SharedRequirement,
} from "../model/ruleset.js";
import type { Reporter } from "../source/diagnostic.js";
import type { SourceFile, Span } from "../source/span.js";
import { stop } from "../source/stop.js";
import { child, type Mapping, type Node } from "../source/tree.js";
import type { OutcomeTest } from "./counts-as.js";
import type { Journal, Purpose } from "./incremental/journal.js";
import type { Slice } from "./incremental/slice.js";
import type { Template } from "./prose.js";
import type { UnitNames } from "./unit-names.js";

/** Declarations of one kind. A name whose declaration is at fault is known, but has no value. */
export class Declared<T> {
  readonly #values = new Map<string, T | undefined>();
  #deferred?: Map<string, () => T | undefined>;
  readonly #onRead?: (name: string) => void;

  constructor(onRead?: (name: string) => void) {
    this.#onRead = onRead;
  }

  set(name: string, value: T | undefined): void {
    this.#values.set(name, value);
  }

  /** Declares something that is known to be sound, and is checked only if it is asked for. */
  defer(name: string, check: () => T | undefined): void {
    this.#values.set(name, undefined);
    (this.#deferred ??= new Map()).set(name, check);
  }

  /** Checks it now, if it was deferred. */
  settle(name: string): void {
    const check = this.#deferred?.get(name);
    if (check === undefined) return;
    this.#deferred?.delete(name);
    this.#values.set(name, check());
  }

  has(name: string): boolean {
    this.#onRead?.(name);
    return this.#values.has(name);
  }

  /** Undefined for an unknown name. For one at fault it gives up, since that has been reported. */
  get(name: string): T | undefined {
    if (!this.has(name)) return undefined;
    this.settle(name);
    return this.#values.get(name) ?? stop();
  }

  isAtFault(name: string): boolean {
    return this.has(name) && this.#values.get(name) === undefined && !this.#deferred?.has(name);
  }

  names(): string[] {
    return [...this.#values.keys()];
  }

  /** Those that have been checked, and have no mistake. */
  sound(): Map<string, T> {
    const sound = new Map<string, T>();
    this.#values.forEach((value, name) => value !== undefined && sound.set(name, value));
    return sound;
  }
}

/** An enum value or a preset, which an expression may name without its type. */
export type Choice =
  | { readonly owner: Enum; readonly value: EnumValue }
  | { readonly owner: RecordType; readonly preset: Preset };

/** What is known so far of the ruleset being checked. */
export class Context {
  readonly reporter: Reporter;
  readonly ownFiles: ReadonlySet<SourceFile>;
  readonly slice: Slice;
  /** Absent where no proof is used or made. */
  readonly journal?: Journal;
  readonly types = this.declared<Enum | RecordType>("type");
  readonly measures = this.declared<Measure>("measures");
  readonly units: UnitNames;
  readonly constants = this.declared<Constant>("constants");
  /** Each constant's value as written, since a field may name one before constants are checked. */
  readonly constantValues = new Map<string, Node>();
  readonly callables = this.declared<Callable | Guidance>("callable");
  readonly requires = new Map<string, SharedRequirement>();
  readonly choices = this.declared<Choice[]>("choice");
  /** Presets at fault, whose uses are not reported again. */
  readonly brokenChoices = new Set<string>();
  /** Every sound field, step and loop variable, even of a rule or record that is at fault. */
  readonly locals: Local[] = [];
  readonly loaded: Loaded;
  readonly root: Mapping;
  readonly templates = new Map<Prose, Template>();
  readonly outcomeTests: OutcomeTest[] = [];
  readonly placeholders: Expression[] = [];
  /** Checks of prose, which may call any rule and so wait until all are known. */
  readonly later: (() => void)[] = [];

  constructor(
    loaded: Loaded,
    reporter: Reporter,
    units: UnitNames,
    slice: Slice,
    journal?: Journal,
  ) {
    this.slice = slice;
    this.journal = journal;
    this.loaded = loaded;
    this.root = loaded.root;
    this.units = units;
    this.reporter = reporter;
    this.ownFiles = loaded.ownFiles;
  }

  /** Declarations whose readers are noted. `kind` starts each name, as it does in `namesOf`. */
  declared<T>(kind: string): Declared<T> {
    return new Declared((name) => this.journal?.read(`${kind}.${name}`));
  }

  /** Runs `check` on behalf of the declaration of that key. */
  checking<T>(key: string | undefined, check: () => T, purpose: Purpose = "logic"): T {
    const { journal, reporter } = this;
    return journal && key !== undefined
      ? journal.within(key, purpose, reporter.references.all, check)
      : check();
  }

  /** Adds to `later`, unless the slice has no use for the current declaration's prose. */
  postpone(task: () => void): void {
    const key = this.journal?.key;
    if (key === undefined) this.later.push(task);
    else if (this.slice.hasProseOf(key)) this.later.push(() => this.checking(key, task, "quote"));
  }

  /**
   * Records a use of the first thing of that name in these sections. It goes by the key as written,
   * so the thing may be at fault or not yet checked.
   */
  refer(sections: readonly string[], name: string, span: Span): void {
    for (const section of sections) {
      const all = child(this.root, section);
      const key = all?.kind === "map" ? all.entries.get(name)?.key : undefined;
      if (key) return this.reporter.references.add({ name, span: key.span }, span);
    }
  }

  /** The values and presets that a bare name can mean. Those from its own side of an import come first. */
  choicesAt(name: string, { file }: Span): readonly Choice[] {
    const all = this.choices.get(name) ?? [];
    if (all.length < 2) return all;
    const own = all.filter(({ owner }) => owner.span.file.prefix === file.prefix);
    return own.length > 0 ? own : all;
  }

  addChoice(name: string, choice: Choice): void {
    const known = this.choices.get(name);
    if (known) known.push(choice);
    else this.choices.set(name, [choice]);
  }
}

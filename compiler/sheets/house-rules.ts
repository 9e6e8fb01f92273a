import type { Compilation } from "../execute/compilation.js";
import type { Program } from "../execute/program.js";
import type { SceneView, Shown } from "../model/presentation.js";
import type { Named, Preset, RecordType, Rule, Ruleset } from "../model/ruleset.js";
import { PROSE_SLOTS } from "../model/teller.js";
import { tellersOf } from "../model/tellers.js";
import { everythingIn } from "./contents.js";
import type { FormerUnits, Marker } from "./marked-line.js";

/** What a house rule extends. */
export interface Base {
  readonly program: Program;
  readonly differences: Differences;
  /** Absent for a clean book, which only prints what the house rule adds. */
  readonly marker?: Marker;
}

/** How a house rule stands to its base, thing by thing. A new preset is no change of rules. */
export class Differences {
  readonly #now: readonly Shown[];
  readonly #before: Map<string, Shown>;
  #altered?: readonly Shown[];

  constructor(ruleset: Ruleset, base: Ruleset) {
    this.#now = everythingIn(ruleset);
    this.#before = new Map(everythingIn(base).map((item) => [idOf(item), item]));
  }

  /** What is new, or is itself rewritten, as against reached by a change elsewhere. */
  get altered(): readonly Shown[] {
    return (this.#altered ??= this.#now.filter((item) => {
      const before = this.before(item);
      return !before || fingerprint(before) !== fingerprint(this.lessNewPresets(item));
    }));
  }

  /** Declarations, and parts of rules, that are gone. A part comes with its rule. */
  get removed(): { readonly thing: Named; readonly rule?: Named }[] {
    const kept = new Set(this.#now.map(idOf));
    const lostParts = this.altered.flatMap((rule) => {
      const names = new Set(partsOf(rule).map(({ name }) => name));
      const lost = partsOf(this.before(rule)).filter(({ name }) => !names.has(name));
      return lost.map((thing) => ({ thing, rule }));
    });
    const lost = [...this.#before.values()].filter((item) => !kept.has(idOf(item)));
    // An action that went with its rule is named once.
    const gone = new Set(lost.map(({ label }) => label));
    const parts = lostParts.filter(
      ({ thing, rule }) => rule.kind !== "scene" || !gone.has(thing.label),
    );
    return [...lost.map((thing) => ({ thing })), ...parts];
  }

  /** The same thing in the base. */
  before(item: Shown): Shown | undefined {
    return this.#before.get(idOf(item));
  }

  /** Whether it differs from the base's only in what is written about it, as when prose follows a switch. */
  isOnlyReworded(item: Shown): boolean {
    const before = this.before(item);
    return before !== undefined && fingerprint(before, WORDS) === fingerprint(item, WORDS);
  }

  lessNewPresets(item: Shown): Shown {
    const before = this.before(item);
    if (item.kind !== "record" || before?.kind !== "record") return item;
    const presets = new Map([...item.presets].filter(([name]) => before.presets.has(name)));
    return { ...item, presets };
  }

  /** The base's record with the house rule's new presets, so that they are not marked. */
  withNewPresets(before: RecordType, now: RecordType): RecordType {
    const added = [...now.presets].filter(([name]) => !before.presets.has(name));
    return { ...before, presets: new Map<string, Preset>([...before.presets, ...added]) };
  }
}

/**
 * The baseline prints the base's figures in the house rule's units. This gives the unit that each
 * of those replaced, or undefined where it replaced several.
 */
export function formerUnits(compilation: Compilation, { ruleset }: Program): FormerUnits {
  const former = new Map<string | undefined, string | undefined>();
  const changesUnit = compilation.loaded?.edits.some(({ path }) => path.at(-1) === "unit");
  const base = changesUnit ? compilation.base()?.ruleset : undefined;
  if (base === undefined) return former;
  const earlier = unitsOf(base);
  for (const [path, unit] of unitsOf(ruleset)) {
    const old = earlier.get(path);
    if (old !== unit)
      former.set(unit, former.has(unit) && former.get(unit) !== old ? undefined : old);
  }
  return former;
}

function unitsOf(ruleset: Ruleset): Map<string, string | undefined> {
  return new Map(
    tellersOf(ruleset).map(({ path, named }) => [
      path.join("."),
      "unit" in named && typeof named.unit === "string" ? named.unit : undefined,
    ]),
  );
}

function idOf(item: Shown): string {
  return `${item.kind} ${item.name} ${item.kind === "scene" ? item.part : ""}`;
}

function partsOf(item: Shown | undefined): readonly Named[] {
  if (item?.kind === "scene")
    return item.part === "actions" ? [...item.scene.actions.values()] : item.scene.endings;
  const body = item?.kind === "rule" ? item.body : undefined;
  if (body?.kind === "modifiers") return body.modifiers;
  return body?.kind === "outcomes" ? [...body.requires, ...body.outcomes] : [];
}

/** The keys under which the model refers to something that is declared elsewhere. */
const REFERENCES = new Set([
  "constant",
  "preset",
  "callee",
  "callable",
  "local",
  "field",
  "enum",
  "record",
  "measure",
]);

const KIND_LISTS = new Set(["by", "kinds", "only"]);

/** What is worked out from the rest, or is about the rule and no part of it. */
const IGNORED = new Set(["examples", "calls", "rolls", "result", "ruling", "ref", "reason"]);

const WORDS = new Set([...IGNORED, ...Object.keys(PROSE_SLOTS)]);

/** A declaration as text, without its places, its examples or the insides of what it refers to. */
function fingerprint(item: Shown, ignored = IGNORED): string {
  const isTable = item.kind === "table" || (item.kind === "rule" && item.table !== undefined);
  return JSON.stringify(
    item.kind === "scene" ? printedOf(item) : item,
    function (this: object, key, value: unknown) {
      if ("span" in this && ignored.has(key)) return undefined;
      if (typeof value !== "object" || value === null) return value;
      if ("file" in value && "start" in value) return undefined;
      if (KIND_LISTS.has(key) && Array.isArray(value)) return value.map(({ name }: Named) => name);
      if (item.kind === "rule" && item.body === value) return sharedApart(item.body);
      const isOwnRow = key === "record" && "origin" in value && isTable;
      if (REFERENCES.has(key) && !isOwnRow && "label" in value && "name" in value)
        return value.name;
      return value instanceof Map ? [...value] : value;
    },
  );
}

function printedOf({ scene, part }: SceneView): unknown {
  const { text, summary, world, kinds, between, phases, reorders, automatic, endings } = scene;
  if (part === "actions") return scene.actions;
  return [text, summary, world, kinds, between, phases, reorders, automatic, endings];
}

/** A requirement that several rules share is listed once, and not as a change to each. */
function sharedApart(body: Rule["body"]): unknown {
  if (body.kind !== "outcomes") return body;
  return [body.requires.filter(({ shared }) => !shared || shared.rules.length < 2), body.outcomes];
}

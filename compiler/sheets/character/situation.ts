import type { Fields, Value } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { Field, Preset, Rule } from "../../model/ruleset.js";
import type { Action, Scene } from "../../model/scene.js";
import { isNumeric, present } from "../../model/type.js";
import { expressionsOf, within } from "../../model/walk.js";
import type { Figure } from "./figures.js";
import { literal, unlessRefused, type Folder, type Scope } from "./fold.js";
import { ownersOf, startOf } from "./actor.js";

/** A value of the scene, or a choice, on which a move's chances rest. */
export interface Circumstance {
  readonly field: Field;
  readonly holder: ExpressionOf<"owned">["holder"] | "choice";
  /** Whether it is the foe's, or lies from the foe to the character. */
  readonly ofFoe: boolean;
  /** Undefined where the scene leaves it open. */
  readonly start?: Value;
  readonly others: () => readonly Value[];
}

/** What is changed from the start of the scene. */
export type Changes = ReadonlyMap<Circumstance, Value>;

export interface Meeting {
  readonly scene: Scene;
  readonly action: Action;
  readonly rule: Rule;
  readonly actor: Preset;
  readonly foe?: Preset;
  /** The character's own numbers, among which are the distances at which its moves open. */
  readonly figures: readonly Figure[];
}

const MOST_CHANGES = 8;
const MOST_PAIRS = 2000;

/** Finds the state of play nearest to the start of a scene in which one move can be made. */
export class Situation {
  readonly #circumstances = new Map<string, Circumstance>();
  readonly #open = new Set<string>();

  constructor(
    private readonly meeting: Meeting,
    private readonly program: Program,
    private readonly folder: Folder,
  ) {}

  /** The rule's inputs as the scene gives them, with each circumstance that they were read from. */
  inputs(changes: Changes): { inputs?: Fields; read: Map<Circumstance, Value> } {
    const read = new Map<Circumstance, Value>();
    const scope = this.#scope(changes, read);
    const inputs: Record<string, Value> = {};
    for (const { input, value } of this.meeting.action.rule?.inputs ?? []) {
      const known = value ? this.folder.value(value, scope) : input.default;
      if (known === undefined) return { read };
      inputs[input.key] = known;
    }
    return { inputs, read };
  }

  /** Changes one circumstance at a time, or failing that two, while fewer conditions fail. */
  search(fixed: Changes = new Map()): Changes | undefined {
    let changes = fixed;
    for (let round = 0; round < MOST_CHANGES; round++) {
      const unmet = this.#unmet(changes);
      if (unmet === 0) return changes;
      const base = changes;
      const singles = [...this.#circumstances.values()]
        .filter((each) => !base.has(each))
        // The figures are left as they are written, if anything else will do.
        .toSorted((a, b) => Number(a.holder === "stats") - Number(b.holder === "stats"))
        .flatMap((each) => each.others().map((value) => [each, value] as const));
      const pairs = singles.flatMap((one, at) =>
        singles.slice(at + 1).flatMap((other) => (other[0] === one[0] ? [] : [[one, other]])),
      );
      const better = [...singles.map((one) => [one]), ...pairs.slice(0, MOST_PAIRS)].find(
        (more) => this.#unmet(new Map([...base, ...more])) < unmet,
      );
      if (better === undefined) return undefined;
      changes = new Map([...base, ...better]);
    }
    return undefined;
  }

  #unmet(changes: Changes): number {
    const { action, rule } = this.meeting;
    const scope = this.#scope(changes, new Map());
    const closed = action.conditions.filter(({ when }) => this.folder.value(when, scope) === false);
    const { inputs } = this.inputs(changes);
    const unmet = inputs && unlessRefused(() => this.program.unmet(rule, inputs));
    return closed.length + (unmet?.length ?? Infinity);
  }

  #scope(changes: Changes, read: Map<Circumstance, Value>): Scope {
    const valueOf = (circumstance: Circumstance | undefined): Value | undefined => {
      if (circumstance === undefined) return undefined;
      const { start, others } = circumstance;
      const usual = start === undefined ? others()[0] : start;
      const value = changes.has(circumstance) ? changes.get(circumstance) : usual;
      if (value !== undefined) read.set(circumstance, value);
      return value;
    };
    return (name) => {
      const value =
        name.kind === "local" ? valueOf(this.#choice(name)) : this.#owned(name, valueOf);
      return value === undefined ? undefined : literal(value, name);
    };
  }

  #owned(
    name: ExpressionOf<"owned">,
    valueOf: (circumstance: Circumstance | undefined) => Value | undefined,
  ): Value | undefined {
    const { holder, field, type } = name;
    const owners = ownersOf(name);
    if (owners.includes(undefined)) return undefined;
    const { scene, actor, foe } = this.meeting;
    const isMutual = holder === "between" && scene.between.get(field.name)?.mutual === true;
    const ofFoe = owners[0] === "target" && !isMutual;
    const preset = ofFoe ? foe : actor;
    const statOf = (stat: Field): Value | undefined => {
      const start = preset?.value[stat.key];
      if (start === undefined || !this.folder.canChange(stat, start)) return start;
      return valueOf(this.#circumstance("stats", stat, ofFoe, () => start));
    };
    if (holder === "stats") return statOf(field);
    if (holder === "own") {
      if (type.kind !== "record" || preset?.record !== type.record) return undefined;
      const stats = Array.from(type.record.fields.values(), (each) => [each.key, statOf(each)]);
      return Object.fromEntries(stats);
    }
    const start = (): Value | undefined => {
      const scope = this.#scope(new Map(), new Map());
      const seen: Scope = (inner) => scope(ofFoe && inner.kind === "owned" ? turned(inner) : inner);
      return startOf(field, scene, seen, this.folder);
    };
    return valueOf(this.#circumstance(holder, field, ofFoe, start));
  }

  #choice({ local }: ExpressionOf<"local">): Circumstance | undefined {
    const choice = this.meeting.action.choices.find((each) => each === local);
    if (choice === undefined) return undefined;
    const known = (e: Expression | undefined): Value | undefined =>
      e && this.folder.value(e, this.#scope(new Map(), new Map()));
    const start = (): Value | undefined => (choice.fallback ? known(choice.fallback) : undefined);
    const listed = (): readonly Value[] => {
      const values = known(choice.values);
      return Array.isArray(values) ? values : [];
    };
    return this.#circumstance("choice", choice, false, start, choice.values && listed);
  }

  #circumstance(
    holder: Circumstance["holder"],
    field: Field,
    ofFoe: boolean,
    start: () => Value | undefined,
    others = (): readonly Value[] => this.#candidates(field),
  ): Circumstance | undefined {
    const key = `${holder} ${ofFoe} ${field.name}`;
    // A value that is still being worked out is unknown to its own default.
    if (!this.#open.has(key)) {
      this.#open.add(key);
      let values: readonly Value[] | undefined;
      const listed = (): readonly Value[] => (values ??= others());
      this.#circumstances.set(key, { field, holder, ofFoe, start: start(), others: listed });
    }
    return this.#circumstances.get(key);
  }

  /** Each value of an enum; for a number, those that the character, the setups and the rule speak of. */
  #candidates({ key, type, unit, min = -Infinity, max = Infinity }: Field): Value[] {
    const inner = present(type);
    if (inner.kind === "boolean") return [false, true];
    if (inner.kind === "enum") return [...inner.enum.values.keys()];
    if (!isNumeric(inner)) return [];
    const { scene, rule, figures } = this.meeting;
    const own = figures.filter(({ measure }) => unit !== undefined && measure.unit === unit);
    const setUp = [...scene.setups.values()]
      .flatMap(({ setup }) => Object.entries(setup.values ?? {}))
      .filter(([path]) => path.split(".").at(-1) === key);
    const constants = within(expressionsOf(rule), "constant")
      .map(({ constant }) => constant)
      .filter((constant) => unit !== undefined && constant.unit === unit);
    const numbers = (values: readonly Value[]): number[] =>
      values.filter((value) => typeof value === "number").toSorted((a, b) => b - a);
    const all = [
      ...numbers([...own, ...constants].map(({ value }) => value)),
      ...numbers(setUp.map(([, value]) => value)),
      1,
      0,
    ];
    const fits = (value: number): boolean =>
      value >= min && value <= max && (inner.kind === "number" || Number.isInteger(value));
    return [...new Set(all)].filter(fits);
  }
}

/** A value as the foe sees it, to whom the character is the target. */
function turned(name: ExpressionOf<"owned">): ExpressionOf<"owned"> {
  const figures = name.figures.map((figure, at): Expression => {
    const who = ownersOf(name)[at];
    if (who === undefined || figure.kind !== "local") return figure;
    return { ...figure, local: { ...figure.local, name: who === "actor" ? "target" : "actor" } };
  });
  return { ...name, figures };
}

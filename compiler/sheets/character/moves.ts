import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Field, Named, Preset, Rule, Ruleset } from "../../model/ruleset.js";
import type { Action, Scene, Write } from "../../model/scene.js";
import { fieldsWithin, innermost } from "../../model/type.js";
import { expressionsOf, within } from "../../model/walk.js";
import { sortedActions } from "../scenes/costs.js";
import { literal, type Folder, type Scope } from "./fold.js";

/** Something that a character may do: a scene's action, or a rule that its card lists. */
export type Move = Named & { readonly rule?: Rule } & (
    | { readonly scene: Scene; readonly action: Action; readonly input?: undefined }
    | { readonly scene?: undefined; readonly action?: undefined; readonly input: Field }
  );

/** The moves that scenes give to the preset's kind of figure, then any more that its card lists. */
export function movesOf({ record }: Preset, { scenes, presentation }: Ruleset): Move[] {
  const acts = [...scenes.values()].flatMap((scene) => {
    const { chosen, reactions } = sortedActions(scene);
    return [...chosen, ...reactions]
      .filter(({ by }) => by.some((kind) => kind.record === record))
      .map((action): Move => {
        const callable = action.rule?.callable;
        const { name, label, span } = action;
        const rule = callable?.kind === "rule" ? callable : undefined;
        return { name, label, span, scene, action, rule };
      });
  });
  const listed = (presentation.cards.get(record.name)?.lines ?? [])
    .flatMap(({ reading }) => (reading.kind === "qualifying" ? reading.rules : []))
    .flatMap(({ rule, input }): Move[] => {
      const { name, label, span } = rule;
      const isNew = input && !acts.some((move) => move.rule === rule);
      return isNew ? [{ name, label, span, rule, input }] : [];
    });
  return [...acts, ...listed];
}

/** The rules with outcomes that take the preset's record, and that no scene, card or rule runs. */
export function undeclaredRules(preset: Preset, ruleset: Ruleset): Rule[] {
  const rules = [...ruleset.rules.values()];
  const cardLines = ruleset.presentation.cards.get(preset.record.name)?.lines ?? [];
  const run = new Set([
    ...movesOf(preset, ruleset).map(({ rule }) => rule),
    ...allActions(ruleset).map(({ rule }) => rule?.callable),
    ...cardLines.map(({ reading }) => (reading.kind === "chance" ? reading.call.callee : undefined)),
    ...rules.flatMap(({ calls }) => [...calls]),
  ]);
  const takes = ({ type }: Field): boolean => {
    const inner = innermost(type);
    return inner.kind === "record" && inner.record === preset.record;
  };
  return rules.filter(
    (rule) =>
      (rule.rolls || rule.body.kind === "outcomes") &&
      !run.has(rule) &&
      [...rule.inputs.values()].some(takes),
  );
}

function allActions({ scenes }: Ruleset): Action[] {
  return [...scenes.values()].flatMap(({ actions }) => [...actions.values()]);
}

/** The fields and tracks that play can change: those that a scene writes, or a rule hands back changed. */
export function changingFields(ruleset: Ruleset): Set<Field> {
  const actions = allActions(ruleset);
  const writes = actions.flatMap(({ spends, before, rule, after }): Write[] => [
    ...spends,
    ...(rule?.keeps ?? []),
    ...[...before, ...after].flatMap((entry) => (entry.kind === "change" ? entry.writes : [])),
  ]);
  const given = actions.flatMap(({ rule }) => rule?.inputs ?? []).flatMap(({ value }) => value ?? []);
  const setIn = (expressions: readonly Expression[]): Field[] =>
    within(expressions, "record").flatMap(({ base, sets }) =>
      base ? sets.map(({ field }) => field) : [],
    );
  const handedBack = [...ruleset.rules.values()].flatMap((rule) => {
    const types = [rule, ...fieldsWithin(rule.type).values()].map(({ type }) => type);
    const fields = new Set(types.flatMap((type) => [...fieldsWithin(type).values()]));
    return setIn(expressionsOf(rule)).filter((field) => fields.has(field));
  });
  // A write within a statistic changes it. One within a track that is none cannot fill it.
  const holders = writes.flatMap(({ place }) => within([place], "owned"));
  const stats = holders.filter(({ holder }) => holder === "stats");
  const written = [...writes, ...stats].map(({ field }) => field);
  return new Set([...written, ...handedBack, ...setIn([...given, ...writes.map((w) => w.value)])]);
}

/** `actor` or `target`, for each figure that a scene's value belongs to. */
export function ownersOf({ figures }: ExpressionOf<"owned">): (string | undefined)[] {
  return figures.map((figure) => {
    const inner = figure.kind === "unwrap" ? figure.operand : figure;
    const name = inner.kind === "local" && inner.local.kind === "field" ? inner.local.name : "";
    return ["actor", "target"].find((who) => who === name);
  });
}

/** One preset, as the one who takes each move. */
export class Actor {
  constructor(
    readonly preset: Preset,
    private readonly folder: Folder,
    private readonly changing: ReadonlySet<Field>,
  ) {}

  /** Whether a condition of the move fails whatever the foe, the choices and the state of play. */
  cannot(move: Move): boolean {
    return this.#fails(move, this.#sceneScope(false));
  }

  /** The tracks that it would have to be given, since they bar the move and play never changes them. */
  lacks(move: Move): Field[] {
    const { scene } = move;
    if (scene === undefined) return [];
    const stats = this.#sceneScope(false);
    const read = new Set<Field>();
    const scopeWith =
      (isFixed: (track: Field) => boolean): Scope =>
      (name) => {
        if (name.kind !== "owned" || name.holder !== "tracks") return stats(name);
        const { field } = name;
        if (ownersOf(name)[0] !== "actor" || this.changing.has(field) || !isFixed(field))
          return undefined;
        read.add(field);
        const start = startOf(field, scene, stats, this.folder);
        return start === undefined ? undefined : literal(start, name);
      };
    const all = scopeWith((track) => !this.#isSetUpWith(track, scene));
    if (!this.#fails(move, all)) return [];
    const only = (track: Field): Scope => scopeWith((each) => each === track);
    const barring = [...read].filter((track) => this.#fails(move, only(track)));
    return barring.length > 0 ? barring : [...read];
  }

  #isSetUpWith({ key }: Field, { setups }: Scene): boolean {
    return [...setups.values()].some(({ presets, setup: { values = {} } }) =>
      [...presets].some(([figure, name]) => name === this.preset.name && `${figure}.${key}` in values),
    );
  }

  #fails(move: Move, scope: Scope): boolean {
    const { action, rule } = move;
    const fails = (within: Scope) => (condition: { when: Expression }) =>
      this.folder.value(condition.when, within) === false;
    if (action?.conditions.some(fails(scope))) return true;
    if (rule?.body.kind !== "outcomes") return false;
    return rule.body.requires.some(fails(this.#ruleScope(move, rule, scope, false)));
  }

  /** The names within a move's rule, with the preset as written and nothing known of a foe. */
  scopeIn(move: Move, rule: Rule): Scope {
    return this.#ruleScope(move, rule, this.#sceneScope(true), true);
  }

  #record(place: Expression, whole: boolean): Expression {
    const { value } = this.preset;
    return whole ? literal(value, place) : this.folder.partly(value, place);
  }

  #sceneScope(whole: boolean): Scope {
    return (name) => {
      if (name.kind !== "owned" || ownersOf(name).join() !== "actor") return undefined;
      const { holder, field, type } = name;
      if (holder === "own") return type.kind === "record" ? this.#record(name, whole) : undefined;
      const value = holder === "stats" ? this.preset.value[field.key] : undefined;
      return value === undefined || (!whole && this.changing.has(field))
        ? undefined
        : literal(value, name);
    };
  }

  #ruleScope({ action, input }: Move, rule: Rule, outer: Scope, whole: boolean): Scope {
    if (input) {
      const place: Expression = { kind: "local", local: input, type: input.type, span: input.span };
      const unknown = Array.from(rule.inputs.values(), (each) => [each, undefined] as const);
      const args = new Map<Local, Expression | undefined>(unknown);
      return this.folder.scopeOf(rule, args.set(input, this.#record(place, whole)));
    }
    const args = (action.rule?.inputs ?? []).flatMap(({ input: field, value }) => {
      if (value === undefined) return [];
      // A figure with some fields given from elsewhere is still that figure.
      return [{ field, value: whole && value.kind === "record" ? (value.base ?? value) : value }];
    });
    return this.folder.scopeOfCall(rule, args, outer);
  }
}

/** What a value of a scene starts as, where that takes no roll. */
export function startOf(
  field: Field,
  { world, kinds, between }: Scene,
  scope: Scope,
  folder: Folder,
): Field["default"] {
  const all = [world, between, ...Array.from(kinds.values(), ({ tracks }) => tracks)];
  const start = all.map((values) => values.get(field.name)).find((each) => each === field)?.start;
  return start ? folder.value(start, scope) : field.default;
}

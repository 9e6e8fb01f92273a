import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Field, Preset, Rule } from "../../model/ruleset.js";
import type { Scene } from "../../model/scene.js";
import { literal, type Folder, type Scope } from "./fold.js";
import type { Move } from "./moves.js";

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
        if (ownersOf(name)[0] !== "actor" || !isFixed(field)) return undefined;
        const start = startOf(field, scene, stats, this.folder);
        if (start === undefined || this.folder.canChange(field, start)) return undefined;
        read.add(field);
        return literal(start, name);
      };
    const all = scopeWith((track) => !this.#isSetUpWith(track, scene));
    if (!this.#fails(move, all)) return [];
    const only = (track: Field): Scope => scopeWith((each) => each === track);
    const barring = [...read].filter((track) => this.#fails(move, only(track)));
    return barring.length > 0 ? barring : [...read];
  }

  #isSetUpWith({ key }: Field, { setups }: Scene): boolean {
    return [...setups.values()].some(({ presets, setup: { values = {} } }) =>
      [...presets].some(
        ([figure, name]) => name === this.preset.name && `${figure}.${key}` in values,
      ),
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

  /** The names within a move's rule, with the preset as written, the usual choices and no foe. */
  scopeIn(move: Move, rule: Rule): Scope {
    const stats = this.#sceneScope(true);
    const usual: Scope = (name) => {
      const choice = move.action?.choices.find(
        (each) => name.kind === "local" && each === name.local,
      );
      return choice?.fallback ? this.folder.fold(choice.fallback, stats) : stats(name);
    };
    return this.#ruleScope(move, rule, usual, true);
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
      return value === undefined || (!whole && this.folder.canChange(field, value))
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

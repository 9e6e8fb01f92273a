import { listed } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { camelCase, labelFromName } from "../../model/names.js";
import type { Enum, Field, RecordType } from "../../model/ruleset.js";
import type { FigureKind, SceneLocal, SceneValues } from "../../model/scene.js";
import {
  BOOLEAN,
  fits,
  listOf,
  optional,
  present,
  TEXT,
  NONE,
  type Type,
} from "../../model/type.js";
import type { Span } from "../../source/span.js";
import { fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import type { Name, SyntaxOf } from "../../syntax/ast.js";
import type { Context } from "../context.js";
import { Scope, type OwnedNames } from "../expression.js";
import { typeOf } from "../infer.js";
import { mismatch } from "../mismatch.js";

/** A scene's values, and the enums that are made of its kinds and phases. */
export interface Declarations extends SceneValues {
  readonly context: Context;
  readonly kindEnum: Enum;
  readonly phases?: Enum;
}

/** Who an expression is about. */
export interface Cast {
  /** In words, for a message: "the action `cut`". */
  readonly place: string;
  /** Absent where there is no actor, as in a default of the world. */
  readonly actor?: readonly FigureKind[];
  readonly target?: readonly FigureKind[];
  readonly span: Span;
}

export const MOMENT_NAMES = ["actor", "target", "enemies", "allies", "round", "phase", "result"];

export function figureOf(kinds: Iterable<FigureKind>): Type {
  return { kind: "figure", kinds: [...kinds] };
}

export function madeField(name: string, type: Type, span: Span): Field {
  return { kind: "field", name, key: camelCase(name), label: labelFromName(name), type, span };
}

export function momentLocal(name: string, type: Type, span: Span): SceneLocal {
  return { ...madeField(name, type, span), from: "moment" };
}

export function reading(local: SceneLocal, span: Span): Expression {
  return { kind: "local", local, type: local.type, span };
}

/** A scope in which the scene's values, and its actor and target, have their names. */
export function sceneScope(
  declared: Declarations,
  cast: Cast,
): Scope & { readonly owned: SceneNames } {
  const names = new SceneNames(declared, cast);
  const scope = Object.assign(new Scope(declared.context), { owned: names });
  const { span } = cast;
  const others = listOf(figureOf(declared.kinds.values()));
  const locals = [
    { ...momentLocal("round", { kind: "integer" }, span), min: 1 },
    declared.phases && momentLocal("phase", typeOf(declared.phases), span),
    names.actor,
    names.target,
    names.actor && momentLocal("enemies", others, span),
    names.actor && momentLocal("allies", others, span),
  ];
  for (const local of locals) if (local) scope.declare(local.name, local);
  return scope;
}

/** Resolves the names of a scene's values to `owned` expressions, which say whose they are. */
export class SceneNames implements OwnedNames {
  readonly actor?: SceneLocal;
  readonly target?: SceneLocal;
  readonly #declared: Declarations;
  readonly #cast: Cast;

  constructor(declared: Declarations, cast: Cast) {
    this.#declared = declared;
    this.#cast = cast;
    this.actor = cast.actor && momentLocal("actor", figureOf(cast.actor), cast.span);
    this.target = cast.target && momentLocal("target", figureOf(cast.target), cast.span);
  }

  names(): string[] {
    const { world, between } = this.#declared;
    const tracks = (this.#cast.actor ?? []).flatMap((kind) => [...kind.tracks.keys()]);
    return [...new Set([...world.keys(), ...tracks, ...(this.target ? between.keys() : [])])];
  }

  bare({ name, span }: Name): Expression | undefined {
    const { world, between } = this.#declared;
    const field = world.get(name);
    if (field) return this.#owned("world", [], field, span);
    const isTheActors =
      between.has(name) || this.#cast.actor?.some(({ tracks }) => tracks.has(name));
    return this.actor && isTheActors
      ? this.field(reading(this.actor, span), { name, span }, span)
      : undefined;
  }

  field(figure: Expression, { name, span: nameSpan }: Name, span: Span): Expression {
    const { between, kindEnum, context } = this.#declared;
    const kinds = figure.type.kind === "figure" ? figure.type.kinds : [];
    const paired = between.get(name);
    if (paired)
      return this.#owned("between", [figure, this.#otherThan(figure, name, span)], paired, span);

    const [first, ...rest] = kinds.flatMap((kind) => {
      const [track, stat] = [kind.tracks.get(name), kind.record?.fields.get(name)];
      const field = track ?? stat;
      return field
        ? [{ kind, field, holder: track ? ("tracks" as const) : ("stats" as const) }]
        : [];
    });
    if (first === undefined) {
      const types: Record<string, Type> = { side: TEXT, out: BOOLEAN, kind: typeOf(kindEnum) };
      const type = Object.hasOwn(types, name) ? types[name] : undefined;
      if (type) return this.#owned("own", [figure], madeField(name, type, nameSpan), span);
      const known = kinds.flatMap(({ tracks, record }) => [
        ...tracks.keys(),
        ...(record?.fields.keys() ?? []),
      ]);
      return fail(context.reporter, "unknown-name", nameSpan, () => ({
        what: `value of ${listed(
          kinds.map((kind) => `\`${kind.name}\``),
          "or",
        )}`,
        name,
        hint: suggest(name, [...known, ...between.keys(), ...Object.keys(types)]),
      }));
    }
    // Kinds agree on a value only if they hold it in the same way, with the same type.
    const agreeing = rest.filter(
      ({ field, holder }) =>
        holder === first.holder &&
        fits(field.type, first.field.type) &&
        fits(first.field.type, field.type),
    );
    const all = [first, ...agreeing];
    for (const { field } of agreeing) context.reporter.references.add(field, nameSpan);
    const only = this.#only(
      figure,
      all.map(({ kind }) => kind),
      name,
      span,
    );
    const mins = all.map(({ field }) => field.min);
    const maxes = all.map(({ field }) => field.max);
    const isBoundAlike = new Set(mins).size === 1 && new Set(maxes).size === 1;
    const field = isBoundAlike ? first.field : { ...first.field, min: undefined, max: undefined };
    return { ...this.#owned(first.holder, [figure], field, span), only };
  }

  asRecord(e: Expression, wanted: RecordType | undefined): Expression {
    const { span, type } = e;
    const figure = present(type);
    if (figure.kind !== "figure") return e;
    const [record = wanted, ...others] = wanted ? [] : figure.kinds.map((kind) => kind.record);
    const kind = figure.kinds.find((each) => record && each.record === record);
    if (record === undefined || kind === undefined || others.length > 0) return e;
    const field = { ...madeField("stats", typeOf(record), span), label: record.label };
    const held: Expression =
      type === figure ? e : { kind: "unwrap", operand: e, type: figure, span };
    const stats = {
      ...this.#owned("own", [held], field, span),
      only: this.#only(held, [kind], record.name, span),
    };
    if (held === e) return stats;
    const none: Expression = { kind: "literal", value: null, type: NONE, span };
    const condition: Expression = {
      kind: "compare",
      operator: "==",
      left: e,
      right: none,
      type: BOOLEAN,
      span,
    };
    return { kind: "if", condition, yes: none, no: stats, type: optional(stats.type), span };
  }

  /** `between(a, b).angle`. */
  pair(
    call: SyntaxOf<"call">,
    { name, span: nameSpan }: Name,
    span: Span,
    scope: Scope,
  ): Expression {
    const { between, context } = this.#declared;
    if (call.args.length !== 2 || call.args.some((argument) => argument.name)) {
      const facts = {
        callee: "between",
        problem: "takes two figures",
        usage: "between(actor, other).range",
      };
      fail(context.reporter, "wrong-arguments", call.span, facts);
    }
    const figures = call.args.map(({ value }) => {
      const figure = scope.check(value);
      return figure.type.kind === "figure"
        ? figure
        : mismatch(figure, "a figure", context.reporter);
    });
    const field =
      between.get(name) ??
      fail(context.reporter, "unknown-name", nameSpan, () => ({
        what: "value between figures",
        name,
        hint: suggest(name, between.keys()),
      }));
    return this.#owned("between", figures, field, span);
  }

  #owned(
    holder: ExpressionOf<"owned">["holder"],
    figures: Expression[],
    field: Field,
    span: Span,
  ): ExpressionOf<"owned"> {
    if (holder !== "own") this.#declared.context.reporter.references.add(field, span);
    return { kind: "owned", holder, figures, field, type: field.type, span };
  }

  /** The actor's side of a pair faces the target, and anyone else's faces the actor. */
  #otherThan(figure: Expression, name: string, span: Span): Expression {
    const isActor = figure.kind === "local" && figure.local === this.actor;
    const other = isActor ? this.target : this.actor;
    if (other) return reading(other, span);
    return fail(this.#declared.context.reporter, "unknown-name", span, {
      what: `target in ${this.#cast.place}, and so no value`,
      name,
      hint: `Say which figures it lies between, as in \`any(between(actor, other).${name} == ... for other in enemies)\`.`,
    });
  }

  /**
   * The kinds that a figure must be of to have a value, if not all have it. For the actor and the
   * target that must be settled now. Any other figure is tested as the scene runs.
   */
  #only(
    figure: Expression,
    having: readonly FigureKind[],
    name: string,
    span: Span,
  ): FigureKind[] | undefined {
    const kinds = figure.type.kind === "figure" ? figure.type.kinds : [];
    const lacking = kinds.filter((kind) => !having.includes(kind));
    if (lacking.length === 0) return undefined;
    const role =
      figure.kind === "local" &&
      [this.actor, this.target].find((each) => each === figure.local)?.name;
    if (!role) return [...having];
    const names = having.map((kind) => kind.name).join(", ");
    return fail(this.#declared.context.reporter, "not-for-every-kind", span, {
      name,
      role,
      place: this.#cast.place,
      lacking: listed(
        lacking.map((kind) => `a \`${kind.name}\``),
        "or",
      ),
      fix: `Say which kinds it is for, with \`${role === "actor" ? `by: [${names}]` : `at: [enemy, ${names}]`}\`, or give every kind that value, with one type.`,
    });
  }
}

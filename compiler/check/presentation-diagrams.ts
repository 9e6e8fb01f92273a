import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Bearing, Compass, Diagram, Point, Variable } from "../model/presentation.js";
import type { Field } from "../model/ruleset.js";
import { NUMBER, type Type } from "../model/type.js";
import { visit } from "../model/walk.js";
import { checkEach, fail, stop } from "../source/stop.js";
import {
  child,
  entriesOf,
  locator,
  scalarAt,
  type Entry,
  type Node,
  type Scalar,
} from "../source/tree.js";
import { parseExpression } from "../syntax/parser.js";
import type { Context } from "./context.js";
import { Scope } from "./expression.js";
import { readLiteral } from "./literal.js";
import { checkLoop } from "./loop.js";
import { mismatch } from "./mismatch.js";
import { checkNamed, DESCRIPTIVE_KEYS } from "./named.js";
import { checkKeys, Printed, scalarsAt } from "./presentation-readings.js";
import type { Scenes } from "./presentation-scenes.js";

type Kind = Diagram["drawing"]["kind"];

const KEYS: Readonly<Record<Kind, { needed: string[]; choices?: string[]; others?: string[] }>> = {
  rings: { needed: ["each"], others: ["radius", "note"] },
  compass: { needed: ["each", "bearings"], others: ["arrow", "note"] },
  profile: { needed: ["path"], others: ["obstacles"] },
  chart: { needed: ["each"], choices: ["value", "chance", "mean"] },
  grid: { needed: ["each", "across"], choices: ["value", "chance", "mean"] },
};

function isKind(text: string | undefined): text is Kind {
  return text !== undefined && Object.hasOwn(KEYS, text);
}

export function checkDiagram(entry: Entry, scenes: Scenes, context: Context): Diagram {
  const { key, value } = entry;
  const kind = scalarAt(value, "draw")?.text;
  if (!isKind(kind)) stop();
  const others = ["draw", ...DESCRIPTIVE_KEYS, ...(KEYS[kind].others ?? [])];
  checkKeys(entry, `A diagram with \`draw: ${kind}\``, { ...KEYS[kind], others }, context);
  const printed = new Printed(context, scenes, true);
  const loops = [...scalarsAt(value, "each"), ...scalarsAt(value, "across")].map((each) =>
    checkEachOf(each, context),
  );
  for (const loop of loops) {
    printed.sure(loop.source);
    printed.declare(loop.item);
  }
  const drawing = checkDrawing(kind, value, loops[0], printed);
  const variables = loops.map((loop) => variableOf(loop, printed.expressions));
  return { kind: "diagram", ...checkNamed(key, value, context), variables, drawing };
}

type Loop = ExpressionOf<"loop">;

/** `each: speed in 1..5`. */
export function checkEachOf(scalar: Scalar, context: Context): Loop {
  const { reporter } = context;
  const [opening, name] = /^([a-z]\w*)\s+in\s/.exec(scalar.text) ?? [];
  if (opening === undefined || name === undefined) {
    return fail(reporter, "bad-diagram", scalar.span, {
      problem: "This should give a name, and the values that it runs over.",
      hint: "Write it as `band in range`, `bonus in 0..10` or `foe in [swift, barge]`.",
    });
  }
  const item = { name, span: locator(scalar)(0, name.length) };
  const source = parseExpression(scalar, reporter, opening.length);
  const { span } = scalar;
  const loop = checkLoop(
    "list",
    { kind: "for", body: { kind: "name", ...item }, item, source, span },
    span,
    new Scope(context),
  );
  return loop.kind === "loop" ? loop : stop();
}

function variableOf({ item, source }: Loop, expressions: readonly Expression[]): Variable {
  let input: Field | undefined;
  for (const expression of expressions) {
    visit(expression, (part) => {
      const settings = part.kind === "call" ? part.args : part.kind === "record" ? part.sets : [];
      input ??= settings.find(({ value }) => value.kind === "local" && value.local === item)?.field;
    });
  }
  const presets = source.kind === "list" ? source.items : [];
  const names = presets.flatMap((each) => (each.kind === "preset" ? each.preset.label : []));
  return {
    item,
    label: input?.name === item.name ? input.label : item.label,
    type: item.type,
    unit: input?.unit,
    signed: input?.signed,
    ...(names.length > 0 && names.length === presets.length && { names }),
  };
}

function checkDrawing(
  kind: Kind,
  node: Node,
  loop: Loop | undefined,
  printed: Printed,
): Diagram["drawing"] {
  const note = printed.prose(scalarAt(node, "note"));
  switch (kind) {
    case "rings": {
      const radius = scalarAt(node, "radius");
      return { kind, note, radius: radius && printed.expression(radius, NUMBER) };
    }
    case "compass":
      return loop
        ? { kind, note, ...checkBearings(node, loop.item.type, loop.source, printed.context) }
        : stop();
    case "profile": {
      const points = (key: string): Point[] =>
        checkEach(entriesOf(child(node, key)), (point) => ({
          ...checkNamed(point.key, point.value, printed.context),
          x: printed.expression(scalarAt(point.value, "x") ?? stop(), NUMBER),
          y: printed.expression(scalarAt(point.value, "y") ?? stop(), NUMBER),
        }));
      return { kind, path: points("path"), obstacles: points("obstacles") };
    }
    default:
      return {
        kind,
        reading: printed.reading(node, kind === "chart" ? NUMBER : undefined) ?? stop(),
      };
  }
}

export function checkBearings(
  node: Node,
  type: Type,
  source: Expression,
  { reporter }: Context,
): Pick<Compass, "bearings" | "arrow"> {
  if (type.kind !== "enum") mismatch(source, "an enum, or a list of its values", reporter);
  const degrees = (scalar: Node): number =>
    Number(readLiteral(scalar, { name: "bearing", type: NUMBER, min: 0, max: 360 }, reporter));
  const all = child(node, "bearings") ?? stop();
  const bearings = checkEach(entriesOf(all), ({ key }): [string, Bearing[]] => [
    readLiteral(key, { name: "bearings", type }, reporter) as string,
    scalarsAt(all, key.text).map((each) =>
      each.text === "above" || each.text === "below" ? each.text : degrees(each) % 360,
    ),
  ]);
  const arrow = child(node, "arrow");
  return { bearings: new Map(bearings), arrow: arrow ? degrees(arrow) : 0 };
}

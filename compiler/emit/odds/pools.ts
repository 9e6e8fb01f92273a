import type { Expression, ExpressionOf, Item } from "../../model/expression.js";
import { partsOf, within } from "../../model/walk.js";
import { call, helper, joined, js, ts, variable, type Code } from "../code.js";
import { lower, newScope } from "../lower/expression.js";
import type { Scope } from "../lower/scope.js";
import { annotation, typeOf } from "../types.js";
import { objectCode, quoted, type Entry } from "../values.js";
import { drawFrom } from "./parts.js";
import type { Plan } from "./plan.js";
import { isRolledInTurn, rollsInTurn } from "./readers.js";
import { readingsOf, type Found } from "./readings.js";

/** The parameter that says which fields of a rule's result the caller will read. */
export const WANTED = variable("wanted");

/**
 * The parts of a list whose items fall independently: terms of dice, hands of cards, lists that
 * are written out, and loops that roll. Undefined where it is no such list. Any other part of a
 * sum of lists is drawn first, and then stands fixed.
 */
export function sourcesOf(e: Expression, plan: Plan): Expression[] | undefined {
  if (isSource(e, plan)) return [e];
  if (e.kind !== "builtin" || e.name !== "concat") return undefined;
  const parts = e.args.map((written) => {
    const [step, ...others] = plan.boundAt(written);
    const isOnlyUse = written.kind === "local" && step === written.local && others.length === 0;
    const part = isOnlyUse && !plan.survivors.includes(step) ? step.formula : written;
    return {
      written,
      sources: plan.boundAt(part).length === 0 ? sourcesOf(part, plan) : undefined,
    };
  });
  return parts.some(({ sources }) => sources)
    ? parts.flatMap(({ written, sources }) => sources ?? [written])
    : undefined;
}

function isSource(e: Expression, plan: Plan): boolean {
  if (e.kind === "dice") return e.faces && !e.keep && !isRolledInTurn(e, plan);
  if (e.kind === "list") return e.items.some((item) => plan.draws(item));
  if (e.kind === "loop") return e.gather === "list" && rollsInTurn(e);
  return e.kind === "builtin" && e.name === "draw";
}

/** Whether every turn of a loop has the same odds. */
export function hasLikeTurns({ item, filter, body }: ExpressionOf<"loop">): boolean {
  return !within(filter ? [filter, body] : [body], "local").some(({ local }) => local === item);
}

/** What the pass that draws dice gives for the parts of a pool. */
export interface Drawing {
  readonly drawn: (e: Expression) => Code;
  readonly itemChances: (item: Expression) => Code;
  /** What the runtime takes for a term of dice, a `draw` or a loop. */
  readonly argumentsOf: (source: Expression) => Code[];
}

/** A list whose items fall independently, drawn with no regard to what the rule cannot see. */
export function poolCode(
  e: Expression,
  plan: Plan,
  scope: Scope,
  drawing: Drawing,
): Code | undefined {
  const sources = sourcesOf(e, plan);
  if (sources === undefined) return undefined;
  const readings = readingsCode(e, plan, scope);
  if (readings === undefined && (e.kind === "list" || e.kind === "loop")) return undefined;
  const isOwn = (source: Expression): boolean =>
    isSource(source, plan) && (source === e || plan.boundAt(source).length === 0);
  const groups = sources.map((source) =>
    isOwn(source)
      ? groupsOf(source, drawing)
      : js`...${call("fixedGroups", drawing.drawn(source))}`,
  );
  const first = sources.flatMap((source) => (isOwn(source) ? neededFirst(source) : [source]));
  const item = e.type.kind === "list" ? ts`<${typeOf(e.type.of)}>` : "";
  const args = js`${item}([${joined(groups)}], ${readings ?? "undefined"})`;
  return first.some((part) => plan.draws(part)) || plan.boundAt(e).length > 0
    ? js`${helper("drawPool")}${args}`
    : drawFrom(js`${helper("poolChances")}${args}`);
}

/** The parts of a source that must be known before its items are counted. */
function neededFirst(source: Expression): readonly Expression[] {
  return source.kind === "list" ? [] : source.kind === "loop" ? [source.source] : partsOf(source);
}

function groupsOf(source: Expression, { itemChances, argumentsOf }: Drawing): Code {
  if (source.kind === "list")
    return joined(source.items.map((item) => call("itemGroup", js`() => ${itemChances(item)}`)));
  if (source.kind === "loop") return js`...${call("turnGroups", ...argumentsOf(source))}`;
  return call(source.kind === "dice" ? "diceGroup" : "cardGroup", ...argumentsOf(source));
}

/** Each way in which a rule reads a list, as code. Undefined where the list's order may matter. */
function readingsCode(list: Expression, plan: Plan, outer: Scope): Code | undefined {
  const { type, span } = list;
  const items: Item = { kind: "item", name: "pool", label: "Pool", type, source: list };
  const pool: Expression = { kind: "local", local: items, type, span };
  const found = readingsOf(list, pool, plan);
  if (found === undefined) return undefined;
  const scope = newScope({ ...outer, metered: false });
  const reader = (e: Expression, keys?: Item): Code => {
    const locals = keys ? [items, keys] : [items];
    const parameters = locals.map((local) => [scope.local(local), annotation(local.type)]);
    return js`(${joined(parameters)}) => ${lower(e, scope)}`;
  };
  const codeOf = ({ gather, list: values, ranks, keep, matches }: Found): Code => {
    if (gather === "bag" && values === pool && !ranks && !keep) return call("wholePool");
    const entries: Entry[] = [
      ["gather", quoted(gather)],
      ["read", reader(values, matches?.keys)],
    ];
    if (ranks) {
      const to = lower(ranks.last, scope);
      const from = ranks.isSingle ? js`${to} - 1` : 0;
      entries.push(["ranks", js`{ end: ${quoted(ranks.end)}, from: ${from}, to: ${to} }`]);
    }
    if (keep)
      entries.push(["keep", js`{ end: ${quoted(keep.end)}, count: ${lower(keep.count, scope)} }`]);
    if (matches) entries.push(["matchBy", reader(matches.by)]);
    if (matches?.among) entries.push(["among", js`() => ${lower(matches.among, scope)}`]);
    return objectCode(entries);
  };
  const isWanted = (keys: readonly string[]): Code =>
    joined(
      [...new Set(keys)].map((key) => call("isWanted", WANTED, quoted(key))),
      " || ",
    );
  const all = found
    .filter(({ inOrder }) => !inOrder)
    .map((each) =>
      each.shownAs ? js`...${call("onlyIf", isWanted(each.shownAs), codeOf(each))}` : codeOf(each),
    );
  const inOrder = found.flatMap((each) => (each.inOrder ? (each.shownAs ?? []) : []));
  return inOrder.length === 0
    ? js`[${joined(all)}]`
    : js`(${isWanted(inOrder)} ? undefined : [${joined(all)}])`;
}

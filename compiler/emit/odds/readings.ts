import type { Reading } from "../../../runtime/odds/readings.js";
import type { End } from "../../../runtime/roll.js";
import type { Expression, ExpressionOf, Item } from "../../model/expression.js";
import { INTEGER, isNumeric, listOf } from "../../model/type.js";
import { hasExactItems, isUseOf, matchingAt, replaced, type Matching } from "./matches.js";
import { isResult, type Plan } from "./plan.js";
import { hasSteadyTurns, readersOf } from "./readers.js";

// A pool need not be enumerated whole for its odds. This follows it to everything that reads it,
// and finds the least that the runtime must keep track of.

/** With more ways of reading a list than this, little would be merged. */
const MOST_FOLLOWED = 200;

/** How a list comes from a pool. */
export interface View {
  /** The list, in terms of the local that stands for some of the pool's items. */
  readonly list: Expression;
  /** It has items from elsewhere too, which `list` leaves out. */
  readonly isJoined?: boolean;
  /** It is sorted from this end. */
  readonly order?: End;
  /** Only the pool's items from one end as far as position `last`, or that one alone. */
  readonly ranks?: { readonly end: End; readonly last: Expression; readonly isSingle?: boolean };
  /** It counts matches of `by`. It reads `keys`, which holds those of `among` that are at hand. */
  readonly matches?: { readonly by: Expression; readonly among?: Expression; readonly keys?: Item };
}

/** The compiler's side of a `Reading`. */
export interface Found extends View {
  readonly gather: Reading<unknown>["gather"];
  readonly keep?: { readonly end: End; readonly count: Expression };
  /** It is needed only where the caller wants one of these fields of the result. */
  readonly shownAs?: readonly string[];
  /** The list is handed on in the order rolled, so nothing can be merged. */
  readonly inOrder?: boolean;
}

/** Every way in which a list is read, with `pool` for its items. Undefined where its order may matter. */
export function readingsOf(list: Expression, pool: Expression, plan: Plan): Found[] | undefined {
  let followed = 0;
  const seen = new Set<Expression>();

  const follow = (e: Expression, view: View): Found[] | undefined => {
    const found = readersOf(e, plan).map(([reader, part]) => {
      if (++followed > MOST_FOLLOWED) return undefined;
      if (reader === undefined) return part === e ? undefined : follow(part, view);
      const matching = canMatch(view) ? matchingAt(part, plan) : undefined;
      return matching ? matched(matching, view) : read(reader, part, view);
    });
    return found.every((each) => each !== undefined) ? found.flat() : undefined;
  };

  /** Follows a list whose order does not come from the order rolled. Its values say everything. */
  const followSorted = (e: Expression, view: View, otherwise: Found): Found[] =>
    follow(e, view)?.map((each) =>
      each.inOrder ? { ...otherwise, shownAs: each.shownAs } : each,
    ) ?? [otherwise];

  const matched = ({ loop, pool: step, by }: Matching, view: View): Found[] | undefined => {
    if (seen.has(loop)) return [];
    seen.add(loop);
    const rebuilt = replaced(loop, step, view.list);
    if (rebuilt.kind !== "loop") return undefined;
    const key = by ? { ...by, source: view.list } : view.list;
    if (isUseOf(step, loop.source))
      return gathered(loop, rebuilt, { ...view, matches: { by: key } });
    const { keys, source } = keysFor(loop.source);
    const matches = { by: key, among: loop.source, keys };
    const found = gathered(loop, { ...rebuilt, source }, { ...view, matches });
    const everyKey = bagOf({ list: key });
    return (
      found?.map((each) => (each.inOrder ? { ...everyKey, shownAs: each.shownAs } : each)) ?? [
        everyKey,
      ]
    );
  };

  const gathered = (
    loop: Expression,
    rebuilt: ExpressionOf<"loop">,
    view: View,
  ): Found[] | undefined => {
    const { gather, body } = rebuilt;
    const values: Expression = { ...rebuilt, gather: "list", type: listOf(body.type) };
    const next = { ...view, list: values, order: undefined };
    if (gather !== "list") return [{ ...next, gather: gather === "count" ? "sum" : gather }];
    // Making a list can fail, which only a reading of that list would show.
    const found = follow(loop, next);
    if (found === undefined || found.some(({ shownAs }) => !shownAs)) return found;
    const none: Expression = { kind: "literal", value: 0, type: INTEGER, span: loop.span };
    return [...found, { ...bagOf(next), keep: { end: "lowest", count: none } }];
  };

  const read = (reader: Expression, part: Expression, view: View): Found[] | undefined => {
    if (reader.kind === "if") return follow(reader, { ...view, order: undefined });
    if (reader.kind === "builtin") return passed(reader, part, view);
    if (isResult(reader)) {
      const shown = reader.sets.filter(({ value }) => value === part).map(({ field }) => field);
      if (!shown.every(({ unbounded }) => unbounded)) return undefined;
      return [{ ...bagOf(view), shownAs: shown.map(({ key }) => key), inOrder: true }];
    }
    if (reader.kind === "in" && reader.right === part) {
      if (!plan.isSteady(reader.left)) return [{ ...view, gather: "set" }];
      const items = [{ ...reader, right: view.list }];
      const holds: Expression = {
        kind: "list",
        items,
        type: listOf(reader.type),
        span: reader.span,
      };
      return [{ ...view, list: holds, gather: "max" }];
    }
    if (reader.kind !== "loop" || reader.source !== part) return undefined;
    if (hasSteadyTurns(reader, plan))
      return gathered(reader, { ...reader, source: view.list }, view);
    return ["sum", "count", "min", "max"].includes(reader.gather) ? [bagOf(view)] : undefined;
  };

  const passed = (
    reader: ExpressionOf<"builtin">,
    part: Expression,
    view: View,
  ): Found[] | undefined => {
    const {
      name,
      args: [first, second],
    } = reader;
    const isNumbers = part.type.kind === "list" && isNumeric(part.type.of);
    const amount = isNumbers && second && plan.isSafeAnywhere(second) ? second : undefined;
    const isPool = view.list === pool && !view.isJoined && !view.ranks && !view.matches;
    switch (name) {
      case "sort":
        return followSorted(reader, { ...view, order: "lowest" }, bagOf(view));
      case "highest":
      case "lowest": {
        if (amount === undefined) return [bagOf(view)];
        if (!isPool) return [{ ...bagOf(view), keep: { end: name, count: amount } }];
        const ranked = { ...view, order: name, ranks: { end: name, last: amount } };
        return followSorted(reader, ranked, bagOf(ranked));
      }
      case "index": {
        const { order: end, ranks } = view;
        if (end === undefined || amount === undefined) return undefined;
        return view.list === pool && !view.isJoined && (ranks?.end ?? end) === end
          ? [{ list: pool, gather: "max", ranks: { end, last: amount, isSingle: true } }]
          : [{ ...bagOf(view), keep: { end, count: amount } }];
      }
      case "concat":
        return follow(reader, { ...view, isJoined: true, order: undefined });
      case "without": {
        const other = part === first ? second : first;
        const isMatch =
          other &&
          canMatch(view) &&
          plan.isSteady(other) &&
          hasExactItems(part) &&
          hasExactItems(other);
        if (!isMatch) return part === first ? undefined : [bagOf(view)];
        const { keys, source } = keysFor(other);
        const rest = {
          ...reader,
          args: part === first ? [view.list, source] : [source, view.list],
        };
        const next = { list: rest, matches: { by: view.list, among: other, keys } };
        return part === first ? follow(reader, next) : followSorted(reader, next, bagOf(view));
      }
      default:
        return [bagOf(view)];
    }
  };

  return follow(list, { list: pool });
}

function bagOf(view: View): Found {
  return { ...view, gather: "bag" };
}

function canMatch({ isJoined, ranks, matches }: View): boolean {
  return !isJoined && !ranks && !matches;
}

function keysFor(list: Expression): { keys: Item; source: Expression } {
  const { type, span } = list;
  const keys: Item = { kind: "item", name: "keys", label: "Keys", type, source: list };
  return { keys, source: { kind: "local", local: keys, type, span } };
}

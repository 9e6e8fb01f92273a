import type { Expression } from "../../model/expression.js";
import type { Field } from "../../model/ruleset.js";
import type { Condition, Cost, Write } from "../../model/scene.js";
import { ownedAt, readsChoice } from "../../model/scene-walk.js";
import { BOOLEAN, isNumeric, present } from "../../model/type.js";
import { identityOf } from "../../model/walk.js";
import type { Reporter } from "../../source/diagnostic.js";
import { textOf } from "../../source/span.js";
import { checkEach, fail } from "../../source/stop.js";
import { entriesOf, type Node, type Scalar } from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Scope } from "../expression.js";
import { mismatch } from "../mismatch.js";
import { diceless, syntaxOf } from "./reading.js";
import { warnOfBareChange } from "./slips.js";

type Place = Pick<Write, "place" | "field">;

/** The expression as a place to write to, if it is a plain path to a value that can change. */
export function asPlace(e: Expression): Place | undefined {
  if (e.kind === "unwrap") return asPlace(e.operand);
  const owned = ownedAt(e);
  if (owned === undefined || (e.kind !== "owned" && e.kind !== "field")) return undefined;
  return owned.holder === "own" && owned.field.name === "kind"
    ? undefined
    : { place: e, field: e.field };
}

function checkPlace(key: Scalar, scope: Scope): Place {
  const { reporter } = scope.context;
  const syntax = syntaxOf(key, reporter);
  // A choice may hide a value of the same name, but only the value can be set.
  const bare = syntax.kind === "name" ? scope.owned?.bare(syntax) : undefined;
  const e = bare ?? scope.check(syntax);
  const place = asPlace(e) ?? (scope.owned && asPlace(scope.owned.asRecord(e, undefined)));
  diceless(e, "the name of a value", scope);
  return place ?? fail(reporter, "not-a-place", key.span, { written: key.text });
}

/** The lines of a `then`. */
export function checkWrites(node: Node | undefined, scope: Scope): Write[] {
  const { reporter } = scope.context;
  const writes = checkEach(entriesOf(node), ({ key, value }) => {
    const place = checkPlace(key, scope);
    warnOfBareChange({ key, value }, place.field, scope.context);
    return { ...place, ...checkSetting(place.field, syntaxOf(value, reporter), scope) };
  });
  checkApart(writes, ({ place }) => `\`${textOf(place.span)}\``, reporter);
  return writes;
}

/** The owner of a place, then each field on the way to it. */
function pathTo(place: Expression): string[] {
  if (place.kind === "unwrap") return pathTo(place.operand);
  if (place.kind === "field") return [...pathTo(place.record), place.field.name];
  if (place.kind !== "owned") return [];
  const { holder, field } = place;
  const figures = place.figures.map((figure) => identityOf(figure) ?? "");
  const owner = "mutual" in field && field.mutual ? figures.toSorted() : figures;
  return [owner.join(), ...(holder === "stats" ? ["stats"] : []), field.name];
}

/** Values that are set together must not be the same, nor one a part of another. */
export function checkApart(
  writes: readonly Write[],
  nameOf: (write: Write) => string,
  reporter: Reporter,
): void {
  const paths = writes.map((write) => ({ write, path: `${pathTo(write.place).join("/")}/` }));
  for (const [index, { write, path }] of paths.entries()) {
    const earlier = paths
      .slice(0, index)
      .find((other) => other.path.startsWith(path) || path.startsWith(other.path));
    if (earlier === undefined) continue;
    const facts = {
      place: textOf(write.place.span),
      first: nameOf(earlier.write),
      second: nameOf(write),
    };
    fail(reporter, "written-twice", write.place.span, facts, earlier.write.place.span);
  }
}

/** The lines of a `spends`, each with the condition that it can be paid. */
export function checkCosts(node: Node | undefined, scope: Scope): Condition[] {
  const { reporter } = scope.context;
  const costs = checkEach(entriesOf(node), ({ key, value: written }): Cost => {
    const { place, field } = checkPlace(key, scope);
    const { type, span } = place;
    if (!isNumeric(type))
      mismatch(
        place,
        type.kind === "optional" ? present(type) : "a number to spend from",
        reporter,
      );
    const amount = diceless(scope.require(syntaxOf(written, reporter), type), "a cost", scope);
    const value: Expression = {
      kind: "arithmetic",
      operator: "-",
      left: place,
      right: amount,
      type,
      span,
    };
    return { place, field, amount, value };
  });
  checkApart(costs, ({ place }) => `\`${textOf(place.span)}\``, reporter);
  return costs.map((cost) => {
    const { name, label }: Field = cost.field;
    const when = canPay(cost);
    return { name, label, span: cost.place.span, when, cost, readsChoice: readsChoice(when) };
  });
}

/** A value can be spent down to its `min`, or to 0 where it has none. */
function canPay({ place, field: { min = 0 }, amount, value }: Cost): Expression {
  const { type, span } = place;
  const floor: Expression = { kind: "literal", value: min, type, span };
  const [left, right] = min === 0 ? [place, amount] : [value, floor];
  return { kind: "compare", operator: ">=", left, right, type: BOOLEAN, span };
}

import type { Repeat, Rule, Ruleset } from "../../model/ruleset.js";
import { within } from "../../model/walk.js";
import { joined, js, rewrite, type Code } from "../code.js";
import { lowerSetting } from "../lower/expression.js";
import { repeatScope } from "../lower/rule.js";
import { typeOf } from "../types.js";
import { literal, objectCode, quoted, type Entry } from "../values.js";
import { WANTED } from "./draws.js";

export function carriedType({ carried }: Repeat): Code {
  return js`readonly [${joined(carried.map(({ field }) => typeOf(field.type)))}]`;
}

/** A rule that repeats another, as the runtime's `Repetition`: the parts of its loop, as functions. */
export function repetitionCode(
  rule: Rule,
  body: Repeat,
  ruleset: Ruleset,
  chancesOf: (callee: Rule) => Code,
): Code {
  const { callee, carried, run, again, times } = body;
  const scope = repeatScope(rule, body, ruleset);
  const [last, count] = [scope.local(run), scope.local(times)];
  const call = rewrite(scope.lower(run.formula), (node) =>
    node.kind === "invoke" && node.source === run.formula
      ? js`${chancesOf(callee)}(${joined([...node.args, WANTED])})`
      : undefined,
  );
  const read = within([again.formula], "field").flatMap(({ record, field }) =>
    record.kind === "local" && record.local === run ? [field.key] : [],
  );
  const counts = within([again.formula], "local").some(({ local }) => local === times);
  const variables = joined(carried.map(({ field }) => scope.local(field)));
  return objectCode([
    ["name", quoted(rule.name)],
    ["start", js`[${joined(carried.map((each) => lowerSetting(each, scope)))}]`],
    ["reads", literal([...new Set([...read, ...carried.map(({ field }) => field.key)])])],
    ...(counts ? [["counts", true] satisfies Entry] : []),
    ["run", js`([${variables}], ${WANTED}) => ${call}`],
    ["again", js`(${last}${counts ? [", ", count] : ""}) => ${scope.lower(again.formula)}`],
    [
      "next",
      js`(${carried.length > 0 ? last : ""}) => [${joined(carried.map(({ field }) => js`${last}.${field.key}`))}]`,
    ],
  ]);
}

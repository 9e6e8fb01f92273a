import type { Value } from "../../../runtime/value.js";
import type { Expression } from "../../model/expression.js";
import type { Field, Ruleset, Setting } from "../../model/ruleset.js";
import type { Write } from "../../model/scene.js";
import { fieldsWithin } from "../../model/type.js";
import { expressionsOf, within } from "../../model/walk.js";

/** Whether play can change a field or a track from the value that it starts with. */
export type CanChange = (field: Field, start: Value | undefined) => boolean;

/** A value changes where a scene writes or gives it, or a rule hands it back changed. */
export function changesIn({ scenes, rules }: Ruleset): CanChange {
  const actions = [...scenes.values()].flatMap((scene) => [...scene.actions.values()]);
  const writes = actions.flatMap(({ spends, before, rule, after }): Write[] => [
    ...spends,
    ...(rule?.keeps ?? []),
    ...[...before, ...after].flatMap((entry) => (entry.kind === "change" ? entry.writes : [])),
  ]);
  const given = [...actions.flatMap(({ rule }) => rule?.inputs ?? []), ...writes];
  const handedBack = [...rules.values()].flatMap((rule) => {
    const types = [rule, ...fieldsWithin(rule.type).values()].map(({ type }) => type);
    const fields = new Set(types.flatMap((type) => [...fieldsWithin(type).values()]));
    return setIn(expressionsOf(rule)).filter(({ field }) => fields.has(field));
  });
  const settings = [...writes, ...handedBack, ...setIn(given.flatMap(({ value }) => value ?? []))];
  const holders = within(
    writes.map(({ place }) => place),
    "owned",
  );
  const changed = new Set([...settings, ...holders].map(({ field }) => field));
  const filled = new Set(settings.filter(canFill).map(({ field }) => field));
  return (field, start) => (start === null ? filled : changed).has(field);
}

function setIn(expressions: readonly Expression[]): Setting[] {
  return within(expressions, "record").flatMap(({ base, sets }) => (base ? sets : []));
}

/** Whether a setting can give a value to what has none. One that clears it, or alters what is there, cannot. */
function canFill({ field, value }: Setting): boolean {
  const fills = (e: Expression): boolean => {
    if (e.kind === "if") return fills(e.yes) || fills(e.no);
    if (e.kind === "unwrap") return fills(e.operand);
    if (e.kind === "record") return e.base === undefined || fills(e.base);
    if (e.kind === "local" && e.local.kind === "step") return fills(e.local.formula);
    if (e.kind === "field" || e.kind === "owned") return e.field !== field;
    return e.kind !== "literal" || e.value !== null;
  };
  return fills(value);
}

import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Change, Reaction, SceneEntry, Write } from "../../model/scene.js";
import { ownedAt } from "../../model/scene-walk.js";
import { identityOf } from "../../model/walk.js";
import { call, joined, js, type Code } from "../code.js";
import { literal, objectCode, quoted } from "../values.js";
import type { Formulas } from "./formulas.js";
import { objectOfParts, type Parts } from "./parts.js";
import { writesCode } from "./writes.js";

export function keysCode(names: readonly string[]): Code {
  return literal(names.map(camelCase));
}

/** An entry of a `before` or an `after`, as the runtime's `EntryCode`. */
export function entryCode(entry: SceneEntry, name: string, formulas: Formulas): Code {
  return formulas.shared({ name, type: "Entry" }, () =>
    objectOfParts(
      entry.kind === "change" ? changeParts(entry, name, formulas) : reactionParts(entry, formulas),
    ),
  );
}

/** An action's `then`. One that is about its actor alone, as most are, is just a function. */
export function effectCode(entry: SceneEntry, name: string, formulas: Formulas): Code {
  if (entry.kind !== "change" || entry.when) return entryCode(entry, name, formulas);
  const [owner, other] = ownersOf(entry.writes);
  if (owner === undefined || other || !isActor(owner)) return entryCode(entry, name, formulas);
  return formulas.shared({ name, type: "Change" }, () => writesCode(entry.writes, formulas, "new"));
}

function isActor(e: Expression): boolean {
  return e.kind === "local" && e.local.name === "actor";
}

/** The figures whose values are set, each once. */
function ownersOf(writes: readonly Write[]): Expression[] {
  const owners = writes.flatMap(({ place }) => ownedAt(place)?.figures ?? []);
  return [...new Map(owners.map((figure) => [identityOf(figure), figure])).values()];
}

/** A change is skipped where a figure whose values it sets is out. */
function changeParts(
  { when, writes }: SceneEntry & Change,
  name: string,
  formulas: Formulas,
): Parts {
  const distinct = ownersOf(writes);
  const own = when ? [when] : [];
  const tests = [
    ...own.map((e) => formulas.code(e)),
    ...distinct.map((e) => js`!${formulas.code(e)}.out`),
  ];
  return {
    when: tests.length > 0 && formulas.giving(joined(tests, " && "), [...own, ...distinct]),
    set: formulas.shared({ name: `set_${name}`, type: "Change" }, () =>
      writesCode(writes, formulas, "new"),
    ),
  };
}

function reactionParts(entry: SceneEntry & Reaction, formulas: Formulas): Parts {
  const { kind, when, to, at, given } = entry;
  const figures = (e: Expression): Code | undefined => {
    const [code, { type }] = [formulas.code(e), e];
    if (type.kind === "list" && type.of.kind === "figure") return formulas.of(e, code);
    return formulas.of(e, type.kind === "figure" ? js`[${code}]` : call("figuresIn", code));
  };
  const values = objectCode(given.map((each) => [each.field.key, formulas.setting(each)]));
  return {
    when: formulas.of(when),
    [kind]: keysCode(entry.actions),
    else: entry.else && quoted(camelCase(entry.else)),
    to: !isActor(to) && figures(to),
    at: at && figures(at),
    given:
      given.length > 0 &&
      formulas.giving(
        values,
        given.map(({ value }) => value),
      ),
  };
}

import type { Named } from "../../model/ruleset.js";
import type { ActionChoice, SceneValues } from "../../model/scene.js";
import { innermost, typeName } from "../../model/type.js";
import { unitOf } from "../../model/unit.js";
import type { Span } from "../../source/span.js";
import type { Context } from "../context.js";
import { provedPresent } from "../narrow.js";
import type { Signature } from "./signature.js";
import { borrowersOf, type Draft } from "./targets.js";

// An action's wiring is all that the checks of other actions, tactics, examples and the whole scene
// read of it. While that stays the same, an edit to the action reaches none of them.

/** A constant or a measure may give the bounds of a scene's values. */
export function wiringOfValues({ world, between, kinds }: SceneValues): unknown {
  const groups = [world, between, ...Array.from(kinds.values(), ({ tracks }) => tracks)];
  return groups.map((values) => Array.from(values.values(), ({ min, max }) => [min, max]));
}

export function wiringOfSignature({ by, aim, conditions, choices, scope }: Signature): unknown {
  return [
    namesOf(by),
    namesOf(aim.kinds),
    conditions.flatMap(({ when }) => provedPresent(when, true)),
    Array.from(choices.values(), (choice) => [
      wiringOfChoice(choice),
      scope.local(choice.name) === choice,
    ]),
  ];
}

function wiringOfChoice({ name, type, min, max, values, fallback }: ActionChoice): unknown {
  const [inner, unit] = [innermost(type), unitOf(type)];
  return [
    [name, typeName(type), min, max, values !== undefined, fallback !== undefined],
    unit && [unit.presumed, unit.loose, Array.from(unit.powers, ([base, n]) => [base.name, n])],
    inner.kind === "figure" && namesOf(inner.kinds),
    // A type that the compiler has made from a rule changes with that rule.
    inner.kind === "enum" && inner.enum.origin && namesOf(inner.enum.values.values()),
    inner.kind === "record" &&
      inner.record.origin &&
      Array.from(inner.record.fields.values(), (field) =>
        wiringOfChoice({ ...field, from: "choices" }),
      ),
  ];
}

export function wiringOfBody(draft: Draft, context: Context): unknown {
  const reactions = [...draft.before, ...draft.after].flatMap((entry) =>
    entry.kind === "change"
      ? []
      : [[entry.kind, entry.actions, entry.else, isOfHouseRule(entry, context)]],
  );
  const { offered, aimsItself } = draft;
  return [offered, aimsItself, borrowersOf(draft), reactions, isOfHouseRule(draft, context)];
}

/** Some warnings are kept from a house rule about what it only inherits. */
export function isOfHouseRule({ span }: { span: Span }, { loaded, ownFiles }: Context): boolean {
  return loaded.parents.length > 0 && ownFiles.has(span.file);
}

function namesOf(all: Iterable<Named>): string[] {
  return Array.from(all, ({ name }) => name);
}

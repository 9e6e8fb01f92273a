import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { RecordType } from "../../model/ruleset.js";
import type { Write } from "../../model/scene.js";
import { ownedAt, readsMoment } from "../../model/scene-walk.js";
import { identityOf, rolls, within } from "../../model/walk.js";
import { js, variable, type Code } from "../code.js";
import { holderOf } from "../lower/owned.js";
import { objectCode } from "../values.js";
import { changedCopy, reshaped } from "./copies.js";
import type { Formulas } from "./formulas.js";

type Owned = ExpressionOf<"owned">;

/** A function that sets values, all from the same earlier state. `prefix` names a value that is shared. */
export function writesCode(writes: readonly Write[], formulas: Formulas, prefix: string): Code {
  const early: Code[] = [];
  const hold = (code: Code, name: string): Code => {
    const held = variable(name);
    early.push(js`const ${held} = ${code};\n`);
    return held;
  };
  const figures = new Map<string, Code>();
  const figureCode = (figure: Expression): Code => {
    if (figure.kind === "local" || writes.length === 1) return formulas.code(figure);
    const identity = identityOf(figure) ?? "";
    const code = figures.get(identity) ?? hold(formulas.code(figure), "figure");
    figures.set(identity, code);
    return code;
  };
  const severalRoll = writes.filter(({ value }) => rolls(value)).length > 1;
  const assignments = writes.map((write, index) => {
    const { field, value, place } = write;
    const part = { name: `${prefix}_${handedName(value) ?? field.name}`, gives: field.type };
    const code = formulas.shared(part, () => reshaped(formulas.setting(write), value));
    const isHeld = severalRoll || writes.slice(0, index).some((earlier) => mayRead(value, earlier));
    return assignment(place, isHeld ? hold(code, field.key) : code, formulas, figureCode);
  });
  return formulas.doing(
    [early, assignments],
    writes.flatMap(({ place, value }) => [place, value]),
  );
}

/** The field of the result from which a record is made. */
function handedName(value: Expression): string | undefined {
  return value.kind === "record" && value.base?.kind === "field"
    ? value.base.field.name
    : undefined;
}

/** Whether an expression may read what a write sets. */
function mayRead(e: Expression, { place }: Write): boolean {
  const written = ownedAt(place);
  if (written === undefined) return true;
  if (written.holder === "own" && (readsMoment("enemies", e) || readsMoment("allies", e)))
    return true;
  return within([e], "owned").some(
    (read) => slotOf(read) === slotOf(written) && !areApart(read, written),
  );
}

/** A record is read and replaced whole. */
function slotOf({ holder, field }: Owned): string {
  return holder === "stats" ? "own stats" : `${holder} ${field.name}`;
}

/** The actor and the target are never one figure. */
function areApart(...both: readonly Owned[]): boolean {
  const owners = both.map(({ figures: [first, second] }) =>
    first?.kind === "local" && second === undefined ? first.local.name : undefined,
  );
  return owners.includes("actor") && owners.includes("target");
}

/** The record of the figure that owns a value, where it can be of only one kind. */
function recordOf({ figures: [figure], only }: Owned): RecordType | undefined {
  const [kind, other] = only ?? (figure?.type.kind === "figure" ? figure.type.kinds : []);
  return other ? undefined : kind?.record;
}

/** A record is never changed in place, so a field is set by replacing all that holds it. */
function assignment(
  place: Expression,
  value: Code,
  formulas: Formulas,
  figureCode: (figure: Expression) => Code,
): Code {
  if (place.kind === "unwrap") return assignment(place.operand, value, formulas, figureCode);
  if (place.kind === "field") {
    const record = objectCode([[place.field.key, value]], formulas.code(place.record));
    return assignment(place.record, record, formulas, figureCode);
  }
  if (place.kind !== "owned") throw new Error("Only a place can be written to.");
  const { field } = place;
  const holder = holderOf(place, figureCode);
  if (place.holder === "stats")
    return js`${holder} = ${changedCopy(holder, recordOf(place), [[field.key, value]])};\n`;
  if (!("mutual" in field && field.mutual === true))
    return js`${holder}.${field.key} = ${value};\n`;
  const mirror = holderOf({ ...place, figures: place.figures.toReversed() }, figureCode);
  return js`${holder}.${field.key} = ${mirror}.${field.key} = ${value};\n`;
}

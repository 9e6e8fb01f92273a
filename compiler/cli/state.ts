import { rolesOf } from "../../runtime/encounter/cast.js";
import {
  openEncounter,
  type Difference,
  type Encounter,
  type Step,
} from "../../runtime/encounter.js";
import { ruleError } from "../../runtime/errors.js";
import { own } from "../../runtime/inputs.js";
import { callableOf } from "../../runtime/meta.js";
import type { Fields, Value } from "../../runtime/value.js";
import { metaKey } from "../emit/meta.js";
import { engineOf } from "../execute/engine.js";
import type { Program } from "../execute/program.js";
import { asFields } from "../model/fields.js";
import type { Callable, Field } from "../model/ruleset.js";
import { fieldsWithin } from "../model/type.js";
import type { Entry } from "../source/tree.js";
import { withDice, type DiceOptions, type Rolls } from "./dice.js";
import { WrongCall } from "./failure.js";
import { readInputs } from "./inputs.js";
import { changeSave, fingerprintOf, parseSave, pathFrom, printDifferences } from "./save-file.js";
import { reading, saveText } from "./save-file.js";

/** What an encounter made of a run. */
export interface Logged {
  readonly step: number;
  readonly carried: readonly Field[];
  readonly differences: readonly Difference[];
}

interface Request extends DiceOptions {
  readonly file: string;
  readonly target: string;
  readonly program: Program;
  readonly callable: Callable;
  readonly typed: readonly Entry[];
  readonly set?: readonly string[];
  readonly redo?: boolean;
  readonly json?: boolean;
}

/** Runs a rule on what was typed and what a saved encounter holds, and logs it there. */
export function runOnState(request: Request): Promise<Step & Rolls & { logged: Logged }> {
  const { file, program, callable, typed } = request;
  const engine = { ...engineOf(program), fingerprint: fingerprintOf(request.set) };
  const rule = metaKey(callable);
  return changeSave(file, (text) => {
    const save = text === "" ? undefined : parseSave(file, text);
    if (save?.scene !== undefined)
      throw ruleError(
        "bad-encounter",
        `${file} holds a scene, and is left as it is. Play it with \`scene act\`.`,
      );
    const encounter = reading(file, () => openEncounter(engine, save));
    if (request.redo && reading(file, () => encounter.undo()) === undefined)
      throw new WrongCall("--redo: there is no step to take back.");
    const { differences } = encounter;
    if (!request.json) printDifferences(differences);

    const figures = figuresTyped(request, encounter);
    const isTyped = ({ name }: Field): boolean => typed.some((entry) => inputOf(entry) === name);
    const isFigure = ({ key }: Field): boolean =>
      Object.keys(figures).some((each) => each.split(".")[0] === key);
    const fields = [...callable.inputs.values()];
    const others = fields.filter((field) => isTyped(field) && !isFigure(field));
    const asked = Object.entries(encounter.asked(rule, figures))
      .filter(([key]) => !others.some((field) => field.key === key))
      .map(([, question]) => question);
    if (asked.length > 0) throw ruleError("bad-input", asked.join("\n"));

    const held = definedOnly(encounter.carried(rule, figures));
    const rest = typed.filter(
      (entry) => !fields.some((field) => isFigure(field) && field.name === inputOf(entry)),
    );
    const inputs = readInputs(callable, rest, { ...figures, ...held });
    const given = Object.fromEntries(others.map(({ key }) => [key, inputs[key]]));
    const [step, rolls] = withDice(request, (dice) =>
      encounter.apply(rule, { ...figures, ...given }, dice),
    );
    const saved = encounter.toJSON();
    const carried = fields.filter((field) => !isTyped(field) && Object.hasOwn(held, field.key));
    const logged = { step: saved.log.length, carried, differences };
    return [
      saveText(saved, { path: pathFrom(file, request.target) }),
      { ...step, ...rolls, logged },
    ];
  });
}

function definedOnly(values: Partial<Fields>): Fields {
  return Object.fromEntries(Object.entries(values).map(([key, value = null]) => [key, value]));
}

function inputOf({ key }: Entry): string | undefined {
  return key.text.split(".")[0];
}

/** The figures that were typed, apart from any changes to them: `kite=swift` names one, and `kite.speed=60` changes it. */
function figuresTyped({ program, callable, typed }: Request, encounter: Encounter): Fields {
  const { meta } = program;
  const roles = rolesOf(meta, callableOf(meta, metaKey(callable)));
  const given = roles.flatMap(({ name, key }): [string, Value][] => {
    const field = callable.inputs.get(name);
    const entries = typed.filter((entry) => inputOf(entry) === name);
    if (field === undefined || entries.length === 0) return [];
    const read = (some: readonly Entry[], start?: Fields): Value =>
      own(readInputs({ ...callable, inputs: new Map([[name, field]]) }, some, start), key) ?? null;
    const whole = entries.filter((entry) => entry.key.text === name);
    const seated = own(encounter.state, key);
    if (whole.length === 0 && seated === undefined) return [[key, read(entries)]];
    const edited = asFields(read(entries, seated === undefined ? {} : { [key]: seated }));
    const edits = entries.flatMap((entry): [string, Value][] => {
      const inner = fieldsWithin(field.type).get(entry.key.text.split(".")[1] ?? "");
      return inner ? [[`${key}.${inner.key}`, edited[inner.key] ?? null]] : [];
    });
    return whole.length > 0 ? [[key, read(whole)], ...edits] : edits;
  });
  return Object.fromEntries(given);
}

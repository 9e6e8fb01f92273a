import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { scripted, type RolledDie } from "../../runtime/dice.js";
import { openEncounter, type Encounter } from "../../runtime/encounter.js";
import { isRuleError, ruleError } from "../../runtime/errors.js";
import type { Fields } from "../../runtime/value.js";
import { metaKey } from "../emit/meta.js";
import { engineOf } from "../execute/engine.js";
import type { Program } from "../execute/program.js";
import type { Callable } from "../model/ruleset.js";
import type { Entry } from "../source/tree.js";
import { WrongCall } from "./failure.js";

/** An encounter that goes on from one command to the next. */
export class StateFile {
  readonly #path: string;
  readonly #encounter: Encounter;

  constructor(path: string, program: Program) {
    const exists = existsSync(path);
    if (exists && !statSync(path).isFile())
      throw new WrongCall(`--state needs a file; ${path} is not one.`);
    this.#path = exists ? realpathSync(path) : path;
    const text = exists ? legacyHookDecode(readFileSync(path)).trim() : "";
    try {
      this.#encounter = openEncounter(
        engineOf(program),
        text === "" ? undefined : JSON.parse(text),
      );
    } catch (error) {
      if (!isRuleError(error) && !(error instanceof SyntaxError)) throw error;
      const cause = isRuleError(error) ? error.message : `It is not JSON (${error.message}).`;
      throw ruleError(
        "bad-encounter",
        `${path} cannot be played on, and is left as it is. ${cause}`,
      );
    }
  }

  undo(): void {
    if (this.#encounter.undo() === undefined)
      throw new WrongCall("--redo: there is no step to take back.");
  }

  carried(callable: Callable): Fields {
    return this.#encounter.carried(metaKey(callable)) as Fields;
  }

  /** Logs a rule that has run, and saves. Gives the step's number and the inputs that were carried. */
  record(
    callable: Callable,
    typed: readonly Entry[],
    inputs: Fields,
    rolled: readonly RolledDie[],
  ): { step: number; carried: string[] } {
    const names = new Set(typed.map(({ key }) => key.text.split(".")[0]));
    const fields = [...callable.inputs.values()];
    const before = this.carried(callable);
    const given = fields.filter(({ name }) => names.has(name)).map(({ key }) => [key, inputs[key]]);
    const faces = scripted(rolled.map(({ face }) => face));
    this.#encounter.apply(metaKey(callable), Object.fromEntries(given), faces);
    this.#save();
    const carried = fields.filter(
      ({ name, key }) => !names.has(name) && Object.hasOwn(before, key),
    );
    return { step: this.#encounter.log.length, carried: carried.map(({ name }) => name) };
  }

  /** The file is whole at every moment: the new one is written beside it, then takes its name. */
  #save(): void {
    const beside = `${this.#path}.${process.pid}.tmp`;
    const mode = statSync(this.#path, { throwIfNoEntry: false })?.mode;
    mkdirSync(dirname(this.#path), { recursive: true });
    try {
      writeFileSync(beside, `${JSON.stringify(this.#encounter, null, 2)}\n`, { mode, flush: true });
      renameSync(beside, this.#path);
    } finally {
      rmSync(beside, { force: true });
    }
  }
}

import { diceFor, recorded, type Dice } from "./dice.js";
import { carry, type Carrying } from "./encounter/carry.js";
import { readFormat1 } from "./encounter/format-1.js";
import { bare, savedStepsOf, stepsOf, type SavedStep, type Step } from "./encounter/log.js";
import { remember } from "./encounter/remember.js";
import { reviewSteps } from "./encounter/review.js";
import {
  isEncounterState,
  latestValues,
  NO_STATE,
  type EncounterState,
} from "./encounter/state.js";
import { badInput, ruleError } from "./errors.js";
import { isObject } from "./inputs.js";
import { callableOf, requirementsNamed, type Meta, type RequirementMeta } from "./meta.js";
import { badSave, readSave, type Difference, type Save } from "./saved/format.js";
import { History, type Play } from "./saved/history.js";
import { copied, isFields, isSameJson } from "./saved/json.js";
import { validInputs } from "./validate.js";
import { frozen, type Fields, type Value } from "./value.js";

export type { Difference, Step };

export type SavedEncounter = Save<EncounterState, SavedStep>;

/** What an encounter needs of a ruleset. Rules go by their keys in `meta`; inputs arrive valid. */
export interface Engine {
  readonly meta: Meta;
  /** Any text that changes whenever the rules do. With it, `differences` is kept in the save. */
  readonly fingerprint?: string;
  run(rule: string, inputs: Fields, dice: Dice): Value;
  /** The names of the requirements that these inputs do not meet. */
  unmet(rule: string, inputs: Fields): readonly string[];
}

/** What each rule of a ruleset takes and gives. */
export type Signatures<Rules = Record<string, unknown>> = {
  readonly [Rule in keyof Rules]: { readonly input: unknown; readonly result: unknown };
};

type Untyped = Record<string, { readonly input: Fields; readonly result: Value }>;

/** Some of a rule's inputs. A key such as `kite.speed` changes one field of a figure. */
type Given<Input> = Partial<Input> & { readonly [field: `${string}.${string}`]: Value };

/** Play with no turns: a series of rules, each fed what its figures and the world hold. */
export interface Encounter<Rules extends Signatures<Rules> = Untyped> {
  /** The latest value under each key, whoever's it is. */
  readonly state: Fields;
  readonly log: readonly Step[];
  /** The saved steps that would now come out differently. They stand as they were logged. */
  readonly differences: readonly Difference[];
  /** The inputs of a rule that the state would supply, for the figures that are given. */
  carried<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]> | Given<Rules[Rule]["input"]>,
  ): Partial<Rules[Rule]["input"]>;
  /** The inputs that must be given again, since what is held may be another figure's, each with why. */
  asked<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]> | Given<Rules[Rule]["input"]>,
  ): Readonly<Record<string, string>>;
  /** The requirements that `apply` would find unmet. It rolls nothing. */
  unmet<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]> | Given<Rules[Rule]["input"]>,
  ): RequirementMeta[];
  /** Runs a rule on what is given, over what is carried. If it throws, nothing has changed. */
  apply<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]> | Given<Rules[Rule]["input"]>,
    dice?: Dice,
  ): Step<Rules[Rule]["result"]>;
  /** Takes back the last step, if there is one. */
  undo(): Step | undefined;
  /** What `JSON.stringify` saves. */
  toJSON(): SavedEncounter;
}

/** Starts an encounter, or goes on from the values that a saved one holds. */
export function openEncounter<Rules extends Signatures<Rules> = Untyped>(
  engine: Engine,
  saved?: unknown,
): Encounter<Rules> {
  const { meta } = engine;
  const history = historyOf(engine, saved);

  function definedIn(rule: string, given: Partial<Fields>): Fields {
    if (!isObject(given)) throw badInput(rule, "the input", "an object", given);
    const defined = Object.entries(given).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, value] as const],
    );
    return Object.fromEntries(defined);
  }

  const carrying = (rule: string, given: Partial<Fields> = {}): Carrying =>
    carry(meta, history.state, rule, definedIn(rule, given));

  function questions(rule: string, { asked }: Carrying): Record<string, string> {
    const { name, inputs } = callableOf(meta, rule);
    const unsure = inputs.filter(({ key }) => asked.has(key));
    return Object.fromEntries(
      unsure.map((input) => [
        input.key,
        `${name}: give ${input.name} again. ${asked.get(input.key)}.`,
      ]),
    );
  }

  function inputsOf(rule: string, given: Fields, held: Carrying): Fields {
    const asked = Object.values(questions(rule, held));
    if (asked.length > 0) throw ruleError("bad-input", asked.join("\n"));
    const others = Object.entries(given).filter(([key]) => !Object.hasOwn(held.cast, inputOf(key)));
    const inputs = validInputs(meta, rule, { ...held.inputs, ...Object.fromEntries(others) });
    return held.parts.reduce((all, { key, field, value }) => {
      const record = all[key];
      // A field that was given a value of its own keeps it.
      if (!isFields(record) || !isSameJson(record[field.key], field.default)) return all;
      return { ...all, [key]: { ...record, [field.key]: value } };
    }, inputs);
  }

  const encounter: Encounter = {
    get state() {
      return frozen(latestValues(history.state));
    },
    get log() {
      return history.log.map(bare);
    },
    get differences() {
      return history.differences;
    },
    carried: (rule, given) => carrying(rule, given).inputs,
    asked: (rule, given) => questions(rule, carrying(rule, given)),
    unmet(rule, given = {}) {
      const inputs = inputsOf(rule, definedIn(rule, given), carrying(rule, given));
      return requirementsNamed(meta, rule, engine.unmet(rule, inputs));
    },
    apply(rule, typed = {}, dice) {
      const [defined, held] = [definedIn(rule, typed), carrying(rule, typed)];
      const inputs = inputsOf(rule, defined, held);
      const recorder = recorded(diceFor(rule, dice));
      const result = engine.run(rule, inputs, recorder);
      const given = [...new Set(Object.keys(defined).map(inputOf))];
      const carried = Object.keys(held.inputs).filter((key) => !given.includes(key));
      const step = frozen({ rule, given, inputs, rolled: recorder.rolled, result });
      const after = remember(meta, history.state, step, history.log.length + 1, held);
      history.record({ ...step, carried }, after);
      return step;
    },
    undo() {
      const step = history.undo();
      return step && bare(step);
    },
    toJSON: () => history.toJSON(),
  };
  return encounter as unknown as Encounter<Rules>;
}

/** The input that a given key is for: `kite` for `kite.speed`. */
function inputOf(key: string): string {
  return key.replace(/\..*/s, "");
}

function historyOf(engine: Engine, saved: unknown): History<EncounterState, SavedStep> {
  const { meta, fingerprint } = engine;
  const play: Play<EncounterState, SavedStep> = {
    meta,
    fingerprint,
    isState: isEncounterState,
    review: ({ log }) => reviewSteps(engine, log),
  };
  if (saved === undefined) return new History(play, NO_STATE);
  const save = frozen(copied(readSave(saved, meta.id)));
  if (save.scene !== undefined)
    throw badSave(
      `It is a game of the scene ${save.scene.slice(0, 80)}, and is played by its turns.`,
    );
  if (save.format !== 1) return new History(play, save.state, savedStepsOf(save), save);
  const history = new History(play, NO_STATE, [], { ...save, review: undefined });
  readFormat1(meta, stepsOf(save), history);
  return history;
}

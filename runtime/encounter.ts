import { diceFor, recorded, type Dice } from "./dice.js";
import { loggedSteps, SAVE_FORMAT, type SavedEncounter, type Step } from "./encounter-log.js";
import { reviewStep, type Difference } from "./encounter-review.js";
import { carriedInto, stateAfter, NO_STATE, type State } from "./encounter-state.js";
import { badInput } from "./errors.js";
import { isObject } from "./inputs.js";
import { requirementsNamed, type Meta, type RequirementMeta } from "./meta.js";
import { validInputs } from "./validate.js";
import { frozen, type Fields, type Value } from "./value.js";

export type { Difference, SavedEncounter, Step };

/** What an encounter needs of a ruleset. Rules go by their keys in `meta`; inputs arrive valid. */
export interface Engine {
  readonly meta: Meta;
  run(rule: string, inputs: Fields, dice: Dice): Value;
  /** The names of the requirements that these inputs do not meet. */
  unmet(rule: string, inputs: Fields): readonly string[];
}

/** What each rule of a ruleset takes and gives. */
export type Signatures<Rules = Record<string, unknown>> = {
  readonly [Rule in keyof Rules]: { readonly input: unknown; readonly result: unknown };
};

type Untyped = Record<string, { readonly input: Fields; readonly result: Value }>;

/** A series of rules, each fed what the earlier ones were given and returned. */
export interface Encounter<Rules extends Signatures<Rules> = Untyped> {
  /** Every value that is being carried, by key. */
  readonly state: Fields;
  readonly log: readonly Step[];
  /** The saved steps that would now come out differently. They stand as they were logged. */
  readonly differences: readonly Difference[];
  /** The inputs of a rule that the state would supply. */
  carried<Rule extends keyof Rules & string>(rule: Rule): Partial<Rules[Rule]["input"]>;
  /** The requirements that `apply` would find unmet. It rolls nothing. */
  unmet<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]>,
  ): RequirementMeta[];
  /** Runs a rule on what is given, over what is carried. If it throws, nothing has changed. */
  apply<Rule extends keyof Rules & string>(
    rule: Rule,
    given?: Partial<Rules[Rule]["input"]>,
    dice?: Dice,
  ): Step<Rules[Rule]["result"]>;
  /** Takes back the last step, if there is one. */
  undo(): Step | undefined;
  /** What `JSON.stringify` saves. */
  toJSON(): SavedEncounter;
}

/** Starts an encounter, or goes on from the values that a saved one logged. */
export function openEncounter<Rules extends Signatures<Rules> = Untyped>(
  engine: Engine,
  saved?: unknown,
): Encounter<Rules> {
  const { meta } = engine;
  const history: { readonly step: Step; readonly state: State }[] = [];
  const state = (): State => history.at(-1)?.state ?? NO_STATE;
  const log = (step: Step): void =>
    void history.push({ step, state: stateAfter(meta, step, state()) });

  function definedIn(rule: string, given: unknown): Partial<Fields> {
    if (!isObject(given)) throw badInput(rule, "the input", "an object", given);
    return Object.fromEntries(
      Object.entries(given as Partial<Fields>).filter(([, value]) => value !== undefined),
    );
  }

  function inputsOf(rule: string, given: unknown): Fields {
    const all = { ...carriedInto(meta, rule, state()), ...definedIn(rule, given) };
    return validInputs(meta, rule, all);
  }

  const encounter: Encounter = {
    get state() {
      return state().values;
    },
    get log() {
      return history.map(({ step }) => step);
    },
    get differences() {
      return history.flatMap(({ step }, index) => {
        const cause = reviewStep(engine, step, history[index - 1]?.state ?? NO_STATE);
        const message = `Step ${index + 1} (${step.rule.slice(0, 80)}) would now come out differently: ${cause}`;
        return cause === undefined ? [] : [{ step: index + 1, message }];
      });
    },
    carried: (rule) => carriedInto(meta, rule, state()),
    unmet: (rule, given = {}) =>
      requirementsNamed(meta, rule, engine.unmet(rule, inputsOf(rule, given))),
    apply(rule, given = {}, dice) {
      const inputs = inputsOf(rule, given);
      const recorder = recorded(diceFor(rule, dice));
      const result = engine.run(rule, inputs, recorder);
      const keys = Object.keys(definedIn(rule, given));
      const step = frozen({ rule, given: keys, inputs, rolled: recorder.rolled, result });
      log(step);
      return step;
    },
    undo: () => history.pop()?.step,
    toJSON: () => ({
      format: SAVE_FORMAT,
      ruleset: meta.id,
      ...(meta.version !== undefined && { version: meta.version }),
      log: encounter.log,
    }),
  };
  if (saved !== undefined) frozen(loggedSteps(saved, meta.id)).forEach(log);
  return encounter as unknown as Encounter<Rules>;
}

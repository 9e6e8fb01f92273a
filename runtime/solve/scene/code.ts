import type { Chances } from "../../odds/tally.js";
import type { Moment, RuleCode, SceneCode } from "../../scene/code.js";
import { traced } from "./trace.js";

/** What the compiler writes beside a scene's code, for solving and simulating it. */
export interface SolvingCode<M = Moment> {
  readonly world: Layout;
  readonly kinds: Readonly<Record<string, Layout>>;
  readonly between: Layout;
  /** The keys of the tracks that are read only on their owner's turn, and restored as it starts. */
  readonly ofTurn?: readonly string[];
  /** Set where play can change a figure's record or its side. */
  readonly changesFigures?: boolean;
  /** No expression tells a later round from this one. */
  readonly lastRound: number;
  /** Set where the order of a pool's faces may matter. */
  readonly comparesLists?: boolean;
  /** By the key of the action that runs it. */
  readonly rules: Readonly<Record<string, SolvingRule>>;
  /** The parts whose own expressions roll, written again with each roll as a draw. */
  readonly drawn?: Partial<Pick<SceneCode<M>, "world" | "kinds" | "between" | "actions">>;
  readonly rollsOrder?: boolean;
}

/** Copies one owner's values to and from a list, in the order that they are declared. */
export interface Layout {
  readonly save: (values: Record<string, unknown>, list: unknown[], at: number) => void;
  readonly load: (values: Record<string, unknown>, list: readonly unknown[], at: number) => void;
}

/** Its functions trust their inputs, which come from the scene. */
export interface SolvingRule extends Pick<RuleCode, "run" | "unmet"> {
  /** Absent where it rolls nothing. Its results have only the fields that the action reads. */
  readonly chances?: (inputs: never) => Chances<unknown>;
  /** All that its chances depend on. */
  readonly reads?: (inputs: never) => readonly unknown[];
}

/** A scene's code with rules that do not check their inputs again. */
export function trusting(code: SceneCode, { rules }: SolvingCode): SceneCode {
  const actions = Object.entries(code.actions).map(([key, action]) => {
    const own = Object.hasOwn(rules, key) ? rules[key] : undefined;
    const rule = action.rule && own && { ...action.rule, run: own.run, unmet: own.unmet };
    return [key, { ...action, rule }] as const;
  });
  return { ...code, actions: Object.fromEntries(actions) };
}

/** A scene's code with draws in place of its own rolls, and with its tests traced. */
export function drawing(code: SceneCode, { drawn }: SolvingCode): SceneCode {
  const kinds = Object.entries(drawn?.kinds ?? code.kinds).map(
    ([name, kind]) => [name, { ...kind, out: kind.out && traced(kind.out) }] as const,
  );
  return {
    ...code,
    ...drawn,
    kinds: Object.fromEntries(kinds),
    actions: { ...code.actions, ...drawn?.actions },
    endings: code.endings?.map((ending) => ({ ...ending, when: traced(ending.when) })),
  };
}

import { own } from "../../inputs.js";
import type { Wanted } from "../../odds/fields.js";
import type { Chances } from "../../odds/tally.js";
import type { ActionCode, Moment, RuleCode, SceneCode } from "../../scene/code.js";
import { traced } from "./trace.js";

/** What the compiler writes beside a scene's code, for solving and simulating it. */
export interface SolvingCode<M = Moment> {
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
  readonly drawn?: Partial<Pick<SceneCode<M>, "world" | "kinds" | "between">> & {
    readonly actions?: Readonly<Record<string, ActionCode<M>>>;
  };
  readonly rollsOrder?: boolean;
}

/** Its functions trust their inputs, which come from the scene. */
export interface SolvingRule extends Pick<RuleCode, "run" | "unmet"> {
  /** Absent where it rolls nothing. */
  readonly chances?: (inputs: never, wanted: Wanted) => Chances<unknown>;
  /** The fields of the result that the action reads. */
  readonly wanted?: Wanted;
  /** All that its chances depend on. */
  readonly reads?: (inputs: never) => readonly unknown[];
}

/** A scene's code with rules that do not check their inputs again. */
export function trusting(code: SceneCode, { rules }: SolvingCode): SceneCode {
  const adapt = (key: string, written: ActionCode): ActionCode => {
    const action = code.adapt?.(key, written) ?? written;
    const trusted = own(rules, key);
    const rule = action.rule &&
      trusted && { ...action.rule, run: trusted.run, unmet: trusted.unmet };
    return { ...action, rule };
  };
  return { ...code, adapt };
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
    actions: code.actions,
    adapt(key, written) {
      const action = own(drawn?.actions ?? {}, key) ?? written;
      return code.adapt?.(key, action) ?? action;
    },
    endings: code.endings?.map((ending) => ({ ...ending, when: traced(ending.when) })),
  };
}

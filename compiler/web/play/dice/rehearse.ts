import { seeded, type Dice } from "../../../../runtime/dice.js";
import { isRuleError } from "../../../../runtime/errors.js";
import type { Explanation, Reason } from "../../../../runtime/explanation.js";
import { own } from "../../../../runtime/inputs.js";
import { explainRun, type RuleRun } from "../../../../runtime/saved/explain.js";
import type { Listener, SceneMeta } from "../../../../runtime/scene/index.js";
import type { Value } from "../../../../runtime/value.js";
import type { PlayRules } from "../../referee/rules.js";
import { say } from "../../shared/words.js";

/** Something to be done that may roll dice. */
export interface Roll {
  /** The scene whose events it tells of, if there is one. */
  readonly about?: SceneMeta;
  /** Plays it out and changes nothing. It tells the listener of each die, and of each rule that ran. */
  readonly rehearse: (dice: Dice, listener: Listener) => unknown;
  readonly commit: (dice?: Dice) => void;
}

export interface WantedDie {
  readonly sides: number;
  readonly face: number;
  /** The figure that rolls it. */
  owner?: string;
  /** The action, and then each part of its rule that the die is within. */
  purpose: string[];
}

/** These faces, and after them other dice. A face that its die cannot show is passed over. */
export function facesThen(faces: readonly number[], rest: Dice): Dice {
  const ahead = [...faces];
  return {
    roll(sides) {
      const face = ahead.shift();
      return face !== undefined && face <= sides ? face : rest.roll(sides);
    },
  };
}

/**
 * Every die that a roll takes, with its owner. Stand-ins follow the given faces, so only the first
 * die past those is sure to be wanted.
 */
export function diceOf(rules: PlayRules, roll: Roll, faces: readonly number[]): WantedDie[] {
  const dice: WantedDie[] = [];
  /** The dice since the last event of any other kind. */
  let recent: WantedDie[] = [];
  const underWay: { label: string; target: string | null }[] = [];
  const listener: Listener = (event, during) => {
    if (event.kind === "die") {
      const action = during && underWay[during.depth];
      const die = {
        ...event,
        owner: during?.figure || undefined,
        purpose: action ? [action.label] : [],
      };
      dice.push(die);
      recent.push(die);
      return;
    }
    if (event.kind === "action") {
      const label = own(roll.about?.actions ?? {}, event.action)?.label ?? event.action;
      underWay[event.depth] = { label, target: event.target };
    } else if (event.kind === "rule" && recent.length > 0) {
      const { explanation, skipped } = explainRun(
        rules.engine,
        event,
        recent.map(({ face }) => face),
      );
      const paths = pathsOfDice(explanation, []);
      for (const [at, die] of recent.slice(skipped).entries())
        die.purpose.push(
          ...(paths[at] ?? []).flatMap(({ kind, label }) => (kind !== "rule" && label) || []),
        );
    } else if (event.kind === "change") {
      const [owner, key] = event.path.split(".");
      for (const die of recent.filter((each) => each.owner === undefined && key !== undefined)) {
        die.owner = owner;
        if (key === "initiative") die.purpose.push(say("figure.initiative"));
      }
    }
    recent = [];
  };
  try {
    roll.rehearse(facesThen(faces, seeded(1)), listener);
  } catch (error) {
    // The dice up to the error are still wanted, and the real ones may not lead to it.
    if (!isRuleError(error)) throw error;
  }
  return dice;
}

/** For each face in an explanation, in the order rolled, the named parts that it lies within. */
function pathsOfDice(
  { faces = [], children }: Reason,
  path: readonly Reason[],
): (readonly Reason[])[] {
  const within = (child: Reason): readonly Reason[] =>
    ["step", "result", "modifier", "rule"].includes(child.kind) ? [...path, child] : path;
  return [
    ...children.flatMap((child) => pathsOfDice(child, within(child))),
    ...faces.map(() => path),
  ];
}

/** A listener that keeps what is needed to explain each rule that runs. */
export function witness({ engine }: PlayRules): {
  listener: Listener;
  explain: () => Explanation<Value>[];
} {
  const runs: [RuleRun, number[]][] = [];
  let faces: number[] = [];
  return {
    listener(event) {
      if (event.kind === "rule") runs.push([event, faces]);
      faces = event.kind === "die" ? [...faces, event.face] : [];
    },
    explain: () => runs.map(([run, rolled]) => explainRun(engine, run, rolled).explanation),
  };
}

import { seeded, type Dice } from "../../../../runtime/dice.js";
import { isRuleError } from "../../../../runtime/errors.js";
import type { Explanation, Reason } from "../../../../runtime/explanation.js";
import { own } from "../../../../runtime/inputs.js";
import { callableOf } from "../../../../runtime/meta.js";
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
      labelByRule(rules, roll, event, recent, underWay[event.depth]?.target ?? undefined);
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

/** Gives the dice of one run of a rule the parts that rolled them, and to its target those that are the target's. */
function labelByRule(
  { engine, diceOwners, meta }: PlayRules,
  { about }: Roll,
  run: RuleRun,
  dice: readonly WantedDie[],
  target: string | undefined,
): void {
  const { explanation, skipped } = explainRun(
    engine,
    run,
    dice.map(({ face }) => face),
  );
  const terms = termsIn(explanation, []);
  const placeOf = ({ path }: Term): string => path.map(({ name }) => name).join("/");
  let next = skipped;
  for (const term of terms) {
    const together = terms.filter((each) => placeOf(each) === placeOf(term));
    const owners = diceOwners[run.rule]?.[placeOf(term)] ?? [];
    // Where only some of a step's terms were rolled, there is no telling which.
    const key = together.length === owners.length ? owners[together.indexOf(term)] : undefined;
    const input = callableOf(meta, run.rule).inputs.find((each) => each.key === key);
    const source = input && about?.bindings[run.rule]?.inputs[input.key];
    for (const die of dice.slice(next, (next += term.count))) {
      die.purpose.push(
        ...term.path.flatMap(({ kind, label }) => (kind !== "rule" && label) || []).slice(0, 1),
      );
      if (source === "target" && target !== undefined) die.owner = target;
      else if (input && source === undefined && (about === undefined || die.owner === undefined))
        die.owner = input.label;
    }
  }
}

/** Some dice that were rolled together, and the named parts of the rule that they lie within. */
interface Term {
  readonly path: readonly Reason[];
  readonly count: number;
}

function termsIn({ faces = [], children }: Reason, path: readonly Reason[]): Term[] {
  const within = (child: Reason): readonly Reason[] =>
    ["step", "result", "modifier", "rule"].includes(child.kind) ? [...path, child] : path;
  const inner = children.flatMap((child) => termsIn(child, within(child)));
  return faces.length > 0 ? [...inner, { path, count: faces.length }] : inner;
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

import { scripted, type Dice } from "../dice.js";
import { isRuleError } from "../errors.js";
import { Reporter, type Listener } from "../scene/events.js";
import type { Game } from "../scene/game.js";
import { newGame, playOn, carryOut } from "../scene/play.js";
import { gameOf } from "../scene/restore.js";
import type { SceneRules, SceneState } from "../scene/state.js";
import type { Value } from "../value.js";
import { firstDifference } from "./difference.js";
import type { Difference } from "./format.js";
import type { History } from "./history.js";
import { recorder, type LoggedEvent, type SceneEntry } from "./scene-log.js";

/** Runs each logged command again, from the state before it and on its own faces. */
export function reviewScene(
  rules: SceneRules,
  history: History<SceneState, SceneEntry>,
): Difference[] {
  let dice: Dice;
  let listener: Listener;
  const relay = (): Reporter =>
    new Reporter({ roll: (sides) => dice.roll(sides) }, (...told) => listener(...told));
  // While steps come out as logged, one game serves for them all, and no state need be read.
  let game: Game | undefined;
  const differences: Difference[] = [];
  for (const { step, entry, before } of [...history.backwards()].reverse()) {
    const faces = scripted(diceOf(entry.events).map(({ face }) => face));
    const heard = recorder();
    [dice, listener] = [faces, heard.listener];
    let cause: string | undefined;
    try {
      if ("start" in entry) {
        const reporter = relay();
        game = newGame(rules, entry.start, reporter, reporter);
      } else {
        if (game === undefined) {
          const reporter = relay();
          game = gameOf(rules, before, reporter, reporter);
          reporter.follow(game);
        }
        carryOut(rules, game, entry);
      }
      playOn(game, listener);
      cause = differenceOf(entry.events, heard.logged());
    } catch (error) {
      if (!isRuleError(error)) throw error;
      cause = differenceOf(entry.events, heard.logged(), true) ?? error.message;
    }
    if (cause === undefined) continue;
    game = undefined;
    const message = `Step ${step} (${titleOf(entry)}) would now come out differently: ${cause}`;
    differences.push({ step, message });
  }
  return differences;
}

function titleOf(entry: SceneEntry): string {
  if (!("act" in entry)) return "start" in entry ? "start" : "set";
  const [first] = entry.events.filter(({ kind }) => kind === "action" || kind === "declined");
  return first?.kind === "action" ? `${first.actor}: ${first.action}`.slice(0, 80) : "decline";
}

function diceOf(events: readonly LoggedEvent[]): { sides: number; face: number }[] {
  return events.flatMap((event) => (event.kind === "dice" ? event.rolled : []));
}

/** With `cutShort`, the events of today end early, and only those are compared. */
function differenceOf(
  logged: readonly LoggedEvent[],
  today: readonly LoggedEvent[],
  cutShort = false,
): string | undefined {
  const [was = [], now = []] = [logged, today].map((all) =>
    all.filter((event) => event.kind !== "dice"),
  );
  for (const index of (cutShort || now.length > was.length ? now : was).keys()) {
    const [before, after] = [was[index], now[index]];
    const [subject, other] = [subjectOf(before), subjectOf(after)];
    if (subject !== other) return `it led to ${subject}, and now leads to ${other}.`;
    const name =
      before?.kind === "change" ? before.path : before?.kind === "rule" ? "result" : "choices";
    const found = firstDifference(valueOf(before), valueOf(after), undefined, name);
    if (found !== undefined) return found;
  }
  const rolled = diceOf(logged);
  const [changed] = diceOf(today).flatMap(({ sides }, index) =>
    rolled[index]?.sides === sides
      ? []
      : [`die ${index + 1} was a d${rolled[index]?.sides}, and is now a d${sides}.`],
  );
  const count = diceOf(today).length;
  if (changed !== undefined || cutShort || count === rolled.length) return changed;
  return `it rolled ${rolled.length} dice, and now rolls ${count}.`;
}

function subjectOf(event: LoggedEvent | undefined): string {
  switch (event?.kind) {
    case "round":
      return `round ${event.round}`;
    case "turn":
      return `${event.figure}'s turn`;
    case "action":
      return `${event.actor}'s ${event.action}${event.target === null ? "" : ` at ${event.target}`}`;
    case "rule":
      return `the rule ${event.rule}`;
    case "declined":
      return `${event.figure}'s declining`;
    case "change":
      return `a change of ${event.path}`;
    case "end":
      return `the ending ${event.ending}${event.winner === null ? "" : `, won by ${event.winner}`}`;
    default:
      return "nothing more";
  }
}

function valueOf(event: LoggedEvent | undefined): Value {
  if (event?.kind === "change") return event.now;
  if (event?.kind === "rule") return event.result;
  return event?.kind === "action" ? event.choices : null;
}

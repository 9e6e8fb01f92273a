import type { JSX } from "preact";
import { own } from "../../../../runtime/inputs.js";
import type { Command } from "../../../../runtime/scene/index.js";
import type { Move } from "../../../../runtime/scene/move.js";
import { meanInWords, sharesOf } from "../../shared/chances.js";
import { subjectsOf } from "../../shared/contents.js";
import { useAnswer } from "../../shared/use-answer.js";
import { chanceText, say } from "../../shared/words.js";
import type { SceneProps } from "./commands.js";

interface ChanceProps extends SceneProps {
  readonly move: Move;
  readonly command: Command;
  readonly isForced: boolean;
}

/** The chance of each outcome of an action, or the average of a number, on one line. */
export function Chance({
  session,
  table,
  move,
  command,
  isForced,
}: ChanceProps): JSX.Element | null {
  const { meta } = session.rules;
  const { state } = table.game;
  const { rule } = move.action;
  const callable = rule && own(meta.rules, rule.key);
  const question = JSON.stringify([command, isForced]);
  const { value: answer } = useAnswer(async () => {
    if (!callable?.rolls) return undefined;
    const [subject] = subjectsOf(meta, callable);
    const of = subject.key || undefined;
    const odds = await session.ask("action", table.scene.key, state, { command, isForced, of });
    const mean = meanInWords(odds, subject);
    const shares = mean
      ? [[say("chances.mean"), mean]]
      : sharesOf(meta, subject, [odds]).map(({ label, chances: [chance = 0] }) => [
          label,
          chanceText(chance),
        ]);
    if (odds.stopped > 0) shares.push([say("turn.stopped"), chanceText(odds.stopped)]);
    return { state, question, shares };
  }, [state, question]);
  if (!callable?.rolls) return null;
  // The line keeps its height while it waits, so that no button moves under a finger.
  return (
    <small class="chance">
      {answer?.state === state &&
        answer.question === question &&
        answer.shares.map(([label, chance]) => (
          <>
            <span>
              {label} <b>{chance}</b>
            </span>{" "}
          </>
        ))}
    </small>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SceneState } from "../../../../runtime/scene/index.js";
import type { Winners as Chances } from "../../referee/referee.js";
import { messageOf } from "../../shared/browser.js";
import { Button, Message, Notice } from "../../shared/controls.js";
import { chanceText, say, series } from "../../shared/words.js";
import type { SceneProps } from "./commands.js";
import { tacticsOf } from "./fields.js";

interface Asked {
  readonly state: SceneState;
  readonly chances?: Chances;
  readonly error?: string;
}

/** Each side's chance to win, on request. The answer is for one state, and goes when the game moves on. */
export function Winners({ session, table: { game, scene } }: SceneProps): JSX.Element {
  const { state } = game;
  const [last, setLast] = useState<Asked>();
  const asked = last?.state === state ? last : undefined;
  const [standIn] = tacticsOf(scene.rules.about);
  const figures = Object.entries(state.figures);
  const lacking = figures.flatMap(([name, { tactic, out }]) =>
    tactic === null && !out ? name : [],
  );

  async function ask(): Promise<void> {
    setLast({ state });
    const playing = figures.map(([name, each]) => [
      name,
      { ...each, tactic: each.tactic ?? standIn?.name },
    ]);
    const answer = await session
      .ask("winners", scene.key, { ...state, figures: Object.fromEntries(playing) })
      .then(
        (chances) => ({ chances }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
    setLast((newest) => (newest?.state === state ? { state, ...answer } : newest));
  }

  const { chances, error } = asked ?? {};
  return (
    <div class="stack" aria-live="polite">
      <Button
        label={say(asked && !chances && !error ? "turn.thinking" : "winners.ask")}
        icon="die"
        onClick={() => asked ?? ask()}
      />
      {error && (
        <Notice tone="error">
          <Message text={error} />
        </Notice>
      )}
      {chances && (
        <div class="card chances">
          <WinnersTable {...chances} />
          <p class="muted">
            {chances.estimate
              ? say("winners.estimate", {
                  runs: chances.estimate.runs,
                  margin: chanceText(chances.estimate.margin, 1),
                })
              : say("winners.exact")}{" "}
            {standIn &&
              lacking.length > 0 &&
              say("winners.standIn", { tactic: standIn.label, figures: series(lacking) })}
          </p>
          {chances.errors.map(({ probability, message }) => (
            <p class="problem">
              {say("chances.error", { chance: chanceText(probability, 1) })}{" "}
              <Message text={message} />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

function WinnersTable({ odds, unresolved, errors }: Chances): JSX.Element {
  const unending = unresolved - errors.reduce((sum, { probability }) => sum + probability, 0);
  const rows = [
    ...odds
      .toSorted((a, b) => b.probability - a.probability)
      .map(({ value, probability }) => ({
        label: typeof value === "string" ? value : say("winners.nobody"),
        probability,
      })),
    ...(unending > 1e-6 ? [{ label: say("winners.unending"), probability: unending }] : []),
  ];
  return (
    <table aria-label={say("winners.title")}>
      <tbody>
        {rows.map(({ label, probability }) => (
          <tr>
            <th scope="row">{label}</th>
            <td class="track">
              <div class="bar" style={{ width: `${100 * probability}%` }} />
            </td>
            <td class="figure">{chanceText(probability, 1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Difference, Step } from "../../../runtime/encounter.js";
import { callableOf } from "../../../runtime/meta.js";
import { inWords } from "../../../runtime/words.js";
import { download, messageOf } from "../shared/browser.js";
import { topicOf } from "../shared/contents.js";
import { Button, Notice, OpenButton } from "../shared/controls.js";
import { Icon } from "../shared/icon.js";
import { isFields, presetLike, recordOf, labelledValue } from "../shared/values.js";
import { newGame, readGame } from "./game.js";
import { effectsOf, StepResult, verdictOf } from "./result.js";
import type { GameSession } from "./use-session.js";

function SaveButton({
  session: { ruleset, game },
}: {
  readonly session: GameSession;
}): JSX.Element {
  const save = (): void =>
    download(`${ruleset.meta.id}-encounter.json`, JSON.stringify(game, null, 2));
  return <Button label="Save" icon="download" onClick={save} />;
}

export function Log({ session }: { readonly session: GameSession }): JSX.Element {
  const { ruleset, game, ask, undo, redo } = session;
  const [refusal, setRefusal] = useState<string>();
  const mayDiscard = (): boolean =>
    game.log.length === 0 ||
    confirm("This ends the encounter in the log. Save it first if you want to keep it.");

  async function open(file: File): Promise<void> {
    try {
      const opened = readGame(await file.text());
      await ask("review", opened);
      setRefusal(undefined);
      if (mayDiscard()) session.replace(opened);
    } catch (error) {
      setRefusal(`${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  return (
    <div class="stack">
      <div class="heading">
        <h2 class="overline">Log</h2>
        <Button label="Undo" icon="undo" look="bare" disabled={!undo} onClick={() => undo?.()} />
        <Button label="Redo" icon="redo" look="bare" disabled={!redo} onClick={() => redo?.()} />
      </div>
      <div class="row">
        <SaveButton session={session} />
        <OpenButton label="Open" accept=".json,application/json" onFile={open} />
        <Button
          label="New"
          icon="plus"
          onClick={() => mayDiscard() && session.replace(newGame(ruleset.meta))}
        />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {game.log.length > 0 ? (
        <ol class="steps">
          {game.log
            .map((step, at) => {
              const difference = session.differences.find((each) => each.step === at + 1);
              return difference ? (
                <ChangedEntry key={at} session={session} step={step} difference={difference} />
              ) : (
                topicOf(ruleset.meta, step.rule)?.callable && (
                  <Entry key={at} session={session} step={step} number={at + 1} />
                )
              );
            })
            .reverse()}
        </ol>
      ) : (
        <div class="empty">
          <Icon name="die" />
          <p>Nothing has been rolled yet.</p>
        </div>
      )}
    </div>
  );
}

function Entry({
  session,
  step,
  number,
}: {
  session: GameSession;
  step: Step;
  number: number;
}): JSX.Element {
  const { meta } = session.ruleset;
  const [open, setOpen] = useState(false);
  const { label, inputs } = callableOf(meta, step.rule);
  const [first] = inputs;
  const record = first?.type.kind === "record" && recordOf(meta, first.type);
  const given = first && step.inputs[first.key];
  const actor = record && isFields(given) && presetLike(record, given)?.label;
  const effects = effectsOf(meta, step).map((effect) => `${effect.label}: ${effect.now}`);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="count">{number}</span>
          <span>
            {actor && `${actor} · `}
            {label}: <strong>{verdictOf(meta, step).words}</strong>
            <small>{effects.join(" · ")}</small>
          </span>
        </summary>
        {open && (
          <div class="stack">
            <p class="muted">
              With{" "}
              {inputs
                .flatMap((input) =>
                  step.inputs[input.key] === input.default
                    ? []
                    : labelledValue(meta, input, step.inputs[input.key] ?? null),
                )
                .join(", ") || "nothing given"}
              .
            </p>
            <StepResult session={session} step={step} />
          </div>
        )}
      </details>
    </li>
  );
}

/** A step that the rules of today would not repeat. They cannot explain it, so it is told as logged. */
function ChangedEntry({
  session,
  step,
  difference,
}: {
  session: GameSession;
  step: Step;
  difference: Difference;
}): JSX.Element {
  const { meta } = session.ruleset;
  const label = topicOf(meta, step.rule)?.about.label ?? step.rule;
  return (
    <li>
      <details>
        <summary>
          <span class="count">{difference.step}</span>
          <span>
            {label}: <strong>{inWords(Object(step.result).outcome ?? step.result)}</strong>
            <small>{difference.message}</small>
          </span>
        </summary>
        <p class="muted">With {inWords(step.inputs) || "nothing given"}.</p>
        <p>{inWords(step.result)}</p>
      </details>
    </li>
  );
}

/** Stands in for the page while the kept game cannot be read. Nothing is dropped unasked. */
export function DamagedGame({ session }: { session: GameSession }): JSX.Element {
  return (
    <div class="damaged card stack">
      <h2>The game that this browser kept cannot be opened</h2>
      <Notice tone="warning">{session.damage}</Notice>
      <div class="row">
        <Button
          label="Start again"
          look="primary"
          onClick={() => session.replace(newGame(session.ruleset.meta))}
        />
        <SaveButton session={session} />
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Wanted } from "../referee/referee.js";
import { messageOf } from "../shared/browser.js";
import { Chances } from "../shared/chances.js";
import { subjectsOf, type CallableTopic } from "../shared/contents.js";
import { Button, Message, Notice, Select } from "../shared/controls.js";
import { ProseLine } from "../shared/prose.js";
import { useAnswer } from "../shared/use-answer.js";
import { DicePrompt } from "./dice-prompt.js";
import { withStep, type Setup } from "./game.js";
import { KeepAs, StepResult } from "./result.js";
import { recentTopics } from "./rule-list.js";
import type { GameSession } from "./use-session.js";

interface ActionProps {
  readonly session: GameSession;
  readonly topic: CallableTopic;
  readonly setup: Setup;
  /** Whether all that the form shows is valid. */
  readonly valid: boolean;
  readonly onOpen: (key: string) => void;
}

/** The chances, the buttons that roll, and the result of the last roll. */
export function Action({ session, topic, setup, valid, onOpen }: ActionProps): JSX.Element {
  const { ruleset, ask, game } = session;
  const situation = JSON.stringify(setup.inputs);
  const [prompt, setPrompt] = useState<Wanted & { faces: readonly number[] }>();
  const [failure, setFailure] = useState<{ message: string; situation: string }>();
  const [taken, setTaken] = useState<unknown>();
  const busy = useRef(false);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (taken === undefined) return;
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: "nearest" });
  }, [taken]);
  const judged = useAnswer(
    async () => (valid ? ask("objections", topic.key, setup.inputs) : []),
    [ruleset, situation, valid],
  );

  async function take(faces?: readonly number[]): Promise<void> {
    // A second tap, before the first has been answered, would roll on the same state twice.
    if (busy.current || !session.isCurrent) return;
    busy.current = true;
    try {
      const answer = await ask("take", game, topic.key, setup.given, faces);
      setFailure(undefined);
      setPrompt(faces && "sides" in answer ? { ...answer, faces } : undefined);
      if ("sides" in answer) return;
      session.replace(withStep(game, answer));
      setTaken(answer);
    } catch (error) {
      setPrompt(undefined);
      setFailure({ message: messageOf(error), situation });
    } finally {
      busy.current = false;
    }
  }

  const objections = judged.value ?? [];
  const error = judged.error ?? (failure?.situation === situation ? failure.message : undefined);
  const ready = valid && objections.length === 0 && judged.error === undefined;
  const last = game.log.at(-1);
  const others = recentTopics(session).filter(({ key }) => key !== topic.key);
  return (
    <>
      {ready && <Forecast session={session} topic={topic} setup={setup} />}
      {last?.rule === topic.key && session.differences.at(-1)?.step !== game.log.length && (
        <div class="card result stack" ref={result} tabIndex={-1} role="group" aria-label="Result">
          <h3 class="overline">Result · step {game.log.length}</h3>
          <StepResult key={game.log.length} session={session} step={last} />
          <KeepAs session={session} callable={topic.callable} value={last.result} />
          <div class="row">
            <Button label="Undo" icon="undo" onClick={() => session.undo?.()} />
            {others.slice(0, 3).map(({ key, about }) => (
              <Button label={about.label} icon="next" onClick={() => onOpen(key)} />
            ))}
          </div>
        </div>
      )}
      <div class="actions">
        {objections.length > 0 && (
          <Notice tone="warning">
            <ProseLine text={objections.join(" ")} />
          </Notice>
        )}
        {error && (
          <Notice tone="error">
            <Message text={error} />
          </Notice>
        )}
        {topic.use === "roll" ? (
          <>
            <Button
              label="Roll for me"
              icon="die"
              look="primary"
              disabled={!ready}
              onClick={() => take()}
            />
            <Button label="Use my dice" disabled={!ready} onClick={() => take([])} />
          </>
        ) : (
          <Button
            label="Apply"
            icon="check"
            look="primary"
            disabled={!ready}
            onClick={() => take()}
          />
        )}
      </div>
      {prompt && <DicePrompt {...prompt} onFaces={take} onClose={() => setPrompt(undefined)} />}
    </>
  );
}

function Forecast({
  session,
  topic,
  setup,
}: Pick<ActionProps, "session" | "topic" | "setup">): JSX.Element {
  const { ruleset, ask, game } = session;
  const subjects = subjectsOf(ruleset.meta, topic.callable);
  const [of, setOf] = useState("");
  const subject = subjects.find(({ key }) => key === of) ?? subjects[0];
  const { value, error } = useAnswer(
    async () => ({
      subject,
      odds: await ask("odds", topic.key, setup.inputs, subject.key || undefined),
    }),
    [ruleset, JSON.stringify(setup.inputs), of],
  );
  const again = game.log.at(-1)?.rule === topic.key;
  return (
    <div class="card stack forecast">
      <div class="heading">
        <h3 class="overline">{again ? "Chances next time" : "Chances"}</h3>
        {subjects.length > 1 && (
          <Select
            label="Chances of"
            value={subject.key}
            choices={subjects.map(({ key, label }) => ({ value: key, label }))}
            onChange={setOf}
          />
        )}
      </div>
      {value && <Chances meta={ruleset.meta} {...value} />}
      {error && (
        <p class="muted">
          <Message text={error} />
        </p>
      )}
    </div>
  );
}

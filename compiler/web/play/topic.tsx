import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isAction, isCallable, type CallableTopic, type Topic } from "../shared/contents.js";
import { Button, Message, Notice } from "../shared/controls.js";
import { useForm } from "../shared/form/form.js";
import { Prose } from "../shared/prose.js";
import { useAnswer } from "../shared/use-answer.js";
import { wordsOf } from "../shared/values.js";
import { Action } from "./action.js";
import { setupOf, type Setup } from "./game.js";
import { KeepAs, Working } from "./result.js";
import type { GameSession } from "./use-session.js";

interface TopicProps {
  readonly session: GameSession;
  readonly topic: Topic;
  readonly takesFocus: boolean;
  readonly onOpen: (key: string) => void;
}

/** One rule: its words, its form, and what comes of it. */
export function TopicView({ session, topic, takesFocus, onOpen }: TopicProps): JSX.Element {
  const { label, ref, summary, text, ruling } = topic.about;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) heading.current?.focus();
  }, []);
  const [lead, more] = topic.callable && summary ? [summary, text] : [text ?? summary];
  return (
    <div class="topic-body">
      <div class="title">
        <Button label="All rules" icon="back" look="bare" onClick={() => onOpen("")} />
        <h2 ref={heading} tabIndex={-1}>
          {label}
        </h2>
        {ref !== label && <span class="muted">{ref}</span>}
      </div>
      <Prose text={lead} />
      {(more ?? ruling) && (
        <details class="more">
          <summary>{more ? "In full" : "Ruling"}</summary>
          <div class="stack">
            <Prose text={more} />
            <Prose text={ruling && more ? `**Ruling.** ${ruling}` : ruling} />
          </div>
        </details>
      )}
      {isCallable(topic) && <Runner session={session} topic={topic} onOpen={onOpen} />}
    </div>
  );
}

function Runner({
  session,
  topic,
  onOpen,
}: Pick<TopicProps, "session" | "onOpen"> & { readonly topic: CallableTopic }): JSX.Element {
  const { ruleset, state, game } = session;
  const fields = topic.callable.inputs;
  const setup = setupOf(ruleset, topic.key, state, game.pending);
  const { form, valid } = useForm({
    meta: ruleset.meta,
    fields,
    values: setup.inputs,
    tags: new Map(setup.sampled.map((key) => [key, "sample"])),
    onChange: (key, value) => session.set({ [key]: value }),
  });
  return (
    <>
      {fields.length > 0 && <div class="card">{form}</div>}
      {isAction(topic) ? (
        <Action session={session} topic={topic} setup={setup} valid={valid} onOpen={onOpen} />
      ) : (
        valid && <LookUp session={session} topic={topic} setup={setup} />
      )}
    </>
  );
}

/** The answer of a table, or of a formula that rolls nothing. It needs no button and no log. */
function LookUp({
  session,
  topic,
  setup,
}: {
  session: GameSession;
  topic: CallableTopic;
  setup: Setup;
}): JSX.Element | null {
  const { ruleset, ask } = session;
  const { value: reason, error } = useAnswer(
    () => ask("explain", topic.key, setup.inputs, []),
    [ruleset, JSON.stringify(setup.inputs)],
  );
  if (error)
    return (
      <Notice tone="error">
        <Message text={error} />
      </Notice>
    );
  if (reason === undefined) return null;
  return (
    <div class="card result stack">
      <p class="verdict" role="status">
        {wordsOf(ruleset.meta, topic.callable, reason.result)}
      </p>
      <Working reason={reason} />
      <KeepAs session={session} callable={topic.callable} value={reason.result} />
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  chaptersOf,
  isAction,
  isCallable,
  titleOf,
  topicOf,
  type Topic,
} from "../../shared/contents.js";
import { Button } from "../../shared/controls.js";
import { Icon } from "../../shared/icon.js";
import { Prose } from "../../shared/prose.js";
import { matching, Search, step } from "../../shared/search.js";
import { say } from "../../shared/words.js";
import { FreeRunner } from "../free/free-runner.js";
import type { Session } from "../session.js";
import type { Table } from "../table.js";
import { SceneRunner } from "./scene-runner.js";

interface RulesProps {
  readonly session: Session;
  readonly table: Table;
  /** The key of the rule that is open. */
  readonly rule?: string;
}

/** Up to this many rules fit on a screen with every section open. */
const FEW_RULES = 12;
const ICONS = { roll: "die", apply: "check", "look up": "list", read: "book" } as const;

export function RulesPane({ session, table, rule = "" }: RulesProps): JSX.Element {
  const topic = topicOf(session.rules.meta, rule);
  return (
    <section class="pane rules" aria-label={say("play.rules")}>
      <RuleList session={session} current={topic?.key} />
      {topic && <TopicView key={rule} session={session} table={table} topic={topic} />}
    </section>
  );
}

/** It stays behind an open rule, so that a search is still there to come back to. */
function RuleList({ session, current }: { session: Session; current?: string }): JSX.Element {
  const { meta } = session.rules;
  const [query, setQuery] = useState("");
  const chapters = useMemo(() => chaptersOf(meta), [meta]);
  const opener = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (current === undefined) opener.current?.focus();
  }, [current]);

  function open({ key }: Topic): void {
    if (document.activeElement instanceof HTMLElement) opener.current = document.activeElement;
    session.go({ tab: "rules", rule: key });
  }
  const rows = (topics: readonly Topic[]): JSX.Element => (
    <ul>
      {topics.map((topic) => (
        <li key={topic.key}>
          <button
            type="button"
            class={isAction(topic) ? "action" : undefined}
            onClick={() => open(topic)}
          >
            <Icon name={ICONS[topic.use]} />
            <span class="name">{titleOf(meta, topic)}</span>
          </button>
        </li>
      ))}
    </ul>
  );

  const all = new Map(chapters.flatMap(({ topics }) => topics).map((topic) => [topic.key, topic]));
  const found = matching([...all.values()], query, ({ about, callable }) => [
    about.label,
    [
      about.name,
      about.summary,
      about.text,
      about.ref,
      ...(callable?.inputs ?? []).map(({ label }) => label),
    ].join(" "),
  ]);
  return (
    <div class="stack" hidden={current !== undefined} onKeyDown={step}>
      <Search
        label={say("rule.find")}
        query={query}
        found={found.length}
        onChange={setQuery}
        onEnter={() => found[0] && open(found[0])}
      />
      {found.length === 0 && <p class="empty">{say("rule.noneFound")}</p>}
      <div class="chapters" hidden={found.length === 0}>
        {query.trim()
          ? rows(found)
          : chapters.map(({ label, topics }) => (
              <details open={chapters.length <= 2 || all.size <= FEW_RULES || undefined}>
                <summary>
                  {label} <span class="count">{topics.length}</span>
                </summary>
                {rows(topics)}
              </details>
            ))}
      </div>
    </div>
  );
}

/** One rule: its words, its form, and what comes of it. */
function TopicView({ session, table, topic }: RulesProps & { readonly topic: Topic }): JSX.Element {
  const { label, ref, summary, text, ruling } = topic.about;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const [lead, more] = topic.callable && summary ? [summary, text] : [text ?? summary];
  return (
    <div class="topic-body">
      <div class="title">
        <Button
          label={say("rule.all")}
          icon="back"
          look="bare"
          onClick={() => session.go({ tab: "rules" })}
        />
        <h2 ref={heading} tabIndex={-1}>
          {titleOf(session.rules.meta, topic)}
        </h2>
        {ref !== label && <span class="muted">{ref}</span>}
      </div>
      <Prose text={lead} />
      {[["rule.inFull", more] as const, ["rule.ruling", ruling] as const].map(
        ([title, prose]) =>
          prose && (
            <details class="fold">
              <summary>{say(title)}</summary>
              <Prose text={prose} />
            </details>
          ),
      )}
      {isCallable(topic) &&
        (table.kind === "scene" ? (
          <SceneRunner session={session} table={table} topic={topic} />
        ) : (
          <FreeRunner session={session} table={table} topic={topic} />
        ))}
    </div>
  );
}

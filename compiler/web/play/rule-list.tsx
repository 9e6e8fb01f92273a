import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { chaptersOf, isAction, topicOf, type Topic } from "../shared/contents.js";
import { Icon } from "../shared/icon.js";
import { ProseLine } from "../shared/prose.js";
import { matching, Search } from "../shared/search.js";
import { useAnswer } from "../shared/use-answer.js";
import { Credits } from "./about.js";
import { knownTo } from "./game.js";
import type { GameSession } from "./use-session.js";

interface RuleListProps {
  readonly session: GameSession;
  readonly current: string;
  /** The rule that the player has just come back from, which takes the focus. */
  readonly left: string;
  readonly onOpen: (key: string) => void;
}

const MOST_RECENT = 5;
/** Up to this many rules fit on a screen with every section open. */
const FEW_RULES = 12;
const ICONS = { roll: "die", apply: "check", "look up": "list", read: "book" } as const;

/** The rules of the log's last steps, newest first. */
export function recentTopics({ ruleset, game }: GameSession): Topic[] {
  const keys = new Set(game.log.map(({ rule }) => rule).reverse());
  return [...keys].slice(0, MOST_RECENT).flatMap((key) => topicOf(ruleset.meta, key) ?? []);
}

export function RuleList({ session, current, left, onOpen }: RuleListProps): JSX.Element {
  const { ruleset, ask, state, game } = session;
  const { meta } = ruleset;
  const [query, setQuery] = useState("");
  const chapters = useMemo(() => chaptersOf(meta), [meta]);
  const list = useRef<HTMLDivElement>(null);
  const barred = useAnswer(() => {
    const guarded = Object.entries(meta.rules).filter(([, { requires }]) => requires?.length);
    const prospects = guarded.map(([rule, { inputs }]) => ({
      rule,
      known: knownTo(meta, rule, state, game.pending),
      choices: session.slots.choicesAmong(inputs),
    }));
    return ask("survey", prospects);
  }, [ruleset, session.values]).value;
  useEffect(() => list.current?.querySelector<HTMLElement>("[data-left=true]")?.focus(), [left]);

  const rows = (topics: readonly Topic[]): JSX.Element => (
    <ul>
      {topics.map((topic) => {
        const { key, about, use } = topic;
        const objections = barred?.get(key);
        return (
          <li key={key}>
            <button
              type="button"
              class={objections ? "barred" : isAction(topic) ? "action" : undefined}
              aria-current={key === current}
              data-left={key === left}
              onClick={() => onOpen(key)}
            >
              <Icon name={objections ? "barred" : ICONS[use]} />
              <span>
                <span class="name">{about.label}</span>
                {objections && <span class="unseen">, not now: </span>}
                {objections && (
                  <small>
                    <ProseLine text={objections.join(" ")} />
                  </small>
                )}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );

  const recent = recentTopics(session);
  const all = new Map(chapters.flatMap(({ topics }) => topics).map((topic) => [topic.key, topic]));
  const found = matching([...all.values()], query, ({ about }) => [
    about.label,
    [about.name, about.summary, about.text, about.ref].join(" "),
  ]);
  return (
    <div class="stack" ref={list}>
      <Search
        label="Find a rule"
        query={query}
        found={found.length}
        onChange={setQuery}
        onEnter={() => found[0] && onOpen(found[0].key)}
      />
      {query.trim() ? (
        found.length > 0 ? (
          <div class="chapters">{rows(found)}</div>
        ) : (
          <p class="empty">No rule has those words.</p>
        )
      ) : (
        <>
          {recent.length > 0 && (
            <>
              <h2 class="overline">Recent</h2>
              <div class="chapters">{rows(recent)}</div>
            </>
          )}
          <h2 class="overline">Sections</h2>
          <div class="chapters">
            {chapters.map(({ label, topics }) => (
              <details open={chapters.length <= 2 || all.size <= FEW_RULES || undefined}>
                <summary>
                  {label} <span class="count">{topics.length}</span>
                </summary>
                {rows(topics)}
              </details>
            ))}
          </div>
        </>
      )}
      <Credits ruleset={ruleset} />
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RulesetData } from "../referee/ruleset-data.js";
import type { Ask } from "../referee/referee.js";
import { topicOf } from "../shared/contents.js";
import { Notice, Tabs } from "../shared/controls.js";
import { NOT_KEPT, store, stored } from "../shared/storage.js";
import { About } from "./about.js";
import { DamagedGame, Log } from "./log.js";
import "./play.css";
import { RuleList } from "./rule-list.js";
import { TopicView } from "./topic.js";
import { useSession } from "./use-session.js";
import { Strip, CarriedValues } from "./values.js";

interface PlayProps {
  readonly ruleset: RulesetData;
  readonly ask: Ask;
  /** Where the browser keeps the game. */
  readonly storageKey: string;
}

/** The play page. Its style sheet shows one pane, two or all, as room allows. */
export function Play({ ruleset, ask, storageKey }: PlayProps): JSX.Element | null {
  const session = useSession(ruleset, ask, storageKey);
  const [tab, setTab] = useState<"rules" | "table" | "log">("rules");
  const [{ key, left }, setPlace] = useState({ key: stored(`${storageKey}:rule`) ?? "", left: "" });
  const topic = topicOf(ruleset.meta, key);

  function open(next: string): void {
    store(`${storageKey}:rule`, next);
    setPlace({ key: next, left: key || "start" });
    setTab("rules");
  }

  if (session === undefined) return null;
  if (session.damage !== undefined) return <DamagedGame session={session} />;
  return (
    <div class="play" data-showing={tab} data-topic={topic !== undefined}>
      <Strip session={session} />
      {!session.kept && <Notice tone="warning">{NOT_KEPT} Save it from the log.</Notice>}
      {session.differences.length > 0 && (
        <Notice tone="warning">
          The rules have changed. The game goes on as it was played, and the log marks each step
          that would now come out differently.
        </Notice>
      )}
      <div class="panes">
        <section class="pane finder" aria-label="Rules">
          <RuleList session={session} current={key} left={topic ? "" : left} onOpen={open} />
        </section>
        <section class="pane topic" aria-label="Rule" key={key} tabIndex={topic ? undefined : 0}>
          {topic ? (
            <TopicView session={session} topic={topic} takesFocus={left !== ""} onOpen={open} />
          ) : (
            <About ruleset={ruleset} />
          )}
        </section>
        <div class="side">
          <section class="pane values" aria-label="On the table">
            <CarriedValues session={session} />
          </section>
          <section class="pane log" aria-label="Log">
            <Log session={session} />
          </section>
        </div>
      </div>
      <Tabs
        label="Play"
        current={tab}
        onChange={(name) => (name === "rules" && tab === "rules" ? open("") : setTab(name))}
        tabs={[
          { name: "rules", label: "Rules", icon: "book" },
          { name: "table", label: "Table", icon: "sliders" },
          { name: "log", label: "Log", icon: "list", count: session.game.log.length },
        ]}
      />
    </div>
  );
}

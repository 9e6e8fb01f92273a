import type { JSX } from "preact";
import { encounterStory } from "../../../runtime/saved/story.js";
import { Button, Notice, Tabs } from "../shared/controls.js";
import type { IconName } from "../shared/icon.js";
import { say } from "../shared/words.js";
import { OwnDiceSwitch } from "./dice/prompt.js";
import { Carried } from "./free/carried.js";
import { Log, type Story } from "./log.js";
import { RulesPane } from "./rules/rules-pane.js";
import { Figures } from "./scene/figures.js";
import { ChangedPresets } from "./scene/presets.js";
import { standingOf, Turn } from "./scene/turn.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import type { Tab } from "./use-place.js";

interface PanesProps {
  readonly session: Session;
  readonly table: Table;
  readonly tab: Tab;
  readonly rule?: string;
}

const ICONS: Readonly<Record<Tab, IconName>> = {
  turn: "flag",
  figures: "people",
  rules: "book",
  log: "list",
};

/** A game in play. The style sheet shows one pane, two or three, as room allows. */
export function Panes({ session, table, tab: wanted, rule }: PanesProps): JSX.Element {
  const { go, changed } = session;
  const isScene = table.kind === "scene";
  const tabs: Tab[] = isScene ? ["turn", "figures", "rules", "log"] : ["rules", "figures", "log"];
  const tab = tabs.includes(wanted) ? wanted : "rules";
  const main = isScene && tab !== "rules" ? "turn" : "rules";
  const history = isScene ? table.game : table;
  const story = storyOf(session, table);
  const [over, title] = isScene ? standingOf(table) : ["", say("play.noTurns")];
  const travel = (way: "undo" | "redo", isOpen: boolean): JSX.Element => (
    <Button
      label={say(`play.${way}`)}
      icon={way}
      look="bare"
      disabled={!isOpen}
      onClick={() => {
        history[way]();
        changed();
      }}
    />
  );
  return (
    <>
      <section class="strip" aria-label={say("play.standing")}>
        <Button
          label={say("play.game")}
          icon="menu"
          look="bare"
          onClick={() => go({ tab: "game" })}
        />
        <p role="status">
          <small>{over}</small> <strong>{title}</strong>
        </p>
        <OwnDiceSwitch session={session} />
        {travel("undo", history.mayUndo)}
        {travel("redo", history.mayRedo)}
      </section>
      {isScene && <ChangedPresets session={session} table={table} />}
      <div class="panes" data-showing={tab}>
        <section class="pane figures" aria-label={say("play.figures")} tabIndex={0}>
          {isScene ? (
            <Figures session={session} table={table} />
          ) : (
            <Carried session={session} table={table} />
          )}
        </section>
        {isScene && main === "turn" ? (
          <Turn session={session} table={table} />
        ) : (
          <RulesPane session={session} table={table} rule={rule} />
        )}
        <section class="pane log" aria-label={say("play.log")} tabIndex={0}>
          <div class="stack">
            <Log story={story} />
            {story.differences.length > 0 && <Notice tone="warning">{say("play.changed")}</Notice>}
          </div>
        </section>
      </div>
      <Tabs
        label={say("play.tabs")}
        current={tab}
        onChange={(name) => go({ tab: name, rule: name === tab ? undefined : rule })}
        tabs={tabs.map((name) => ({
          name,
          label: say(`play.${name}`),
          icon: ICONS[name],
          count: name === "log" ? story.differences.length : 0,
        }))}
      />
    </>
  );
}

function storyOf({ rules }: Session, table: Table): Story {
  if (table.kind === "scene") {
    const { game } = table;
    return {
      steps: game.log.length,
      differences: game.differences,
      from: (step) => game.story(step),
    };
  }
  const { log, differences } = table.encounter;
  const from: Story["from"] = (step) =>
    encounterStory(log.slice(step - 1), rules.meta).map((line) => ({
      ...line,
      step: line.step + step - 1,
    }));
  return { steps: log.length, differences, from };
}

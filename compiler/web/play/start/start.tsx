import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openScene, type Setup } from "../../../../runtime/scene/index.js";
import type { PlayScene } from "../../referee/rules.js";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Notice, OpenButton } from "../../shared/controls.js";
import { Prose, ProseLine } from "../../shared/prose.js";
import { say, series } from "../../shared/words.js";
import { OwnDiceSwitch } from "../dice/prompt.js";
import { FreeTable } from "../free/free-table.js";
import type { Session } from "../session.js";
import { openTable, startTable, type Table } from "../table.js";
import type { KeptTable } from "../use-table.js";
import { Credits } from "./credits.js";
import { Muster } from "./muster.js";

/** Where games are begun, saved and opened. */
export function Start({ session, kept }: { session: Session; kept: KeptTable }): JSX.Element {
  const { rules, go } = session;
  const { meta } = rules;
  const [mustering, setMustering] = useState<{ scene: PlayScene; from: Setup }>();
  const [refusal, setRefusal] = useState<string>();
  const previous = kept.previous();
  const hasGame = kept.table !== undefined || kept.damage !== undefined;

  function play(table: Table): void {
    kept.replace(table);
    go({ tab: "turn" });
  }

  function begin(scene: PlayScene, { figures, values }: Setup): void {
    session.perform({
      about: scene.rules.about,
      rehearse: (dice, listener) =>
        openScene(scene.rules).start({ figures, values }, dice, listener),
      commit: (dice) => play(startTable(rules, scene, { figures, values }, dice)),
    });
  }

  function open(file: string, text: string, isOwn: boolean): void {
    try {
      play(openTable(rules, text, isOwn));
    } catch (error) {
      setRefusal(say("start.notOpened", { file, cause: messageOf(error) }));
    }
  }

  if (mustering)
    return (
      <section class="pane start" aria-label={say("play.game")}>
        <Muster
          rules={mustering.scene.rules}
          from={mustering.from}
          onBegin={(setup) => begin(mustering.scene, setup)}
          onBack={() => setMustering(undefined)}
        />
      </section>
    );
  return (
    <section class="pane start" aria-label={say("play.game")}>
      <div class="stack">
        {kept.damage && (
          <Notice tone="warning">{say("start.damaged", { cause: kept.damage })}</Notice>
        )}
        {kept.table && (
          <Button
            label={say("start.resume")}
            icon="back"
            look="primary"
            onClick={() => go({ tab: "turn" })}
          />
        )}
        <div class="row">
          {hasGame && (
            <Button
              label={say("start.save")}
              icon="download"
              onClick={() => download(`${meta.id}-game.json`, kept.text() ?? "")}
            />
          )}
          <OpenButton
            label={say("start.open")}
            accept=".json,application/json"
            onFile={async (file) => open(file.name, await file.text(), false)}
          />
          <OwnDiceSwitch session={session} />
          {previous && (
            <Button
              label={say("start.previous")}
              icon="undo"
              onClick={() => open(say("play.game"), previous, true)}
            />
          )}
        </div>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {hasGame && <p class="muted">{say("start.replaces")}</p>}
        {Array.from(rules.scenes.values(), (scene) => (
          <>
            <h2>{scene.rules.about.label}</h2>
            <Prose text={scene.rules.about.summary ?? scene.rules.about.text} />
            <ul class="moves">
              {Object.values(scene.rules.about.setups).map((setup) => (
                <li>
                  <div data-acts>
                    <button type="button" class="move" onClick={() => begin(scene, setup)}>
                      <b>{setup.label}</b>{" "}
                      <small>
                        <ProseLine
                          text={
                            setup.summary ??
                            setup.text ??
                            series(setup.figures.map(({ name }) => name))
                          }
                        />
                      </small>
                    </button>
                  </div>
                  <Button
                    label={say("start.adjust", { setup: setup.label })}
                    icon="pencil"
                    look="bare"
                    onClick={() => setMustering({ scene, from: setup })}
                  />
                </li>
              ))}
            </ul>
            <Button
              label={say("start.own")}
              icon="plus"
              onClick={() => setMustering({ scene, from: { figures: [] } })}
            />
          </>
        ))}
        <Button
          label={say("start.free")}
          icon="book"
          onClick={() => play(new FreeTable(rules.engine))}
        />
        <Credits meta={meta} />
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import { endingTold } from "../../../../runtime/saved/story.js";
import { BEST } from "../../../../runtime/scene/tactics.js";
import { messageOf } from "../../shared/browser.js";
import { Button, Message, Notice, Select } from "../../shared/controls.js";
import { ProseLine } from "../../shared/prose.js";
import { say, series, toldText } from "../../shared/words.js";
import { Lines } from "../log.js";
import type { SceneTable } from "../table.js";
import { Fold, Working } from "../working.js";
import { Actions } from "./actions.js";
import { act, overrule, workings, type SceneProps } from "./commands.js";
import { tacticsOf } from "./fields.js";
import { FigureCard } from "./figures.js";

/** The round, and who must choose. */
export function standingOf({ game: { state }, scene }: SceneTable): [over: string, title: string] {
  const { round, phase, acting, turn, stack } = state;
  const label = scene.rules.about.phases.find(({ name }) => name === phase)?.label;
  const when = [say("story.round", { round }), ...(label ? [label] : [])];
  if (acting === null) return [series(when), say("play.over")];
  const top = stack.at(-1);
  const reason = top && "reason" in top ? top.reason : "turn";
  if (reason === "turn") return [series(when), say("story.turn", { figure: acting })];
  return [
    series([...when, ...(turn === null ? [] : [say("story.turn", { figure: turn })])]),
    say(reason === "offer" ? "turn.reacts" : "turn.forced", { figure: acting }),
  ];
}

/** What has just happened, and what can be done next. */
export function Turn(props: SceneProps): JSX.Element {
  const { session, table } = props;
  const { game, scene } = table;
  const { acting, ending, winner } = game.state;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, 0);
    // The button that was pressed may be gone, and the keyboard must not lose its place.
    if (document.activeElement === document.body) pane.current?.focus();
  }, [game.state]);
  return (
    <section class="pane turn" aria-label={say("play.turn")} ref={pane} tabIndex={-1}>
      <div class="stack">
        <Latest {...props} />
        {acting !== null && <FigureCard {...props} name={acting} />}
        {acting !== null && <Actions {...props} />}
        {ending !== null && (
          <div class="card stack ending">
            <h2>{toldText(endingTold({ ending, winner }, scene.rules.about))}</h2>
            <ProseLine text={scene.rules.about.endings.find(({ name }) => name === ending)?.text} />
            <Button
              label={say("turn.again")}
              look="primary"
              onClick={() => session.go({ tab: "game" })}
            />
          </div>
        )}
      </div>
      {acting !== null && <Footer {...props} acting={acting} />}
    </section>
  );
}

function Latest({ table: { game } }: SceneProps): JSX.Element {
  const entry = game.log.at(-1);
  const explain = entry && workings.get(entry);
  const all = game.story(game.log.length).filter(({ kind, minor }) => kind !== "end" && !minor);
  // The strip has the round and the turn, so they are told here only before something that happened in them.
  const lines = all
    .slice(0, all.findLastIndex(({ kind }) => kind !== "round" && kind !== "turn") + 1)
    .filter(({ kind }) => kind !== "round");
  return (
    <div class="card latest">
      <div class="story" role="status" aria-label={say("turn.latest")}>
        <Lines lines={lines} />
      </div>
      {explain && lines.some(({ kind }) => kind === "result") && (
        <Fold title={say("rule.working")}>
          {() =>
            explain().map((reason) => (
              <>
                <p class="muted">
                  <b>{reason.label}</b>{" "}
                  <ProseLine text={reason.children.find(({ kind }) => kind === "outcome")?.prose} />
                </p>
                <Working reason={reason} />
              </>
            ))
          }
        </Fold>
      )}
    </div>
  );
}

/** The answers that need no choice of action: declining an offer, and leaving it to the tactic. */
function Footer(props: SceneProps & { readonly acting: string }): JSX.Element {
  const { session, table, acting } = props;
  const { game, scene } = table;
  const { state } = game;
  const [solving, setSolving] = useState<{ state: object; error?: string }>();
  const asked = solving?.state === state ? solving : undefined;
  const tactics = tacticsOf(scene.rules.about);
  const tactic = tactics.find(({ name }) => name === own(state.figures, acting)?.tactic);
  const top = state.stack.at(-1);
  const otherwise =
    top && "else" in top ? own(scene.rules.about.actions, top.else ?? "") : undefined;

  async function playBest(): Promise<void> {
    setSolving({ state });
    try {
      const command = await session.ask("best", scene.key, state);
      if (game.state === state) act(props, command);
      setSolving(undefined);
    } catch (error) {
      setSolving({ state, error: messageOf(error) });
    }
  }

  const isBusy = asked !== undefined && asked.error === undefined;
  return (
    <div class="actions" data-acts>
      {asked?.error && (
        <Notice tone="error">
          <Message text={asked.error} />
        </Notice>
      )}
      {game.mayDecline && (
        <Button
          label={
            otherwise ? say("turn.declineFor", { action: otherwise.label }) : say("turn.decline")
          }
          onClick={() => act(props, "decline")}
        />
      )}
      {tactic ? (
        <Button
          key="tactic"
          label={isBusy ? say("turn.thinking") : say("turn.byTactic", { tactic: tactic.label })}
          look="primary"
          disabled={isBusy}
          onClick={() => (tactic.name === BEST ? playBest() : act(props, "tactic"))}
        />
      ) : (
        <Select
          label={say("figure.tactic")}
          value=""
          choices={[
            { value: "", label: say("turn.giveTactic") },
            ...tactics.map(({ name, label }) => ({ value: name, label })),
          ]}
          onChange={(name) => overrule(props, { values: { [`${acting}.tactic`]: name } })}
        />
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import { figuresOf } from "../../../../runtime/saved/scene-values.js";
import { Button } from "../../shared/controls.js";
import { say, series, valueText } from "../../shared/words.js";
import { Facts, type Fact } from "../facts.js";
import { FigureDialog } from "../start/figure-dialog.js";
import { overrule, type SceneProps } from "./commands.js";
import { Maps } from "./map.js";
import { changedStats, factsOf, originOf } from "./notes.js";
import { RulingDialog } from "./ruling.js";
import { Winners } from "./winners.js";

/** Every figure in the order of turns, and what the game master can do to the scene as a whole. */
export function Figures(props: SceneProps): JSX.Element {
  const { table } = props;
  const { state } = table.game;
  const { about } = table.scene.rules;
  const [dialog, setDialog] = useState<"world" | "figure">();
  const close = (): void => setDialog(undefined);
  const figures = figuresOf(state).map(([name, figure]) => ({ ...figure, name }));
  const names = new Set([...state.order, ...figures.map(({ name }) => name)]);
  return (
    <div class="stack">
      <Maps {...props} />
      <ol class="roster">
        {Array.from(names, (name) => (
          <li key={name}>
            <FigureCard {...props} name={name} />
          </li>
        ))}
      </ol>
      <div class="figure-card">
        <h2>{say("ruling.world")}</h2>
        <Button
          label={say("ruling.figure", { figure: about.label })}
          icon="pencil"
          look="bare"
          onClick={() => setDialog("world")}
        />
        <Facts facts={factsOf(table, about.world, table.scene.tracker.usual.world, state.world)} />
      </div>
      <div class="row">
        <Button label={say("figure.add")} icon="plus" onClick={() => setDialog("figure")} />
        <Button
          label={say("ruling.endTurn")}
          icon="next"
          disabled={state.ending !== null}
          onClick={() => overrule(props, { endTurn: true })}
        />
      </div>
      {state.ending === null && <Winners {...props} />}
      {dialog === "world" && <RulingDialog {...props} onClose={close} />}
      {dialog === "figure" && (
        <FigureDialog
          rules={table.scene.rules}
          others={figures}
          onAdd={(setup) => overrule(props, setup)}
          onClose={close}
        />
      )}
    </div>
  );
}

/** One figure's state, and how it stands to the figure that must choose. */
export function FigureCard(props: SceneProps & { readonly name: string }): JSX.Element | null {
  const { table, name } = props;
  const { figures, acting, turn } = table.game.state;
  const { about } = table.scene.rules;
  const [isRuling, setRuling] = useState(false);
  const figure = own(figures, name);
  if (figure === undefined) return null;
  const { side, out, initiative, stats, tracks, pairs } = figure;
  const kind = own(about.kinds, figure.kind);
  const { usual } = table.scene.tracker;
  const usualTracks = usual.tracks[figure.kind] ?? {};
  const origin = originOf(table, name);
  const what = origin.preset?.label ?? kind?.label ?? figure.kind;
  const description = [
    ...(what.toLowerCase() === name.toLowerCase() ? [] : [what]),
    ...(side === name ? [] : [say("figure.onSide", { side })]),
    ...(initiative === null ? [] : [say("figure.goesOn", { value: valueText(initiative) })]),
  ];
  // A budget that each turn restores matters only once some of it has been spent, or on that turn.
  const noted = (kind?.tracks ?? []).filter(
    (field) =>
      field.resets !== "turn" ||
      name === turn ||
      own(tracks, field.key) !== own(usualTracks, field.key),
  );
  const actor = acting === null || acting === name || out ? undefined : acting;
  const standing = (from: string, to: string, facts: readonly Fact[]): JSX.Element | false =>
    facts.length > 0 && (
      <div class="pair">
        <span>{say("story.pair", { figure: from, other: to })}</span>
        <Facts facts={facts} />
      </div>
    );
  return (
    <div class="figure-card" data-out={out} aria-current={name === acting}>
      <h2>
        {name} {out && <span class="count">{say("figure.out")}</span>}{" "}
        <small>{series(description)}</small>
      </h2>
      <Button
        label={say("ruling.figure", { figure: name })}
        icon="pencil"
        look="bare"
        onClick={() => setRuling(true)}
      />
      <Facts
        facts={[
          ...factsOf(table, noted, usualTracks, tracks),
          ...changedStats(table, origin, stats),
        ]}
      />
      {actor &&
        standing(
          actor,
          name,
          factsOf(table, about.between, usual.between, own(own(figures, actor)?.pairs ?? {}, name)),
        )}
      {actor &&
        standing(
          name,
          actor,
          factsOf(
            table,
            about.between.filter(({ mutual }) => !mutual),
            usual.between,
            own(pairs, actor),
          ),
        )}
      {isRuling && <RulingDialog {...props} onClose={() => setRuling(false)} />}
    </div>
  );
}

import type { JSX } from "preact";
import { own } from "../../../../runtime/inputs.js";
import { Button, Notice } from "../../shared/controls.js";
import { differing, labelledValue } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import { overrule, type SceneProps } from "./commands.js";
import { originOf } from "./notes.js";

/** A game keeps its own figures when a preset is edited, so this offers to bring each up to date. */
export function ChangedPresets(props: SceneProps): JSX.Element {
  const { session, table } = props;
  const notices = Object.entries(table.game.state.figures).flatMap(([name, { stats }]) => {
    const { record, preset, joined } = originOf(table, name);
    if (record === undefined || preset === undefined) return [];
    // A statistic that has changed in play is the game's own.
    const played = differing(record.fields, joined, stats);
    const stale = differing(record.fields, joined, preset.value)
      .filter((field) => !played.includes(field))
      .map((field) => ({ field, value: own(preset.value, field.key) ?? field.default ?? null }));
    if (stale.length === 0) return [];
    const values = Object.fromEntries(
      stale.map(({ field, value }) => [`${name}.${field.key}`, value]),
    );
    const changes = series(
      stale.map(({ field, value }) => labelledValue(session.rules.meta, field, value)),
    );
    const keep = (): void => {
      table.presets.delete(name);
      session.changed();
    };
    const actions = (
      <>
        <Button label={say("play.update")} onClick={() => overrule(props, { values })} />
        <Button label={say("play.keep")} onClick={keep} />
      </>
    );
    return (
      <Notice tone="warning" actions={actions}>
        {say("play.presetChanged", { figure: name, preset: preset.label, changes })}
      </Notice>
    );
  });
  return <>{notices.slice(0, 1)}</>;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import { isSameJson } from "../../../../runtime/saved/json.js";
import { valuesOf } from "../../../../runtime/scene/index.js";
import type { Fields } from "../../../../runtime/value.js";
import { Dialog, Select } from "../../shared/controls.js";
import { say, valueText } from "../../shared/words.js";
import { overrule, type SceneProps } from "./commands.js";
import { figureGroups, metaFor, pairGroups, roundField, worldGroups } from "./fields.js";
import { allFit, GroupsForm } from "./groups-form.js";

interface RulingProps extends SceneProps {
  /** The figure to overrule. Without one, it is the world. */
  readonly name?: string;
  readonly onClose: () => void;
}

/** The game master's say over any values of one owner. However many change, they are one step. */
export function RulingDialog(props: RulingProps): JSX.Element {
  const { table, name = "", onClose } = props;
  const { rules } = table.scene;
  const { state } = table.game;
  const [edits, setEdits] = useState<Fields>({});
  const place = state.order.indexOf(name);
  const [moveTo, setMoveTo] = useState(place);
  const order = state.order.toSpliced(place, 1).toSpliced(moveTo, 0, name);
  const names = Object.keys(state.figures);
  const meta = metaFor(rules, names);
  const figure = own(state.figures, name);
  const groups = figure
    ? [
        ...figureGroups(rules, name, figure.kind),
        ...names.flatMap((other) => (other === name ? [] : pairGroups(rules, name, other))),
      ]
    : worldGroups(rules, roundField());
  const values: Fields = {
    ...valuesOf(state),
    round: state.round,
    ...(figure && {
      [`${name}.side`]: figure.side,
      [`${name}.tactic`]: figure.tactic,
      [`${name}.out`]: figure.out,
    }),
  };
  const changes = Object.entries(edits).filter(
    ([path, value]) => !isSameJson(value, own(values, path)),
  );
  return (
    <Dialog
      title={figure ? say("ruling.figure", { figure: name }) : say("ruling.world")}
      onClose={onClose}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const { round, ...changed } = Object.fromEntries(changes);
          onClose();
          overrule(props, {
            values: changed,
            ...(typeof round === "number" && { round }),
            ...(moveTo !== place && { order }),
          });
        }}
      >
        <GroupsForm meta={meta} groups={groups} values={values} edits={edits} onEdits={setEdits} />
        {place >= 0 && (
          <Select
            label={say("ruling.order")}
            value={String(moveTo)}
            choices={state.order.map((_, at) => ({ value: String(at), label: valueText(at + 1) }))}
            onChange={(at) => setMoveTo(Number(at))}
          />
        )}
        <div class="actions">
          <button
            type="submit"
            class="button primary"
            disabled={(changes.length === 0 && moveTo === place) || !allFit(meta, groups, edits)}
          >
            {say("ruling.apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

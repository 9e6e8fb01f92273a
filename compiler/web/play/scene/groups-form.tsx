import type { JSX } from "preact";
import { own } from "../../../../runtime/inputs.js";
import type { Meta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields } from "../../../../runtime/value.js";
import { Controls } from "../../shared/form/control.js";
import { Fold } from "../working.js";
import type { Group } from "./fields.js";

interface GroupsFormProps {
  readonly meta: Meta;
  readonly groups: readonly Group[];
  /** By path, as `edits` are. */
  readonly values: Fields;
  readonly edits: Fields;
  readonly onEdits: (edits: Fields) => void;
}

/** A scene's values by owner, with the first owner's open. */
export function GroupsForm({ meta, groups, values, edits, onEdits }: GroupsFormProps): JSX.Element {
  return (
    <div class="groups">
      {groups.map(({ title, fields }, at) => (
        <Fold key={title} title={title} isOpen={at === 0}>
          {() => (
            <Controls
              meta={meta}
              fields={fields}
              values={{ ...values, ...edits }}
              onChange={({ key }, value) => {
                const { [key]: _, ...others } = edits;
                // A box that was blank, and has been emptied again, is still unsaid.
                const isBlank = Number.isNaN(value) && own(values, key) === undefined;
                onEdits(isBlank ? others : { ...others, [key]: value });
              }}
            />
          )}
        </Fold>
      ))}
    </div>
  );
}

export function allFit(meta: Meta, groups: readonly Group[], edits: Fields): boolean {
  return groups
    .flatMap(({ fields }) => fields)
    .every((field) => !Object.hasOwn(edits, field.key) || fitsField(meta, field, edits[field.key]));
}

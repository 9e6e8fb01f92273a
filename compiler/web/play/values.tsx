import type { JSX } from "preact";
import { own } from "../../../runtime/inputs.js";
import { Button } from "../shared/controls.js";
import { useForm } from "../shared/form/form.js";
import { Icon } from "../shared/icon.js";
import { wordsOf } from "../shared/values.js";
import type { GameSession } from "./use-session.js";

interface SessionProps {
  readonly session: GameSession;
}

/** A bar that always shows the records in play and the values that rules update. */
export function Strip({ session }: SessionProps): JSX.Element | null {
  const { ruleset, slots, values } = session;
  const shown = slots
    .describing(values)
    .filter((field) => slots.isCentral(field) && values[field.key] !== false)
    .toSorted((a, b) => Number(b.type.kind === "record") - Number(a.type.kind === "record"));
  const swapped = slots.swapped(values);
  if (shown.length === 0) return null;
  return (
    <section class="strip" aria-label="How things stand">
      <dl tabIndex={0}>
        {shown.map((field) => (
          <div>
            <dt>{field.label}</dt>
            <dd>{wordsOf(ruleset.meta, field, own(values, field.key))}</dd>
          </div>
        ))}
      </dl>
      {Object.keys(swapped).length > 0 && (
        <Button
          label="Swap sides"
          icon="swap"
          look="snug"
          onClick={() => session.isCurrent && session.set(swapped)}
        />
      )}
    </section>
  );
}

/** Everything that is being carried, to be corrected by hand. */
export function CarriedValues({ session }: SessionProps): JSX.Element {
  const { ruleset, slots, values } = session;
  const fields = slots.describing(values);
  const { form } = useForm({
    meta: ruleset.meta,
    fields,
    values,
    onChange: (key, value) => session.set({ [key]: value }),
  });
  return (
    <div class="stack">
      <h2 class="overline">On the table</h2>
      {fields.length > 0 ? (
        form
      ) : (
        <div class="empty">
          <Icon name="sliders" />
          <p>What you enter, and what a rule returns, is kept here for the next rule.</p>
        </div>
      )}
    </div>
  );
}

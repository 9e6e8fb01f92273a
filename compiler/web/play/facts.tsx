import type { JSX } from "preact";

/** A value with its label. A state, which holds or does not, is only a label. */
export interface Fact {
  readonly label: string;
  readonly value?: string;
}

export function Facts({ facts }: { readonly facts: readonly Fact[] }): JSX.Element | null {
  if (facts.length === 0) return null;
  return (
    <ul class="facts">
      {facts.map(({ label, value }) =>
        value === undefined ? (
          <li class="state">{label}</li>
        ) : (
          <li>
            {label} <b>{value}</b>
          </li>
        ),
      )}
    </ul>
  );
}

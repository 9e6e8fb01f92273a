import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls.js";
import type { System } from "../data.js";
import { allDrafts, begunOn, erase, gistOf, headerOf, isInBin, setInBin } from "./drafts.js";
import type { Draft } from "./drafts.js";

/** Links to the tracker and the sheets of each ruleset that the site has them for. */
export function TableShelf({ systems }: { readonly systems: readonly System[] }): JSX.Element {
  const shown = systems.flatMap(({ sheets, ...system }) => (sheets ? { ...system, sheets } : []));
  return (
    <>
      <h3 class="overline" hidden={shown.length === 0}>
        At the table
      </h3>
      <ul class="shelf at-table" hidden={shown.length === 0}>
        {shown.map(({ id, title, sheets }) => (
          <li class="card">
            <strong>{title}</strong>
            <ul>
              {sheets.map((sheet) => (
                <li>
                  <a href={`${id}/sheets/${sheet.name}.html`}>{sheet.title}</a>
                  <a href={`${id}/sheets/${sheet.name}.pdf`} aria-label={`PDF of ${sheet.title}`}>
                    PDF
                  </a>
                </li>
              ))}
            </ul>
            <a class="button primary" href={`${id}/play.html`} aria-label={`Play ${title}`}>
              Play
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

const titleOf = ({ text }: Draft): string => headerOf(text, "title") ?? "Untitled";

/** The drafts that this browser keeps. A deleted one waits in a bin. */
export function DraftShelf({ onOpen }: { readonly onOpen: (draft: Draft) => void }): JSX.Element {
  const [all, setAll] = useState(allDrafts);
  const [drafts, bin] = [all.filter((draft) => !isInBin(draft)), all.filter(isInBin)];

  function move(draft: Draft, toBin: boolean): void {
    if (!setInBin(draft, toBin)) eraseIfSure(draft);
    setAll(allDrafts());
  }

  function eraseIfSure(draft: Draft): void {
    if (confirm(`Erase “${titleOf(draft)}”? It cannot be brought back.`)) erase(draft);
    setAll(allDrafts());
  }

  const begun = (draft: Draft): string =>
    `Begun ${begunOn(draft).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
  return (
    <>
      {all.length > 0 && <h3 class="overline">Your drafts</h3>}
      <ul class="shelf drafts" hidden={drafts.length === 0}>
        {drafts.map((draft) => (
          <li key={draft.key}>
            <button type="button" class="card" onClick={() => onOpen(draft)}>
              <strong>{titleOf(draft)}</strong>
              {gistOf(draft).map((line) => (
                <code>{line}</code>
              ))}
              <small>{begun(draft)}</small>
            </button>
            <Button
              label={`Delete ${titleOf(draft)}`}
              icon="trash"
              look="bare"
              onClick={() => move(draft, true)}
            />
          </li>
        ))}
      </ul>
      <ul class="bin" aria-label="Deleted drafts" hidden={bin.length === 0}>
        {bin.map((draft) => (
          <li key={draft.key} class="row">
            <span>
              Deleted: {titleOf(draft)} <small class="muted">{begun(draft)}</small>
            </span>
            <Button label="Restore" icon="undo" onClick={() => move(draft, false)} />
            <Button label="Erase" icon="trash" onClick={() => eraseIfSure(draft)} />
          </li>
        ))}
      </ul>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, OpenButton } from "../../shared/controls.js";
import { ProseLine } from "../../shared/prose.js";
import { store } from "../../shared/storage.js";
import type { Site } from "../data.js";
import { begunOn, headerOf, houseRuleOn, keptDrafts, newDraft, type Draft } from "./drafts.js";

interface LibraryProps {
  readonly site: Site;
  readonly onOpen: (draft: Draft) => void;
  readonly onFile: (file: File) => unknown;
}

/** The first screen: the drafts that this browser keeps, and the systems to start from. */
export function Library({ site, onOpen, onFile }: LibraryProps): JSX.Element {
  const [drafts, setDrafts] = useState(keptDrafts);

  function remove({ key }: Draft, title: string): void {
    if (!confirm(`Delete “${title}” from this browser? It cannot be brought back.`)) return;
    for (const each of [key, `play:${key}`, `play:${key}:rule`]) store(each, undefined);
    setDrafts(keptDrafts());
  }

  return (
    <main class="library">
      <div class="stack">
        <div class="pitch">
          <h2>Change a rule. See what it does.</h2>
          <p>
            Pick a system and make it your own. The sheet, the odds and the play page follow as you
            type, and nothing leaves your browser.
          </p>
        </div>
        {drafts.length > 0 && <h3 class="overline">Your drafts</h3>}
        <ul class="shelf drafts" hidden={drafts.length === 0}>
          {drafts.map((draft) => {
            const title = headerOf(draft.text, "title") ?? "Untitled";
            return (
              <li key={draft.key}>
                <button type="button" class="card" onClick={() => onOpen(draft)}>
                  <strong>{title}</strong>
                  <small>
                    Begun{" "}
                    {begunOn(draft).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                  </small>
                </button>
                <Button
                  label={`Delete ${title}`}
                  icon="trash"
                  look="bare"
                  onClick={() => remove(draft, title)}
                />
              </li>
            );
          })}
        </ul>
        <h3 class="overline">Start from</h3>
        <ul class="shelf">
          {site.systems.map((system) => (
            <li>
              <button
                type="button"
                class="card"
                onClick={() => onOpen(newDraft(houseRuleOn(system)))}
              >
                <strong>{system.title}</strong>
                <span class="blurb">
                  <ProseLine text={system.text} />
                </span>
                <small>
                  {system.id} · {system.rules} rules
                </small>
              </button>
            </li>
          ))}
          <li>
            <button type="button" class="card blank" onClick={() => onOpen(newDraft(site.starter))}>
              <strong>A game of your own</strong>
              <span class="blurb">One table and one rule, to replace a piece at a time.</span>
            </button>
          </li>
        </ul>
        <div class="row">
          <OpenButton label="Open a YAML file" accept=".yaml,.yml" onFile={onFile} />
        </div>
      </div>
    </main>
  );
}

import type { JSX } from "preact";
import { ProseLine } from "../../shared/prose.js";
import type { Site } from "../data.js";
import { houseRuleOn, newDraft, withOwnTitle, type Draft } from "./drafts.js";
import { FileChooser } from "./files.js";
import { DraftShelf, TableShelf } from "./shelves.js";

interface LibraryProps {
  readonly site: Site;
  readonly onOpen: (draft: Draft) => void;
  readonly onFiles: (files: readonly File[]) => unknown;
}

/** The first screen: what there is to play, the drafts that this browser keeps, and what to start from. */
export function Library({ site, onOpen, onFiles }: LibraryProps): JSX.Element {
  const start = (text: string): void => onOpen(newDraft({ text: withOwnTitle(text) }));
  return (
    <main class="library">
      <div class="stack">
        <div class="pitch">
          <h2>Play it. Then change it.</h2>
          <p>
            Run a game, or pick a system and make it your own. The sheet, the odds and the tracker
            follow as you type, and nothing leaves your browser.
          </p>
        </div>
        <TableShelf systems={site.systems} />
        <DraftShelf onOpen={onOpen} />
        <h3 class="overline">Start house rules from</h3>
        <ul class="shelf">
          {site.systems.map((system) => (
            <li>
              <button type="button" class="card" onClick={() => start(houseRuleOn(system))}>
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
            <button type="button" class="card blank" onClick={() => start(site.starter)}>
              <strong>A game of your own</strong>
              <span class="blurb">One table and one rule, to replace a piece at a time.</span>
            </button>
          </li>
        </ul>
        <div class="row">
          <FileChooser label="Open a YAML file" withYaml onFiles={onFiles} />
        </div>
      </div>
    </main>
  );
}

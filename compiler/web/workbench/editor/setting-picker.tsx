import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/controls.js";
import { matching, Search, step } from "../../shared/search.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { Setting } from "../../../service/settings.js";
import type { Compiler } from "../compiler.js";

interface PickerProps {
  readonly compiler: Compiler;
  readonly onPick: (setting: Setting) => void;
  readonly onClose: () => void;
}

const MOST_LISTED = 60;

/** Finds, by a word, something in the base to change. */
export function SettingPicker({ compiler, onPick, onClose }: PickerProps): JSX.Element {
  const { value: settings, error } = useAnswer(() => compiler.askOfText("settings"), []);
  const [query, setQuery] = useState("");
  const found = matching(settings ?? [], query, ({ label, path }) => [label, path]);
  return (
    <Dialog title="Change something" onClose={onClose}>
      <div class="stack picker" onKeyDown={step}>
        <Search
          label="Find a number, a cell or a formula"
          query={query}
          found={found.length}
          onChange={setQuery}
          onEnter={() => found[0] && onPick(found[0])}
        />
        <ul>
          {found.slice(0, MOST_LISTED).map((setting) => (
            <li>
              <button type="button" onClick={() => onPick(setting)}>
                <span>{setting.label}</span> <code>{setting.value}</code>
              </button>
            </li>
          ))}
        </ul>
        <p class="muted">
          {error}
          {settings && found.length === 0 && "Nothing has those words."}
          {found.length > MOST_LISTED &&
            `${found.length - MOST_LISTED} more. Type a word to narrow the list.`}
        </p>
      </div>
    </Dialog>
  );
}

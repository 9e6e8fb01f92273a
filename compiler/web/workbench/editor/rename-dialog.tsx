import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../shared/browser.js";
import { Button, Dialog, Message, Notice } from "../../shared/controls.js";

interface RenameProps {
  readonly name: string;
  /** Rejects with the reason where the new name will not do. */
  readonly onRename: (name: string) => Promise<void>;
  readonly onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const [refusal, setRefusal] = useState<string>();
  const rename = (): Promise<void> =>
    onRename(typed).catch((error: unknown) => setRefusal(messageOf(error)));
  return (
    <Dialog title={`Rename ${name}`} onClose={onClose}>
      <div class="stack">
        <input
          aria-label="New name"
          autocapitalize="none"
          spellcheck={false}
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && rename()}
        />
        {refusal && (
          <Notice tone="error">
            <Message text={refusal} />
          </Notice>
        )}
        <div class="row">
          <Button label="Rename everywhere" look="primary" onClick={rename} />
        </div>
      </div>
    </Dialog>
  );
}

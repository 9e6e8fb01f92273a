import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Wanted } from "../referee/referee.js";
import { Button, Dialog } from "../shared/controls.js";

interface DicePromptProps extends Wanted {
  readonly faces: readonly number[];
  readonly onFaces: (faces: readonly number[]) => unknown;
  readonly onClose: () => void;
}

const MOST_BUTTONS = 20;

/** Asks for the face of one real die. */
export function DicePrompt({
  sides,
  purpose,
  faces,
  onFaces,
  onClose,
}: DicePromptProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current === null) return;
    input.current.value = "";
    // On a phone, a keyboard would cover the buttons.
    if (sides > MOST_BUTTONS || matchMedia("(pointer: fine)").matches) input.current.focus();
  }, [faces]);
  return (
    <Dialog title={`Roll a d${sides}`} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (input.current) onFaces([...faces, input.current.valueAsNumber]);
        }}
      >
        <p class="muted" role="status">
          <span class="unseen">A d{sides}. </span>
          Die {faces.length + 1}
          {purpose && (
            <>
              , for <strong>{purpose}</strong>
            </>
          )}
          {faces.length > 0 && `. So far: ${faces.join(", ")}`}
        </p>
        {sides <= MOST_BUTTONS && (
          <div class="faces">
            {Array.from({ length: sides }, (_, at) => (
              <Button label={String(at + 1)} onClick={() => onFaces([...faces, at + 1])} />
            ))}
          </div>
        )}
        <div class="entry">
          <input
            ref={input}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={sides}
            aria-label="Face"
            placeholder={`1 to ${sides}`}
          />
          <button type="submit" class="button primary">
            Enter
          </button>
          <Button
            label="Take back"
            icon="undo"
            disabled={faces.length === 0}
            onClick={() => onFaces(faces.slice(0, -1))}
          />
        </div>
      </form>
    </Dialog>
  );
}

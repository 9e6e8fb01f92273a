import type { JSX } from "preact";
import { Button } from "../../shared/controls.js";
import type { Clash } from "../merge.js";

interface ClashesProps {
  readonly name: string;
  readonly clashes: readonly Clash[];
  readonly onChoose: (clash: Clash, text: string) => void;
}

/** Each place that was changed both here and on disk, side by side. */
export function Clashes({ name, clashes, onChoose }: ClashesProps): JSX.Element {
  const side = (clash: Clash, heading: string, text: string, label: string): JSX.Element => (
    <figure>
      <figcaption>{heading}</figcaption>
      <pre>{text.trimEnd() || <em>{text === "" ? "Deleted" : "Blank"}</em>}</pre>
      <Button label={label} onClick={() => onChoose(clash, text)} />
    </figure>
  );
  return (
    <section class="clashes" aria-label={`Clashes in ${name}`}>
      <p role="status">
        <strong>{name}</strong> was changed in the same place here and on disk. Choose what to keep.
      </p>
      {clashes.map((clash) => (
        <div class="clash">
          {side(clash, "In this page", clash.ours, "Keep mine")}
          {side(clash, `On disk, line ${clash.line + 1}`, clash.theirs, "Keep the disk's")}
          {clash.ours !== "" && clash.theirs !== "" && (
            <Button
              label="Keep both"
              onClick={() => onChoose(clash, clash.ours.replace(/\n?$/, "\n") + clash.theirs)}
            />
          )}
        </div>
      ))}
    </section>
  );
}

import type { JSX } from "preact";
import { Button, Notice } from "../../shared/controls.js";
import type { ProseReport } from "../../worker/report.js";

interface ReviewProps {
  readonly prose: ProseReport;
  readonly onAccept: (paths: readonly string[]) => void;
}

/** What `check` says of prose, with what `accept` does about it. */
export function ProseNotes({ prose, onAccept }: ReviewProps): JSX.Element {
  const stale = [...prose.stale, ...prose.inherited];
  return (
    <>
      {stale.length > 0 && (
        <details class="prose-review" open={prose.stale.length > 0 || undefined}>
          <summary>
            {stale.length === 1 ? "1 piece of prose is" : `${stale.length} pieces of prose are`} not
            printed, since the logic changed
          </summary>
          <ul>
            {stale.map((path) => (
              <li key={path}>
                <span>
                  <code>{path}</code>
                  <small>{prose.words[path]}</small>
                </span>
                <button
                  type="button"
                  class="button"
                  aria-label={`Still true: ${path}`}
                  onClick={() => onAccept([path])}
                >
                  Still true
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {prose.unrecorded.length > 0 && (
        <Notice actions={<Button label="Record it" onClick={() => onAccept([])} />}>
          Some prose is new or rewritten. Record the logic that it tells of, to be told when that
          changes.
        </Notice>
      )}
    </>
  );
}

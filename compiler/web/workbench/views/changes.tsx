import type { JSX } from "preact";
import type { Change } from "../../../execute/diff/changes.js";
import { diffInWords } from "../../../execute/diff/words.js";
import { Icon } from "../../shared/icon.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { ViewProps } from "./view.js";

/** What differs from the base, or else from the files as they were when the page was opened. */
export function ChangesView({ compiler, outline }: ViewProps): JSX.Element {
  const { value, error } = useAnswer(
    async () => ({ diff: await compiler.askAside("diff") }),
    [outline],
  );
  const diff = value?.diff;
  const against =
    outline.baseFiles.length > 0
      ? diff?.before.title
      : "the files as they were when this page was opened";
  if (!diff?.changes.length) {
    const why = diff
      ? `Nothing differs yet from ${against}.`
      : "This ruleset extends nothing, so there is nothing to compare it with.";
    return (
      <div class="view empty">
        {value && <Icon name="swap" />}
        <p>{error ?? (value ? why : "Comparing…")}</p>
      </div>
    );
  }
  return (
    <div class="view scroll" tabIndex={0}>
      <div class="stack">
        <section class="card stack">
          <h2>Against {against}</h2>
          <ul class="changes">
            {diff.changes.map((change) => (
              <ChangeLine {...change} />
            ))}
          </ul>
        </section>
        {diffInWords({ ...diff, changes: [] }).map(({ heading, lines }) => (
          <section class="card stack">
            <h3 class="overline">{heading}</h3>
            <ul class="lines">
              {lines.map((line) => (
                <li class={line.startsWith(" ") ? "under" : undefined}>{line}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}

function ChangeLine({ kind, label, before, after }: Change): JSX.Element {
  return (
    <li>
      <span>
        <span class={`count ${kind}`}>{kind}</span> {label}
      </span>
      {kind !== "removed" && (
        <code>
          {before !== undefined && (
            <>
              <del>{before}</del> →{" "}
            </>
          )}
          <ins>{after}</ins>
        </code>
      )}
    </li>
  );
}

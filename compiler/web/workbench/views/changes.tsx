import type { JSX } from "preact";
import type { Meta } from "../../../../runtime/meta.js";
import { listed } from "../../../../runtime/words.js";
import type { Change } from "../../../execute/diff/changes.js";
import { diffInWords } from "../../../execute/diff/words.js";
import { Chances } from "../../shared/chances.js";
import { subjectsOf } from "../../shared/contents.js";
import { Icon } from "../../shared/icon.js";
import { useAnswer } from "../../shared/use-answer.js";
import { recordOf } from "../../shared/values.js";
import type { Moved } from "../../worker/moved.js";
import type { ViewProps } from "./view.js";

/** What differs from the base, or else from the files as they were when the page was opened. */
export function ChangesView({ compiler, outline }: ViewProps): JSX.Element {
  const { value, error } = useAnswer(
    async () => ({ diff: await compiler.askAside("diff") }),
    [outline],
  );
  const differs = value?.diff !== undefined && value.diff.changes.length > 0;
  // Whole scenes can take many seconds, so the rest is shown first.
  const played = useAnswer(
    async () => ({
      of: value,
      diff: differs ? await compiler.askOfScenes("diff", true) : undefined,
    }),
    [value],
  );
  const isPlayed = played.value?.of === value;
  const diff = (isPlayed && played.value?.diff) || value?.diff;
  // A change can leave every example's odds alone, and still move those of some preset.
  const { value: elsewhere } = useAnswer(async () => {
    if (!differs || value.diff?.odds.length) return undefined;
    const moved = await compiler.askAside("firstMoved");
    return moved && { moved, meta: (await compiler.ask("ruleset")).meta };
  }, [value]);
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
        {elsewhere && <MovedOdds {...elsewhere} />}
        <p class="muted" role="status">
          {played.error ??
            (!isPlayed && diff.scenes.length > 0 && "Playing the scenes under both versions…")}
        </p>
      </div>
    </div>
  );
}

function MovedOdds({ meta, moved }: { meta: Meta; moved: Moved }): JSX.Element | null {
  const rule = Object.values(meta.rules).find(({ name }) => name === moved.rule);
  if (rule === undefined) return null;
  const presets = rule.inputs.flatMap(({ key, type }) =>
    (recordOf(meta, type)?.presets ?? []).filter(({ name }) => name === moved.inputs[key]),
  );
  return (
    <section class="card stack">
      <h3 class="overline">Odds that move beyond the examples</h3>
      <p>
        {rule.label}
        {presets.length > 0 && `, with ${listed(presets.map(({ label }) => label))}`}. The Odds view
        has its inputs.
      </p>
      <Chances
        meta={meta}
        subject={subjectsOf(meta, rule)[0]}
        odds={moved.odds}
        before={moved.before}
      />
    </section>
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

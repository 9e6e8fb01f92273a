import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Step } from "../../../runtime/encounter.js";
import { callableOf } from "../../../runtime/meta.js";
import type { Fields } from "../../../runtime/value.js";
import type { Review } from "../referee/referee.js";
import { download, messageOf } from "../shared/browser.js";
import { topicOf } from "../shared/contents.js";
import { Button, Notice, OpenButton } from "../shared/controls.js";
import { Icon } from "../shared/icon.js";
import { presetLike, recordOf, said } from "../shared/values.js";
import { newGame, readGame, rewound } from "./game.js";
import { effectsOf, StepResult, verdictOf } from "./result.js";
import type { Table } from "./use-table.js";

function SaveButton({ table: { book, game } }: { readonly table: Table }): JSX.Element {
  const save = (): void =>
    download(`${book.meta.id}-encounter.json`, JSON.stringify(game, null, 2));
  return <Button label="Save" icon="download" onClick={save} />;
}

export function Log({ table }: { readonly table: Table }): JSX.Element {
  const { book, game, ask, undo, redo } = table;
  const [refusal, setRefusal] = useState<string>();
  const mayDiscard = (): boolean =>
    game.log.length === 0 ||
    confirm("This ends the encounter in the log. Save it first if you want to keep it.");

  async function open(file: File): Promise<void> {
    try {
      const opened = readGame(await file.text());
      const { misfit } = await ask("review", opened);
      if (misfit) throw new Error(misfit.message);
      setRefusal(undefined);
      if (mayDiscard()) table.replace(opened);
    } catch (error) {
      setRefusal(`${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  return (
    <div class="stack">
      <div class="heading">
        <h2 class="overline">Log</h2>
        <Button label="Undo" icon="undo" look="bare" disabled={!undo} onClick={undo!} />
        <Button label="Redo" icon="redo" look="bare" disabled={!redo} onClick={redo!} />
      </div>
      <div class="row">
        <SaveButton table={table} />
        <OpenButton label="Open" accept=".json,application/json" onFile={open} />
        <Button
          label="New"
          icon="plus"
          onClick={() => mayDiscard() && table.replace(newGame(book.meta))}
        />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {game.log.length > 0 ? (
        <ol class="steps">
          {game.log
            .map(
              (step, at) =>
                topicOf(book.meta, step.rule)?.callable && (
                  <Entry key={at} table={table} step={step} number={at + 1} />
                ),
            )
            .reverse()}
        </ol>
      ) : (
        <div class="empty">
          <Icon name="die" />
          <p>Nothing has been rolled yet.</p>
        </div>
      )}
    </div>
  );
}

function Entry({ table, step, number }: { table: Table; step: Step; number: number }): JSX.Element {
  const { meta } = table.book;
  const [open, setOpen] = useState(false);
  const { label, inputs } = callableOf(meta, step.rule);
  const [first] = inputs;
  const record = first?.type.kind === "record" && recordOf(meta, first.type);
  const actor = record && presetLike(record, step.inputs[first.key] as Fields)?.label;
  const effects = effectsOf(meta, step).map((effect) => `${effect.label}: ${effect.now}`);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="count">{number}</span>
          <span>
            {actor && `${actor} · `}
            {label}: <strong>{verdictOf(meta, step).words}</strong>
            <small>{effects.join(" · ")}</small>
          </span>
        </summary>
        {open && (
          <div class="stack">
            <p class="muted">
              With{" "}
              {inputs
                .flatMap((input) =>
                  step.inputs[input.key] === input.default
                    ? []
                    : said(meta, input, step.inputs[input.key] ?? null),
                )
                .join(", ") || "nothing given"}
              .
            </p>
            <StepResult table={table} step={step} />
          </div>
        )}
      </details>
    </li>
  );
}

/** Stands in for the page while the kept encounter does not fit the rules. Nothing is dropped unasked. */
export function Misfit({
  table,
  misfit,
}: {
  table: Table;
  misfit: NonNullable<Review["misfit"]>;
}): JSX.Element {
  const fitting = (misfit.step ?? 1) - 1;
  return (
    <div class="misfit card stack">
      <h2>The rules have changed since this encounter began</h2>
      <Notice tone="warning">{misfit.message}</Notice>
      <div class="row">
        <Button
          label={fitting > 0 ? `Go on from step ${fitting}` : "Start it again"}
          look="primary"
          onClick={() =>
            table.replace(misfit.step ? rewound(table.game, fitting) : newGame(table.book.meta))
          }
        />
        <SaveButton table={table} />
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../../runtime/scene/game.js";
import type { Option } from "../../../../runtime/scene/index.js";
import { messageOf } from "../../shared/browser.js";
import { Message, Notice } from "../../shared/controls.js";
import { say } from "../../shared/words.js";
import type { SceneTable } from "../table.js";
import { Fold } from "../working.js";
import { ActionRow } from "./action-row.js";
import { ClosedRow } from "./closed-row.js";
import { viewOf, type SceneProps } from "./commands.js";
import { FigureCard } from "./figures.js";

/** A value that the rules no longer allow stops play, and that is no crash. */
function surveyed(table: SceneTable): { view: Game; options: Option[] } | { error: string } {
  try {
    return { options: table.game.options(), view: viewOf(table) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Actions at the target come first, and among them those that need the least room. */
function rankOf({ target, choices }: Option): number {
  return (
    (target === null ? 2 : 0) + Number(Object.values(choices).some(({ length }) => length > 2))
  );
}

/** The actions of the figure that must choose, against one target at a time. */
export function Actions(props: SceneProps): JSX.Element {
  const { game } = props.table;
  const { acting, order } = game.state;
  const survey = useMemo(() => surveyed(props.table), [game.state]);
  // Each figure keeps its aim from one choice to the next.
  const [aims, setAims] = useState<ReadonlyMap<string | null, string>>(new Map());
  if ("error" in survey)
    return (
      <Notice tone="error">
        <Message text={survey.error} />
      </Notice>
    );
  const { options, view } = survey;
  const openAt = (name: string): number =>
    options.filter(({ target, open }) => open && target === name).length;
  const isReaction = view.prompt?.reason !== "turn";
  const targets = [...new Set([...order, ...Object.keys(game.state.figures)])].filter((name) =>
    options.some(({ target, open }) => target === name && (open || !isReaction)),
  );
  const target =
    targets.find((name) => name === aims.get(acting)) ??
    targets.toSorted((a, b) => openAt(b) - openAt(a))[0];
  const shown = options.filter((option) => option.target === null || option.target === target);
  const closed = shown.filter(({ open }) => !open);
  return (
    <>
      {targets.length > 1 && (
        <div class="targets" role="group" aria-label={say("turn.target")}>
          <span class="overline">{say("turn.target")}</span>
          {targets.map((name) => (
            <button
              type="button"
              class="button"
              aria-pressed={name === target}
              onClick={() => setAims(new Map(aims).set(acting, name))}
            >
              {name} <span class="count">{openAt(name)}</span>
            </button>
          ))}
        </div>
      )}
      {target !== undefined && <FigureCard {...props} name={target} />}
      <ul class="moves" aria-label={say("turn.open")}>
        {shown
          .filter(({ open }) => open)
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((option) => (
            <ActionRow key={option.action} {...props} view={view} option={option} />
          ))}
      </ul>
      {closed.length > 0 && (
        <Fold
          title={
            <>
              {say("turn.closed")} <span class="count">{closed.length}</span>
            </>
          }
        >
          {() => (
            <ul class="moves closed" aria-label={say("turn.closed")}>
              {closed.map((option) => (
                <ClosedRow key={option.action} {...props} view={view} option={option} />
              ))}
            </ul>
          )}
        </Fold>
      )}
    </>
  );
}

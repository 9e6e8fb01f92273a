import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRuleError } from "../../../../runtime/errors.js";
import { own } from "../../../../runtime/inputs.js";
import type { Game } from "../../../../runtime/scene/game.js";
import type { Option } from "../../../../runtime/scene/index.js";
import { waived } from "../../../../runtime/scene/openness.js";
import { optionsOf } from "../../../../runtime/scene/options.js";
import { Button } from "../../shared/controls.js";
import { ProseLine } from "../../shared/prose.js";
import { say } from "../../shared/words.js";
import { ActionRow, ReadButton, type ActionRowProps } from "./action-row.js";

/** A closed action as a ruling would open it, if one can. */
function forced(view: Game, { action, target }: Option): Option | undefined {
  const { prompt } = view;
  try {
    const options = prompt && optionsOf(view, prompt, [waived(view.action(action))]);
    return options?.find((option) => option.open && option.target === target);
  } catch (error) {
    // It needs a value that only its conditions make sure of.
    if (isRuleError(error)) return undefined;
    throw error;
  }
}

/** A closed action with its reasons. The game master may allow it, until the game moves on. */
export function ClosedRow(props: ActionRowProps): JSX.Element {
  const { table, view, option } = props;
  const [allowedIn, setAllowedIn] = useState<Game>();
  const opened = forced(view, option);
  if (opened && allowedIn === view) return <ActionRow {...props} option={opened} isForced />;
  return (
    <li>
      <p>
        <b>{own(table.scene.rules.about.actions, option.action)?.label}</b>{" "}
        <small>
          <ProseLine text={option.reasons.join(" ")} />
        </small>
      </p>
      <span class="tools">
        {opened && <Button label={say("turn.allow")} onClick={() => setAllowedIn(view)} />}
        <ReadButton {...props} action={option.action} />
      </span>
    </li>
  );
}

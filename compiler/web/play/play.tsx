import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dice } from "../../../runtime/dice.js";
import type { Ask } from "../referee/referee.js";
import type { PlayRules } from "../referee/rules.js";
import { messageOf } from "../shared/browser.js";
import { Button, Message, Notice } from "../shared/controls.js";
import { store, stored } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { DicePrompt } from "./dice/prompt.js";
import { diceOf, type Roll } from "./dice/rehearse.js";
import { Panes } from "./panes.js";
import "./play.css";
import "./scene/scene.css";
import "./rules/rules.css";
import type { Session } from "./session.js";
import { Start } from "./start/start.js";
import { usePlace } from "./use-place.js";
import { useTable } from "./use-table.js";

interface PlayProps {
  readonly rules: PlayRules;
  readonly ask: Ask;
  /** Where the browser keeps the game. */
  readonly storageKey: string;
}

/** The tracker. When the rules change, it opens its game again under the new ones. */
export function Play(props: PlayProps): JSX.Element {
  return <Tracker key={props.storageKey + props.rules.fingerprint} {...props} />;
}

function Tracker({ rules, ask, storageKey }: PlayProps): JSX.Element {
  const kept = useTable(rules, storageKey);
  const [place, go] = usePlace();
  const [ownDice, setOwnDice] = useState(() => stored("own-dice") !== undefined);
  const [waiting, setWaiting] = useState<Roll>();
  const [failure, setFailure] = useState<string>();
  const swallowSecondTap = useSecondTapGuard();

  function commit(roll: Roll, dice?: Dice): void {
    setWaiting(undefined);
    try {
      roll.commit(dice);
      setFailure(undefined);
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const session: Session = {
    rules,
    ask,
    go,
    changed: kept.changed,
    ownDice,
    perform: (roll) =>
      ownDice && diceOf(rules, roll, []).length > 0 ? setWaiting(roll) : commit(roll),
    setOwnDice(isOn) {
      store("own-dice", isOn ? "yes" : undefined);
      setOwnDice(isOn);
    },
  };
  const dismiss = (
    <Button
      label={say("ui.close")}
      icon="close"
      look="bare"
      onClick={() => setFailure(undefined)}
    />
  );
  return (
    <div class="play" onClickCapture={swallowSecondTap}>
      {!kept.isKept && <Notice tone="warning">{say("ui.notKept")}</Notice>}
      {failure && (
        <Notice tone="error" actions={dismiss}>
          <Message text={failure} />
        </Notice>
      )}
      {kept.table && place.tab !== "game" ? (
        <Panes session={session} table={kept.table} tab={place.tab} rule={place.rule} />
      ) : (
        <Start session={session} kept={kept} />
      )}
      {waiting && (
        <DicePrompt
          rules={rules}
          roll={waiting}
          onDice={(dice) => commit(waiting, dice)}
          onClose={() => setWaiting(undefined)}
        />
      )}
    </div>
  );
}

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

/** The second tap of a double tap would take whatever action the first has brought under the finger. */
function useSecondTapGuard(): (event: MouseEvent) => void {
  const last = useRef<MouseEvent>(null);
  return (event) => {
    // A click that comes from the keyboard counts no taps.
    if (event.detail === 0) return;
    const first = last.current;
    const isSecond =
      first !== null &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP.pixels;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element && event.target.closest("[data-acts] button"))
      last.current = event;
  };
}

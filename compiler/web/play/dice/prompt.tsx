import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { diceFor, type Dice } from "../../../../runtime/dice.js";
import type { PlayRules } from "../../referee/rules.js";
import { Button, Dialog } from "../../shared/controls.js";
import { Checkbox } from "../../shared/form/scalar.js";
import { say } from "../../shared/words.js";
import type { Session } from "../session.js";
import { diceOf, facesThen, type Roll, type WantedDie } from "./rehearse.js";

export function OwnDiceSwitch({ session }: { readonly session: Session }): JSX.Element {
  return (
    <Checkbox label={say("dice.own")} checked={session.ownDice} onChange={session.setOwnDice} />
  );
}

interface DicePromptProps {
  readonly rules: PlayRules;
  readonly roll: Roll;
  readonly onDice: (dice: Dice) => void;
  readonly onClose: () => void;
}

const MOST_BUTTONS = 20;

function labelOf({ owner, purpose, sides }: WantedDie): string {
  const parts = [...new Set(purpose)].join(" · ") || say("dice.die", { sides });
  return owner === undefined ? parts : say("dice.for", { figure: owner, purpose: parts });
}

/** Asks for real dice one at a time. Nothing happens until all have been typed and confirmed. */
export function DicePrompt({ rules, roll, onDice, onClose }: DicePromptProps): JSX.Element {
  const [faces, setFaces] = useState<readonly number[]>([]);
  const [correcting, setCorrecting] = useState<number>();
  const dice = useMemo(() => diceOf(rules, roll, faces), [roll, faces]);
  const at = correcting ?? faces.length;
  const die = dice[at];
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    form.current?.reset();
    // On a phone, a keyboard would cover the buttons.
    const isTyped = die && (die.sides > MOST_BUTTONS || matchMedia("(pointer: fine)").matches);
    form.current?.querySelector<HTMLElement>(isTyped ? "input" : "[type=submit]")?.focus();
  }, [faces, correcting]);

  function enter(face: number): void {
    const next = faces.toSpliced(at, 1, face);
    // A correction keeps the later faces only while they are still for the same dice.
    const after = diceOf(rules, roll, next);
    const kindOf = (each?: WantedDie): string | undefined =>
      each && `${each.sides} ${labelOf(each)}`;
    const lost = next.findIndex(
      (_, index) => index > at && kindOf(after[index]) !== kindOf(dice[index]),
    );
    setFaces(lost < 0 ? next : next.slice(0, lost));
    setCorrecting(undefined);
  }
  const finish = (): void => onDice(facesThen(faces, diceFor(rules.meta.id, undefined)));

  return (
    <Dialog
      title={die ? say("dice.roll", { sides: die.sides }) : say("dice.check")}
      onClose={onClose}
    >
      <form
        class="stack"
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (die) enter(Number(new FormData(event.currentTarget).get("face")));
          else finish();
        }}
      >
        <p class="owner" role="status">
          {die ? labelOf(die) : say("dice.hint")}
        </p>
        {die && die.sides <= MOST_BUTTONS && (
          <div class="faces">
            {Array.from({ length: die.sides }, (_, index) => (
              <Button label={String(index + 1)} onClick={() => enter(index + 1)} />
            ))}
          </div>
        )}
        <ol class="typed" aria-label={say("dice.typed")} hidden={faces.length === 0}>
          {dice.slice(0, faces.length).map((each, index) => (
            <li>
              <button
                type="button"
                aria-label={say("dice.correct", { face: each.face, label: labelOf(each) })}
                aria-pressed={index === correcting}
                onClick={() => setCorrecting(index)}
              >
                <b>{each.face}</b> {labelOf(each)}
              </button>
            </li>
          ))}
        </ol>
        <div class="entry">
          {die && (
            <input
              name="face"
              type="number"
              inputMode="numeric"
              required
              min={1}
              max={die.sides}
              aria-label={say("dice.face")}
              placeholder={say("ui.range", { low: 1, high: die.sides })}
            />
          )}
          <button type="submit" class="button primary">
            {say(die ? "dice.enter" : "ui.done")}
          </button>
        </div>
        {faces.length < dice.length && (
          <Button label={say("dice.rest")} icon="die" onClick={finish} />
        )}
      </form>
    </Dialog>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { rollsDice, spokenChildren, type Reason } from "../../../runtime/explanation.js";
import { say } from "../shared/words.js";

const MOST_ROLLS_SHOWN = 40;

function rollsItself({ children }: Reason): boolean {
  return children.some(
    (child) => child.kind === "dice" || (child.kind === "comparison" && rollsItself(child)),
  );
}

/** The test that decided an outcome: the one that held, or else the first that failed. */
function decidingTest({ children }: Reason): Reason[] {
  const tests = children.filter(({ kind }) => kind === "test");
  return [...tests.filter(({ value }) => value === true), ...tests].slice(0, 1);
}

/** Each line in which dice were rolled, and the test that it was put to. */
function rollsIn(reason: Reason): Reason[] {
  const below = spokenChildren(reason).filter(rollsDice);
  return [
    ...below.flatMap(rollsIn),
    ...(rollsItself(reason) ? [reason] : []),
    ...(below.some(rollsItself) ? decidingTest(reason) : []),
  ];
}

/** The lines that matter most, and all of the explanation on request. */
export function Working({ reason }: { readonly reason: Reason }): JSX.Element {
  const isValue = !reason.children.some(({ kind }) => kind === "outcome");
  const lines = new Set([
    ...rollsIn(reason).slice(0, MOST_ROLLS_SHOWN),
    ...(isValue ? [reason] : decidingTest(reason)),
  ]);
  return (
    <div class="working">
      {Array.from(lines, ({ text }) => (
        <p>{text}</p>
      ))}
      {spokenChildren(reason).length > 0 && (
        <Branch reason={{ ...reason, text: say("rule.allWorking") }} />
      )}
    </div>
  );
}

function Branch({ reason }: { readonly reason: Reason }): JSX.Element {
  const below = spokenChildren(reason);
  if (below.length === 0) return <p class={reason.status}>{reason.text}</p>;
  return (
    <Fold title={<span class={reason.status}>{reason.text}</span>}>
      {() => below.map((child) => <Branch reason={child} />)}
    </Fold>
  );
}

interface FoldProps {
  readonly title: ComponentChildren;
  readonly isOpen?: boolean;
  readonly children: () => ComponentChildren;
}

/** What it holds is drawn only while it is open, since that may be thousands of lines. */
export function Fold({ title, isOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(isOpen);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children()}
    </details>
  );
}

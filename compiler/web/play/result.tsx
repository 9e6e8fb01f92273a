import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Step } from "../../../runtime/encounter.js";
import { spokenChildren, type Reason } from "../../../runtime/explanation.js";
import { own } from "../../../runtime/inputs.js";
import { isEqual } from "../../../runtime/loops.js";
import { callableOf, type CallableMeta, type Meta } from "../../../runtime/meta.js";
import type { Value } from "../../../runtime/value.js";
import { capitalised } from "../../model/names.js";
import { Select } from "../shared/controls.js";
import { Prose } from "../shared/prose.js";
import { useAnswer } from "../shared/use-answer.js";
import { changesFrom, isFields, recordOf, wordsOf } from "../shared/values.js";
import type { GameSession } from "./use-session.js";

const MOST_FACES_SHOWN = 40;

/** A step's outcome, or the value of a rule that has no outcomes. */
export function verdictOf(meta: Meta, { rule, result }: Step): { words: string; prose?: string } {
  const outcome = own(meta.rules, rule)?.outcomes?.find(
    ({ name }) => isFields(result) && name === result["outcome"],
  );
  if (outcome) return { words: outcome.label, prose: outcome.text ?? outcome.summary };
  return { words: capitalised(wordsOf(meta, callableOf(meta, rule), result)) };
}

/** What an outcome reported or changed. Of a record, only the fields that changed. */
export function effectsOf(
  meta: Meta,
  { rule, inputs, result }: Step,
): { label: string; was?: string; now: string }[] {
  const callable = own(meta.rules, rule);
  const resultRecord = callable?.outcomes && recordOf(meta, callable.type);
  if (!resultRecord || !isFields(result)) return [];
  return resultRecord.fields.flatMap((field) => {
    const [before, after] = [own(inputs, field.key), own(result, field.key)];
    // An older save lacks the fields that the rule has gained since.
    if (after === undefined) return [];
    const hasChanged =
      before === undefined ? after !== null && after !== false : !isEqual(before, after);
    if (field.key === "outcome" || field.key === "unmet" || !hasChanged) return [];
    const record = recordOf(meta, field.type);
    const { label } = field;
    if (record && isFields(before) && isFields(after))
      return {
        label,
        now: changesFrom(meta, record, before, after).join(", "),
      };
    const was = before === undefined ? undefined : wordsOf(meta, field, before);
    return { label, was, now: wordsOf(meta, field, after) };
  });
}

export function StepResult({
  session,
  step,
}: {
  readonly session: GameSession;
  readonly step: Step;
}): JSX.Element {
  const { ruleset, ask } = session;
  const { words, prose } = verdictOf(ruleset.meta, step);
  const effects = effectsOf(ruleset.meta, step);
  const faces = step.rolled.map(({ face }) => face);
  const reason = useAnswer(
    () => ask("explain", step.rule, step.inputs, faces),
    [ruleset, step],
  ).value;
  return (
    <>
      <div class="headline">
        <p class="verdict">{words}</p>
        <ul class="dice" aria-label="Dice" hidden={faces.length === 0}>
          {step.rolled.slice(0, MOST_FACES_SHOWN).map(({ sides, face }) => (
            <li>
              {face} <small>d{sides}</small>
            </li>
          ))}
          {faces.length > MOST_FACES_SHOWN && <li>+{faces.length - MOST_FACES_SHOWN}</li>}
        </ul>
      </div>
      <Prose text={prose} />
      {effects.length > 0 && (
        <dl class="effects">
          {effects.map(({ label, was, now }) => (
            <div>
              <dt>{label}</dt>
              <dd>
                {was !== undefined && <span class="muted">{was} → </span>}
                {now}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {reason && <Working reason={reason} />}
    </>
  );
}

function hasDice({ kind, children }: Reason): boolean {
  return kind === "dice" || children.some(hasDice);
}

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

/** Each line in which dice were rolled, and the test that they were put to. */
function rollsIn(reason: Reason): Reason[] {
  const below = spokenChildren(reason).filter(hasDice);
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
    ...rollsIn(reason).slice(0, MOST_FACES_SHOWN),
    ...(isValue ? [reason] : hasDice(reason) ? [] : decidingTest(reason)),
  ]);
  return (
    <div class="working">
      {Array.from(lines, ({ text }) => (
        <p>{text}</p>
      ))}
      {spokenChildren(reason).length > 0 && (
        <Branch reason={{ ...reason, text: "All the working" }} />
      )}
    </div>
  );
}

/** Its lines are drawn only once it is opened, since an explanation may have thousands. */
function Branch({ reason }: { readonly reason: Reason }): JSX.Element {
  const [open, setOpen] = useState(false);
  const below = spokenChildren(reason);
  if (below.length === 0) return <p class={reason.status}>{reason.text}</p>;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class={reason.status}>{reason.text}</summary>
      {open && below.map((child) => <Branch reason={child} />)}
    </details>
  );
}

/** Lets the player carry a rule's value forward as an input of other rules. */
export function KeepAs({
  session,
  callable,
  value,
}: {
  session: GameSession;
  callable: CallableMeta;
  value: Value;
}): JSX.Element | null {
  const [kept, setKept] = useState("");
  const targets = session.slots.inputsThatHold(callable, value);
  if (targets.length === 0) return null;
  return (
    <Select
      label="Carry it on as"
      value={isEqual(own(session.values, kept) ?? null, value) ? kept : ""}
      choices={[
        { value: "", label: "Choose…" },
        ...targets.map(({ key, label }) => ({ value: key, label })),
      ]}
      onChange={(key) => {
        setKept(key);
        if (key) session.set({ [key]: value });
      }}
    />
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { scripted } from "../../../../runtime/dice.js";
import type { Step } from "../../../../runtime/encounter.js";
import { own } from "../../../../runtime/inputs.js";
import { isEqual } from "../../../../runtime/loops.js";
import { callableOf, type Meta } from "../../../../runtime/meta.js";
import type { Fields } from "../../../../runtime/value.js";
import { capitalised } from "../../../model/names.js";
import { Chances } from "../../shared/chances.js";
import { subjectsOf, type CallableTopic } from "../../shared/contents.js";
import { Message, Select } from "../../shared/controls.js";
import { Prose } from "../../shared/prose.js";
import { useAnswer } from "../../shared/use-answer.js";
import { changesFrom, isFields, recordOf, wordsOf } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import { Facts, type Fact } from "../facts.js";
import type { Session } from "../session.js";
import { Working } from "../working.js";

type Run = Omit<Step, "given">;

const MOST_FACES_SHOWN = 40;

export function Forecast({
  session,
  topic,
  inputs,
}: {
  session: Session;
  topic: CallableTopic;
  inputs: Fields;
}): JSX.Element {
  const { meta } = session.rules;
  const subjects = subjectsOf(meta, topic.callable);
  const [of, setOf] = useState("");
  const subject = subjects.find(({ key }) => key === of) ?? subjects[0];
  const { value, error } = useAnswer(
    async () => ({
      subject,
      odds: await session.ask("odds", topic.key, inputs, subject.key || undefined),
    }),
    [JSON.stringify(inputs), of],
  );
  return (
    <div class="card stack forecast">
      <div class="heading">
        <h3 class="overline">{say("chances.title")}</h3>
        {subjects.length > 1 && (
          <Select
            label={say("chances.of")}
            value={subject.key}
            choices={subjects.map(({ key, label }) => ({ value: key, label }))}
            onChange={setOf}
          />
        )}
      </div>
      {value && <Chances meta={meta} {...value} />}
      {error && (
        <p class="muted">
          <Message text={error} />
        </p>
      )}
    </div>
  );
}

/** What an outcome reported or changed. Of a record, only the fields that changed. */
function effectsOf(meta: Meta, { rule, inputs, result }: Run): Fact[] {
  const callable = own(meta.rules, rule);
  const resultRecord = callable?.outcomes && recordOf(meta, callable.type);
  if (!resultRecord || !isFields(result)) return [];
  return resultRecord.fields.flatMap((field): Fact[] => {
    const [before, after] = [own(inputs, field.key), own(result, field.key) ?? null];
    const isNews = before === undefined ? after !== false : !isEqual(before, after);
    if (field.key === "outcome" || field.key === "unmet" || after === null || !isNews) return [];
    const record = recordOf(meta, field.type);
    const { label } = field;
    if (record && isFields(before) && isFields(after))
      return [{ label, value: series(changesFrom(meta, record, before, after)) }];
    if (after === true) return [{ label }];
    const values = before === undefined ? [after] : [before, after];
    return [{ label, value: values.map((value) => wordsOf(meta, field, value)).join(" → ") }];
  });
}

/** What came of one rule, with its dice and its working. */
export function Result({
  session,
  step,
  note,
}: {
  session: Session;
  step: Run;
  note?: string;
}): JSX.Element {
  const { meta, engine } = session.rules;
  const { rule, inputs, rolled, result } = step;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [rolled]);
  const outcome = own(meta.rules, rule)?.outcomes?.find(
    ({ name }) => isFields(result) && name === result["outcome"],
  );
  const { value: reason } = useAnswer(
    async () => engine.explain(rule, inputs, scripted(rolled.map(({ face }) => face))),
    [rolled],
  );
  return (
    <div class="card result stack" ref={card} role="status" aria-label={say("rule.result")}>
      <div class="headline">
        <p class="verdict">
          {outcome?.label ?? capitalised(wordsOf(meta, callableOf(meta, rule), result))}
        </p>
        <ul class="dice" hidden={rolled.length === 0}>
          {rolled.slice(0, MOST_FACES_SHOWN).map(({ sides, face }) => (
            <li>
              {face} <small>{say("dice.die", { sides })}</small>
            </li>
          ))}
          {rolled.length > MOST_FACES_SHOWN && <li>+{rolled.length - MOST_FACES_SHOWN}</li>}
        </ul>
      </div>
      <Prose text={outcome?.text ?? outcome?.summary} />
      <Facts facts={effectsOf(meta, step)} />
      {reason && <Working reason={reason} />}
      {note && <p class="muted">{note}</p>}
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { scripted, type Dice } from "../../../../runtime/dice.js";
import type { Step } from "../../../../runtime/encounter.js";
import { requirementsNamed, type Meta } from "../../../../runtime/meta.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { messageOf } from "../../shared/browser.js";
import { isAction, type CallableTopic } from "../../shared/contents.js";
import { Button, Message, Notice } from "../../shared/controls.js";
import { useForm } from "../../shared/form/form.js";
import { ProseLine } from "../../shared/prose.js";
import { defaultsOf, wordsOf } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import type { Roll } from "../dice/rehearse.js";
import type { Session } from "../session.js";
import { withOwnFigures } from "../start/own-figures.js";
import { Working } from "../working.js";
import { Forecast, Result } from "./result.js";

interface InPlay {
  readonly name: string;
  readonly record?: string;
  readonly stats: Fields;
}

interface Cast {
  readonly actor?: string;
  readonly target?: string;
  readonly about?: Roll["about"];
}

interface RunnerProps {
  readonly session: Session;
  readonly topic: CallableTopic;
  /** The inputs that somebody has set. Any other takes its default, or is left blank. */
  readonly values: Fields;
  /** The keys of those that the game supplied. */
  readonly fromGame: readonly string[];
  /** The keys of inputs that must be given even if they have a default. */
  readonly asked?: readonly string[];
  /** The figure that each input of those is, where it is one. */
  readonly names?: ReadonlyMap<string, string>;
  readonly problem?: string;
  readonly inPlay?: readonly InPlay[];
  readonly cast?: Cast;
  readonly last?: Omit<Step, "given">;
  readonly note?: string;
  readonly onChange: (key: string, value: Value) => void;
  readonly onRoll: (inputs: Fields, dice?: Dice) => void;
}

/** A rule's form, its chances and its result. Nothing is worked out while an input is blank. */
export function Runner(props: RunnerProps): JSX.Element {
  const { session, topic, fromGame, asked = [], inPlay = [], last } = props;
  const { rules } = session;
  const fields = topic.callable.inputs;
  const meta = withFigures(
    useMemo(() => withOwnFigures(rules.meta), [rules]),
    inPlay,
  );
  const inputs = {
    ...defaultsOf(fields.filter(({ key }) => !asked.includes(key))),
    ...props.values,
  };
  const tags = new Map(fromGame.map((key) => [key, say("rule.inPlay")]));
  const { form, valid } = useForm({
    meta,
    fields,
    values: inputs,
    tags,
    names: props.names,
    onChange: props.onChange,
  });
  const blank = fields.filter(({ key }) => !Object.hasOwn(inputs, key)).map(({ label }) => label);
  const {
    objections = [],
    reason,
    error = props.problem,
  } = valid ? judged(session, topic, inputs) : {};
  const isReady = valid && objections.length === 0 && error === undefined;
  const rolls = topic.use === "roll";
  // What stands in the way of the next roll is told before the last one's result, and not under it.
  return (
    <>
      {fields.length > 0 && <div class="card">{form}</div>}
      {blank.length > 0 && <Notice>{say("rule.needs", { values: series(blank) })}</Notice>}
      {objections.length > 0 && (
        <Notice tone="warning">
          <ProseLine text={objections.join(" ")} />
        </Notice>
      )}
      {error && (
        <Notice tone="error">
          <Message text={error} />
        </Notice>
      )}
      {reason && (
        <div class="card result stack">
          <p class="verdict" role="status">
            {wordsOf(meta, topic.callable, reason.result)}
          </p>
          <Working reason={reason} />
        </div>
      )}
      {isAction(topic) && isReady && <Forecast session={session} topic={topic} inputs={inputs} />}
      {last && <Result session={session} step={last} note={props.note} />}
      {isAction(topic) && (
        <div class="actions" data-acts>
          <Button
            label={say(rolls ? "rule.roll" : "rule.apply")}
            icon={rolls ? "die" : "check"}
            look="primary"
            disabled={!isReady}
            onClick={() => session.perform(rollOf(props, inputs))}
          />
        </div>
      )}
    </>
  );
}

/** The figures in play come first among the presets of their records. */
function withFigures(meta: Meta, inPlay: readonly InPlay[]): Meta {
  const records = Object.entries(meta.records).map(([key, record]) => {
    const figures = inPlay
      .filter((figure) => figure.record === key)
      .map(({ name, stats }) => ({ name: `=${name}`, label: name, value: stats }));
    return [key, { ...record, presets: [...figures, ...record.presets] }];
  });
  return { ...meta, records: Object.fromEntries(records) };
}

/** The unmet requirements of an action, or the answer of a table or of a formula with no dice. */
function judged(
  { rules: { meta, engine } }: Session,
  topic: CallableTopic,
  inputs: Fields,
): {
  objections?: string[];
  reason?: ReturnType<typeof engine.explain>;
  error?: string;
} {
  try {
    if (!isAction(topic)) return { reason: engine.explain(topic.key, inputs, scripted([])) };
    const unmet = requirementsNamed(meta, topic.key, engine.unmet(topic.key, inputs));
    return { objections: unmet.map(({ reason, label }) => reason ?? say("rule.unmet", { label })) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** One rule, told as the events that a scene would give for it. */
function rollOf(
  { session, topic, cast: { actor = "", target, about } = {}, onRoll }: RunnerProps,
  inputs: Fields,
): Roll {
  const { key: rule } = topic;
  return {
    about,
    commit: (dice) => onRoll(inputs, dice),
    rehearse(dice, listener) {
      const action = { action: topic.about.label, actor, depth: 0 };
      listener({ kind: "action", ...action, target: target ?? null, choices: {} });
      const roll = (sides: number): number => {
        const face = dice.roll(sides);
        listener({ kind: "die", sides, face }, { figure: actor, depth: 0 });
        return face;
      };
      const result = session.rules.engine.run(rule, inputs, { roll });
      listener({ kind: "rule", ...action, rule, inputs, result });
    },
  };
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedMeta } from "../../../../runtime/meta.js";
import type { SceneMeta } from "../../../../runtime/scene/meta.js";
import type { Value } from "../../../../runtime/value.js";
import { percent } from "../../../../runtime/words.js";
import { labelFromName } from "../../../model/names.js";
import { Message, Notice, Select } from "../../shared/controls.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { SceneChart, SceneFigures, SceneQuestion } from "../../worker/scene-chart.js";
import type { ViewProps } from "./view.js";

const SUBJECTS = [
  { value: "winner", label: "Who wins" },
  { value: "ending", label: "How it ends" },
  { value: "rounds", label: "The last round" },
] as const;

interface SceneOddsProps extends ViewProps {
  readonly scene: SceneMeta;
  readonly setup: NamedMeta;
}

/** The odds of a whole scene, played by its figures' tactics, beside what they were. */
export function SceneOdds({ compiler, outline, scene, setup }: SceneOddsProps): JSX.Element {
  const [chosen, setChosen] = useState("");
  const subject = SUBJECTS.find(({ value }) => value === chosen) ?? SUBJECTS[0];
  const question: SceneQuestion = { scene: scene.name, setup: setup.name, of: subject.value };
  const { value, error } = useAnswer(
    async () => ({ outline, subject, ...(await compiler.askOfScenes("sceneOdds", question)) }),
    [outline, subject],
  );
  const isCurrent = value?.outline === outline && value.subject === subject;
  return (
    <section class="card stack" aria-label={`${scene.label}: ${setup.label}`}>
      <Select label="Chances of" value={subject.value} choices={SUBJECTS} onChange={setChosen} />
      {error && (
        <Notice tone="error">
          <Message text={error} />
        </Notice>
      )}
      {value && <SceneChances {...value} label={value.subject.label} endings={scene.endings} />}
      <p class="muted" role="status">
        {error === undefined && (isCurrent ? methodOf(value) : "Working it out…")}
      </p>
    </section>
  );
}

function methodOf({ now, before }: SceneChart): string {
  const runs = now.runs ?? before?.runs;
  return runs === undefined
    ? "Solved exactly, with each figure played by its tactic."
    : `Too large to solve here, so estimated from ${runs.toLocaleString("en")} games. A move within the margin may be chance.`;
}

interface ChancesProps extends SceneChart {
  readonly label: string;
  readonly endings: readonly NamedMeta[];
}

function SceneChances({ now, before, label, endings }: ChancesProps): JSX.Element {
  const values = new Set([...now.odds, ...(before?.odds ?? [])].map(({ value }) => value));
  const words = (value: Value): string => {
    if (typeof value !== "string") return value === null ? "Nobody" : JSON.stringify(value);
    return endings.find(({ name }) => name === value)?.label ?? labelFromName(value);
  };
  const chanceIn = ({ odds }: SceneFigures, value: Value): string => {
    const { probability = 0, margin } = odds.find((each) => each.value === value) ?? {};
    return margin === undefined
      ? percent(probability, 1)
      : `${percent(probability)} ± ${Math.ceil(100 * margin)}`;
  };
  const bar = ({ odds }: SceneFigures, value: Value, look: string): JSX.Element => {
    const { probability = 0 } = odds.find((each) => each.value === value) ?? {};
    return <div class={look} style={{ width: `${100 * probability}%` }} />;
  };
  const [rounds, roundsBefore] = [now.meanRounds?.toFixed(1), before?.meanRounds?.toFixed(1)];
  const endless = now.errors.reduce((rest, { probability }) => rest - probability, now.unresolved);
  return (
    <div class="chances">
      <table aria-label={`Chances: ${label}`}>
        <tbody>
          {Array.from(values, (value) => {
            const old = before && chanceIn(before, value) !== chanceIn(now, value) && before;
            return (
              <tr>
                <th scope="row">{words(value)}</th>
                <td class="track">
                  {bar(now, value, "bar")}
                  {old && bar(old, value, "bar was")}
                </td>
                <td class="figure">
                  {chanceIn(now, value)}
                  {old && <small> was {chanceIn(old, value)}</small>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rounds && (
        <p class="muted">
          On average it ends in round <strong>{rounds}</strong>
          {roundsBefore && roundsBefore !== rounds && `, was ${roundsBefore}`}
        </p>
      )}
      {endless > 1e-9 && <p class="problem">{percent(endless, 1)} never end.</p>}
      {now.errors.map(({ probability, message }) => (
        <p class="problem">
          {percent(probability, 1)} end in an error: <Message text={message} />
        </p>
      ))}
    </div>
  );
}

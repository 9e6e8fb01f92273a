import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RulesetData } from "../../referee/ruleset-data.js";
import { chaptersOf } from "../../shared/contents.js";
import { Select } from "../../shared/controls.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { Moved } from "../../worker/moved.js";
import { RuleOdds } from "./rule-odds.js";
import { SceneOdds } from "./scene-odds.js";
import type { ViewProps } from "./view.js";

/** The odds of a rule or a scene, beside what they were. Until one is chosen, it follows the changes. */
export function OddsView({
  compiler,
  outline,
  shown,
}: ViewProps & { readonly shown: boolean }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [last, setLast] = useState<
    { ruleset: RulesetData; moved?: Moved } & Pick<ViewProps, "outline">
  >();
  const { error } = useAnswer(async () => {
    if (!shown) return;
    const ruleset = await compiler.ask("ruleset");
    const moved = chosen ? undefined : await compiler.askAside("firstMoved");
    setLast((before) => ({ ruleset, outline, moved: chosen ? before?.moved : moved }));
  }, [outline, shown]);
  const empty = (text: string): JSX.Element => (
    <p class="view empty" hidden={!shown}>
      {text}
    </p>
  );
  if (last === undefined) return empty(error ?? "Working it out…");

  const { ruleset, moved } = last;
  const { rules, scenes } = ruleset.meta;
  const ofRules = chaptersOf(ruleset.meta).flatMap(({ label, topics }) =>
    topics
      .filter(({ key, use }) => use === "roll" && key in rules)
      .map(({ key, about }) => ({ value: key, label: about.label, group: label })),
  );
  const ofScenes = Object.values(scenes).flatMap((scene) =>
    Object.values(scene.setups).map((setup) => {
      const group = `Whole scene: ${scene.label}`;
      return { value: `${scene.name}.${setup.name}`, label: setup.label, group, scene, setup };
    }),
  );
  const choices = [...ofScenes, ...ofRules];
  const key = (
    choices.find(({ value }) => value === chosen) ??
    ofRules.find(({ value }) => rules[value]?.name === moved?.rule) ??
    ofRules.find(({ value }) => rules[value]?.outcomes) ??
    ofRules[0] ??
    ofScenes[0]
  )?.value;
  if (key === undefined) return empty("No rule rolls dice yet.");
  const whole = ofScenes.find(({ value }) => value === key);
  return (
    <div class="view" hidden={!shown}>
      <div class="toolbar">
        <Select label="Rule or scene" value={key} choices={choices} onChange={setChosen} />
      </div>
      <div class="scroll" tabIndex={0}>
        <div class="stack odds">
          {whole ? (
            <SceneOdds
              key={key}
              compiler={compiler}
              outline={last.outline}
              scene={whole.scene}
              setup={whole.setup}
            />
          ) : (
            <RuleOdds
              key={key}
              compiler={compiler}
              ruleset={ruleset}
              rule={key}
              start={rules[key]?.name === moved?.rule ? moved?.inputs : undefined}
              onTouch={() => setChosen(key)}
            />
          )}
        </div>
      </div>
    </div>
  );
}

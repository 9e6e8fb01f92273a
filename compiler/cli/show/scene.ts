import { listed } from "../../../runtime/words.js";
import type { Path } from "../../load/house/forms.js";
import type { Expression } from "../../model/expression.js";
import type { Named, Ruleset } from "../../model/ruleset.js";
import type { Action, InputSource, Scene, SceneEntry, SceneValue } from "../../model/scene.js";
import { typeName } from "../../model/type.js";
import { textOf } from "../../source/span.js";
import { shellWord } from "../shell-word.js";
import { columns } from "../terminal.js";

/** What `show` says of a scene, or of one of its parts, beside the lines that change it. */
export interface SceneFacts {
  /** Each under its heading, as a name and what there is to say of it. */
  readonly lists: readonly { readonly heading: string; readonly rows: readonly Row[] }[];
  /** For an action that runs a rule. */
  readonly sources?: readonly Source[];
  readonly command?: string;
  /** Lines to go under `add:`, each after the part's own path. */
  readonly additions: readonly string[];
}

type Row = readonly [name: string, about: string];

/** Where one input of an action's rule comes from. */
export interface Source {
  readonly input: string;
  readonly from: InputSource["from"];
  /** The expression, as it is written. */
  readonly formula?: string;
  /** Whether the result's field of this name goes back there. */
  readonly goesBack: boolean;
}

/** The scene at `path`, or its action, tactic, setup, ending or value there. */
export function scenePartAt(path: Path, { scenes }: Ruleset): Named | undefined {
  const [, name = "", group, inner = "", , track = ""] = path;
  const depth = path.length;
  const scene = scenes.get(name);
  if (scene === undefined || depth === 2) return scene;
  if (depth === 6 && group === "figures") return scene.kinds.get(inner)?.tracks.get(track);
  const { actions, tactics, setups, world, between, kinds, endings } = scene;
  const ends = new Map(endings.map((ending) => [ending.name, ending]));
  const groups = { actions, tactics, setups, world, between, figures: kinds, ends };
  const found = Object.entries(groups).find(([key]) => key === group)?.[1];
  return depth === 4 ? found?.get(inner) : undefined;
}

export function sceneFactsAt(path: Path, ruleset: Ruleset, target: string): SceneFacts | undefined {
  const [section, name = "", group, inner = ""] = path;
  const scene = section === "scenes" ? ruleset.scenes.get(name) : undefined;
  if (scene === undefined || (path.length !== 2 && path.length !== 4)) return undefined;
  const start = (setup: string | undefined): string | undefined =>
    setup && `skywright scene start game.json ${shellWord(target)} ${name}.${setup}`;
  if (group === undefined)
    return { ...factsOfScene(scene), command: start([...scene.setups.keys()][0]) };
  if (group === "setups" && scene.setups.has(inner))
    return {
      lists: [],
      command: start(inner),
      additions: ["figures.NAME: {is: PRESET, side: SIDE}"],
    };
  if (group === "tactics")
    return { lists: [], additions: ["NAME: {do: ACTION, when: CONDITION, before: LINE}"] };
  const action = group === "actions" ? scene.actions.get(inner) : undefined;
  return action && factsOfAction(action, scene);
}

function written(e: Expression): string {
  return textOf(e.span).replaceAll(/\s+/g, " ");
}

function factsOfScene(scene: Scene): SceneFacts {
  const { world, kinds, between, actions, endings, tactics, setups } = scene;
  const valueRows = (values: ReadonlyMap<string, SceneValue>): Row[] =>
    Array.from(values.values(), ({ name, type, start, resets, mutual }) => {
      const first =
        start?.kind === "literal" && start.value === null ? "none" : start && written(start);
      const about = [
        typeName(type),
        first === undefined ? "a setup must give it" : `starts at ${first}`,
        resets && `resets each ${resets}`,
        mutual && "mutual",
      ];
      return [name, about.filter(Boolean).join("; ")];
    });
  const lists = [
    { heading: "Values of the world", rows: valueRows(world) },
    ...Array.from(kinds.values(), ({ name, tracks }) => ({
      heading: `Tracks of each ${name}`,
      rows: valueRows(tracks),
    })),
    { heading: "Values between figures", rows: valueRows(between) },
    {
      heading: "Actions",
      rows: Array.from(actions.values(), (action): Row => [action.name, summaryOf(action, scene)]),
    },
    { heading: "Endings", rows: endings.map(({ name, when }): Row => [name, written(when)]) },
    {
      heading: "Tactics, with their lines",
      rows: Array.from(tactics.values(), ({ name, lines }): Row => [
        name,
        lines.map((line) => line.name).join(", "),
      ]),
    },
    {
      heading: "Setups, with their figures",
      rows: Array.from(setups.values(), ({ name, setup, presets }): Row => [
        name,
        listed(
          setup.figures.map(
            (figure) => `${figure.name} (${presets.get(figure.name) ?? figure.kind})`,
          ),
        ),
      ]),
    },
  ];
  const additions = [
    "actions.NAME: {when: CONDITION, then: {VALUE: FORMULA}, ends_turn: true}",
    "setups.NAME: {figures: {red: PRESET, blue: PRESET}}",
  ];
  return { lists, additions };
}

function summaryOf({ name, rule, by, at, offered, phases }: Action, scene: Scene): string {
  const stages = [...scene.automatic].flatMap(([stage, names]) =>
    names.includes(name) ? stage : [],
  );
  const kinds = (some: readonly Named[]): string | undefined =>
    some.length < scene.kinds.size
      ? listed(
          some.map((kind) => kind.name),
          "or",
        )
      : undefined;
  const actors = kinds(by);
  return [
    rule ? `runs ${rule.callable.name}` : "runs no rule",
    actors && `by a ${actors}`,
    at && `at ${at.side === "any" ? "any" : `an ${at.side}`} ${kinds(at.kinds) ?? "figure"}`,
    phases && `in the phase ${listed(phases, "or")}`,
    stages.length > 0 ? `by itself at ${listed(stages)}` : offered && "only when led to",
  ]
    .filter(Boolean)
    .join("; ");
}

function factsOfAction(action: Action, scene: Scene): SceneFacts {
  const { name, conditions, choices, rule, before, after } = action;
  const entryRows = (entries: readonly SceneEntry[]): Row[] =>
    entries.map((entry) => {
      const deed =
        entry.kind === "change"
          ? `sets ${listed(entry.writes.map(({ place }) => written(place)))}`
          : `${entry.kind === "do" ? "leads to" : "offers"} ${listed(entry.actions, "or")}`;
      const when = entry.when ? `, when ${written(entry.when)}` : "";
      return [entry.name, `${deed}${when}${entry.shared ? " (the scene's)" : ""}`];
    });
  const lists = [
    { heading: "Action", rows: [[name, summaryOf(action, scene)] as const] },
    {
      heading: "Open when",
      rows: conditions.map(({ name: each, when, cost, shared }): Row => [
        each === name ? "when" : each,
        cost
          ? `it can pay ${written(cost.amount)}`
          : `${written(when)}${shared ? " (the scene's)" : ""}`,
      ]),
    },
    {
      heading: "Choices",
      rows: choices.flatMap(({ name: each, values }): Row[] =>
        values ? [[each, written(values)]] : [],
      ),
    },
    { heading: "Before it", rows: entryRows(before) },
    { heading: "After it", rows: entryRows(after) },
  ];
  return {
    lists,
    sources: rule?.inputs.map(sourceOf),
    additions: ["after.NAME: {when: CONDITION, then: {VALUE: FORMULA}}"],
  };
}

function sourceOf({ input, from, value, kept }: InputSource): Source {
  // The checker puts what an entry may pass ahead of the usual source, with no text of its own.
  const usual = value?.kind === "otherwise" && value.span === value.left.span ? value.right : value;
  const formula = usual && (from === "action" || from === "scene") ? written(usual) : undefined;
  return { input: input.name, from, formula, goesBack: kept };
}

const ORIGINS: Record<Source["from"], string> = {
  action: "the action's given",
  scene: "the scene's given",
  choice: "is chosen each time",
  entry: "is passed by the entry that leads here",
  default: "takes its default",
};

/** One paragraph for each list. */
export function sceneParagraphs({ lists, sources = [], command }: SceneFacts): string[][] {
  const rows = sources.map(({ input, from, formula, goesBack }): Row => [
    input,
    formula === undefined
      ? ORIGINS[from]
      : `comes from ${formula} (${ORIGINS[from]})${goesBack ? ", and goes back there" : ""}`,
  ]);
  return [
    ...[...lists, { heading: "Inputs of its rule", rows }]
      .filter((list) => list.rows.length > 0)
      .map((list) => [
        list.heading,
        ...columns(list.rows.map(([name, about]) => [`  ${name}`, about])),
      ]),
    command === undefined ? [] : [`Try it: ${command}`],
  ];
}

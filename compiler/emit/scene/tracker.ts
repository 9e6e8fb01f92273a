import type { Fields } from "../../../runtime/value.js";
import type { Expression } from "../../model/expression.js";
import { camelCase, formatOf, measureOf } from "../../model/names.js";
import type { SceneMap } from "../../model/presentation.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Action, Scene, SceneValue } from "../../model/scene.js";
import { sceneLocalsIn } from "../../model/scene-walk.js";
import { memoised, rolls } from "../../model/walk.js";
import { joined, js, type Code } from "../code.js";
import { declaration, type Declaration } from "../emitter.js";
import { literal, objectCode, quoted } from "../values.js";
import { pathOf } from "./bindings.js";
import { Formulas } from "./formulas.js";
import { objectOfParts } from "./parts.js";

/** What the tracker needs beside a scene's code, as its `TrackerCode`. No package holds it. */
export const trackerCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("scenes", camelCase(`${scene.name}_tracker`), ({ ruleset }) => {
    const sources = Array.from(
      scene.actions.values(),
      (action) => [camelCase(action.name), sourcesCode(action, ruleset)] as const,
    );
    const maps = [...ruleset.presentation.maps.values()].filter((map) => map.scene === scene);
    return {
      kind: "constant",
      value: objectOfParts({
        sources: objectCode(sources),
        usual: literal(usualValues(scene)),
        maps: js`[${joined(maps.map((map) => mapCode(map, ruleset)))}]`,
      }),
    };
  }),
);

/** Each input of an action's rule that the state of the scene settles alone, with no choice and no dice. */
function sourcesCode({ name, rule }: Action, ruleset: Ruleset): Code {
  const formulas = new Formulas({ ruleset, name });
  const sources = (rule?.inputs ?? []).flatMap(({ input, from, value }) => {
    if (value === undefined || rolls(value)) return [];
    const figure = ["actor", "target"].find((who) => who === pathOf(value));
    const locals = sceneLocalsIn([value]);
    if (locals.some((local) => local.from === "choices")) return [];
    return [
      objectOfParts({
        key: quoted(input.key),
        shared: from === "scene",
        readsTarget: locals.some((local) => local.name === "target"),
        figure: figure && quoted(figure),
        value: formulas.of(value),
      }),
    ];
  });
  return js`[${joined(sources)}]`;
}

/** The defaults that are plain values, and not worked out. */
function usualValues({ world, between, kinds }: Scene): Fields {
  const of = (values: ReadonlyMap<string, SceneValue>): Fields =>
    Object.fromEntries(
      [...values.values()].flatMap(({ key, start }) =>
        start?.kind === "literal" ? [[key, start.value]] : [],
      ),
    );
  const tracks = Array.from(kinds.values(), (kind) => [kind.name, of(kind.tracks)]);
  return { world: of(world), between: of(between), tracks: Object.fromEntries(tracks) };
}

function mapCode(map: SceneMap, ruleset: Ruleset): Code {
  const { label, by, rings, distance, bearing, bearings, height } = map;
  const formulas = new Formulas({ ruleset, name: map.name });
  const formatCode = (e: Expression | undefined): Code | undefined =>
    e && JSON.stringify(formatOf(measureOf(e)));
  return objectOfParts({
    label: quoted(label),
    by: literal(by.map(({ name }) => name)),
    rings:
      rings &&
      objectOfParts({
        names: formulas.of(rings.names),
        radii: formulas.of(rings.radii),
        format: JSON.stringify(formatOf({ type: rings.type })),
      }),
    distance: formulas.of(distance),
    format: formatCode(distance),
    bearing: formulas.of(bearing),
    bearings: bearings && literal(Object.fromEntries(bearings)),
    bearingFormat: formatCode(bearing),
    height: formulas.of(height),
    heightFormat: formatCode(height),
  });
}

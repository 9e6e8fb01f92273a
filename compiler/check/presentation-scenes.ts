import { BUILT_IN_ENDINGS } from "../../runtime/scene/endings.js";
import type { Expression } from "../model/expression.js";
import type { SceneChance } from "../model/presentation.js";
import type { Scene } from "../model/scene.js";
import { innermost, INTEGER, isNumeric, type Type } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import { checkEach, fail } from "../source/stop.js";
import { child, entriesOf, type Node, type Scalar } from "../source/tree.js";
import { lookUp } from "./scene/reading.js";
import { keyOf, ownersOf, readName, readPath, readValue } from "./scene/setups.js";

export type Scenes = ReadonlyMap<string, Scene>;

/** Whether a `chance` is written as `SCENE.SETUP`. A rule's has brackets. */
export function namesSetup({ text }: Scalar): boolean {
  return /^\w+\.\w+$/.test(text);
}

/** `chance: skirmish.duel` or `mean: skirmish.duel`, with what is asked under `of`, and expressions by path under `given`. */
export function checkSceneChance(
  scalar: Scalar,
  node: Node,
  of: readonly Scalar[],
  within: { scenes: Scenes; reporter: Reporter; expression(text: Scalar, type: Type): Expression },
): SceneChance {
  const { scenes, reporter } = within;
  const { span } = scalar;
  const [sceneName = "", setupName = ""] = scalar.text.split(".");
  const scene = lookUp({ ...scalar, text: sceneName }, scenes, "scene", within);
  const { setup } = lookUp({ ...scalar, text: setupName }, scene.setups, "setup", within);
  const owners = ownersOf(scene, new Map(setup.figures.map(({ name, kind }) => [name, kind])));
  const given = checkEach(entriesOf(child(node, "given")), ({ key, value }) => {
    const place = readPath(key, owners, reporter);
    const { type } = place.last;
    // A tactic, a side or a figure is a name of the scene's, which no expression here can see.
    const isName =
      innermost(type).kind === "figure" ||
      (place.holder === "own" && ["tactic", "side"].includes(place.last.name));
    const expression: Expression =
      value.kind === "scalar" && !isName
        ? within.expression(value, type)
        : { kind: "literal", value: readValue(value, place, scene, owners, reporter), type, span };
    return { path: keyOf(place), value: expression };
  });
  if (child(node, "mean")) {
    const [asked, other] = of;
    const place = asked && asked.text !== "rounds" ? readPath(asked, owners, reporter) : undefined;
    const mean = place?.last ?? { type: INTEGER };
    if (asked === undefined || other !== undefined || !isNumeric(mean.type))
      fail(reporter, "bad-diagram", (other ?? asked ?? scalar).span, {
        problem: "The `mean` of a scene is that of one number, as the scene ends.",
        hint: "Name the path of a number beside it, or write `of: rounds`.",
      });
    const asks = place ? keyOf(place) : "rounds";
    return { kind: "scene", scene, setup, given, asks, of: [], mean, span };
  }
  const sides = setup.figures.map(({ name, side = name }) => side);
  const endings = [...scene.endings.map(({ name }) => name), ...BUILT_IN_ENDINGS];
  const names = checkEach(of, (each) =>
    String(readName(each, [...sides, ...endings], "side or ending", reporter, false)),
  );
  const areSides = names.every((name) => sides.includes(name));
  const isMixed = !areSides && !names.every((name) => endings.includes(name));
  if (names.length === 0 || isMixed)
    fail(reporter, "bad-diagram", span, {
      problem: "The `chance` of a scene is that some sides win, or that it has some endings.",
      hint: `Name sides or endings beside it, as in \`of: [${sides[0]}]\`.`,
    });
  return {
    kind: "scene",
    scene,
    setup,
    given,
    asks: areSides ? "winner" : "ending",
    of: names,
    span,
  };
}

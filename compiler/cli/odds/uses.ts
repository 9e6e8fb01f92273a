import { listed } from "../../../runtime/words.js";
import { averageUses } from "../../execute/answer.js";
import { camelCase } from "../../model/names.js";
import type { Scene } from "../../model/scene.js";
import { columns, inert } from "../terminal.js";
import { rounded, type Report } from "./report.js";

/** From an action's key to its name. */
export function actionNamer({ actions }: Scene): (key: string) => string {
  const names = new Map(Array.from(actions.keys(), (name) => [camelCase(name), name]));
  return (key) => names.get(key) ?? key;
}

/** How often each figure takes each action that it can choose, in a game on average. */
export function useLines({ scene, points }: Report): string[] {
  const all = averageUses(points.map(({ result }) => result));
  if (scene === undefined || all.length === 0) return [];
  const nameOf = actionNamer(scene);
  const automatic = new Set([...scene.automatic.values()].flat());
  const uses = all
    .map((use) => ({ ...use, action: nameOf(use.action) }))
    .filter(({ action }) => !automatic.has(action));
  const figures = [...new Set(uses.map(({ figure }) => figure))];
  const actions = [...new Set(uses.map(({ action }) => action))];
  const isUsed = (name: string): boolean =>
    uses.some(({ action, mean }) => action === name && mean > 0);
  const cell = (figure: string, action: string): string => {
    const mean = uses.find((use) => use.figure === figure && use.action === action)?.mean;
    return mean !== undefined && mean > 0 && mean < 0.005 ? "<0.01" : rounded(mean);
  };
  const rows = actions
    .filter(isUsed)
    .map((action) => [action, ...figures.map((figure) => cell(figure, action))]);
  const unused = actions.filter((action) => !isUsed(action));
  const heading = points.length > 1 ? "uses in a game, over all cases" : "uses in a game";
  const numbers = new Set(figures.map((_, index) => index + 1));
  return [
    "",
    ...(rows.length > 0 ? columns([[heading, ...figures], ...rows], numbers) : []),
    ...(unused.length > 0 ? [inert(`never used: ${listed(unused)}`)] : []),
  ];
}

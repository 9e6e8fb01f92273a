import type { Answer } from "../../execute/answer.js";
import type { Scene } from "../../model/scene.js";
import { actionNamer } from "./uses.js";
import { spelt, type Report } from "./report.js";

/** A scene's answer with its actions as the ruleset spells them. */
export function withActionNames(answer: Answer, scene: Scene | undefined): Answer {
  if (scene === undefined || answer.actions === undefined) return answer;
  const nameOf = actionNamer(scene);
  return {
    ...answer,
    actions: answer.actions.map((use) => ({ ...use, action: nameOf(use.action) })),
  };
}

export function jsonOf(report: Report): unknown {
  const { axes, averaged, points, scene } = report;
  const results = points.map(({ values, result }) => ({
    ...(axes.length > 0 && {
      inputs: Object.fromEntries(axes.map((name, index) => [name, values[index]])),
    }),
    ...withActionNames(result, scene),
    odds: result.odds.map((row) => ({ ...row, value: spelt(row.value, report) })),
  }));
  return axes.length === 0 ? { ...results[0], averaged } : { vary: axes, averaged, results };
}

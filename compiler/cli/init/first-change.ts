import { diskFiles } from "../../build/disk.js";
import { callablesReached, subjectsOf } from "../../execute/diff/reach.js";
import { compile } from "../../index.js";
import { pathText } from "../../load/house/forms.js";
import { isSetting, labelOf, type Part } from "../../load/house/outline.js";
import type { Opened } from "../open.js";

export interface FirstChange {
  readonly path: string;
  readonly label: string;
  readonly before: number;
  readonly after: number;
}

const MOST_WEIGHED = 40;
const MOST_TRIED = 5;

/** One number of the base, raised by 1: if possible, a constant that affects a roll. */
export function firstChange(
  target: string,
  { ruleset, analysis, loaded: { root } }: Opened,
): FirstChange | undefined {
  const numbers = analysis.outline.flatMap((part) =>
    part.node.kind === "scalar" && /^[-+]?\d{1,6}$/.test(part.node.text) && isSetting(part, root)
      ? [{ ...part, value: Number(part.node.text) }]
      : [],
  );
  const isConstant = ({ path }: Part): boolean => path[0] === "constants" && path[2] === "value";
  const merit = (part: Part): number => {
    const reached = callablesReached(analysis, new Set(subjectsOf(part.path, analysis)));
    const isRolled = reached.some(
      (callable) => callable.kind === "rule" && callable.rolls && callable.examples.length > 0,
    );
    // A bare number, with no unit and no sign, is most often one to roll against.
    const [, name] = part.path;
    const { unit, signed } = (name && ruleset.constants.get(name)) || {};
    return (
      Number(isConstant(part)) * 4 + Number(isRolled) * 2 + Number(unit === undefined && !signed)
    );
  };
  const ranked = [...numbers.filter(isConstant), ...numbers.filter((part) => !isConstant(part))]
    .slice(0, MOST_WEIGHED)
    .map((part) => ({ ...part, merit: merit(part) }))
    .sort((a, b) => b.merit - a.merit);
  return ranked
    .slice(0, MOST_TRIED)
    .map(({ path, value }) => ({
      path: pathText(path),
      label: labelOf(path, root),
      before: value,
      after: value + 1,
    }))
    .find(({ path, after }) => compile(target, diskFiles(), { set: [`${path}=${after}`] }).ruleset);
}

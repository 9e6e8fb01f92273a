import { itemsIn, type Item } from "../../analysis/outline.js";
import { diskFiles } from "../../build/disk.js";
import { callablesReached, subjectsOf } from "../../execute/diff/reach.js";
import { compile } from "../../index.js";
import { pathText } from "../../load/house/forms.js";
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
  { ruleset, analysis }: Opened,
): FirstChange | undefined {
  const numbers = itemsIn(analysis.outline).filter(
    (item) => /^[-+]?\d{1,6}$/.test(item.text ?? "") && item.isSetting,
  );
  const isConstant = ({ path }: Item): boolean => path[0] === "constants" && path[2] === "value";
  const merit = (part: Item): number => {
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
    .map((part) => ({ part, merit: merit(part) }))
    .sort((a, b) => b.merit - a.merit);
  return ranked
    .slice(0, MOST_TRIED)
    .map(({ part: { path, label, text } }) => ({
      path: pathText(path),
      label,
      before: Number(text),
      after: Number(text) + 1,
    }))
    .find(({ path, after }) => compile(target, diskFiles(), { set: [`${path}=${after}`] }).ruleset);
}

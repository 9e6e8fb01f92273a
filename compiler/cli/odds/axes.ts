import { tidy } from "../../../runtime/arithmetic.js";
import { numberIn } from "../../check/scalars.js";
import { presetName } from "../../load/spreadsheet/rows.js";
import { withLabelsWhole } from "../../syntax/comma-list.js";
import { WrongCall } from "../failure.js";
import type { Setting, Topic } from "./topic.js";

const MOST_POINTS = 40_000;

/** One input to vary, and the values to try, as they would be typed. */
export interface Axis {
  readonly name: string;
  readonly values: readonly string[];
}

export function readAxes(typed: readonly string[], topic: Topic): Axis[] {
  const axes = typed.map((text): Axis => {
    const [name = "", written] = text.split(/=(.*)/s);
    const choices = topic.choicesOf(name);
    const values =
      written === undefined ? choices : (span(written, choices) ?? listOf(written, choices));
    if (values === undefined || values.length === 0)
      throw new WrongCall(
        `Say which values of ${name} to try, lowest first, as in --vary ${name}=1..20.`,
      );
    return { name, values: [...new Set(values)] };
  });
  if (axes.length > 2 || axes[0]?.name === (axes[1]?.name ?? ""))
    throw new WrongCall("--vary takes one input, or two different ones.");
  checkSize(axes.reduce((points, { values }) => points * values.length, 1));
  return axes;
}

/** Every combination, with the last axis running fastest. */
export function settingsOf(axes: readonly Axis[]): Setting[] {
  return axes.reduce<Setting[]>(
    (so, { name, values }) => so.flatMap((at) => values.map((typed) => [...at, { name, typed }])),
    [[]],
  );
}

function checkSize(points: number): void {
  if (points > MOST_POINTS)
    throw new WrongCall(
      `--vary tries at most ${MOST_POINTS.toLocaleString("en")} cases. Take larger steps, as in 0..100:10.`,
    );
}

/** A row of a spreadsheet may have a comma in its name. */
function listOf(text: string, choices: readonly string[] | undefined): string[] {
  const words = text.split(",").map((value) => value.trim());
  const names = new Set(choices);
  const isLabel = (label: string): boolean =>
    names.has(presetName(label, "")) && !label.split(", ").every((word) => names.has(word));
  return choices ? withLabelsWhole(words, isLabel) : words;
}

/** `1..20`, `0..100:10` or `small..large`. */
function span(text: string, choices: readonly string[] | undefined): string[] | undefined {
  const [, from = "", to = "", by = "1"] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(text) ?? [];
  if (choices?.includes(from) && choices.includes(to))
    return choices.slice(choices.indexOf(from), choices.indexOf(to) + 1);
  const [first, last, step] = [from, to, by].map(numberIn);
  if (first === undefined || last === undefined || step === undefined) return undefined;
  const length = step > 0 ? Math.floor(tidy((last - first) / step)) + 1 : 0;
  checkSize(length);
  return Array.from({ length }, (_, index) => String(tidy(first + index * step)));
}

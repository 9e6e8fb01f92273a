import { changeLine, isSetting, outlineOf } from "../../compiler/load/house/outline.js";
import { pathText } from "../../compiler/load/house/forms.js";
import { seeded } from "../../runtime/dice.js";
import { mutator } from "../fuzz/mutate.js";

/** Seeded edits to YAML. Most of the fuzzer's break a ruleset, so these add some that often do not. */
export function editor(seed: number) {
  const dice = seeded(seed);
  const below = (count: number) => dice.roll(Math.max(1, count)) - 1;
  const pick = <T>(all: readonly T[]) => all[below(all.length)];
  const mutate = mutator(seed);

  const replaceOne = (text: string, pattern: RegExp, by: (found: string) => string) => {
    const match = pick([...text.matchAll(pattern)]);
    if (match === undefined) return text;
    return text.slice(0, match.index) + by(match[0]) + text.slice(match.index + match[0].length);
  };
  /** A key with all that is indented under it. */
  const BLOCK = /^( +)\w+:.*\n(?:\1 .*\n)*/gm;
  const blockAt = (text: string) => {
    const starts = [...text.matchAll(/^ +\w+:/gm)];
    const sticky = new RegExp(BLOCK, "my");
    sticky.lastIndex = pick(starts)?.index ?? 0;
    const found = sticky.exec(text);
    return found
      ? [text.slice(0, found.index), found[0], text.slice(found.index + found[0].length)]
      : [text, "", ""];
  };
  const OPPOSITES = { true: "false", false: "true", and: "or", or: "and", ">=": "<", "==": "!=" };

  const edits: ((text: string, whole: string) => string)[] = [
    (text) => mutate(text),
    (text) => mutate(text),
    (text) => replaceOne(text, /(?<=[ [d])\d+\b/g, (n) => String(Number(n) + pick([1, 1, 2, 50]))),
    (text) => replaceOne(text, /(?<=[ [d])\d+\b/g, (n) => String(Math.max(1, Number(n) - 1))),
    (text) => replaceOne(text, /\b(true|false|and|or)\b|>=|==/g, (word) => OPPOSITES[word]),
    (text) =>
      replaceOne(text, /\b(text|summary|ruling|label|else): (?=[A-Z])/g, (key) => `${key}Now `),
    (text, whole) =>
      replaceOne(text, /\b(text|summary|ruling): (?=[A-Z])/g, (key) => {
        return `${key}See {{ ${pick(whole.match(/(?<=^ {2})\w+(?=:)/gm) ?? ["x"])} }} `;
      }),
    (text) => replaceOne(text, /\b[a-z]+_\w+/g, () => pick(text.match(/\b[a-z]+_\w+/g) ?? ["x"])),
    (text) =>
      replaceOne(text, /(?<=unit: )\w+/g, (unit) => pick([`${unit}s`, "ft", "ell", "ells"])),
    (text) => {
      const [before, , after] = blockAt(text);
      return before + after;
    },
    // A copy under a name that something else may have, or be looking for.
    (text, whole) => {
      const [before, block, after] = blockAt(text);
      const name = pick([pick(whole.match(/\b[a-z]\w{2,}/g) ?? ["x"]), `new_${below(99)}`]);
      return before + block + block.replace(/\w+/, name).replaceAll(/&\w+ /g, "") + after;
    },
    (text) => replaceOne(text, /^(?= )/gm, () => "# A comment moves all that follows.\n"),
  ];

  return {
    below,
    pick,
    /** `whole` is the text of all of the ruleset's files. */
    edit: (text: string, whole: string) => pick(edits)(text, whole),
    /** The YAML of a house rule's edits to one or two things in a base. */
    houseRule: (root, whole: string) => {
      const parts = outlineOf(root);
      const part = pick(parts.filter((each) => isSetting(each, root)));
      const named = pick(parts.filter(({ path }) => [2, 4, 6].includes(path.length)));
      const copy = changeLine({ ...named, path: named.path.with(-1, `new_${below(9)}`) });
      const [path, value] = changeLine(part).split(/(?<=^\S+): /);
      const changed = pick(edits.slice(2, 5))(` ${value}`, whole);
      const change = `change:\n  ${path}:${changed}\n`;
      const [add, remove] = [`add:\n  ${copy}\n`, `remove: [${pathText(named.path)}]\n`];
      return pick([change, change, change, add, remove, change + add]);
    },
  };
}

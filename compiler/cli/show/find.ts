import type { Analysis } from "../../analysis/index.js";
import { itemsIn, type Item } from "../../analysis/outline.js";
import { pathText, shapeOf } from "../../load/house/forms.js";
import { fail } from "../../source/stop.js";
import { closest } from "../../source/suggest.js";
import { looseScalar } from "../../source/tree.js";
import { asName } from "../../syntax/typography.js";
import { checked } from "../inputs.js";

export interface Found {
  /** What has exactly that name or path. */
  readonly named: readonly Item[];
  /** Other things that can be changed, whose path or label has every word. */
  readonly settings: readonly Item[];
  /** The paths of the things whose prose or expressions have every word. */
  readonly others: readonly string[];
}

/** A rule or table with more settings than this is named, in place of being listed. */
const MOST_LISTED = 12;

const SCENE_PARTS =
  /^scenes\.\*\.(world|between|requires|before|after|actions|ends|tactics|setups|figures\.\*\.tracks)\.\*$/;

/** The shapes of the other things that are found by their exact names. */
const NAMED_ONLY = new Set(["records.*.presets.*", "scenes.*"]);

export function find(analysis: Analysis, words: readonly string[]): Found {
  const typed = words.join(" ");
  const { span } = looseScalar(typed, "command line");
  const { item, unknown } = analysis.outline.follow(typed);
  if (item) return { named: [item], settings: [], others: [] };
  if (unknown) return checked((reporter) => fail(reporter, "unknown-path", span, unknown));

  const outline = itemsIn(analysis.outline);
  // A scene is large, so it is searched part by part.
  const things = outline.filter(({ path }) =>
    path[0] === "scenes" ? SCENE_PARTS.test(shapeOf(path)) : path.length === 2,
  );
  const name = asName(typed);
  const isNamed = ({ path }: Item): boolean =>
    path.at(-1) === name ||
    (path[0] === "scenes" && `${path[1]}.${path[3]}` === typed && path.length === 4);
  const further = outline.filter(({ path }) => NAMED_ONLY.has(shapeOf(path)));
  const nameable = [...things, ...further];
  const named = nameable.filter(isNamed);
  const wanted = wordsIn(typed);
  const has = (text: string): boolean => {
    const all = wordsIn(text);
    return wanted.length > 0 && wanted.every((word) => all.some((other) => other.startsWith(word)));
  };
  const settings: Item[] = [];
  const others: string[] = [];
  // Every path in a scene has the scene's name, so finding that says nothing.
  const isOwnName = ({ path: [section, scene] }: Item): boolean =>
    section === "scenes" && typed.split(".", 1)[0] === scene;
  for (const thing of things.filter((each) => !isNamed(each) && !isOwnName(each))) {
    const parts = thing.all.filter(
      ({ path, role }) => role !== "example" && !(path[2] === "presets" && path[3] === name),
    );
    const matching = parts.filter(
      (part) => part.isSetting && has(`${part.path.slice(1).join(" ")} ${part.label}`),
    );
    const isWholeRule = thing.path[0] === "rules" && has(`${thing.path[1]} ${thing.label}`);
    if (matching.length > 0 && matching.length <= MOST_LISTED && !isWholeRule)
      settings.push(...matching);
    else if (
      matching.length > 0 ||
      has(parts.map(({ path, text = "" }) => `${path.at(-1)} ${text}`).join(" "))
    )
      others.push(pathText(thing.path));
  }
  if (named.length + settings.length + others.length > 0) return { named, settings, others };

  const names = nameable.flatMap(({ path }) => path.slice(-1));
  const likely = closest(typed, [...names, ...names.flatMap(wordsIn)]);
  const hint =
    likely === undefined
      ? "Try another word, or give no word to see everything."
      : `Did you mean \`${likely}\`?`;
  return checked((reporter) =>
    fail(reporter, "unknown-name", span, { what: "name or word", name: typed, hint }),
  );
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

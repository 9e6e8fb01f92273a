import { diskFiles } from "../../build/disk.js";
import { resolveNames } from "../../check/lender.js";
import { focusOnUses } from "../../compile/focus.js";
import { shippedProof } from "../../compile/shipped.js";
import { load } from "../../load/index.js";
import { bundledRulesets } from "../../source/files.js";
import { stop } from "../../source/stop.js";
import { scalarAt } from "../../source/tree.js";
import { checked } from "../inputs.js";
import { open, opened } from "../open.js";
import { columns, inert, print, printJson } from "../terminal.js";
import { describe } from "./describe.js";
import { descriptionLines } from "./lines.js";
import { overviewLines, overviewOf } from "./overview.js";
import { find } from "./find.js";
import { changeLines, settingOf } from "./settings.js";

export function show(
  target: string | undefined,
  words: readonly string[],
  { json }: { readonly json?: boolean },
): void {
  const { data, lines } =
    target === undefined ? bundled() : words.length === 0 ? whole(target) : found(target, words);
  if (json) printJson(data);
  else print(inert(lines.join("\n")));
}

/** The same facts for a script and for a reader. */
interface Answer {
  readonly data: object;
  readonly lines: readonly string[];
}

function bundled(): Answer {
  const files = diskFiles();
  const rulesets = Array.from(bundledRulesets(files), ([id, path]) => ({
    id,
    title: checked(
      (reporter) =>
        scalarAt(load(path, files, reporter, { resolveNames })?.root, "title") ?? stop(),
    ).text,
  }));
  const first = rulesets[0]?.id ?? "RULESET";
  const lines = [
    "Bundled rulesets",
    ...columns(rulesets.map(({ id, title }) => [`  ${id}`, title])),
    "",
    `Look inside one:  skywright show ${first}`,
    `Change one:       skywright init my-rules --extends ${first}`,
  ];
  return { data: { rulesets }, lines };
}

function whole(target: string): Answer {
  const overview = overviewOf(open(target));
  return { data: overview, lines: overviewLines(overview, target) };
}

function found(target: string, words: readonly string[]): Answer {
  const outlined = open(target, {}, () => []);
  const { named, settings, others } = find(outlined.analysis, words);
  const proof = shippedProof(outlined.loaded, diskFiles());
  const focus =
    proof &&
    focusOnUses(
      named.map(({ path }) => path),
      outlined.loaded,
      proof,
    );
  const described =
    outlined.isWhole || named.length === 0 ? outlined : opened(outlined.refocus(focus));
  const things = named.map((item) => describe(item, described, target));
  const matches = settings.map(settingOf);
  const blocks = [
    ...things.map(descriptionLines),
    matches.length > 0
      ? changeLines(
          `${things.length > 0 ? "Also" : "Found"} for "${words.join(" ")}". To change one, paste it`,
          matches,
        )
      : [],
    others.length > 0
      ? [
          "Mentioned in (give one of these to `show` to see it)",
          ...others.map((path) => `  ${path}`),
        ]
      : [],
  ];
  const lines = blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ["", ...block] : block));
  return { data: { things, settings: matches, mentions: others }, lines };
}

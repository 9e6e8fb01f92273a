import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { listed } from "../../runtime/words.js";
import { diskFiles } from "../build/disk.js";
import { build as buildRulesets, type BuildResult, type Output } from "../build/index.js";
import type { BuildOptions } from "../build/options.js";
import { toJson } from "../source/diagnostic.js";
import { bundledRulesets } from "../source/files.js";
import { printDiagnostics } from "./diagnostics.js";
import { WrongCall } from "./failure.js";
import { progressBar } from "./progress.js";
import { inert, print, printJson, styled } from "./terminal.js";

interface Flags extends Omit<BuildOptions, "formats"> {
  readonly format?: BuildOptions["formats"];
  readonly watch?: boolean;
  readonly json?: boolean;
}

export async function build(
  named: readonly string[],
  { format, watch, json, ...flags }: Flags,
): Promise<void> {
  const targets = named.length > 0 ? [...new Set(named)] : [...bundledRulesets(diskFiles()).keys()];
  if (flags.name !== undefined && targets.length > 1)
    throw new WrongCall("--name names one package. Build one ruleset, or use --scope.");
  if (flags.against !== undefined && flags.character === undefined)
    throw new WrongCall("--against names the foes of one character. Add --character NAME.");
  const empty = Object.entries(flags).find(([, value]) => value === "");
  if (empty) throw new WrongCall(`--${empty[0]} cannot be empty.`);
  // V8 would let the heap grow fourfold before it frees the rulesets that are already written.
  setFlagsFromString("--heap-growing-percent=40");
  let advance: () => void;
  const options: BuildOptions = {
    ...flags,
    formats: format,
    onProgress(done, total) {
      if (done === 1) advance = progressBar("building", total);
      advance();
    },
  };
  if (watch) {
    const { watchAndBuild } = await import("../build/watch.js");
    await watchAndBuild(targets, options, async (results) => {
      await report(results);
      const kept = results.some(({ output }) => !output) ? "The last good build is kept. " : "";
      print(styled("dim", `${kept}Watching for changes; Ctrl+C stops.`));
    });
    return;
  }
  const results = await buildRulesets(targets, options);
  if (results.some(({ output }) => output === undefined)) process.exitCode = 1;
  if (!json) return report(results);
  printJson({
    built: results.flatMap(({ output }) => output ?? []),
    diagnostics: results.flatMap(({ diagnostics }) => diagnostics.map(toJson)),
  });
}

async function report(results: readonly BuildResult[]): Promise<void> {
  for (const result of results) {
    await printDiagnostics(result);
    const { target, output } = result;
    if (output === undefined) {
      print(`${styled("red", "not built", process.stderr)} ${inert(target)}`, process.stderr);
      continue;
    }
    const { changed, stale, folder } = output;
    const unchanged = stale.length > 0 ? "nothing to write in" : "up to date";
    print(`${styled("green", changed ? "wrote" : unchanged)} ${inert(folder)}`);
    for (const line of contentsOf(output)) print(`  ${inert(line)}`);
    if (stale.length > 0) {
      const advice = `Add ${stale.join(",")} to --format to build ${stale.length > 1 ? "them" : "it"} again.`;
      print(
        `  ${styled("yellow", "out of date:")} ${listed(stale)}, from an earlier build. ${advice}`,
      );
    }
  }
}

function contentsOf({ files, package: built, removed }: Output): string[] {
  const sheets = files.flatMap((file) => /^sheets\/([^/]+)$/.exec(file)?.[1] ?? []);
  return [
    built && `package ${built.name}@${built.version}, with its TypeScript in ${join("src", "/")}`,
    sheets.length > 0 && `${join("sheets", "/")} ${sheets.join(", ")}`,
    removed.length > 0 && `removed ${removed.length} of an earlier build's files`,
  ].filter((line) => typeof line === "string");
}

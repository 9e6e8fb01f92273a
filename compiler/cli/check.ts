import { diskFiles } from "../build/disk.js";
import { censusOf, type Census } from "../compile/census.js";
import { compileWith } from "../compile/index.js";
import { notesOn } from "../service/notes.js";
import { toJson } from "../source/diagnostic.js";
import { printDiagnostics } from "./diagnostics.js";
import { shellWord } from "./shell-word.js";
import { inert, print, printJson, styled } from "./terminal.js";

export async function check(
  targets: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  const checked = targets.map((target) => ({
    target,
    compilation: compileWith({ focus: () => [] }, target, diskFiles()),
  }));
  const compilations = checked.map(({ compilation }) => compilation);
  if (compilations.some(({ ruleset }) => ruleset === undefined)) process.exitCode = 1;
  if (json) {
    const omitted = compilations.reduce((sum, compilation) => sum + compilation.omitted, 0);
    const diagnostics = compilations.flatMap((compilation) => compilation.diagnostics.map(toJson));
    return printJson({ diagnostics, ...(omitted > 0 && { omitted }) });
  }
  for (const { target, compilation } of checked) {
    await printDiagnostics(compilation);
    const [census, { prose }] = [censusOf(compilation), compilation];
    if (census) print(`${styled("green", "ok")} ${summaryOf(census)}`);
    if (prose) for (const note of notesOn(prose, shellWord(target))) print(inert(note));
  }
}

function summaryOf({ id, rules, tables, scenes, examples }: Census): string {
  const counted = (count: number, thing: string): string =>
    `${count} ${thing}${count === 1 ? "" : "s"}`;
  const passed = examples > 0 ? `, ${counted(examples, "example")} passed` : "";
  const played = scenes > 0 ? `, ${counted(scenes, "scene")}` : "";
  return `${id}: ${counted(rules, "rule")}, ${counted(tables, "table")}${played}${passed}`;
}

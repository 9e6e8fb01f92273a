import { asWritten } from "../model/names.js";
import { diskFiles } from "../build/disk.js";
import { compile } from "../index.js";
import type { Ruleset } from "../model/ruleset.js";
import { notesOn } from "../service/notes.js";
import { toJson } from "../source/diagnostic.js";
import { printDiagnostics } from "./diagnostics.js";
import { shellWord } from "./shell-word.js";
import { inert, print, printJson, styled } from "./terminal.js";

export async function check(
  targets: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  const checked = targets.map((target) => ({ target, compilation: compile(target, diskFiles()) }));
  const compilations = checked.map(({ compilation }) => compilation);
  if (compilations.some(({ ruleset }) => ruleset === undefined)) process.exitCode = 1;
  if (json) {
    const omitted = compilations.reduce((sum, compilation) => sum + compilation.omitted, 0);
    const diagnostics = compilations.flatMap((compilation) => compilation.diagnostics.map(toJson));
    return printJson({ diagnostics, ...(omitted > 0 && { omitted }) });
  }
  for (const { target, compilation } of checked) {
    await printDiagnostics(compilation);
    const { ruleset, prose } = compilation;
    if (ruleset) print(`${styled("green", "ok")} ${summaryOf(ruleset)}`);
    if (prose) for (const note of notesOn(prose, shellWord(target))) print(inert(note));
  }
}

function summaryOf(ruleset: Ruleset): string {
  const { id, rules, tables, scenes } = ruleset;
  const examples = [...rules.values(), ...tables.values(), ...scenes.values()]
    .flatMap((each): readonly { readonly inherited: boolean }[] => each.examples)
    .filter(({ inherited }) => !inherited);
  const counted = (count: number, thing: string): string =>
    `${count} ${thing}${count === 1 ? "" : "s"}`;
  const passed = examples.length > 0 ? `, ${counted(examples.length, "example")} passed` : "";
  const played = scenes.size > 0 ? `, ${counted(scenes.size, "scene")}` : "";
  const written = asWritten(ruleset);
  return `${id}: ${counted(written.rules.length, "rule")}, ${counted(written.tables.length, "table")}${played}${passed}`;
}

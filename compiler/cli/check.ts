import { diskFiles } from "../build/disk.js";
import { compile } from "../index.js";
import type { Ruleset } from "../model/ruleset.js";
import { toJson } from "../source/diagnostic.js";
import { printDiagnostics } from "./diagnostics.js";
import { print, printJson, styled } from "./terminal.js";

export async function check(
  targets: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  const compilations = targets.map((target) => compile(target, diskFiles()));
  if (compilations.some(({ ruleset }) => ruleset === undefined)) process.exitCode = 1;
  if (json) {
    const omitted = compilations.reduce((sum, compilation) => sum + compilation.omitted, 0);
    const diagnostics = compilations.flatMap((compilation) => compilation.diagnostics.map(toJson));
    return printJson({ diagnostics, ...(omitted > 0 && { omitted }) });
  }
  for (const compilation of compilations) {
    await printDiagnostics(compilation);
    if (compilation.ruleset) print(`${styled("green", "ok")} ${summaryOf(compilation.ruleset)}`);
  }
}

function summaryOf({ id, rules, tables }: Ruleset): string {
  const examples = [...rules.values(), ...tables.values()]
    .flatMap((callable) => callable.examples)
    .filter(({ inherited }) => !inherited);
  const counted = (count: number, thing: string): string =>
    `${count} ${thing}${count === 1 ? "" : "s"}`;
  const passed = examples.length > 0 ? `, ${counted(examples.length, "example")} passed` : "";
  return `${id}: ${counted(rules.size, "rule")}, ${counted(tables.size, "table")}${passed}`;
}

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { diskFiles } from "../../compiler/build/disk.js";
import { exportName } from "../../compiler/emit/identifiers.js";
import { compile } from "../../compiler/index.js";
import { camelCase } from "../../compiler/model/names.js";
import { toJson } from "../../compiler/source/diagnostic.js";
import { bundledRulesets, memoryFiles } from "../../compiler/source/files.js";
import { scripted, seeded } from "../../runtime/dice.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const kiteDuel = fileURLToPath(new URL("../fixtures/kite-duel.yaml", import.meta.url));
export const kiteDuelText = readFileSync(kiteDuel, "utf8");
export const bundledIds = [...bundledRulesets(diskFiles()).keys()];

/** Compiles a few lines of YAML, adding a header where they have none. */
export function compileText(yaml: string) {
  const text = /^id:/m.test(yaml) ? yaml : `${yaml}\nid: test\ntitle: Test\n`;
  return compile("test.yaml", memoryFiles({ "test.yaml": text }));
}

const bundled = new Map<string, ReturnType<typeof compile>>();

/** Each bundled ruleset is compiled once, for all the tests that one process runs. */
export function compilePath(idOrPath: string) {
  const compilation = bundled.get(idOrPath) ?? compile(idOrPath, diskFiles());
  if (bundledIds.includes(idOrPath)) bundled.set(idOrPath, compilation);
  return compilation;
}

/** The program of a compilation that must have succeeded. */
export function programOf({ program, diagnostics }) {
  if (program === undefined) throw new Error(JSON.stringify(diagnostics.map(toJson), null, 2));
  return program;
}

/** The emitted functions, under the names that a package exports them by. */
export function packageOf(compilation): Record<string, never> {
  const program = programOf(compilation);
  const { rules, tables, records } = program.ruleset;
  const functions = [...rules.values(), ...tables.values()].map((callable) => [
    exportName(callable.name),
    program.functionOf(callable),
  ]);
  const presets = [...records.values()].map((record) => [
    camelCase(record.name),
    Object.fromEntries(
      [...record.presets.values()].map(({ name, value }) => [camelCase(name), value]),
    ),
  ]);
  return {
    ...Object.fromEntries(functions),
    presets: Object.fromEntries(presets),
    scripted,
    seeded,
  };
}

export function plainPackage(idOrPath: string) {
  return packageOf(compilePath(idOrPath));
}

export const cliPath = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export function node(
  args: string[],
  cwd: string,
  input = "",
): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? (error ? -1 : 0)), stdout, stderr }),
    ).stdin!.end(input);
  });
}

export function skywright(args: string[], cwd = root) {
  return node([cliPath, ...args], cwd);
}

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { publint } from "publint";
import { build, diagnosticJson } from "../../compiler/node.js";
import { writeFiles } from "../support/folders.js";
import { node, root } from "../support/index.js";

/** Builds packages where an app in `folder` finds them by name. */
export async function installInto(folder: string, targets: string[]) {
  writeFiles(folder, { "package.json": '{"type": "module"}' });
  const results = await build(targets, { out: join(folder, "node_modules"), formats: ["ts"] });
  const failed = results.find(({ output }) => output === undefined);
  if (failed) throw new Error(JSON.stringify(failed.diagnostics.map(diagnosticJson), null, 2));
}

/** What a program prints. It must succeed. */
export async function outputOf(program: string, args: string[], cwd: string) {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 })).stdout;
}

/** Runs the npm that started the tests. Its own script needs no shell, as `npm.cmd` would. */
export function npm(args: string[], cwd: string) {
  return outputOf(process.execPath, [process.env.npm_execpath!, ...args], cwd);
}

export function npmInstall(packages: string[], cwd: string) {
  return npm(["install", "--prefer-offline", "--no-audit", "--no-fund", ...packages], cwd);
}

/** Packs the package in `folder`, and gives the path of the tarball. */
export async function packed(folder: string, into: string) {
  const lines = await npm(["pack", "--pack-destination", into], folder);
  return join(into, lines.trim().split("\n").at(-1)!);
}

/** What publint and are-the-types-wrong have against a tarball. */
export async function packagingFaults(tarball: string) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: bytes.buffer } });
  const attw = join(root, "node_modules/@arethetypeswrong/cli/dist/index.js");
  const flags = ["--profile", "esm-only", "--no-definitely-typed"];
  const { status, stdout, stderr } = await node([attw, tarball, ...flags], dirname(tarball));
  // It also ends well where it finds no types at all.
  const typed = status === 0 && stdout.includes("(ESM)");
  return [...messages, ...(typed ? [] : [stdout + stderr])];
}

/** Runs a module in `folder`, and gives what it prints. */
export async function printed(folder: string, code: string, flags: string[] = []) {
  const { status, stdout, stderr } = await node([...flags, "--input-type=module"], folder, code);
  if (status !== 0) throw new Error(stderr);
  return stdout.trim();
}

/** What the TypeScript compiler has against these files: nothing, it is hoped. */
export async function typeErrors(folder: string, files: string[], options = {}) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    skipDefaultLibCheck: true,
    noEmit: true,
    target: "es2022",
    lib: ["es2022"],
    types: [],
    module: "nodenext",
    ...options,
  };
  writeFiles(folder, { "tsconfig.json": JSON.stringify({ compilerOptions, files }) });
  const { stdout, stderr } = await node([join(root, "node_modules/typescript/bin/tsc")], folder);
  return stdout + stderr;
}

export const ENTRY_POINTS = ["index", "explain", "odds", "meta", "encounter"];

/** Builds packages, and puts all of their TypeScript and their declarations through the compiler. */
export async function errorsInPackages(folder: string, targets: Record<string, string>) {
  await installInto(folder, Object.values(targets));
  const hasScenes = (id) => existsSync(join(folder, "node_modules", id, "scene.js"));
  const files = Object.keys(targets).flatMap((id) =>
    [...ENTRY_POINTS, ...(hasScenes(id) ? ["scene"] : [])].flatMap((entry) => [
      `node_modules/${id}/src/${entry}.ts`,
      `node_modules/${id}/${entry}.d.ts`,
    ]),
  );
  return typeErrors(folder, files, {
    verbatimModuleSyntax: true,
    noUncheckedIndexedAccess: true,
    lib: ["es2023"],
  });
}

#!/usr/bin/env node
// Starts the bundled main.ts from saved bytecode, which spares every command the compiling of a
// megabyte of JavaScript. V8 trusts bytecode almost blindly: it crashes on a damaged file or on
// that of another Node 20, and runs stale code. So nothing reaches it without a matching checksum.

// An `import` would also load each module's lazy parts, such as `fs.promises`.
const { mkdirSync, openSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const path = process.getBuiltinModule("node:path");
const { cachedDataVersionTag, setFlagsFromString } = process.getBuiltinModule("node:v8");
const { Script } = process.getBuiltinModule("node:vm");
const { crc32 } = process.getBuiltinModule("node:zlib");

/** V8 has bytecode only for what has run, and these commands run most of the compiler. */
const WORTH_SAVING = new Set(["check", "diff", "odds", "run"]);
const CHECKSUM_BYTES = 4;

// Node 20 optimises code so eagerly that a command spends more on that than it gains.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");

const filename = path.join(import.meta.dirname, "main.js");
const source = readFileSync(filename);

// The tag covers V8's flags and the processor's features, and `config` how this Node was built.
const { version, versions, platform, arch, config } = process;
const nodeKey = crc32(JSON.stringify([versions, platform, arch, config, cachedDataVersionTag()]));
const savedPath = path.join(import.meta.dirname, "bytecode", `${version}-${nodeKey.toString(16)}`);
const sourceKey = crc32(source, nodeKey);

const cachedData = savedBytecode();
const script = new Script(source.toString(), { filename, cachedData });
if (cachedData === undefined || script.cachedDataRejected) process.once("exit", saveBytecode);
script.runInThisContext()(createRequire(filename), import.meta.url);

function savedBytecode(): Buffer | undefined {
  try {
    const saved = readFileSync(savedPath);
    const bytecode = saved.subarray(CHECKSUM_BYTES);
    return saved.readUInt32LE() === crc32(bytecode, sourceKey) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** Two commands may save at once, or one be cut short. The checksum then fails, at no harm. */
function saveBytecode(status: number): void {
  const [command = "", ...rest] = process.argv.slice(2);
  const isHelp = rest.includes("--help") || rest.includes("-h");
  if (status !== 0 || isHelp || !WORTH_SAVING.has(command)) return;
  try {
    mkdirSync(path.dirname(savedPath), { recursive: true });
    const file = openSync(savedPath, "w");
    const bytecode = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(bytecode, sourceKey));
    writeFileSync(file, Buffer.concat([checksum, bytecode]));
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}

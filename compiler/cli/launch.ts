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

/**
 * V8 has bytecode only for what has run, and a command runs only what its ruleset needs. So the file
 * is saved again, with what it held, after each of the first few commands and targets that are new.
 */
const MOST_CALLS = 16;
const WORTH_SAVING = new Set(["check", "diff", "odds", "run", "show"]);
const CHECKSUM_BYTES = 4;

// Node 20 optimises code so eagerly that a command spends more on that than it gains.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");

const [command = "--help", ...rest] = process.argv.slice(2);
// Help needs none of the compiler, and has a bundle of its own. After another option, `-h` may be a value.
const firstOption = [command, ...rest].find((word) => word.startsWith("-"));
const isHelp = ["--help", "-h", "--version", "-V"].includes(firstOption ?? "");
const call = isHelp ? 0 : crc32(`${command} ${rest[0]}`);

const filename = path.join(import.meta.dirname, isHelp ? "help.js" : "main.js");
const source = readFileSync(filename);

// The tag covers V8's flags and the processor's features, and `config` how this Node was built.
const { version, versions, platform, arch, config } = process;
const nodeKey = crc32(JSON.stringify([versions, platform, arch, config, cachedDataVersionTag()]));
const savedName = `${version}-${nodeKey.toString(16)}${isHelp ? "-help" : ""}`;
const savedPath = path.join(import.meta.dirname, "bytecode", savedName);
const sourceKey = crc32(source, nodeKey);

const saved = readSaved();
const script = new Script(source.toString(), { filename, cachedData: saved?.bytecode });
const calls = saved && !script.cachedDataRejected ? saved.calls : [];
if ((isHelp || WORTH_SAVING.has(command)) && !calls.includes(call) && calls.length < MOST_CALLS)
  process.once("exit", save);
script.runInThisContext()(createRequire(filename), import.meta.url);

/** The file holds a checksum, a line that lists the calls which it has seen, and the bytecode. */
function readSaved(): { calls: number[]; bytecode: Buffer } | undefined {
  try {
    const bytes = readFileSync(savedPath);
    const body = bytes.subarray(CHECKSUM_BYTES);
    if (bytes.readUInt32LE() !== crc32(body, sourceKey)) return undefined;
    const end = body.indexOf("\n");
    return { calls: JSON.parse(body.toString("utf8", 0, end)), bytecode: body.subarray(end + 1) };
  } catch {
    return undefined;
  }
}

/** Two commands may save at once, or one be cut short. The checksum then fails, at no harm. */
function save(status: number): void {
  if (status !== 0) return;
  try {
    mkdirSync(path.dirname(savedPath), { recursive: true });
    const file = openSync(savedPath, "w");
    // V8 copies bytecode that does not start at a multiple of eight.
    const listed = `${JSON.stringify([...calls, call]).padEnd(251)}\n`;
    const body = Buffer.concat([Buffer.from(listed), script.createCachedData()]);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(body, sourceKey));
    writeFileSync(file, Buffer.concat([checksum, body]));
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}

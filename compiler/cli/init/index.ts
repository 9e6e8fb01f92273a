import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { diskFiles } from "../../build/disk.js";
import { withLock, writeAtomically } from "../../build/output/write.js";
import { recordFor } from "../../check/freshness.js";
import { scalarYaml } from "../../load/edit-tree.js";
import { resolveNames } from "../../check/lender.js";
import { load } from "../../load/index.js";
import { HEADER_FILE, locate } from "../../load/locate.js";
import { lockText, PROSE_LOCK } from "../../load/prose-lock.js";
import { mendedName } from "../../load/schema/report.js";
import { capitalised } from "../../model/names.js";
import { Reporter } from "../../source/diagnostic.js";
import { memoryFiles, YAML_EXTENSION } from "../../source/files.js";
import { WrongCall } from "../failure.js";
import { open } from "../open.js";
import { shellWord } from "../shell-word.js";
import { inert, print } from "../terminal.js";
import { editorSchema } from "./editor-schema.js";
import { firstChange } from "./first-change.js";
import { houseRuleText } from "./house-rule.js";
import starter from "./starter.yaml?raw";

const SCHEMA_FILE = "ruleset.schema.json";

export async function init(
  folder: string,
  { extends: targets = [] }: { readonly extends?: readonly string[] },
): Promise<void> {
  refuseOccupied(folder);
  const name = basename(resolve(folder));
  const id = mendedName(name, "-") ?? "";
  const header = `id: ${id}\ntitle: ${scalarYaml(capitalised(name.replaceAll(/[-_]+/g, " ").trim()))}\nversion: 0.1.0\n`;
  const reporter = new Reporter();
  load(HEADER_FILE, memoryFiles({ [HEADER_FILE]: header }), reporter, { resolveNames });
  if (reporter.failed) {
    throw new WrongCall(
      `\`${name}\` cannot name a ruleset. Use letters a to z, digits and hyphens, as in \`my-rules\`.`,
    );
  }
  const bases = targets.map((each) => open(each));
  if (bases.some(({ ruleset }) => ruleset.id === id)) {
    throw new WrongCall(
      `What it extends is called \`${id}\` too. Give it a name of its own, such as \`my-${id}\`.`,
    );
  }
  const [[target], [base]] = [targets, bases];
  // A house rule that combines several rulesets needs no first change of its own.
  const change = target && base && bases.length === 1 ? firstChange(target, base) : undefined;
  const parents = targets.map((each) => seenFrom(folder, each));
  const body = base ? houseRuleText(parents, base, change) : starter;
  const schema = editorSchema(bases.map(({ loaded }) => loaded.root));

  await withLock(join(folder, HEADER_FILE), async () => {
    // Another command may have got here first.
    refuseOccupied(folder);
    await writeAtomically(
      join(folder, HEADER_FILE),
      `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${header}${body}`,
    );
    await writeAtomically(join(folder, SCHEMA_FILE), `${JSON.stringify(schema, null, 2)}\n`);
    // Parents that conflict do not load until that is settled, and then there is no prose yet.
    const loaded = load(folder, diskFiles(), new Reporter(), { resolveNames });
    const record = loaded && !loaded.isPartial ? recordFor(loaded, diskFiles(), () => false) : [];
    await writeAtomically(join(folder, PROSE_LOCK), lockText(record));
  });

  const here = shellWord(folder);
  const lines = [
    `Wrote ${join(folder, HEADER_FILE)}, and a schema beside it for your editor.`,
    ...(change
      ? [
          `It makes one change, for you to keep or replace: ${change.label}, from ${change.before} to ${change.after}.`,
        ]
      : []),
    "",
    "Open it in a text editor. Then:",
    ...(bases.length > 0
      ? [
          `  skywright show ${here} WORD   finds the line to change`,
          `  skywright diff ${here}        says what your changes do`,
        ]
      : [`  skywright check ${here}       finds mistakes, and runs the examples`]),
    `  skywright build ${here}       makes the sheets and the package`,
  ];
  print(inert(lines.join("\n")));
}

/** Any YAML file in the folder would become part of the ruleset. */
function refuseOccupied(folder: string): void {
  if (!existsSync(folder)) return;
  const isTaken = (name: string): boolean =>
    YAML_EXTENSION.test(name) || name === SCHEMA_FILE || name === PROSE_LOCK;
  const taken = statSync(folder).isDirectory() ? readdirSync(folder).find(isTaken) : "";
  if (taken === undefined) return;
  throw new WrongCall(
    `\`${join(folder, taken)}\` is there already, and \`init\` never overwrites. Choose another name.`,
  );
}

/** What `extends` must say, in a file in `folder`, to mean what `target` means here. */
function seenFrom(folder: string, target: string): string {
  const files = diskFiles();
  const location = locate(target, ".", files);
  if (location === undefined) throw new WrongCall(`\`${target}\` is no longer there.`);
  const path = location.wholeFolder ? location.folder : location.header;
  const there = locate(target, folder, files);
  const isName = !existsSync(target) && there && resolve(there.header) === resolve(location.header);
  return isName ? target : relative(folder, path).replaceAll(sep, "/") || ".";
}

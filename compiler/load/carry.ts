import { child, entriesOf } from "../source/tree.js";
import { inlineYaml, itemsOf, scalarYaml } from "./edit-tree.js";
import { idOf, type Loaded } from "./loaded.js";
import { HEADER_FILE } from "./locate.js";
import { PROSE_LOCK } from "./prose-lock.js";

const PARENTS_FOLDER = "extends";

/**
 * Each file that a built package carries so that others can extend it, by its path in
 * the package's `ruleset/` folder. What it extends or imports from goes with it.
 */
export function carriedFiles(loaded: Loaded): Map<string, string | Uint8Array> {
  const carried = new Map<string, string | Uint8Array>();
  const folders = new Map<Loaded, string>();

  function carry(ruleset: Loaded, folder: string): void {
    const toParents = folder === "" ? `./${PARENTS_FOLDER}` : "..";
    const others = [...ruleset.parents, ...ruleset.imports.map(({ lender }) => lender)];
    const parents = others.map((other) => `${toParents}/${folderOf(other)}`);
    carried.set(folder + HEADER_FILE, headerText(ruleset, parents));
    const lock = ruleset.written?.lock.file;
    if (lock) carried.set(folder + PROSE_LOCK, lock.text);
    for (const { name, content } of ruleset.written?.spreadsheets ?? [])
      carried.set(folder + name, content);
    for (const { path, text } of ruleset.written?.files.slice(1) ?? []) {
      carried.set(folder + path.split(/[\\/]/).at(-1), text);
    }
  }

  function folderOf(parent: Loaded): string {
    const known = folders.get(parent);
    if (known !== undefined) return known;
    const id = idOf(parent.root);
    const name = [...folders.values()].includes(id) ? `${id}.${folders.size}` : id;
    folders.set(parent, name);
    carry(parent, `${PARENTS_FOLDER}/${name}/`);
    return name;
  }

  carry(loaded, "");
  return carried;
}

/** The header's file as it was written, but for where `extends` and `import` point. */
function headerText({ written, root, edits }: Loaded, parents: readonly string[]): string {
  if (written === undefined) {
    // Changes from the command line become a house rule with the header of what they changed.
    const header = entriesOf(root).filter(({ key }) => /^(id|title|version|text)$/.test(key.text));
    return [
      ...header.map(({ key, value }) => `${key.text}: ${inlineYaml(value)}`),
      `extends: ${parents[0]}`,
      "change:",
      ...edits.flatMap(({ typed, value }) =>
        value ? `  ${scalarYaml(typed.text)}: ${inlineYaml(value)}` : [],
      ),
      "",
    ].join("\n");
  }
  const lenders = entriesOf(child(written.root, "import")).flatMap(
    ({ value }) => child(value, "from") ?? [],
  );
  // From the last to the first, so that the earlier places hold.
  return [...itemsOf(child(written.root, "extends")), ...lenders]
    .map(({ span }, index) => ({ span, path: parents[index] }))
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce(
      (text, { span, path }) => text.slice(0, span.start) + path + text.slice(span.end),
      written.root.span.file.text,
    );
}

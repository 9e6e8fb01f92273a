import { child, entriesOf, looseScalar } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { itemsOf, scalarOf } from "../edit-tree.js";
import { HEADER_KEYS } from "../folder.js";
import type { Reading } from "../reading.js";
import { readYaml } from "../yaml/index.js";

/** What a ruleset does to its base, in the order in which it is done. */
export interface Edits {
  readonly removals: readonly Scalar[];
  readonly changes: readonly Entry[];
  /** The entries of its ordinary sections, each keyed by its whole path. */
  readonly declarations: readonly Entry[];
  readonly additions: readonly Entry[];
}

export const EDIT_KEYS = new Set(["remove", "change", "add"]);

export function editsOf(root: Mapping): Edits {
  const sections = entriesOf(root).filter(
    ({ key }) => !HEADER_KEYS.has(key.text) && !EDIT_KEYS.has(key.text),
  );
  return {
    removals: itemsOf(child(root, "remove")).filter((item) => item.kind === "scalar"),
    changes: entriesOf(child(root, "change")),
    declarations: sections.flatMap(({ key, value }) => within(key.text, value)).flatMap(declared),
    additions: entriesOf(child(root, "add")),
  };
}

/** A record with only presets is the base's record, and it is the presets that are new. */
function declared(entry: Entry): Entry[] {
  const { key, value } = entry;
  const presets = entriesOf(value).length === 1 ? child(value, "presets") : undefined;
  return presets && key.text.startsWith("records.")
    ? within(`${key.text}.presets`, presets)
    : [entry];
}

function within(path: string, node: Node): Entry[] {
  return entriesOf(node).map(({ key, value }) => ({
    key: scalarOf(`${path}.${key.text}`, key.span),
    value,
  }));
}

/** `path=value` arguments as changes. The `=` of a row's key, as in `<=0`, is part of the path. */
export function editsFromArguments(args: readonly string[], reading: Reading): Edits {
  const changes = args.flatMap((typed) => {
    const [, path, text] = /^(.+?)(?<![<>])=(.*\S.*)$/s.exec(typed) ?? [];
    const { span } = looseScalar(typed, `--set ${typed}`);
    if (path === undefined || text === undefined) {
      return reading.reporter.report("bad-set", span, { typed }) ?? [];
    }
    const value = /^\s*([["']|\{(?!\{))/.test(text)
      ? readYaml({ path: span.file.path, text: " ".repeat(path.length + 1) + text }, reading)
      : scalarOf(text.trim(), { ...span, start: typed.length - text.trimStart().length });
    return value ? [{ key: scalarOf(path, { ...span, end: path.length }), value }] : [];
  });
  return { removals: [], changes, declarations: [], additions: [] };
}

import type { Reporter } from "../../source/diagnostic.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf, type Mapping } from "../../source/tree.js";
import { scalarOf, scalarYaml } from "../edit-tree.js";
import type { Written } from "../folder.js";
import { Draft } from "../house/draft.js";
import { putTouch, type Touch } from "../house/patch.js";
import { wholeFile } from "../text.js";
import { PresetImport } from "./presets.js";
import { presetName } from "./rows.js";
import { SOURCES_KEY } from "./sources.js";

/** A ruleset with its spreadsheets' rows among its presets, and the edits that put them there. */
export function withImportedPresets(
  root: Mapping,
  { spreadsheets, unusedFiles }: Written,
  reporter: Reporter,
): { root: Mapping; touches: Touch[] } {
  const records = entriesOf(child(root, "records"));
  const names = records.map(({ key }) => key.text);
  const size = (at: string): number =>
    entriesOf(child(child(child(root, "records"), at), "presets")).length;
  for (const { name, path, readable } of unusedFiles) {
    const [record = "RECORD"] = names.toSorted((a, b) => size(b) - size(a));
    const stem = name.replace(/\.\w+$/, "");
    const file = scalarYaml(readable ? name : `${stem}.xlsx`, true);
    const source = `${presetName(stem, record) || "rows"}: {file: ${file}}`;
    const line = `records: {${record}: {${SOURCES_KEY}: {${source}}}}`;
    reporter.report("unused-file", wholeFile(path), { name, line, readable });
  }
  if (spreadsheets.length === 0) return { root, touches: [] };
  const draft = new Draft(root);
  const touches = spreadsheets.flatMap((source) => {
    const { text: name, span } = source.record;
    const record = child(child(draft.root, "records"), name);
    if (record === undefined) {
      const hint = suggest(name, names);
      return reporter.report("unknown-name", span, { what: "record", name, hint }) ?? [];
    }
    return new PresetImport(source, record, draft.root, reporter)
      .presets()
      .map(({ key, value }) => {
        const path = ["records", name, "presets", key.text];
        const touch = { path, value, typed: scalarOf(path.join("."), key.span) };
        putTouch(draft, touch);
        return touch;
      });
  });
  return { root: draft.root, touches };
}

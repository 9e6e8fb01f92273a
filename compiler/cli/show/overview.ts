import { listed } from "../../../runtime/words.js";
import { asWritten } from "../../model/names.js";
import type { Callable } from "../../model/ruleset.js";
import type { Opened } from "../open.js";
import { shellWord } from "../shell-word.js";
import { columns } from "../terminal.js";
import { changeLines, settingOf, type Setting } from "./settings.js";

interface Listed {
  readonly name: string;
  readonly label: string;
  /** A rule's or a table's inputs, an enum's values, a record's presets. */
  readonly parts: readonly string[];
}

export interface Overview extends Record<
  | "rules"
  | "requires"
  | "scenes"
  | "guidance"
  | "tables"
  | "enums"
  | "records"
  | "measures"
  | "sheets"
  | "diagrams"
  | "cards",
  readonly Listed[]
> {
  readonly id: string;
  readonly title: string;
  readonly version: string | null;
  readonly constants: readonly Setting[];
}

export function overviewOf({ ruleset, analysis }: Opened): Overview {
  const list = <T extends { name: string; label: string }>(
    all: { values(): Iterable<T> },
    parts?: (each: T) => ReadonlyMap<string, unknown>,
  ): Listed[] =>
    Array.from(all.values(), (each) => ({
      name: each.name,
      label: each.label,
      parts: [...(parts?.(each).keys() ?? [])],
    }));
  const written = asWritten(ruleset);
  const inputs = (callable: Callable) => callable.inputs;
  const constants = analysis.outline.at("constants")?.all ?? [];
  return {
    id: ruleset.id,
    title: ruleset.title,
    version: ruleset.version ?? null,
    rules: list(written.rules, inputs),
    requires: Array.from(ruleset.requires.values(), ({ name, label, rules }) => ({
      name,
      label,
      parts: rules,
    })),
    scenes: list(ruleset.scenes, ({ setups }) => setups),
    guidance: list(ruleset.guidance),
    tables: list(written.tables, inputs),
    enums: list(ruleset.enums, ({ values }) => values),
    records: list(ruleset.records, ({ presets }) => presets),
    measures: list(ruleset.measures),
    sheets: list(ruleset.presentation.sheets),
    diagrams: list(ruleset.presentation.diagrams),
    cards: Array.from(ruleset.presentation.cards, ([name, { item, lines }]) => ({
      name,
      label: item.label,
      parts: lines.map((line) => line.name),
    })),
    constants: constants
      .filter((part) => part.path[2] === "value" && part.isSetting)
      .map(settingOf),
  };
}

export function overviewLines(overview: Overview, target: string): string[] {
  const { id, title, version, constants } = overview;
  const block = (heading: string, all: readonly Listed[]): string[] =>
    all.length === 0
      ? []
      : [
          "",
          heading,
          ...columns(
            all.map(({ name, parts }) => [`  ${name}`, parts.length > 0 ? listed(parts) : ""]),
          ),
        ];
  return [
    `${title} (${id}${version === null ? "" : ` ${version}`})`,
    ...block("Rules, with their inputs", overview.rules),
    ...block("Shared requirements, with their rules", overview.requires),
    ...block("Scenes, with their setups", overview.scenes),
    ...block("Guidance", overview.guidance),
    ...block("Tables, with their inputs", overview.tables),
    ...block("Enums, with their values", overview.enums),
    ...block("Records, with their presets", overview.records),
    ...block("Measures", overview.measures),
    ...block("Sheets", overview.sheets),
    ...block("Diagrams", overview.diagrams),
    ...block("Cards, with their lines", overview.cards),
    ...(constants.length > 0
      ? ["", ...changeLines("To change a constant, paste it", constants)]
      : []),
    "",
    `To see any one of these, or to search for a word: skywright show ${shellWord(target)} NAME`,
  ];
}

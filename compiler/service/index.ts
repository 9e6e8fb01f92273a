import type { Analysis } from "../analysis/index.js";
import type { Definition, Use } from "../analysis/symbols.js";
import type { Compilation } from "../execute/compilation.js";
import { labelOf } from "../load/house/outline.js";
import { typeName } from "../model/type.js";
import type { Span } from "../source/span.js";
import { complete } from "./complete.js";
import { settingsOf, type Setting } from "./settings.js";
import type { Completion } from "./suggestion.js";

/** The name at a position. */
export interface Occurrence {
  readonly span: Span;
  readonly definition: Definition;
}

/** What an editor shows of a name under the pointer. */
export interface Hover {
  readonly start: number;
  readonly end: number;
  /** As in `rule dive(height: integer): integer`. */
  readonly signature: string;
  readonly label: string;
}

/**
 * Answers an editor's questions about one ruleset. While the files cannot be read as a ruleset, it
 * completes from the last version that could. Offsets are in UTF-16 units.
 */
export class LanguageService {
  #latest?: Analysis;
  /** Absent while the latest analysis is of older text, whose offsets no longer hold. */
  #current?: Analysis;

  update({ analysis }: Compilation): void {
    this.#current = analysis;
    this.#latest = analysis ?? this.#latest;
  }

  complete(text: string, offset: number): Completion | undefined {
    return complete(this.#latest, text, offset);
  }

  /** What a house rule could change in its base. */
  settings(): Setting[] {
    const base = this.#latest?.loaded.base;
    return base ? settingsOf(base) : [];
  }

  occurrenceAt(file: string, offset: number): Occurrence | undefined {
    const index = this.#current?.index;
    const holds = ({ span }: { readonly span: Span }): boolean =>
      span.start <= offset && offset <= span.end && span.file.path === file;
    const definition = index?.definitions.find(holds);
    return index?.uses.find(holds) ?? (definition && { span: definition.span, definition });
  }

  definition(file: string, offset: number): Definition | undefined {
    return this.occurrenceAt(file, offset)?.definition;
  }

  references(file: string, offset: number): Use[] {
    const definition = this.definition(file, offset);
    return (definition && this.#current?.index.usesOf(definition)) ?? [];
  }

  hover(file: string, offset: number): Hover | undefined {
    const [analysis, found] = [this.#current, this.occurrenceAt(file, offset)];
    if (analysis === undefined || found === undefined) return undefined;
    const { span, definition } = found;
    return {
      start: span.start,
      end: span.end,
      signature: `${definition.kind} ${definition.name}${typeText(definition, analysis)}`,
      label: labelOf(definition.path, analysis.loaded.root),
    };
  }
}

function typeText({ kind, name, type }: Definition, { model }: Analysis): string {
  const known = kind === "constant" ? model.constants.get(name)?.type : type;
  if (known) return `: ${typeName(known)}`;
  const callable =
    (kind === "rule" || kind === "table") && (model.rules.get(name) ?? model.tables.get(name));
  if (!callable) return "";
  const inputs = Array.from(
    callable.inputs.values(),
    (each) => `${each.name}: ${typeName(each.type)}`,
  );
  const isMadeUp = callable.type.kind === "record" && callable.type.record.origin;
  return `(${inputs.join(", ")})${isMadeUp ? "" : `: ${typeName(callable.type)}`}`;
}

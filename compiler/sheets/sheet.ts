import type { Program } from "../execute/program.js";
import type { Section, Sheet, Shown } from "../model/presentation.js";
import type { Named } from "../model/ruleset.js";
import { series, title as titled } from "../wording/phrase.js";
import { entryOf, groupsOf, type Group } from "./entries/index.js";
import { sharedAmong, sharedNeedsBlocks } from "./entries/needs.js";
import { frameOf } from "./frame.js";
import type { Differences } from "./house-rules.js";
import { line, linesOf, mapTables, paragraph, plainText } from "./lines.js";
import { hasMarks, isMarked, markedBlocks, markedEntry, remark, showsAll } from "./marks.js";
import type { Block, Entry, Palette, SectionModel, SheetModel } from "./model.js";
import { Footnotes, SheetContext, type Detail } from "./context.js";

/** What a house rule extends. */
export interface Base {
  readonly program: Program;
  readonly differences: Differences;
}

/** A table in the list of house rules that is longer than this keeps only its marked rows. */
const MOST_UNMARKED_ROWS = 6;

export class SheetWriter {
  readonly #sheet: Sheet;
  readonly #program: Program;
  readonly #palette: Palette;
  readonly #base?: Base;
  readonly #detail: Detail;
  readonly #footnotes = new Footnotes();
  /** The things whose changes a reader has not been shown. */
  readonly #unseen: Set<Shown>;

  constructor(sheet: Sheet, program: Program, palette: Palette, base?: Base) {
    this.#sheet = sheet;
    this.#program = program;
    this.#palette = palette;
    this.#base = base;
    this.#unseen = new Set(base?.differences.altered);
    this.#detail = sheet.quick ? "quick" : "full";
  }

  write(): SheetModel {
    const { name, title, quick, sections } = this.#sheet;
    const { ruleset } = this.#program;
    const earlier = this.#base?.program.ruleset.presentation.sheets.get(name);
    const written = sections.map((section) =>
      this.#section(
        section,
        earlier?.sections.find((each) => each.name === section.name),
      ),
    );
    return {
      name,
      kind: quick ? "quick" : "full",
      title:
        earlier?.title === title
          ? inheritedTitle(title, ruleset.title, this.#base!.program.ruleset.title)
          : title,
      blocks:
        (this.#sheet.text ?? this.#sheet.summary ?? quick)
          ? this.#prose(this.#sheet, earlier)
          : this.#prose(ruleset, undefined),
      sections: [...written, ...this.#houseRules()].filter(
        ({ blocks, entries }) => blocks.length + entries.length > 0,
      ),
      notes: this.#footnotes.notes,
      ...frameOf(ruleset, this.#palette, this.#context(this.#detail).language),
    };
  }

  #context(detail: Detail): SheetContext {
    return new SheetContext(
      this.#program,
      this.#palette,
      detail,
      detail === "full" ? this.#footnotes : undefined,
    );
  }

  #baseContext(base: Base, detail: Detail): SheetContext {
    return new SheetContext(base.program, this.#palette, detail);
  }

  #prose(part: Pick<Named, "text" | "summary">, before: Sheet | Section | undefined): Block[] {
    const blocks = this.#context(this.#detail).blocksAbout(part);
    if (this.#base === undefined || before === undefined) return blocks;
    return markedBlocks(blocks, this.#baseContext(this.#base, this.#detail).blocksAbout(before));
  }

  #section(section: Section, before: Section | undefined): SectionModel {
    const { name, label } = section;
    const entries = groupsOf(
      section,
      new Set(sharedAmong(section.show, this.#sheet.quick).keys()),
    ).map((group, index) => {
      const entry = this.#pointed(group, this.#entry(group, this.#detail));
      return index === 0 ? withoutHeading(entry, label) : entry;
    });
    const blocks = [...this.#prose(section, before), ...this.#sharedNeeds(section)];
    return { id: name, title: label, blocks, entries };
  }

  #sharedNeeds({ show }: Section): Block[] {
    const blocks = sharedNeedsBlocks(show, this.#context(this.#detail));
    const base = this.#base;
    if (base === undefined) return blocks;
    const earlier = show.flatMap((item) => base.differences.before(item) ?? []);
    return markedBlocks(blocks, sharedNeedsBlocks(earlier, this.#baseContext(base, this.#detail)));
  }

  #entry(group: Group, detail: Detail): Entry {
    const entry = entryOf(group, this.#context(detail));
    const base = this.#base;
    if (base === undefined) return entry;
    const items = group.items.flatMap((item) => base.differences.before(item) ?? []);
    const before =
      items.length > 0 ? entryOf({ ...group, items }, this.#baseContext(base, detail)) : undefined;
    return markedEntry(entry, before);
  }

  /** Where words that stand in for a rule hide a house rule, sends the reader to its working. */
  #pointed(group: Group, entry: Entry): Entry {
    const hidden: Shown[] = [];
    for (const item of group.items.filter((each) => this.#base?.differences.reaches(each))) {
      const exact =
        item.kind === "rule" &&
        this.#entry({ kind: "single", items: [item], stated: group.stated }, "exact");
      if (exact && !showsAll(entry, exact)) hidden.push(item);
      else if (hasMarks(entry)) this.#unseen.delete(item);
    }
    if (hidden.length === 0) return entry;
    for (const item of hidden) this.#unseen.add(item);
    const rules = series(
      hidden.map(({ label }) => titled(label)),
      "and",
    );
    const pointer = paragraph("pointer", remark(this.#context("exact").say("mark.see", { rules })));
    return { ...entry, blocks: [...entry.blocks, ...pointer] };
  }

  /** Whatever a house rule adds, changes or removes that the sections do not show. */
  #houseRules(): SectionModel[] {
    if (this.#base === undefined) return [];
    const { removed } = this.#base.differences;
    const isConstant = (item: Shown): number => Number(item.kind === "constant");
    const entries = groupsOf({
      show: [...this.#unseen].toSorted((a, b) => isConstant(b) - isConstant(a)),
    })
      .map((group) => shortened(this.#entry(group, "exact"), group))
      .filter(hasMarks);
    const gone = removed.map(({ label }) => label).join("; ");
    const context = this.#context("exact");
    const blocks = paragraph(
      "removed",
      gone === "" ? [] : remark(context.say("mark.removed", { things: gone })),
    );
    return [{ id: "house-rules", title: context.say("section.houseRules"), blocks, entries }];
  }
}

/** An entry less its heading, where that only repeats the section's. */
function withoutHeading(entry: Entry, label: string): Entry {
  const [first, ...rest] = entry.blocks;
  const notes = entry.title.filter(({ note }) => note);
  if (plainText(entry.title) === label) {
    if (notes.length === 0) return { ...entry, title: [], ref: "" };
    if (first?.kind === "paragraph")
      return { title: [], ref: "", blocks: [{ ...first, line: line(first.line, notes) }, ...rest] };
  }
  if (first?.kind !== "headed" || first.heading !== label) return entry;
  return { ...entry, blocks: [...paragraph(first.key, first.line.slice(2)), ...rest] };
}

/** An entry for the list of house rules. Of a record, only the presets that differ matter. */
function shortened(entry: Entry, { items }: Group): Entry {
  const isOldRecord = items[0]!.kind === "record" && !isMarked([entry.title]);
  const blocks = entry.blocks.filter((block) => !isOldRecord || isMarked(linesOf([block])));
  return { ...entry, ref: "", blocks: onlyMarkedRows(blocks) };
}

function onlyMarkedRows(blocks: readonly Block[]): Block[] {
  return mapTables(blocks, (block) => {
    const rows = block.rows.filter(({ cells }) => isMarked(cells));
    const inOrder = block.key === "outcomes";
    const whole =
      inOrder || rows.length === 0 || block.rows.length - rows.length <= MOST_UNMARKED_ROWS;
    return [whole ? block : { ...block, rows }];
  });
}

/** An inherited sheet must not be taken for the base's own, so it names the house rule too. */
function inheritedTitle(sheet: string, houseRule: string, base: string): string {
  if (houseRule === base) return sheet;
  return houseRule.startsWith(`${base}, `)
    ? sheet + houseRule.slice(base.length)
    : `${sheet}: ${houseRule}`;
}

import type { Program } from "../execute/program.js";
import type { Section, Sheet, Shown } from "../model/presentation.js";
import type { Named } from "../model/ruleset.js";
import type { MessageId } from "../wording/catalogue/index.js";
import { message, series, title as titled, type Phrase } from "../wording/phrase.js";
import { isRecordSheet, sheetsOf } from "./contents.js";
import { entryOf, groupsOf, type Group } from "./entries/index.js";
import { sharedAmong, sharedNeedsBlocks } from "./entries/needs.js";
import { frameOf } from "./frame.js";
import type { Base } from "./house-rules.js";
import { line, linesOf, mapTables, paragraph, plainText } from "./lines.js";
import { hasMarks, isMarked, markedBlocks, markedEntry } from "./marks.js";
import type { Block, Entry, Palette, SectionModel, SheetModel } from "./model.js";
import { Footnotes, SheetContext, type Detail } from "./context.js";

/** A table in the list of house rules that is longer than this keeps only its marked rows. */
const MOST_UNMARKED_ROWS = 6;

export class SheetWriter {
  readonly #sheet: Sheet;
  readonly #program: Program;
  readonly #palette: Palette;
  readonly #base?: Base;
  readonly #detail: Detail;
  readonly #footnotes = new Footnotes();
  /** The things whose changes a reader has been shown. */
  readonly #seen = new Set<Shown>();

  constructor(sheet: Sheet, program: Program, palette: Palette, base?: Base) {
    this.#sheet = sheet;
    this.#program = program;
    this.#palette = palette;
    this.#base = base;
    this.#detail = sheet.quick ? "quick" : "full";
  }

  /** With `only`, it is an excerpt of those sections, which has its own footnotes and no list of changes. */
  write(only?: readonly string[]): SheetModel {
    const { name, title, quick, sections } = this.#sheet;
    const { ruleset } = this.#program;
    const base = this.#base?.program.ruleset;
    const earlier = base?.presentation.sheets.get(name);
    const written = sections
      .filter((section) => only?.includes(section.name) ?? true)
      .map((section) =>
        this.#section(
          section,
          earlier?.sections.find((each) => each.name === section.name),
        ),
      );
    const isRecord = isRecordSheet(this.#sheet);
    return {
      name,
      kind: isRecord ? "record" : quick ? "quick" : "full",
      title:
        base && earlier?.title === title ? inheritedTitle(title, ruleset.title, base.title) : title,
      blocks:
        (this.#sheet.text ?? this.#sheet.summary ?? (quick || isRecord))
          ? this.#prose(this.#sheet, earlier)
          : this.#prose(ruleset, undefined),
      sections: [...written, ...(isRecord || only ? [] : this.#houseRules())].filter(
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
      this.#detail === "full" ? this.#footnotes : undefined,
    );
  }

  #baseContext(base: Base, detail: Detail): SheetContext {
    return new SheetContext(base.program, this.#palette, detail);
  }

  #prose(part: Pick<Named, "text" | "summary">, before: Sheet | Section | undefined): Block[] {
    const blocks = this.#context(this.#detail).blocksAbout(part);
    if (!this.#base?.marker || before === undefined) return blocks;
    return markedBlocks(
      blocks,
      this.#baseContext(this.#base, this.#detail).blocksAbout(before),
      this.#base.marker,
    );
  }

  #section(section: Section, before: Section | undefined): SectionModel {
    const { name, label } = section;
    const entries = groupsOf(
      section,
      new Set(sharedAmong(section.show, this.#sheet.quick).keys()),
    ).map((group, index) => {
      const entry = this.#entry(group, this.#detail);
      if (hasMarks(entry) || !this.#base?.marker)
        for (const item of group.items.flatMap(withKeys)) this.#seen.add(item);
      return index === 0 ? withoutHeading(entry, label) : entry;
    });
    const blocks = [
      ...this.#prose(section, before),
      ...this.#sharedNeeds(section.show, this.#detail),
    ];
    return { id: name, title: label, blocks, entries };
  }

  #sharedNeeds(show: readonly Shown[], detail: Detail): Block[] {
    const blocks = sharedNeedsBlocks(show, this.#context(detail));
    const base = this.#base;
    if (!base?.marker) return blocks;
    const earlier = show.flatMap((item) => base.differences.before(item) ?? []);
    return markedBlocks(
      blocks,
      sharedNeedsBlocks(earlier, this.#baseContext(base, detail)),
      base.marker,
    );
  }

  #entry(group: Group, detail: Detail): Entry {
    const entry = entryOf(group, this.#context(detail));
    const base = this.#base;
    if (!base?.marker || isRecordSheet(this.#sheet)) return entry;
    const { differences } = base;
    const items = group.items.flatMap((item) => {
      const before = differences.before(item);
      const isRecord = before?.kind === "record" && item.kind === "record";
      return isRecord ? differences.withNewPresets(before, item) : (before ?? []);
    });
    const before =
      items.length > 0 ? entryOf({ ...group, items }, this.#baseContext(base, detail)) : undefined;
    return markedEntry(entry, before, base.marker);
  }

  /** A changed rule as briefly as the base's sheets tell it, unless that would hide the change. */
  #shortest(group: Group): Entry {
    const [item] = group.items;
    const section = sheetsOf(this.#program.ruleset)
      .filter(({ quick }) => this.#sheet.quick || !quick)
      .flatMap(({ sections }) => sections)
      .find(({ show }) => item?.kind === "rule" && show.includes(item));
    const brief = section && { ...group, inWords: section.inWords, keep: section.keep };
    const entry = brief && this.#entry(brief, this.#detail);
    const isEnough =
      entry && (hasMarks(entry) || (item && this.#base?.differences.isOnlyReworded(item)));
    return isEnough ? entry : this.#entry(group, "full");
  }

  /** The list of changes, and in full whatever of them the sections do not show. */
  #houseRules(): SectionModel[] {
    const base = this.#base;
    if (base === undefined) return [];
    const { differences, marker } = base;
    const context = this.#context("full");
    const isNew = (item: Shown): boolean => differences.before(item) === undefined;
    const { altered } = differences;
    const unseen = altered.filter((item) => item.kind !== "constant" && !this.#seen.has(item));
    if (!marker) {
      const added = unseen.filter(isNew);
      const entries = groupsOf({ show: added }).map((group) => this.#entry(group, "full"));
      return [{ id: "more-rules", title: context.say("section.moreRules"), blocks: [], entries }];
    }
    const seen = altered.filter((item) => item.kind !== "constant" && this.#seen.has(item));
    const listed = (id: MessageId, things: readonly Phrase[]): Block[] =>
      things.length === 0
        ? []
        : paragraph(id, context.words(message(id, { things: series(things, "semicolon") })));
    const labels = (things: readonly Named[]): Phrase[] =>
      [...new Set(things.map(({ label }) => label))].map(titled);
    const removed = differences.removed.map(({ thing, rule }) =>
      rule
        ? message("changes.part", { part: titled(thing.label), rule: titled(rule.label) })
        : titled(thing.label),
    );
    const shared = this.#sharedNeeds(this.#program.ruleset.ruleOrder, "full");
    const blocks = [
      ...listed("changes.changed", labels(seen.filter((item) => !isNew(item)))),
      ...listed("changes.new", labels(seen.filter(isNew))),
      ...listed("changes.removed", removed),
      ...shared.filter((block) => isMarked(linesOf([block]))),
    ];
    const constants = altered.filter(({ kind }) => kind === "constant");
    const entries = groupsOf({ show: [...constants, ...unseen] })
      .map((group) => shortened(this.#shortest(group), group))
      .filter(hasMarks);
    return [{ id: "house-rules", title: context.say("section.houseRules"), blocks, entries }];
  }
}

/** A thing, and the enum whose values a table of it lists, each with its summary. */
function withKeys(item: Shown): Shown[] {
  const [input, ...more] = item.kind === "table" ? item.inputs.values() : [];
  return input?.type.kind === "enum" && more.length === 0 ? [item, input.type.enum] : [item];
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
  // A space parts the heading from what follows it.
  const words = first.line.slice(
    first.line.findIndex(({ text, bold }) => !bold && text === " ") + 1,
  );
  return {
    ...entry,
    blocks: [...paragraph(first.key, words.length < first.line.length ? words : []), ...rest],
  };
}

/** An entry for the list of house rules. Of a record or a scene, only the parts that differ matter. */
function shortened(entry: Entry, { items }: Group): Entry {
  const isLong = items.some(({ kind }) => kind === "record" || kind === "scene");
  const isOld = isLong && !isMarked([entry.title]);
  // The blocks of one action share the start of their keys, and stand or fall together.
  const groupOf = ({ key }: Block): string => key.replace(/\/.*/, "");
  const marked = new Set(entry.blocks.filter((block) => isMarked(linesOf([block]))).map(groupOf));
  const blocks = entry.blocks.filter((block) => !isOld || marked.has(groupOf(block)));
  return { ...entry, ref: "", blocks: onlyMarkedRows(blocks, isOld && items[0]?.kind === "scene") };
}

function onlyMarkedRows(blocks: readonly Block[], always: boolean): Block[] {
  return mapTables(blocks, (block) => {
    const rows = block.rows.filter(({ cells }) => isMarked(cells));
    const inOrder = block.key === "outcomes";
    const whole =
      inOrder ||
      rows.length === 0 ||
      (!always && block.rows.length - rows.length <= MOST_UNMARKED_ROWS);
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

import type { Logo } from "../model/presentation.js";
import type { Phrase } from "../wording/phrase.js";

/** A sheet with every word decided and no layout: plain data for HTML, Markdown and Typst. */
export interface SheetModel {
  /** The file's name, less its ending. */
  readonly name: string;
  readonly kind: "quick" | "full" | "record" | "cards";
  readonly title: string;
  /** The ruleset's title and version. */
  readonly edition: string;
  readonly blocks: readonly Block[];
  readonly sections: readonly SectionModel[];
  /** Every footnote, in order. */
  readonly notes: readonly Note[];
  readonly credits: readonly string[];
  /** The paragraphs of each licence that must travel in full, to print after the sheet's own pages. */
  readonly license: readonly string[];
  /** The tag of its language, such as "en". */
  readonly locale: string;
  /** The fixed words that a template places for itself. */
  readonly words: Readonly<
    Record<"logo" | "contents" | "source" | "rulings" | "back" | "licence", string>
  >;
  readonly palette: Palette;
  readonly logo: Logo | null;
}

export interface Palette {
  readonly accent: string;
  /** Behind headers and alternate rows. */
  readonly tint: string;
  /** Behind what a house rule changed. */
  readonly highlight: string;
  /** Whether areas are filled with colour, as against only outlined. */
  readonly filled: boolean;
}

export interface SectionModel {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly entries: readonly Entry[];
}

/** One rule, table, diagram or card. */
export interface Entry {
  /** Empty where the section's title says it all. */
  readonly title: Line;
  /** The source's heading or page. */
  readonly ref: string;
  readonly blocks: readonly Block[];
}

export type Block = Paragraph | ListBlock | TableBlock | Figure;

/** A `key` pairs a part with the same part of the base ruleset's sheet. */
interface Keyed {
  readonly key: string;
}

export interface Paragraph extends Keyed {
  /** A `headed` one opens with a run that serves as its heading. */
  readonly kind: "paragraph" | "formula" | "headed";
  /** The label in that run, where the run holds nothing else. */
  readonly heading?: string;
  readonly line: Line;
}

export interface ListBlock extends Keyed {
  readonly kind: "list";
  /** The number of the first item, or null for bullets. */
  readonly start: number | null;
  readonly items: readonly ListItem[];
}

export interface ListItem extends Keyed {
  readonly blocks: readonly Block[];
}

export interface TableBlock extends Keyed {
  readonly kind: "table";
  readonly columns: readonly Column[];
  readonly rows: readonly TableRow[];
  /** The first heading once rows and columns are exchanged; null where they must not be. */
  readonly turnedHead: string | null;
  /** On a form, how many of its last columns are boxes to write in. A form is never rearranged. */
  readonly boxes?: number;
}

export interface Column extends Keyed {
  readonly head: Line;
  readonly align: "left" | "center";
}

export interface TableRow extends Keyed {
  readonly cells: readonly Line[];
  /** A passage that runs under the cells, where a column would be too narrow for it. */
  readonly under?: Line;
}

export interface Figure extends Keyed {
  readonly kind: "figure";
  /** Its file beside a Markdown sheet. */
  readonly file: string;
  readonly svg: string;
  /** In points, where its lettering is 8 points high. */
  readonly width: number;
  readonly height: number;
  /** All that it shows, in words. */
  readonly alt: string;
}

export type Line = readonly Run[];

export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** A web or mail address that the text leads to. */
  readonly link?: string;
  /** What a house rule changed, and the remark beside it, such as "was 12". */
  readonly mark?: "changed" | "remark";
  /** The figure, dice or label that it prints. Marks compare these, and a finished sheet has none. */
  readonly value?: Phrase;
  /** The footnote that this run stands for. */
  readonly note?: Note;
}

export interface Note {
  readonly number: number;
  readonly line: Line;
}

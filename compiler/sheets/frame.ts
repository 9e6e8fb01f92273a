import type { Ruleset, Source } from "../model/ruleset.js";
import type { Language } from "../wording/language.js";
import type { Palette, SheetModel } from "./model.js";

export type Theme = "colour" | "mono";

const DEFAULT_ACCENT = "#1f4e79";
const MONO: Palette = { accent: "#000000", tint: "#ffffff", highlight: "#ffffff", filled: false };

export function paletteOf({ presentation }: Ruleset, theme: Theme = "colour"): Palette {
  if (theme === "mono") return MONO;
  const accent = darkened(presentation.style.accent ?? DEFAULT_ACCENT);
  return { accent, tint: paled(accent, 0.92), highlight: "#ffee99", filled: true };
}

/** The red, green and blue of "#rrggbb". */
function channelsOf(colour: string): [number, number, number] {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

function colourOf(channels: readonly number[]): string {
  return `#${channels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;
}

/** A colour mixed with white: at 1 it is white. */
export function paled(colour: string, share: number): string {
  return colourOf(channelsOf(colour).map((level) => level + (255 - level) * share));
}

/** The colour, made just dark enough to read against white (a contrast of 4.5 to 1). */
function darkened(colour: string): string {
  const channels = channelsOf(colour);
  const [red, green, blue] = channels;
  const linear = (level: number): number => (level / 255) ** 2.2;
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const scale = Math.min(1, (0.18 / luminance) ** (1 / 2.2));
  return colourOf(channels.map((level) => level * scale));
}

/** What every sheet of a ruleset carries. */
export function frameOf(
  ruleset: Ruleset,
  palette: Palette,
  language: Language,
): Pick<SheetModel, "locale" | "words" | "edition" | "credits" | "license" | "palette" | "logo"> {
  const { title, version, sources, presentation } = ruleset;
  return {
    locale: language.locale,
    words: {
      logo: language.say("frame.logo"),
      contents: language.say("frame.contents"),
      source: language.say("frame.source"),
      rulings: language.say("frame.rulings"),
      back: language.say("frame.back"),
      licence: language.say("frame.licence"),
    },
    edition: version === undefined ? title : language.say("frame.edition", { title, version }),
    credits: [
      ...new Set([
        ...sources.map((source) => creditOf(source, language)),
        ...(ruleset.translation?.notices ?? []),
      ]),
    ].filter((credit) => credit !== ""),
    license: licenseParagraphs(sources),
    palette,
    logo: presentation.style.logo ?? null,
  };
}

function creditOf(
  { credit, title, author, publisher, year, license }: Source,
  language: Language,
): string {
  const work = [title, author, publisher, year].filter(Boolean).join(", ");
  const words = (credit ?? (work && language.say("frame.credit", { work }))).replaceAll(
    /\s+/g,
    " ",
  );
  return license && !words.includes(license)
    ? language.say("frame.licensed", { credit: words, licence: license.replace(/\.$/, "") }).trim()
    : words;
}

function licenseParagraphs(sources: readonly Source[]): string[] {
  return [...new Set(sources.map(({ licenseText }) => licenseText ?? ""))]
    .flatMap((text) => text.split(/\n\s*\n/))
    .map((words) => words.replaceAll(/\s+/g, " ").trim())
    .filter((words) => words !== "");
}

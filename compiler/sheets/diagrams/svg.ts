import Handlebars from "handlebars";

/** Every diagram is this wide, in points, which fits the narrowest column. */
export const WIDTH = 230;
export const LINE_HEIGHT = 9.5;
export const INK = "#1a1a1a";
const FONT_SIZE = 8;
/** A little wide of the mark, to allow for a browser's own font. */
export const LETTER_WIDTH = 4;

export interface Drawing {
  /** For a picture that is not set on a sheet, and so may be wider. */
  readonly width?: number;
  readonly height: number;
  readonly shapes: readonly string[];
}

/** A name, printed bold, and what is said of it. */
export interface Caption {
  readonly name: string;
  readonly note: string;
}

type Attributes = Readonly<Record<string, string | number>>;

export function shape(tag: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === "number" ? tidy(value) : escaped(value)}"`,
  );
  return `<${tag}${written.join("")}${content === undefined ? "/>" : `>${content}</${tag}>`}`;
}

/** Path data, with its numbers rounded. */
export function path(strings: TemplateStringsArray, ...numbers: readonly number[]): string {
  return String.raw(strings, ...numbers.map(tidy));
}

function tidy(value: number): string {
  return String(Number(value.toFixed(1)));
}

function escaped(words: string): string {
  // XML has no way to hold a control character.
  return Handlebars.escapeExpression(words.replaceAll(/\p{Cc}/gu, " "));
}

export function text(x: number, y: number, words: string, attributes: Attributes = {}): string {
  return shape("text", { x, y, ...attributes }, escaped(words));
}

/** Lines no longer than `width`; a word that is longer is cut. */
export function wrapped(words: string, width: number): string[] {
  const most = Math.floor(width / LETTER_WIDTH);
  const pattern = new RegExp(String.raw`\S.{0,${most - 1}}(?= |$)|\S{${most}}`, "gu");
  return words.replaceAll(/\s+/g, " ").trim().match(pattern) ?? [];
}

/** A caption laid out in `width`: its size, and its shapes once it is given a place. */
export function captionBox(
  { name, note }: Caption,
  width: number,
): { width: number; height: number; at(x: number, top: number, anchor?: string): string[] } {
  const names = wrapped(name, width);
  const lines = [...names, ...wrapped(note, width)];
  return {
    width: lines.reduce((most, { length }) => Math.max(most, length), 0) * LETTER_WIDTH,
    height: lines.length * LINE_HEIGHT,
    at: (x, top, anchor = "start") =>
      lines.map((words, index) =>
        text(x, top + FONT_SIZE + index * LINE_HEIGHT, words, {
          ...(anchor !== "start" && { "text-anchor": anchor }),
          ...(index < names.length && { "font-weight": "bold" }),
        }),
      ),
  };
}

/** An arrowhead whose tip is at (x, y), pointing `degrees` clockwise from the top. */
export function arrowhead(
  x: number,
  y: number,
  degrees: number,
  size: number,
  fill: string,
): string {
  return shape("path", {
    d: path`M0 0L${size * 0.4} ${size}L0 ${size * 0.75}L${-size * 0.4} ${size}Z`,
    transform: path`translate(${x} ${y}) rotate(${degrees})`,
    fill,
  });
}

export function svgOf({ width = WIDTH, height, shapes }: Drawing, alt: string): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: path`0 0 ${width} ${height}`,
    width: width * 2,
    height: height * 2,
    role: "img",
    "aria-label": alt,
    "font-family": "sans-serif",
    "font-size": FONT_SIZE,
    fill: INK,
  };
  const paper = shape("rect", { width, height, fill: "#ffffff" });
  return shape("svg", attributes, ["", paper, ...shapes, ""].join("\n"));
}

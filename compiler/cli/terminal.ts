import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";

/** Control characters, and the marks that reverse the direction of text. */
const OBEYED = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a ruleset, with nothing in it that a terminal would obey. */
export function inert(text: string): string {
  return text.replaceAll(OBEYED, "�");
}

/** Coloured only for a terminal that wants it. The text is made inert first. */
export function styled(
  style: Style,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, inert(text)) : inert(text);
}

type Output = typeof process.stdout | typeof process.stderr;

/** Node's own stream ignores a short write to a file, which would hide a full disk. */
export function write(text: string, stream: Output = process.stdout): void {
  if (!fstatSync(stream.fd).isFile()) return void stream.write(text);
  try {
    writeFileSync(stream.fd, text);
  } catch (error) {
    stream.emit("error", error);
  }
}

/** Prints a line that is already inert. */
export function print(line: string, stream?: Output): void {
  write(`${line}\n`, stream);
}

/** JSON that reads back the same, with nothing in it that a terminal would obey. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll(
    OBEYED,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printJson(value: unknown): void {
  print(jsonText(value));
}

/** Rows as aligned columns. Those in `right` are numbers, and are set flush right. */
export function columns(
  rows: readonly (readonly string[])[],
  right: ReadonlySet<number> = new Set(),
): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  const padded = (cell: string, index: number): string =>
    right.has(index) ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  return rows.map((row) => inert(row.map(padded).join("  ").trimEnd()));
}

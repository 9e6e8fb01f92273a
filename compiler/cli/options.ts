import { InvalidArgumentError, Option } from "commander";

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (/^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export const setOption = (): Option =>
  new Option(
    "--set <path=value>",
    "try a change without writing a house rule; may be repeated",
  ).argParser(collect);

export const jsonOption = (): Option => new Option("--json", "print one JSON value");

export const inputOption = (): Option =>
  new Option("--input <json>", "the inputs as a JSON object");

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  skywright ${line}`).join("\n")}`;
}

import { localeOf } from "../build/translation/index.js";
import { InvalidArgumentError, Option, type Command } from "commander";
import { listed } from "../../runtime/words.js";

/** An option that may be given several times. `gather` adds each value to those before it. */
export class RepeatableOption extends Option {
  constructor(flags: string, description: string, gather = collect) {
    super(flags, description);
    this.argParser(gather);
  }
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Commander lets a second value of an option replace the first. Here it is a wrong call. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.isBoolean() || option instanceof RepeatableOption) continue;
    const given = new Set<string>();
    command.on(`option:${option.name()}`, (value: string) => {
      if (given.add(value).size > 1)
        command.error(
          `error: ${option.long} takes one value, and was given ${listed([...given])}.`,
        );
    });
  }
  command.commands.forEach(refuseRepeats);
}

export function wholeNumber(text: string): number {
  if (/^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export const setOption = (): Option =>
  new RepeatableOption(
    "--set <path=value>",
    "try a change without writing a house rule; may be repeated",
  );

export const languageOption = (): Option =>
  new Option("--language <tag>", "a language, such as de, fr, es or pt-BR").argParser((typed) => {
    const locale = localeOf(typed);
    if (locale === undefined)
      throw new InvalidArgumentError("It must be a tag such as de or pt-BR.");
    return locale;
  });

export const unitsOption = (): Option =>
  new Option("--units <system>", "show figures in another system of units, such as metric");

export const seedOption = (): Option =>
  new Option("--seed <n>", "roll the same dice again").argParser(wholeNumber).conflicts("dice");

export const diceOption = (): Option =>
  new Option("--dice <faces>", "use these faces, in order, such as 3,4").argParser((text) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(wholeNumber),
  );

export const jsonOption = (): Option => new Option("--json", "print one JSON value");

export const inputOption = (): Option =>
  new Option("--input <json>", "the inputs as a JSON object");

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  skywright ${line}`).join("\n")}`;
}

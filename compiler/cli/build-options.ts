import { InvalidArgumentError, Option, type Command } from "commander";
import { listed } from "../../runtime/words.js";
import { FORMAT_NAMES, type Format } from "../build/formats/index.js";
import { DEFAULT_OUT } from "../build/options.js";
import { LAYOUTS, PAPERS, THEMES } from "../build/sheet-options.js";
import {
  examples,
  jsonOption,
  languageOption,
  RepeatableOption,
  setOption,
  unitsOption,
} from "./options.js";

function commaList(text: string, earlier: readonly string[] = []): string[] {
  const items = text.split(",").map((item) => item.trim());
  return [...earlier, ...items.filter(Boolean)];
}

function formatList(text: string, earlier?: readonly string[]): Format[] {
  const named = commaList(text.toLowerCase(), earlier);
  const formats = FORMAT_NAMES.filter((format) => named.includes(format));
  if (formats.length > 0 && formats.length === new Set(named).size) return formats;
  throw new InvalidArgumentError(`The formats are ${listed(FORMAT_NAMES)}.`);
}

export function declareBuild(command: Command): void {
  command
    .description("write a ruleset's package, sheets and play page")
    .option("--out <folder>", "each ruleset goes in <folder>/<id>", DEFAULT_OUT)
    .addOption(
      new RepeatableOption(
        "--format <list>",
        `some of ${FORMAT_NAMES.join(",")}, where ts is the package; else all`,
        formatList,
      ),
    )
    .addOption(setOption())
    .addOption(languageOption())
    .addOption(unitsOption())
    .addOption(new Option("--watch", "build again on every save").conflicts("json"))
    .addOption(jsonOption())
    .optionsGroup("Package:")
    .option("--name <name>", "its name, in place of the ruleset's id")
    .option("--scope <scope>", "an npm scope to go before its name, such as @my-table")
    .optionsGroup("Sheets:")
    .addOption(new Option("--paper <size>", "a4 unless given").choices(PAPERS))
    .addOption(new Option("--layout <layout>", "screen gives landscape panels").choices(LAYOUTS))
    .addOption(new Option("--theme <theme>", "mono saves ink").choices(THEMES))
    .addOption(
      new RepeatableOption(
        "--for <presets>",
        "print a card for each; a record's name means all of its presets",
        commaList,
      ),
    )
    .option("--character <preset>", "print a page with its own numbers, moves and chances")
    .addOption(new RepeatableOption("--against <presets>", "the foes of that page", commaList))
    .option("--no-marks", "print a house rule as a clean book, with no list of changes")
    .option("--font <path>", "a font file for the PDFs, or a folder with one family")
    .option("--templates <folder>", "your own templates, in place of the built-in ones")
    .addHelpText(
      "after",
      examples(
        "build",
        "build my-rules --format pdf --paper letter",
        "build kite-duel.yaml --format pdf --character swift --against barge",
        "build my-rules --watch",
        "build kite-duel.yaml --format ts --scope @my-table --out packages",
      ),
    )
    .action(async (targets, options) => (await import("./build.js")).build(targets, options));
}

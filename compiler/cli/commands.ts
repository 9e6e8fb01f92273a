import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { declareBuild } from "./build-options.js";
import {
  diceOption,
  examples,
  inputOption,
  jsonOption,
  languageOption,
  refuseRepeats,
  RepeatableOption,
  seedOption,
  setOption,
  unitsOption,
  wholeNumber,
} from "./options.js";
import { declareScene } from "./scene/declare.js";
import { inert, write } from "./terminal.js";

const RULESET = "a bundled id, a YAML file or a folder";

/** Every command and option. Each command's code is loaded only when it is run. */
export function commands(): Command {
  const program = new Command("skywright")
    .description(
      "Compiles tabletop rules from YAML to a typed package, exact odds and printable sheets.",
    )
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: (text) => write(inert(text), process.stderr) })
    .showHelpAfterError("(add --help to see how it is called)")
    .addHelpText(
      "after",
      examples("show", "init my-rules --extends RULESET", "check my-rules", "build my-rules"),
    );

  declareBuild(
    program.command("build").argument("[rulesets...]", `${RULESET}; else every bundled one`),
  );

  program
    .command("check")
    .description("check names, types and tables, and run the examples")
    .argument("<rulesets...>", RULESET)
    .addOption(jsonOption())
    .addHelpText("after", examples("check kite-duel.yaml", "check my-rules --json"))
    .action(async (targets, options) => (await import("./check.js")).check(targets, options));

  program
    .command("accept")
    .description("record the logic that prose was written for, once you have reread it")
    .argument("<ruleset>", "a YAML file or a folder")
    .argument("[paths...]", "stale prose that is still true, or the rules that hold it")
    .option("--all", "accept all stale prose")
    .addHelpText("after", examples("accept my-game", "accept my-game rules.close_in.summary"))
    .action(async (target, paths, options) =>
      (await import("./accept.js")).accept(target, paths, options),
    );

  program
    .command("translate")
    .description("write or update the PO file of a ruleset's words, for a translator")
    .argument("<ruleset>", "a YAML file or a folder")
    .addOption(languageOption().makeOptionMandatory())
    .addHelpText("after", examples("translate my-rules --language de"))
    .action(async (target, options) => (await import("./translate.js")).translate(target, options));

  const onRule = (name: string, rule = "a rule or a table"): Command =>
    program
      .command(name)
      .argument("<ruleset>", RULESET)
      .argument("<rule>", rule)
      .argument(
        "[inputs...]",
        "name=value; `kite=swift kite.speed=60` is a preset with a field changed",
      )
      .addOption(inputOption())
      .addOption(setOption())
      .addOption(jsonOption());

  onRule("run")
    .description("run one rule, or look something up in a table")
    .addOption(seedOption())
    .addOption(diceOption())
    .option("--explain", "say how the result came about")
    .addOption(languageOption())
    .addOption(unitsOption())
    .option("--state <file>", "carry values from one run to the next in this file, and log each")
    .option("--redo", "with --state, run this in place of the last step")
    .addHelpText(
      "after",
      examples(
        "run kite-duel.yaml wind mph=12",
        "run kite-duel.yaml close_in kite=swift foe=barge range=far --dice 10,10 --explain",
      ),
    )
    .action(async (target, rule, inputs, options) =>
      (await import("./run.js")).run(target, rule, inputs, options),
    );

  onRule("odds", "a rule, a table, or a whole scene as SCENE.SETUP")
    .description("work out the exact chances of a rule's results, or of who wins a scene")
    .option(
      "--of <field>",
      "a field of the result, by default `outcome`; for a scene `winner`, `ending`, `rounds` or a path; a,b for each combination",
    )
    .addOption(
      new RepeatableOption(
        "--vary <name[=values]>",
        "sweep an input over 1..20, 0..100:10 or a,b,c, or over its whole enum, presets or tactics; at most twice",
      ),
    )
    .addOption(new RepeatableOption("--average <name>", "average over an input that is varied"))
    .option("--sort", "put the varied cases in order, highest first")
    .option("--focus <value>", "the value whose chance is sorted by, and shown in a heat map")
    .option("--csv <file>", "save the table")
    .option("--svg <file>", "save a chart, or a heat map of two varied inputs")
    .option(
      "--simulate <n>",
      "estimate from n random runs, where exact odds are too much work",
      wholeNumber,
    )
    .option("--seed <n>", "the seed of --simulate", wholeNumber)
    .option("--max-states <n>", "the most states with which to solve a scene", wholeNumber)
    .option("--threads <n>", "the threads for --simulate and --vary; else as needed", wholeNumber)
    .addHelpText(
      "after",
      examples(
        "odds kite-duel.yaml close_in kite=swift foe=barge range=far",
        "odds kite-duel.yaml close_in kite=swift foe=barge range=far --of damage",
        "odds kite-duel.yaml close_in kite=swift range=far --vary foe --vary kite.speed=30..90:30",
        "odds kite-skirmish.yaml skirmish.duel red.tactic=best",
        "odds kite-skirmish.yaml skirmish.duel --vary red.is --vary blue.is --average blue.is --sort",
      ),
    )
    .action(async (target, rule, inputs, options) =>
      (await import("./odds/index.js")).odds(target, rule, inputs, options),
    );

  declareScene(program.command("scene"));

  program
    .command("show")
    .description("list what there is, and the lines that a house rule can change")
    .argument("[ruleset]", `${RULESET}; with none, the bundled rulesets are listed`)
    .argument("[words...]", "a name, a path, or words to search for")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "show",
        "show kite-duel.yaml",
        "show kite-duel.yaml close_in",
        "show kite-duel.yaml stall",
      ),
    )
    .action(async (target, words, options) =>
      (await import("./show/index.js")).show(target, words, options),
    );

  program
    .command("init")
    .description("start a house rule or a new ruleset, in a folder of its own")
    .argument("<name>", "the folder to make")
    .addOption(
      new RepeatableOption(
        "--extends <ruleset>",
        "the ruleset to change; may be repeated, to combine several",
      ),
    )
    .addHelpText("after", examples("init my-rules --extends kite-duel.yaml", "init my-game"))
    .action(async (name, options) => (await import("./init/index.js")).init(name, options));

  program
    .command("diff")
    .description("say what a house rule changes, and what that does to examples and odds")
    .argument("<ruleset>", `${RULESET}; alone, it is compared with what it extends`)
    .argument("[newer]", "a second ruleset, to compare with the first")
    .addOption(setOption())
    .option("--no-setups", "leave out who wins each scene, which can take some seconds")
    .option("--changeset [folder]", "write the result as a changeset, in .changeset by default")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "diff my-rules",
        "diff kite-duel.yaml --set constants.stall_dc=14",
        "diff old-rules my-rules --changeset",
      ),
    )
    .action(async (first, second, options) =>
      (await import("./diff.js")).diff(first, second, options),
    );

  program
    .command("dev")
    .description("open the workbench on your files: a live sheet, play page, odds and diff")
    .argument("<ruleset>", RULESET)
    .option("--port <n>", "the port on localhost; 0 takes any that is free", wholeNumber, 4810)
    .addHelpText("after", examples("dev my-rules"))
    .action(async (target, options) => (await import("./dev.js")).dev(target, options));

  program
    .command("lsp")
    .description("run the language server for an editor, over standard input and output")
    .option("--stdio", "changes nothing; some editors pass it")
    .action(async () => (await import("../lsp/server.js")).serve());

  program
    .command("site")
    .description("write trackers, sheets and the workbench for any static host, to use offline")
    .argument("[rulesets...]", "files, folders or ids; with none, the bundled ones")
    .option("--out <dir>", "the folder to write", "site")
    .addHelpText("after", examples("site my-rules", "site --out public"))
    .action(async (targets, options) => (await import("./site.js")).site(targets, options));

  refuseRepeats(program);
  return program;
}

import { Option, type Command } from "commander";
import {
  diceOption,
  examples,
  jsonOption,
  RepeatableOption,
  seedOption,
  setOption,
  wholeNumber,
} from "../options.js";

const commands = () => import("./index.js");

/** The `scene` commands and their options. */
export function declareScene(scene: Command): void {
  scene
    .description("play a whole scene, a command at a time, in a saved game")
    .addHelpText(
      "after",
      examples(
        "scene start game.json kite-skirmish.yaml skirmish.duel",
        "scene act game.json close_in",
        "scene status game.json",
      ),
    );
  const onGame = (name: string, description: string): Command =>
    scene
      .command(name)
      .description(description)
      .argument("<file>", "the saved game")
      .addOption(jsonOption());
  const rolling = (command: Command): Command =>
    command
      .addOption(diceOption())
      .addOption(seedOption())
      .option("--explain", "say how each rule that ran came to its result");
  const rulesetOption = (): Option =>
    new Option("--ruleset <ruleset>", "where the game's rules are now, if they have moved");

  rolling(onGame("start", "begin a scene in a new file"))
    .argument("<ruleset>", "a bundled id, a YAML file or a folder")
    .argument("<scene>", "a scene, or one of its setups as SCENE.SETUP")
    .argument("[values...]", "NAME=PRESET adds a figure, and PATH=VALUE gives a value")
    .addOption(setOption())
    .option("--replace", "start over a game that is already in the file")
    .addHelpText(
      "after",
      examples(
        "scene start game.json kite-skirmish.yaml skirmish.duel blue.line=6",
        "scene start game.json kite-skirmish.yaml skirmish red=swift blue=barge red.blue.range=near",
      ),
    )
    .action(async (file, target, name, pairs, options) =>
      (await commands()).start(file, target, name, pairs, options),
    );

  rolling(onGame("act", "act for whoever must choose"))
    .argument("[action]", "an action, or `decline`; with none, the figure's tactic chooses")
    .argument("[choices...]", "target=NAME, and choice=value")
    .option("--force", "take an action that is closed, as the game master's ruling")
    .addOption(rulesetOption())
    .addHelpText(
      "after",
      examples("scene act game.json cut target=blue diving=yes --dice 14,3", "scene act game.json"),
    )
    .action(async (file, action, pairs, options) =>
      (await commands()).act(file, action, pairs, options),
    );

  onGame("status", "show the figures, who must choose, and what is open")
    .option("--all", "list every value, by the path that sets it")
    .addOption(rulesetOption())
    .addHelpText("after", examples("scene status game.json"))
    .action(async (file, options) => (await commands()).status(file, options));

  rolling(onGame("set", "change a value, add a figure, end a turn or take a figure out"))
    .argument("[values...]", "PATH=VALUE changes a value, and NAME=PRESET adds a figure")
    .option("--end-turn", "end the turn, and drop any reaction that is waiting")
    .addOption(new RepeatableOption("--take-out <name>", "take a figure out; may be repeated"))
    .addOption(rulesetOption())
    .addHelpText(
      "after",
      examples(
        "scene set game.json blue.line=3 green=barge green.side=blue",
        "scene set game.json --take-out green --end-turn",
      ),
    )
    .action(async (file, pairs, options) => (await commands()).set(file, pairs, options));

  onGame("odds", "rank the actions that are open, by the chances after each")
    .option("--all", "list every way to take each action, however many there are")
    .option("--simulate <n>", "estimate from n random games after each action", wholeNumber)
    .option("--seed <n>", "the seed of an estimate; 1 unless given", wholeNumber)
    .option("--max-states <n>", "estimate past this many states; 300000 unless given", wholeNumber)
    .addOption(rulesetOption())
    .addHelpText("after", examples("scene odds game.json"))
    .action(async (file, options) => (await import("./odds.js")).odds(file, options));

  onGame("undo", "take back the last command")
    .addOption(rulesetOption())
    .addHelpText("after", examples("scene undo game.json"))
    .action(async (file, options) => (await commands()).undo(file, options));

  onGame("log", "tell what has happened, in any saved game or encounter")
    .option("--all", "include bookkeeping, such as the budgets that each turn restores")
    .addOption(rulesetOption())
    .addHelpText("after", examples("scene log game.json"))
    .action(async (file, options) => (await import("./log.js")).log(file, options));
}

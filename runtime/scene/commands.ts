import { badInput, ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import type { NamedMeta } from "../meta.js";
import { validValue } from "../validate.js";
import type { Fields } from "../value.js";
import { listed } from "../words.js";
import { isSameHeld, type Figure, type Held } from "./figure.js";
import type { Game } from "./game.js";
import type { Action } from "./link-action.js";
import type { ActionMeta } from "./meta.js";
import type { Move, Prompt } from "./move.js";
import {
  copyOf,
  defaultOrEvery,
  draft,
  isFor,
  mayFinish,
  reasonsAgainst,
  someCombination,
  targetsOf,
  waived,
  type Pick,
} from "./openness.js";
import { NO_TARGET, whyClosed } from "./options.js";
import { figureNamed, held, plain, type SceneRules } from "./state.js";

/** An action for whoever must choose. A lone target need not be named. */
export interface Command<Action = string, Choices = Fields> {
  readonly action: Action;
  readonly target?: string | null;
  readonly choices?: Choices;
}

/** The move that a command asks for. It throws, with the reasons, unless that is open and complete. */
export function moveOf(
  rules: SceneRules,
  game: Game,
  prompt: Prompt,
  command: Command,
  isForced = false,
): Move {
  const { about } = rules;
  const { action: key, choices = {} } = command;
  const described = own(about.actions, key);
  if (described === undefined)
    throw badInput(about.name, "the action", listed(Object.keys(about.actions), "or"), key);
  if (!isObject(choices)) throw badInput(described.name, "choices", "an object", choices);
  const action = isForced ? waived(game.action(key)) : game.action(key);
  const closed = (reasons: readonly string[]): Error => {
    const message = `${prompt.figure.name} cannot take ${described.name}${isForced ? ", even by a ruling" : ""}. ${reasons.join(" ")}`;
    return Object.assign(ruleError("closed-action", message), { reasons });
  };
  const misplaced = whyNotNow(rules, game, prompt, action);
  if (misplaced !== undefined) throw closed([misplaced]);

  const said = saidChoices(rules, game, prompt, described, command);
  const outside: string[] = [];
  const pick: Pick = (choice, values, move) => {
    if (!said.has(choice.key)) return defaultOrEvery(choice, values, move);
    const found = values.filter((value) => isSameHeld(value, said.get(choice.key)));
    if (found.length === 0)
      outside.push(`${nameOf(described, choice.key)} must be ${valuesInWords(values)}.`);
    return found;
  };
  const drafts = candidates(game, prompt, described, command).map((target) =>
    draft(game, action, prompt, target),
  );
  const reasons = new Set(drafts.length === 0 ? [NO_TARGET] : []);
  const open: Move[] = [];
  for (const move of drafts) {
    const [barred, before] = [reasonsAgainst(move.action.requires, move), open.length];
    if (barred.length === 0)
      someCombination(move, prompt, pick, () => mayFinish(move) && open.push(copyOf(move)) < 0);
    if (open.length > before) continue;
    const found =
      barred.length > 0 ? barred : outside.length > 0 ? outside : whyClosed(move, prompt, pick);
    for (const reason of found) reasons.add(reason);
  }
  const [move] = open;
  if (move === undefined) throw closed([...reasons]);
  askForWhatIsUnsaid(described, open);
  return move;
}

function whyNotNow(
  { about }: SceneRules,
  game: Game,
  prompt: Prompt,
  action: Action,
): string | undefined {
  if (!prompt.actions.includes(action.key)) {
    if (prompt.reason === "turn") return "It happens only when something leads to it.";
    const names = prompt.actions.map((each) => own(about.actions, each)?.name ?? each);
    return `First it must ${prompt.reason === "offer" ? "decline or take" : "take"} ${listed(names, "or")}.`;
  }
  if (isFor(game, action, prompt)) return undefined;
  return action.by && !action.by.includes(prompt.figure.kind)
    ? `It is only for the kind ${listed(action.by, "or")}.`
    : `It is only for the phase ${listed(action.phases ?? [], "or")}.`;
}

function saidChoices(
  { meta }: SceneRules,
  game: Game,
  prompt: Prompt,
  described: ActionMeta,
  { action, choices = {} }: Command,
): Map<string, Held> {
  const free = (game.action(action).choices ?? [])
    .filter(({ key, values }) => values && !Object.hasOwn(prompt.given, key))
    .map(({ key }) => key);
  const said = Object.entries(choices).filter(([, value]) => value !== undefined);
  return new Map(
    said.map(([key, value]) => {
      const field = described.choices.find((choice) => choice.key === key && free.includes(key));
      if (field)
        return [key, held(game, field.type, validValue(meta, described.name, field, value, key))];
      const others = listed(free.map((each) => nameOf(described, each))) || "nothing";
      throw ruleError(
        "bad-input",
        `${described.name}: ${nameOf(described, key)} is not to be chosen here. What is: ${others}.`,
      );
    }),
  );
}

function candidates(
  game: Game,
  prompt: Prompt,
  { name }: NamedMeta,
  { action: key, target }: Command,
): Figure[] {
  const action = game.action(key);
  const all = targetsOf(game, action, prompt);
  if (target === undefined || target === null) return all;
  if (action.at === undefined) throw ruleError("bad-input", `${name} has no target.`);
  const named = figureNamed(game, target);
  if (all.includes(named)) return [named];
  throw badInput(
    name,
    "the target",
    listed(
      all.map((each) => each.name),
      "or",
    ) || "a figure that is still in",
    target,
  );
}

/** Where open moves differ in something that the command left unsaid, nobody is to guess it. */
function askForWhatIsUnsaid(described: ActionMeta, moves: readonly Move[]): void {
  const unsaid = ["target", ...described.choices.map(({ key }) => key)].flatMap((key, index) => {
    const all = moves.map((move) => (index === 0 ? move.target : (move.choices[key] ?? null)));
    const values = [...new Map(all.map((value) => [JSON.stringify(plain(value)), value])).values()];
    return values.length > 1 ? [{ key, values }] : [];
  });
  const [first] = unsaid;
  if (first === undefined) return;
  // Choices may differ only because the targets do.
  const asked = first.key === "target" ? [first] : unsaid;
  const questions = asked.map(
    ({ key, values }) => `${nameOf(described, key)} (${valuesInWords(values)})`,
  );
  const needed = Object.fromEntries(asked.map(({ key, values }) => [key, values.map(plain)]));
  throw Object.assign(
    ruleError("choice-needed", `${described.name} needs a choice of ${listed(questions)}.`),
    { needed },
  );
}

function nameOf({ choices }: ActionMeta, key: string): string {
  return choices.find((choice) => choice.key === key)?.name ?? key.slice(0, 40);
}

/** A run of evenly spaced numbers is given by its ends. */
export function valuesInWords(values: readonly Held[]): string {
  const [first, second] = values;
  if (typeof first === "number" && typeof second === "number" && values.length > 4) {
    const step = second - first;
    if (values.every((value, index) => value === first + index * step))
      return `${first} to ${first + (values.length - 1) * step}${step === 1 ? "" : `, in steps of ${step}`}`;
  }
  const words = values
    .map(plain)
    .map((value) =>
      typeof value === "string"
        ? value
        : JSON.stringify(value ?? "none").replace(/^"none"$/, "none"),
    );
  return listed(words, "or") || "one of no values";
}

import type { Expression, Item } from "../model/expression.js";
import { overEach, type Amount, type Chance, type SceneChance } from "../model/presentation.js";
import type { Prose } from "../model/ruleset.js";
import type { Type } from "../model/type.js";
import { partsOf, rolls } from "../model/walk.js";
import { Reporter } from "../source/diagnostic.js";
import { attempt, checkEach, fail, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Node, type Scalar } from "../source/tree.js";
import { parseExpression } from "../syntax/parser.js";
import type { Context } from "./context.js";
import { withKinds } from "./counts-as.js";
import { Scope } from "./expression.js";
import { readLiteral } from "./literal.js";
import { checkSceneChance, namesSetup, type Scenes } from "./presentation-scenes.js";
import { checkProse } from "./prose.js";

/** The items of the list under `key`, or the one value that stands there in place of a list. */
export function scalarsAt(node: Node, key: string): Scalar[] {
  const value = child(node, key);
  const items = value?.kind === "list" ? value.items : [value];
  return items.filter((item) => item?.kind === "scalar");
}

/**
 * Checks a diagram or a card's line. One that is inherited whole, and that a house rule has
 * broken, is left out with a warning: the rules matter more than their pictures.
 */
export function keptIfSound<T>(
  what: string,
  { key, value }: Entry,
  context: Context,
  check: (context: Context) => T,
): T | undefined {
  const isOwn = (node: Node): boolean =>
    context.ownFiles.has(node.span.file) ||
    (node.kind === "list" ? node.items : entriesOf(node).map((entry) => entry.value)).some(isOwn);
  if (isOwn(value)) return attempt(() => check(context));
  const apart = {
    reporter: new Reporter(context.reporter.references),
    later: [],
    placeholders: [],
  };
  const trial: Context = Object.assign(Object.create(context), apart);
  const checked = attempt(() => check(trial));
  for (const task of trial.later) task();
  const error = trial.reporter.diagnostics.find(({ severity }) => severity === "error");
  if (error === undefined) {
    context.placeholders.push(...trial.placeholders);
    return checked;
  }
  // After an error, this may only follow from it.
  if (context.reporter.failed) return undefined;
  return context.reporter.report("left-off-sheet", key.span, {
    what: `${what} \`${key.text}\``,
    reason: error.message,
  });
}

/** Checks the expressions of one diagram or card, which may read its variables. */
export class Printed {
  readonly context: Context;
  readonly scope: Scope;
  /** Every expression checked so far. */
  readonly expressions: Expression[] = [];
  readonly #items: Item[] = [];
  readonly #scenes: Scenes;
  readonly #proved: boolean;

  /** `proved` says that compiling should work each expression out, to see that it can be. */
  constructor(context: Context, scenes: Scenes, proved: boolean) {
    this.#scenes = scenes;
    this.context = context;
    this.scope = new Scope(context);
    this.#proved = proved;
  }

  declare(item: Item): void {
    this.scope.declare(item.name, item);
    this.#items.push(item);
  }

  expression(scalar: Scalar, type?: Type, start?: number, end?: number): Expression {
    const syntax = parseExpression(scalar, this.context.reporter, start, end);
    return this.sure(type ? this.scope.require(syntax, type) : this.scope.check(syntax));
  }

  /** The expression, once it is known to roll no dice. */
  sure(expression: Expression): Expression {
    const { reporter, placeholders } = this.context;
    if (rolls(expression))
      fail(reporter, "dice-not-allowed", expression.span, { place: "a printed value" });
    if (this.#proved) placeholders.push(overEach(this.#items, expression));
    this.expressions.push(expression);
    return expression;
  }

  prose(scalar: Scalar | undefined): Prose | undefined {
    return checkProse(scalar, this.context, (text, _, start, end) =>
      this.expression(text, undefined, start, end),
    );
  }

  /** The `value`, the `chance` or the `mean` that `node` gives, if it gives one. */
  reading(node: Node, type?: Type): Amount | Chance | SceneChance | undefined {
    const [value, chance] = [scalarAt(node, "value"), scalarAt(node, "chance")];
    const setup = chance && namesSetup(chance) ? chance : scalarAt(node, "mean");
    if (setup) {
      const [scene = ""] = setup.text.split(".");
      this.context.journal?.read(`scenes.${scene}`);
      // A scene that has a mistake of its own has been reported.
      const isDeclared = child(child(this.context.root, "scenes"), scene) !== undefined;
      if (isDeclared && !this.#scenes.has(scene) && this.context.reporter.failed) stop();
      return checkSceneChance(setup, node, scalarsAt(node, "of"), {
        scenes: this.#scenes,
        reporter: this.context.reporter,
        expression: (text, wanted) => this.expression(text, wanted),
      });
    }
    if (chance) return this.#chance(chance, node);
    return value && { kind: "amount", value: this.expression(value, type) };
  }

  #chance(scalar: Scalar, node: Node): Chance {
    const { reporter } = this.context;
    const call = this.scope.check(parseExpression(scalar, reporter));
    const type =
      call.type.kind === "record" ? call.type.record.fields.get("outcome")?.type : call.type;
    if (call.kind !== "call" || (type?.kind !== "enum" && type?.kind !== "boolean")) {
      return fail(reporter, "bad-diagram", call.span, {
        problem:
          "A `chance` is of one rule, which gives outcomes, an enum's values, or true or false.",
        hint: "Write the rule with its inputs, such as `chance: close_in(swift, barge, far)`, then `of: [closed]`.",
      });
    }
    for (const argument of partsOf(call)) this.sure(argument);
    this.expressions.push(call);
    const results = (key: string): Chance["of"] =>
      checkEach(
        scalarsAt(node, key),
        (each) => readLiteral(each, { name: key, type }, reporter) as string | boolean,
      );
    const [of, reroll] = [results("of"), results("reroll")];
    if ((of.length === 0 && type.kind === "enum") || of.some((result) => reroll.includes(result))) {
      const example = type.kind === "enum" ? type.enum.values.keys().next().value : "true";
      fail(reporter, "bad-diagram", call.span, {
        problem: "This does not say which results count.",
        hint: `Name them beside it, as in \`of: [${example}]\`, and leave them out of \`reroll\`.`,
      });
    }
    const counted = withKinds(of.length > 0 ? of : [true], type, call.span, this.scope);
    const again = withKinds(reroll, type, call.span, this.scope).filter(
      (each) => !of.includes(each),
    );
    return {
      kind: "chance",
      call,
      of: counted.filter((each) => !again.includes(each)),
      reroll: again,
    };
  }
}

/** Fails unless `node` has all of `needed`, one of `choices` if there are any, and no stray key. */
export function checkKeys(
  { key, value }: Entry,
  what: string,
  keys: { needed?: readonly string[]; choices?: readonly string[]; others: readonly string[] },
  { reporter }: Context,
): void {
  const { needed = [], choices = [], others } = keys;
  const written = entriesOf(value).map((entry) => entry.key);
  const chosen = written.filter(({ text }) => choices.includes(text));
  const chance = chosen[0]?.text === "chance" ? scalarAt(value, "chance") : undefined;
  const allowed = [
    ...needed,
    ...choices,
    ...others,
    ...(chance ? ["of", namesSetup(chance) ? "given" : "reroll"] : []),
    ...(chosen[0]?.text === "mean" ? ["of", "given"] : []),
  ];
  const list = (names: readonly string[], joiner: string): string =>
    names.map((name) => `\`${name}\``).join(joiner);
  const hint = `It needs ${[list(needed, " and "), choices.length > 0 ? `one of ${list(choices, ", ")}` : ""].filter(Boolean).join(", and ")}.`;
  const stray = written.find(({ text }) => !allowed.includes(text)) ?? chosen[1];
  if (stray)
    fail(reporter, "bad-diagram", stray.span, {
      problem: `${what} has no use for \`${stray.text}\` here.`,
      hint,
    });
  if (needed.some((name) => !child(value, name)) || (choices.length > 0 && chosen.length === 0)) {
    fail(reporter, "bad-diagram", key.span, { problem: `${what} is not complete.`, hint });
  }
}

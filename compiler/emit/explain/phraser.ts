import type { Relation } from "../../../runtime/vocabulary.js";
import type { Value } from "../../../runtime/value.js";
import { FUNCTIONS } from "../../model/builtins.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { measureOf } from "../../model/names.js";
import type { Callable, Measured, Setting } from "../../model/ruleset.js";
import { rolls } from "../../model/walk.js";
import { bindingOf, withAside, within } from "../../wording/brackets.js";
import { builtinPhrase } from "../../wording/builtins.js";
import { isNaming } from "../../wording/names.js";
import { BINDS, flag, message, noun, verbatim, type Phrase } from "../../wording/phrase.js";
import { Phraser } from "../../wording/phraser.js";
import { quantityPhrase, recordPhrase } from "../../wording/quantity.js";
import { valuePhrase } from "../../wording/values.js";
import { call } from "../code.js";
import { thrownPhrase } from "./dice.js";
import { namedFlag, namedValue, presenceTest, valueTest, withValue } from "./names.js";
import { Places } from "./places.js";
import { isWorked, operandsOf, varies } from "./shapes.js";
import { gap, LANGUAGE, live, phraseCode, shown, thrown, together } from "./template.js";

/** An explanation tells what was worked out, so nothing is worked out for it beforehand. */
class LiteralPhraser extends Phraser {
  override readonly isTerse = true;

  constructor({ inputs }: Callable) {
    super(LANGUAGE, () => null, inputs.values());
  }

  override simplified(e: Expression): Expression {
    return e.kind === "unwrap" ? e.operand : e;
  }

  override known(e: Expression): Value | undefined {
    return e.kind === "literal" ? e.value : undefined;
  }
}

/**
 * Words the expressions of a rule as a sheet would, with each name followed by its value. Where a
 * sheet gives every branch, it leaves a gap for the one that a run takes.
 */
export class NarratingPhraser extends LiteralPhraser {
  readonly places = new Places();
  /** Gives names with no values in them. */
  readonly names: Phraser;

  constructor(callable: Callable) {
    super(callable);
    this.names = new LiteralPhraser(callable);
  }

  /** "a 3 + b 4 = 7". `path` is where the value is, if the code notes it already. */
  worked(written: Expression, measure = measureOf(written), path?: string | number): Phrase {
    const e = this.simplified(written);
    if (e.type.kind === "boolean") return this.condition(e);
    if (e.kind === "if") return this.#choice(e, (branch) => this.worked(branch, measure, path));
    if (!isWorked(e)) return this.quantity(e, measure);
    const [working, value] = [
      within(this.quantity(e), BINDS.clause),
      shown(path ?? this.places.noted(e), measure),
    ];
    return message("told.worked", { working, value }, BINDS.statement);
  }

  override quantity(written: Expression, measure?: Measured): Phrase {
    const e = this.simplified(written);
    if (e.type.kind === "boolean") return this.condition(e);
    if (isNaming(e)) return namedValue(this, e);
    switch (e.kind) {
      case "literal":
        return valuePhrase(e.value, { ...measure, type: e.type, unit: e.unit ?? measure?.unit });
      case "preset":
        return this.names.quantity(e);
      case "constant":
        return withValue(noun(e.constant.label), e, valuePhrase(e.constant.value, e.constant));
      case "dice":
      case "roll":
        return thrownPhrase(this, e);
      case "builtin":
        return FUNCTIONS[e.name].rolls ? this.#drawn(e) : quantityPhrase(this, e, measure);
      case "if":
        return this.#choice(e, (branch) => this.quantity(branch, measure));
      case "otherwise":
        return this.#fallback(e, (side) => within(this.quantity(side, measure), BINDS.product));
      case "record":
        return recordPhrase(this, e, (setting) => this.setting(setting));
      case "loop":
        return this.#gathered(e);
      default:
        return quantityPhrase(this, e, measure);
    }
  }

  /** A statement of what is so. The runtime also takes from it whether the condition holds. */
  override condition(written: Expression): Phrase {
    const e = this.simplified(written);
    if (isNaming(e)) return namedFlag(this, e);
    switch (e.kind) {
      case "constant":
        return live(
          "whether",
          e.constant.value === true,
          flag(e.constant.label, e.constant.value === true),
        );
      case "not":
        return live("opposite", this.condition(e.operand));
      case "logic":
        return live(
          e.operator === "and" ? "allHold" : "anyHolds",
          ...operandsOf(e).map((part) => this.condition(part)),
        );
      case "compare":
        return presenceTest(this, e) ?? valueTest(this, e) ?? this.#comparison(e);
      case "in": {
        const test = valueTest(this, e);
        if (test) return test;
        const [item, list] = [this.#side(e.left), this.quantity(e.right, measureOf(e.left))];
        return live(
          "compared",
          this.places.noted(e),
          item,
          e.right.kind === "range" ? "between" : "in",
          list,
        );
      }
      case "if":
        return this.#choice(e, (branch) => this.condition(branch));
      case "otherwise":
        return this.#fallback(e, (side) => this.condition(side));
      case "builtin": {
        const [first] = e.args;
        if (first && e.name === "odd") {
          const subject = this.#side(first);
          const parity = (id: "is.odd" | "is.even"): Phrase => message(id, { subject });
          return live(
            "tested",
            live("whether", this.places.noted(e), parity("is.odd"), parity("is.even")),
          );
        }
        const working = e.name === "pick" ? this.#drawn(e) : builtinPhrase(this, e);
        const value = shown(this.places.noted(e), e);
        return live("whether", this.places.noted(e), message("told.worked", { working, value }));
      }
      case "loop":
        return live("whether", this.places.loop(e), this.#turns(e));
      default:
        return live("whether", this.known(e) === true, verbatim(""));
    }
  }

  /** The value that a field or an input was given: "not diving", "speed 30 ft". */
  setting({ field, value }: Setting): Phrase {
    const [label, given] = [noun(field.label), this.known(value)];
    if (typeof given === "boolean") return flag(field.label, given);
    if (given !== undefined)
      return message("setting.value", { label, value: this.quantity(value, field) });
    if (value.type.kind !== "boolean") {
      return message("setting.formula", {
        label,
        value: this.worked(value, field),
      });
    }
    const statement = live(
      "whether",
      this.places.exactPathOf(value),
      flag(field.label, true),
      flag(field.label, false),
    );
    return together(statement, live("unsaid", this.condition(value)));
  }

  /** A `pick` or a `draw`, and then the positions that were rolled for it. */
  #drawn(e: ExpressionOf<"builtin">): Phrase {
    return thrown(this.places.noted(e), builtinPhrase(this, e));
  }

  #choice(
    { condition, yes, no }: ExpressionOf<"if">,
    word: (branch: Expression) => Phrase,
  ): Phrase {
    const why = varies(condition)
      ? this.condition(condition)
      : live("unsaid", this.condition(condition));
    const branches = [word(yes), word(no)];
    const isLoose = varies(condition) || branches.some((each) => bindingOf(each) < BINDS.word);
    return gap(
      call("chosen", ...[why, ...branches].map(phraseCode)),
      isLoose ? BINDS.clause : BINDS.word,
    );
  }

  #fallback(
    { left, right }: ExpressionOf<"otherwise">,
    word: (side: Expression) => Phrase,
  ): Phrase {
    return live("givenOrElse", this.places.exactPathOf(left), word(left), word(right));
  }

  #gathered(loop: ExpressionOf<"loop">): Phrase {
    const { gather, body, item, filter } = loop;
    const isWholeList = body.kind === "local" && body.local === item && filter === undefined;
    const source = isWholeList
      ? within(this.quantity(loop.source), BINDS.sum)
      : message("brackets.round", { inner: this.#turns(loop) });
    return message(gather === "count" ? "told.count" : "loop.list", { gather, source });
  }

  #turns(loop: ExpressionOf<"loop">): Phrase {
    const { source, filter, body } = loop;
    const place = this.places.loop(loop);
    const value = this.worked(body, measureOf(body), "$turn");
    const turn = filter
      ? live("chosen", live("unsaid", this.condition(filter)), value, verbatim(""))
      : value;
    return together(live("unsaid", this.quantity(source)), live("looped", place, turn));
  }

  /** One side of a comparison. */
  #side(e: Expression, measure?: Measured): Phrase {
    if (e.type.kind !== "boolean") return within(this.worked(e, measure), BINDS.statement);
    if (e.kind === "literal") return valuePhrase(e.value, e);
    return withAside(shown(this.places.exactPathOf(e), e), this.condition(e));
  }

  /** A roll beats or meets its target. Any other comparison reads as it does on a sheet. */
  #comparison(e: ExpressionOf<"compare">): Phrase {
    const { left, right, operator } = e;
    const isContest = rolls(left) && (operator === ">" || operator === ">=");
    const relation: Relation = isContest ? (operator === ">" ? "beats" : "meets") : operator;
    const subject =
      isContest && isWorked(left)
        ? message("told.subject", { working: this.#side(left) })
        : this.#side(left);
    const object = this.#side(
      right,
      right.kind === "literal" ? { ...measureOf(left), signed: false } : undefined,
    );
    return live("compared", this.places.noted(e), subject, relation, object);
  }
}

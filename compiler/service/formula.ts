import type { Analysis } from "../analysis/index.js";
import { BUILTINS } from "../check/builtins.js";
import type { Path } from "../load/house/forms.js";
import type { Field, Named } from "../model/ruleset.js";
import type { Scene } from "../model/scene.js";
import { fieldsWithin, innermost, typeName, type Type } from "../model/type.js";
import { KEYWORDS, tokenize, type Token } from "../syntax/lexer.js";
import { localsInScene, membersOf } from "./scene.js";
import type { Suggestion } from "./suggestion.js";

// A formula that is being typed does not parse, so this reads its tokens, backwards from the cursor.

const WORDS = [...KEYWORDS, "none", "true", "false"];
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">="]);
const GLOBAL_KINDS = new Set(["constant", "table", "rule", "value", "preset", "enum", "record"]);

/**
 * What may come next in the formula at `path`. `before` is the formula up to the word at the
 * cursor, and `after` is the rest of the line, where a loop may yet name its variable.
 */
export function namesInFormula(
  analysis: Analysis,
  path: Path,
  before: string,
  after: string,
): Suggestion[] {
  const tokens = tokenize(before);
  const formula = new Formula(analysis, path, tokenize(`${before} ${after}`));
  const last = tokens.at(-1)?.text ?? "";
  if (last === ".") return formula.members(tokens.slice(0, -1));
  const compared = COMPARISONS.has(last) ? formula.typeAtEnd(tokens.slice(0, -1)) : undefined;
  const named = last === "(" || last === "," ? formula.inputsOfOpenCall(tokens) : [];
  const all: Suggestion[] = [
    ...WORDS.map((label) => ({ label })),
    ...Array.from(BUILTINS, ([label, detail]) => ({ label, detail })),
    ...analysis.index.definitions.flatMap(({ name, kind, path: [, owner] }) =>
      GLOBAL_KINDS.has(kind) && !(kind === "rule" && analysis.model.guidance.has(name))
        ? { label: name, detail: kind === "value" || kind === "preset" ? `of ${owner}` : kind }
        : [],
    ),
    ...Array.from(formula.locals, ([label, type]) => ({
      label,
      detail: type && typeName(type),
      boost: 1,
    })),
    ...(compared ? choicesOf(compared) : []),
    ...named.map((input) => ({ ...fieldSuggestion(input), label: `${input.name} = `, boost: 0 })),
  ];
  return [...new Map(all.map((each) => [each.label, each])).values()];
}

/** An enum's values, or a record's presets. */
export function choicesOf(type: Type): Suggestion[] {
  const inner = innermost(type);
  const choices: Iterable<Named> =
    inner.kind === "enum"
      ? inner.enum.values.values()
      : inner.kind === "record"
        ? inner.record.presets.values()
        : [];
  const detail = `of ${typeName(inner)}`;
  return Array.from(choices, ({ name, label }) => ({ label: name, detail, info: label, boost: 2 }));
}

export function fieldSuggestion({ name, label, type }: Field): Suggestion {
  return { label: name, detail: typeName(type), info: label };
}

/** The names that one formula can see, and their types as far as those are known. */
class Formula {
  readonly locals = new Map<string, Type | undefined>();
  readonly #model: Analysis["model"];
  readonly #scene?: Scene;

  constructor(analysis: Analysis, path: Path, tokens: readonly Token[]) {
    const { model, index } = analysis;
    this.#model = model;
    const [section, name = "", group, part] = path;
    const rules = section === "requires" ? (model.requires.get(name)?.rules ?? []) : [];
    const isInSight = ([within, owner = ""]: Path): boolean =>
      (within === section && within !== "scenes" && owner === name) ||
      (within === "rules" && rules.includes(owner));
    // A step sees only the steps above it.
    let isBelow = false;
    for (const { kind, name: local, path: at, type } of index.definitions) {
      if (!isInSight(at)) continue;
      isBelow ||= kind === "step" && group === "steps" && local === part;
      const isVariable = kind === "item" && section === "diagrams";
      if (kind === "input" || (kind === "step" && !isBelow) || isVariable)
        this.locals.set(local, type);
    }
    if (section === "scenes") {
      this.#scene = model.scenes.get(name);
      for (const [local, type] of localsInScene(analysis, path)) this.locals.set(local, type);
    }
    const record = section === "cards" && model.records.get(name);
    if (record) this.locals.set(name, { kind: "record", record });
    for (const [at, { text }] of tokens.entries()) {
      const item = tokens[at + 1];
      if (text === "for" && item?.kind === "name")
        this.locals.set(item.text, this.#itemType(tokens.slice(at + 3)));
    }
  }

  /** What may follow a dot after these tokens. */
  members(tokens: readonly Token[]): Suggestion[] {
    const fields = Array.from(
      membersOf(this.typeAtEnd(tokens), this.#scene).values(),
      fieldSuggestion,
    );
    const owner = tokens.at(-2)?.text === "." ? undefined : this.#typeNamed(tokens.at(-1)?.text);
    return fields.length === 0 && owner ? choicesOf(owner) : fields;
  }

  /** The type of the name, field or call with which these tokens end. */
  typeAtEnd(tokens: readonly Token[]): Type | undefined {
    const last = tokens.at(-1);
    if (last?.text === ")") {
      const head = headOfOpenCall(tokens.slice(0, -1));
      return this.#callable(head)?.type ?? this.#typeNamed(head);
    }
    if (last?.kind !== "name") return undefined;
    if (tokens.at(-2)?.text === ".")
      return membersOf(this.typeAtEnd(tokens.slice(0, -2)), this.#scene).get(last.text)?.type;
    const { constants, records } = this.#model;
    const record = [...records.values()].find(({ presets }) => presets.has(last.text));
    return (
      this.locals.get(last.text) ??
      constants.get(last.text)?.type ??
      (record && { kind: "record", record })
    );
  }

  inputsOfOpenCall(tokens: readonly Token[]): Field[] {
    const head = headOfOpenCall(tokens);
    return [...(this.#callable(head)?.inputs ?? fieldsWithin(this.#typeNamed(head))).values()];
  }

  /** The type of a loop's variable, from the tokens after its `in`. */
  #itemType(tokens: readonly Token[]): Type | undefined {
    const end = tokens.findIndex(({ kind, text }) => kind !== "name" && text !== ".");
    const source = this.typeAtEnd(tokens.slice(0, end));
    return source?.kind === "list" ? source.of : this.#typeNamed(tokens[0]?.text);
  }

  #callable(name = "") {
    return this.#model.rules.get(name) ?? this.#model.tables.get(name);
  }

  #typeNamed(name = ""): Type | undefined {
    const [declared, record] = [this.#model.enums.get(name), this.#model.records.get(name)];
    return declared ? { kind: "enum", enum: declared } : record && { kind: "record", record };
  }
}

/** The name before the last bracket that these tokens leave open. */
function headOfOpenCall(tokens: readonly Token[]): string | undefined {
  let depth = 0;
  const open = tokens.findLastIndex(({ kind, text }) => {
    if (kind === "mark") depth += Number(text === ")") - Number(text === "(");
    return depth < 0;
  });
  return tokens[open - 1]?.text;
}

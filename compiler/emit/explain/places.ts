import type { Expression, Item } from "../../model/expression.js";
import type { Field } from "../../model/ruleset.js";

/** Decides how a rule's script finds each value: by a variable's name, or by a numbered note in the code. */
export class Places {
  /** The inputs that the script reads. */
  readonly inputs = new Set<Field>();
  readonly #numbers = new Map<object, number>();
  readonly #loops = new Map<Item, number>();

  /** The number under which the code notes the value of an expression or a modifier. */
  noted(part: object): number {
    const number = this.#numbers.get(part) ?? this.#numbers.size + 1;
    this.#numbers.set(part, number);
    return number;
  }

  numberOf(part: object): number | undefined {
    return this.#numbers.get(part);
  }

  /** A loop's number, under which each of its turns also notes its item. */
  loop(loop: Expression & { readonly item: Item }): number {
    this.#loops.set(loop.item, this.noted(loop));
    return this.noted(loop);
  }

  /** The path of a value. Only one that no variable holds needs a note of its own. */
  pathOf(e: Expression): string | number {
    if (e.kind === "unwrap") return this.pathOf(e.operand);
    if (e.kind === "field" && !hasDefault(e.record))
      return `${this.pathOf(e.record)}.${e.field.key}`;
    if (e.kind !== "local") return this.noted(e);
    const { local } = e;
    if (local.kind === "item") return `$${this.#loops.get(local)}`;
    if (local.kind === "step") return local.name;
    this.inputs.add(local);
    return local.key;
  }

  /** The path of a value that is read with no default to fall back on. */
  exactPathOf(e: Expression): string | number {
    return hasDefault(e) ? this.noted(e) : this.pathOf(e);
  }
}

function hasDefault(e: Expression): boolean {
  if (e.kind === "unwrap") return hasDefault(e.operand);
  return e.kind === "field" && (e.field.default ?? null) !== null;
}

import { isNode, type Code, type Variable } from "../code.js";
import type { Declaration } from "../emitter.js";

/** Tells pieces of finished code apart without printing them. */
export class Fingerprints {
  readonly #declarations = new Map<Declaration, number>();

  /** `text` is equal only for code that is, and `length` is about what it would print as. */
  of(root: Code): { text: string; length: number } {
    const variables = new Map<Variable, number>();
    let text = "";
    let length = 0;
    const add = (printed: string, note: string | number = ""): void => {
      text += `${printed}\0${note}\0`;
      length += printed.length;
    };
    const visit = (code: Code): void => {
      if (typeof code !== "object") add(String(code));
      else if (!isNode(code)) code.forEach(visit);
      else if (code.kind === "variable") add(code.name, numberIn(variables, code));
      else if (code.kind === "declaration")
        add(code.name, `#${numberIn(this.#declarations, code)}`);
      else if (code.kind === "helper") add(code.name);
      else if ("code" in code) {
        add(code.kind === "property" ? code.key : "", code.kind);
        visit(code.code);
        add("", "end");
      } else throw new Error(`No pass dealt with a ${code.kind}.`);
    };
    visit(root);
    return { text, length };
  }
}

function numberIn<T>(known: Map<T, number>, item: T): number {
  const number = known.get(item) ?? known.size;
  known.set(item, number);
  return number;
}

import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Setting, Step } from "../model/ruleset.js";
import type { Declaration } from "./emitter.js";
import type { HelperName, HelperType } from "./runtime.js";

/**
 * Generated code as a tree: pieces of text around nodes. Passes rewrite the nodes, and `print`
 * turns what is left into text. The code of a value binds as tightly as a call does, so brackets
 * are generous, and the formatter drops the needless ones.
 */
export type Code = string | number | boolean | readonly Code[] | Node;

export type Node = Name | Wrapper | Comparison | Operation;

/** What `print` gives a name to, and imports where it must. */
export type Name =
  | Variable
  | Declaration
  | { readonly kind: "helper"; readonly name: HelperName | HelperType };

/** One variable for each object. It gets its `name` unless something else in the function has it. */
export interface Variable {
  readonly kind: "variable";
  readonly name: string;
}

/** Nodes that say something about the code that they hold. */
type Wrapper = { readonly code: Code } & (
  | { readonly kind: "typeOnly" }
  | { readonly kind: "property"; readonly key: string }
  | { readonly kind: "expression"; readonly source: Expression }
  | { readonly kind: "mark"; readonly role: Role }
  /** A field that may be left out, which then reads as null. */
  | { readonly kind: "orNull" }
  /** A place where undefined does as well as null. */
  | { readonly kind: "nullish" }
  | { readonly kind: "not" }
  /** The statements that an `if` or a `for` governs. One short statement needs no braces. */
  | { readonly kind: "block" }
  /** One value of the distribution that `code` gives. */
  | { readonly kind: "draw" }
);

/** It is a node so that its negation can be written as another comparison. */
interface Comparison {
  readonly kind: "compare";
  readonly operator: Comparator;
  readonly args: readonly Code[];
}

export type Comparator = "===" | "!==" | "==" | "!=" | "<" | "<=" | ">" | ">=";

/** The part that some code plays in its rule. All are values, but for `requirements`. */
export type Role =
  | { readonly kind: "step"; readonly step: Step }
  | { readonly kind: "formula"; readonly formula: Expression }
  /** The statements that list a rule's unmet requirements, and the record that then refuses it. */
  | { readonly kind: "requirements" | "refusal" }
  | { readonly kind: "result"; readonly refused: boolean }
  | { readonly kind: "setting"; readonly setting: Setting }
  | { readonly kind: "turn"; readonly loop: ExpressionOf<"loop"> };

/** What plain, explained and odds code each do in their own way. None is left by the last pass. */
type Operation =
  | {
      readonly kind: "dice";
      /** The built-ins that roll are `pick` and `draw`. */
      readonly source: ExpressionOf<"dice" | "roll" | "builtin">;
      readonly args: readonly Code[];
      /** Of a term: the function that rolls one of its dice. */
      readonly die?: Code;
    }
  /** `args` has one for each input of the callee, in order. */
  | {
      readonly kind: "invoke";
      readonly source: ExpressionOf<"call">;
      readonly args: readonly Code[];
    }
  /** `rule` is the name that errors give, as code. */
  | { readonly kind: "range"; readonly args: readonly Code[]; readonly rule: Code }
  /** `each` is a function of one item. `work` is what a metered rule pays for a turn. */
  | {
      readonly kind: "loop";
      readonly source: ExpressionOf<"loop">;
      readonly items: Code;
      readonly each: Code;
      readonly rule: Code;
      readonly work?: number;
    };

export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

export function js(texts: TemplateStringsArray, ...parts: readonly Code[]): Code {
  const pieces: Code[] = [];
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index];
    const part = parts[index];
    if (text) pieces.push(text);
    if (part !== undefined) pieces.push(part);
  }
  return pieces;
}

/** Code that only TypeScript needs, and that is left out of JavaScript. */
export function ts(texts: TemplateStringsArray, ...parts: readonly Code[]): Code {
  return { kind: "typeOnly", code: js(texts, ...parts) };
}

export function joined(parts: readonly Code[], separator = ", "): Code {
  const pieces: Code[] = [];
  for (const part of parts) {
    if (pieces.length > 0) pieces.push(separator);
    pieces.push(part);
  }
  return pieces;
}

export function variable(name: string): Variable {
  return { kind: "variable", name };
}

export function helper(name: HelperName | HelperType): Code {
  return { kind: "helper", name };
}

/** A call of one of the runtime's functions. */
export function call(name: HelperName, ...args: readonly Code[]): Code {
  return [helper(name), "(", joined(args), ")"];
}

export function marked(role: Role, code: Code): Code {
  return { kind: "mark", role, code };
}

export function not(code: Code): Code {
  return { kind: "not", code };
}

export function comparison(left: Code, operator: Comparator, right: Code): Code {
  return { kind: "compare", operator, args: [left, right] };
}

export function isNode(code: Code): code is Node {
  return typeof code === "object" && !Array.isArray(code);
}

/** The code within the expression nodes at the top, which print as nothing. */
export function unwrapped(code: Code): Code {
  return isNode(code) && code.kind === "expression" ? unwrapped(code.code) : code;
}

/** Gives the code that replaces a node, or undefined to keep it and go on to its children. */
export type Pass = (node: Node, recur: (code: Code) => Code) => Code | undefined;

export function rewrite(root: Code, pass: Pass): Code {
  const recur = (code: Code): Code => {
    if (typeof code !== "object") return code;
    return isNode(code) ? (pass(code, recur) ?? mapChildren(code, recur)) : code.map(recur);
  };
  return recur(root);
}

// These walks go by `kind`, since a test for a field is slow on nodes of so many shapes.

function mapChildren(node: Node, map: (code: Code) => Code): Node {
  switch (node.kind) {
    case "variable":
    case "declaration":
    case "helper":
      return node;
    case "compare":
    case "dice":
    case "invoke":
    case "range":
      return { ...node, args: node.args.map(map) };
    case "loop":
      return { ...node, items: map(node.items), each: map(node.each) };
    default: {
      const code = map(node.code);
      return code === node.code ? node : { ...node, code };
    }
  }
}

/** Visits every node, outermost first. It does not go into the declarations that are used. */
export function visitNodes(code: Code, visit: (node: Node) => void): void {
  if (typeof code !== "object") return;
  if (!isNode(code)) {
    for (const part of code) if (typeof part === "object") visitNodes(part, visit);
    return;
  }
  visit(code);
  switch (code.kind) {
    case "variable":
    case "declaration":
    case "helper":
      return;
    case "compare":
    case "dice":
    case "invoke":
    case "range":
      return visitNodes(code.args, visit);
    case "loop":
      return visitNodes([code.items, code.each], visit);
    default:
      return visitNodes(code.code, visit);
  }
}

import type { Value } from "../../runtime/value.js";
import type { Expression } from "../model/expression.js";
import type { Prose, Ruleset } from "../model/ruleset.js";
import type { Code } from "./code.js";
import type { Module } from "./identifiers.js";
import { print, type Printed } from "./print.js";

/** What a definition may ask of its ruleset. A `Program` is one. */
export interface Context {
  readonly ruleset: Ruleset;
  /** Prose with its placeholders worked out. */
  prose(prose: Prose): string;
  /** The value of an expression that has no dice and reads no input. */
  evaluate(e: Expression): Value;
}

/** One function, constant or type of the generated code. It is defined when first needed. */
export interface Declaration {
  readonly kind: "declaration";
  readonly module: Module;
  /** The name that it is exported by, unless an earlier one in its module has that. */
  readonly name: string;
  /** `typed` is false where only JavaScript is wanted, so that comments need not be worked out. */
  readonly define: (context: Context, typed: boolean) => Definition;
  /** The text of its doc comment. Only a package asks for it. */
  readonly doc?: (context: Context) => string;
  /** Set on a function that need not be linked until it is called. */
  readonly lazy?: boolean;
}

/** The shape of a declaration, with its parts as `Code` or, once printed, as text. */
export type Definition<Part = Code> =
  | {
      readonly kind: "function";
      readonly typeParameters?: readonly Part[];
      readonly parameters: readonly Parameter<Part>[];
      readonly returns?: Part;
      readonly body: Part;
    }
  | { readonly kind: "constant"; readonly type?: Part; readonly value: Part }
  | { readonly kind: "alias"; readonly type: Part }
  | { readonly kind: "interface"; readonly properties: readonly Property<Part>[] };

export interface Parameter<Part = Code> {
  readonly name: Part;
  readonly type: Part;
  readonly optional?: boolean;
  readonly initializer?: string;
}

export interface Property<Part = Code> {
  readonly name: string;
  readonly type: Part;
  readonly optional?: boolean;
  readonly doc?: string;
}

/** Declarations are told apart by identity, so make each once, as `memoised` does. */
export function declaration(
  module: Module,
  name: string,
  define: Declaration["define"],
  doc?: Declaration["doc"],
): Declaration {
  return { kind: "declaration", module, name, define, doc };
}

/** Names and prints the declarations of one ruleset, each once. */
export class Emitter {
  readonly context: Context;
  /** TypeScript for a package, or else JavaScript to be linked and run at once. */
  readonly typed: boolean;
  /** Weak, because sheets evaluate many expressions that are made to be used once. */
  readonly #names = new WeakMap<Declaration, string>();
  /** Each module and name that is taken, and the last number that was put after it. */
  readonly #taken = new Map<string, number>();
  readonly #printed = new WeakMap<Declaration, Printed>();

  constructor(context: Context, { typed }: { typed: boolean }) {
    this.context = context;
    this.typed = typed;
  }

  /** The name that it is exported by. The first to ask for a name has it, and others get a number. */
  nameOf(declared: Declaration): string {
    const known = this.#names.get(declared);
    if (known !== undefined) return known;
    const { module, name } = declared;
    let free = name;
    let number = this.#taken.get(`${module} ${name}`) ?? 1;
    while (this.#taken.has(`${module} ${free}`)) free = `${name}${++number}`;
    this.#taken.set(`${module} ${free}`, 1).set(`${module} ${name}`, number);
    this.#names.set(declared, free);
    return free;
  }

  /** What linked JavaScript calls it, where there are no modules to tell names apart. */
  linkName(declared: Declaration): string {
    return `${declared.module}$${this.nameOf(declared)}`;
  }

  printed(declared: Declaration): Printed {
    let printed = this.#printed.get(declared);
    if (printed === undefined) this.#printed.set(declared, (printed = print(declared, this)));
    return printed;
  }
}

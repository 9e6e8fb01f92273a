import type { Prose, Ruleset } from "../model/ruleset.js";
import { localName, RESERVED, type Module } from "./identifiers.js";
import { FALLIBLE, HELPER_TYPES, HELPERS, type Helper, type HelperName } from "./runtime.js";

export interface EmitOptions {
  /** TypeScript for a package, or else JavaScript to be linked and run at once. */
  readonly typed: boolean;
  /** Prose with its placeholders worked out. */
  readonly prose: (prose: Prose) => string;
}

/** One function, constant or type of the generated code. Its text is written when first needed. */
export class Declaration {
  readonly module: Module;
  /** The name that it is exported by. */
  readonly name: string;
  /** The name that `code` declares. */
  readonly local: string;
  readonly #emitter: Emitter;
  readonly #write: (out: Writer) => string;
  #written?: Written;

  constructor(emitter: Emitter, module: Module, name: string, write: (out: Writer) => string) {
    this.#emitter = emitter;
    this.module = module;
    this.name = name;
    this.local = localName(name);
    this.#write = write;
  }

  get written(): Written {
    return (this.#written ??= this.#emitter.write(this, this.#write));
  }

  /** What linked code calls it, where there are no modules to tell names apart. */
  get linkName(): string {
    return `${this.module}$${this.name}`;
  }
}

export interface Written {
  /** With no `export` and no comment. Brackets are generous, for a formatter to drop. */
  readonly code: string;
  /** The text of its doc comment, as the ruleset has it. */
  readonly doc?: string;
  readonly uses: ReadonlySet<Declaration>;
  readonly helpers: ReadonlySet<Helper>;
}

/** Makes each declaration of one ruleset once. */
export class Emitter {
  readonly ruleset: Ruleset;
  readonly options: EmitOptions;
  /** Weak, because sheets evaluate many expressions that are made to be used once. */
  readonly #declarations = new WeakMap<object, Map<string, Declaration>>();
  /** Each name that is taken, and the last number that was put after it. */
  readonly #names = new Map<string, number>();
  readonly #fallible = new Map<Declaration, boolean>();

  constructor(ruleset: Ruleset, options: EmitOptions) {
    this.ruleset = ruleset;
    this.options = options;
  }

  /** The declaration called `name` that is made from `subject`, a part of the model. */
  declare(
    subject: object,
    module: Module,
    name: string,
    write: (out: Writer) => string,
  ): Declaration {
    const known = this.#declarations.get(subject) ?? new Map<string, Declaration>();
    let declaration = known.get(`${module} ${name}`);
    if (declaration === undefined) {
      let free = name;
      let number = this.#names.get(`${module} ${name}`) ?? 1;
      while (this.#names.has(`${module} ${free}`)) free = `${name}${++number}`;
      this.#names.set(`${module} ${free}`, 1).set(`${module} ${name}`, number);
      declaration = new Declaration(this, module, free, write);
      this.#declarations.set(subject, known.set(`${module} ${name}`, declaration));
    }
    return declaration;
  }

  write(declaration: Declaration, write: (out: Writer) => string): Written {
    // A variable takes the ruleset's own name, unless that turns out to hide something in use.
    let out = new Writer(this, declaration, new Set());
    let code = write(out);
    if (out.hidesSomething()) code = write((out = new Writer(this, declaration, out.bareNames)));
    return { code, doc: out.doc, uses: out.uses, helpers: out.helpers };
  }

  /** Whether code that has these imports can throw for the ruleset's own reasons. */
  mayFail({ uses, helpers }: Pick<Written, "uses" | "helpers">): boolean {
    if ([...helpers].some(({ name }) => FALLIBLE.has(name))) return true;
    return [...uses].some((used) => {
      if (!this.#fallible.has(used))
        this.#fallible.set(used, used.module === "rules" && this.mayFail(used.written));
      return this.#fallible.get(used);
    });
  }
}

/** Writes one declaration, and notes what it uses. */
export class Writer {
  readonly emitter: Emitter;
  readonly declaration: Declaration;
  readonly uses = new Set<Declaration>();
  readonly helpers = new Set<Helper>();
  /** The names used with no module before them, which a variable could hide. */
  readonly bareNames = new Set<string>();
  doc?: string;
  readonly #avoid: ReadonlySet<string>;
  readonly #variables = new Map<unknown, string>();
  readonly #taken = new Set<string>();

  constructor(emitter: Emitter, declaration: Declaration, avoid: ReadonlySet<string>) {
    this.emitter = emitter;
    this.declaration = declaration;
    this.#avoid = avoid;
  }

  get name(): string {
    return this.declaration.local;
  }

  use(used: Declaration): string {
    this.uses.add(used);
    if (!this.emitter.options.typed) return used.linkName;
    if (used.module === "types") return used.name;
    if (used.module !== this.declaration.module) return `${used.module}.${used.name}`;
    this.bareNames.add(used.local);
    return used.local;
  }

  helper(name: HelperName): string {
    this.helpers.add(HELPERS.get(name)!);
    this.bareNames.add(name);
    return name;
  }

  call(name: HelperName, ...args: readonly (string | number | boolean)[]): string {
    return `${this.helper(name)}(${args.join(", ")})`;
  }

  helperType(name: keyof typeof HELPER_TYPES): string {
    this.helpers.add(HELPER_TYPES[name]);
    return name;
  }

  /** Text that only TypeScript needs. */
  typed(text: () => string): string {
    return this.emitter.options.typed ? text() : "";
  }

  /** The variable that stands for `key` throughout this declaration. */
  variable(key: unknown, wanted: string): string {
    let name = this.#variables.get(key);
    if (name === undefined) {
      const base = RESERVED.has(wanted) || this.#avoid.has(wanted) ? `${wanted}Value` : wanted;
      name = base;
      for (let number = 2; this.#taken.has(name) || this.#avoid.has(name); number++)
        name = `${base}${number}`;
      this.#variables.set(key, name);
      this.#taken.add(name);
    }
    return name;
  }

  hidesSomething(): boolean {
    return [...this.bareNames].some((name) => this.#taken.has(name));
  }
}

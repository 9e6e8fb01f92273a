import type { Shown } from "../model/presentation.js";
import type { Ruleset } from "../model/ruleset.js";
import { expressionsOf, visit } from "../model/walk.js";
import { everythingIn } from "./contents.js";

/** How a house rule stands to its base, thing by thing. */
export class Differences {
  /** What is new, or is itself rewritten, as against reached by a change elsewhere. */
  readonly altered: ReadonlySet<Shown>;
  readonly removed: Shown[];
  readonly #before: Map<string, Shown>;

  constructor(ruleset: Ruleset, base: Ruleset) {
    const now = everythingIn(ruleset);
    this.#before = new Map(everythingIn(base).map((item) => [idOf(item), item]));
    const altered = now.filter((item) => {
      const before = this.before(item);
      return before === undefined || fingerprint(before) !== fingerprint(item);
    });
    this.altered = new Set(altered);
    const kept = new Set(now.map(idOf));
    this.removed = [...this.#before.values()].filter((item) => !kept.has(idOf(item)));
  }

  /** Whether it is altered, or is a rule that reads a constant or a table that is. */
  reaches(item: Shown): boolean {
    let found = this.altered.has(item);
    for (const expression of item.kind === "rule" ? expressionsOf(item) : []) {
      visit(expression, (part) => {
        const read =
          part.kind === "constant" ? part.constant : part.kind === "call" ? part.callee : item;
        found ||= this.altered.has(read);
      });
    }
    return found;
  }

  /** The same thing in the base. */
  before(item: Shown): Shown | undefined {
    return this.#before.get(idOf(item));
  }
}

function idOf({ kind, name }: Shown): string {
  return `${kind} ${name}`;
}

/** The keys under which the model refers to something that is declared elsewhere. */
const REFERENCES = new Set(["constant", "preset", "callee", "local", "field", "enum", "record"]);

/** A declaration as text, without its places, its examples or the insides of what it refers to. */
function fingerprint(item: Shown): string {
  return JSON.stringify(item, function (this: object, key, value: unknown) {
    if (typeof value !== "object" || value === null) return value;
    if ("file" in value && "start" in value) return undefined;
    if (this === item && (key === "examples" || key === "calls")) return undefined;
    const isOwnRow = key === "record" && "origin" in value && item.kind === "table";
    if (REFERENCES.has(key) && !isOwnRow && "label" in value && "name" in value) return value.name;
    return value instanceof Map ? [...value] : value;
  });
}

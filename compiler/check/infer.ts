import {
  BOOLEAN,
  commonType,
  DICE,
  INTEGER,
  listOf,
  NONE,
  NOTHING,
  NUMBER,
  optional,
  TEXT,
  type Type,
} from "../model/type.js";
import { isVisible } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Node, Scalar } from "../source/tree.js";
import { asName } from "../syntax/typography.js";
import type { Choice, Context } from "./context.js";
import { booleanIn, diceIn, isNone, numberIn } from "./scalars.js";

/**
 * The type of a constant, or of a table's cells, where none is written. It is the type that most
 * of them have, so that a slip in one cell is reported at that cell.
 */
export function inferType(nodes: readonly Node[], context: Context): Type {
  const some = nodes.filter((node) => node.kind !== "scalar" || !isNone(node));
  const type = typeOfPresent(some, context);
  return some.length === nodes.length ? type : some.length === 0 ? NONE : optional(type);
}

function typeOfPresent(nodes: readonly Node[], context: Context): Type {
  const [first] = nodes;
  if (first === undefined) return NOTHING;
  if (first.kind === "map") {
    return fail(context.reporter, "bad-value", first.span, {
      wanted: "one value",
      found: "a group of keys",
      hint: "For several values in a row, give the table `columns`; for a record, name its `type`.",
    });
  }
  if (nodes.some((node) => node.kind === "list")) {
    return listOf(
      inferType(
        nodes.flatMap((node) => (node.kind === "list" ? node.items : [])),
        context,
      ),
    );
  }
  const scalars = nodes.filter((node) => node.kind === "scalar");
  const plain = scalars.map(plainType).filter((type) => type !== undefined);
  if (plain.length * 2 < scalars.length) return choiceType(scalars, context) ?? TEXT;
  if (plain[0] === BOOLEAN) return choiceType(scalars, context) ?? BOOLEAN;
  return plain.includes(DICE) ? DICE : plain.reduce((a, b) => commonType(a, b) ?? a);
}

function plainType({ text }: Scalar): Type | undefined {
  const number = numberIn(text);
  if (number !== undefined) return Number.isInteger(number) ? INTEGER : NUMBER;
  if (booleanIn(text) !== undefined) return BOOLEAN;
  if (/d/i.test(text) && diceIn(text) !== undefined) return DICE;
  // `1,500`, `×2` and `30 ft` are meant as numbers, and reading them as such says what is wrong.
  return /^[×x+-]?\d[\d.,]*( ?\S{1,4})?$|^[+-]?\.(inf|nan)$/i.test(text) ? NUMBER : undefined;
}

function choiceType(scalars: readonly Scalar[], context: Context): Type | undefined {
  const votes = new Map<Choice["owner"], number>();
  for (const { text, span } of scalars) {
    for (const { owner } of context.choicesAt(asName(text), span))
      if (isVisible(owner.name, span)) votes.set(owner, (votes.get(owner) ?? 0) + 1);
  }
  const [best, next] = [...votes].sort((a, b) => b[1] - a[1]);
  if (best === undefined || best[1] * 2 <= scalars.length) return undefined;
  const [owner] = best;
  const [first] = scalars;
  if (first && next?.[1] === best[1]) {
    fail(context.reporter, "ambiguous-name", first.span, {
      name: first.text,
      meanings: `a value of \`${owner.name}\` or of \`${next[0].name}\``,
      hint: `Say which, with \`type: ${owner.name}\`.`,
    });
  }
  return typeOf(owner);
}

export function typeOf(declaration: Choice["owner"]): Type {
  return declaration.kind === "enum"
    ? { kind: "enum", enum: declaration }
    : { kind: "record", record: declaration };
}

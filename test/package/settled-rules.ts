// oxlint-disable unicorn/no-thenable -- `then` is a key of the language.
import { seeded } from "../../runtime/dice.js";

/** Rules that compare the same few things again and again, so that TypeScript knows the answers. */
export function settledRuleset(count: number): string {
  const dice = seeded(count);
  const pick = <T>(options: T[]) => options[dice.roll(options.length) - 1];
  const nested = (leaves: string[], branches: ((depth: number) => string)[]) => (depth: number) =>
    depth <= 0 || dice.roll(4) === 1 ? pick(leaves) : `(${pick(branches)(depth - 1)})`;
  const choice = (of: (depth: number) => string) => (depth: number) =>
    `if ${truth(depth)} then ${of(depth)} else ${of(depth)}`;
  const equals = () => pick(["==", "!="]);

  const size = nested(
    ["small_one", "hull", "kite.hull", "size.small", "size.large", "usual"],
    [(d) => choice(size)(d), (d) => `${maybeSize(d)} otherwise ${size(d)}`],
  );
  const maybeSize = nested(
    ["spare", "kite.spare"],
    [
      (d) => `if ${truth(d)} then ${size(d)} else none`,
      (d) => `if ${truth(d)} then ${maybeSize(d)} else none`,
      (d) => `${maybeSize(d)} otherwise ${maybeSize(d)}`,
    ],
  );
  const number = nested(
    ["1", "2", "x", "two", "d2", "kite.speed"],
    [
      (d) => choice(number)(d),
      (d) => `${pick(["bout.prize", "kite.tail", "duel(1).prize"])} otherwise ${number(d)}`,
      (d) => `if foe != none then foe.speed + count(foe.tricks) else ${number(d)}`,
      (d) => `if foe != none then with(foe, speed = ${number(d)}).speed else 0`,
      (d) => `if foe != none and any(t == ${size(d)} for t in foe.tricks) then 1 else 0`,
      (d) => `if spare != none then rank(spare) + count([spare, ${size(d)}]) else 0`,
      (d) => `if bout.prize != none then bout.prize + ${number(d)} else count(bout.unmet)`,
      (d) =>
        `sum(${number(d)} for trick in kite.tricks if trick == small and trick ${equals()} large)`,
      (d) => `with(kite, spare = none, hull = ${size(d)}).speed`,
    ],
  );
  const truth = nested(
    [
      "on",
      "true",
      "false",
      "is_small",
      "(foe == none)",
      "(bout.outcome == won)",
      "(bout.outcome == lost)",
      '(name == "a")',
      '(name == "b")',
    ],
    [
      (d) => `${size(d)} ${equals()} ${size(d)}`,
      (d) => `${maybeSize(d)} ${equals()} ${pick(["none", size(d)])}`,
      (d) => `${number(d)} ${equals()} ${number(d)}`,
      (d) => `${truth(d)} ${pick(["and", "and", "or", "==", "!="])} ${truth(d)}`,
      (d) => `${truth(d)} and ${truth(d)}`,
      (d) => `not ${truth(d)}`,
      (d) => `${size(d)} in [small, large]`,
      (d) => `${size(d)} < ${size(d)}`,
      (d) => choice(truth)(d),
    ],
  );
  const rule = () => ({
    inputs: {
      x: "integer",
      on: "boolean",
      name: "text",
      hull: "size",
      spare: "optional size",
      kite: "kite",
      foe: "optional kite",
    },
    steps: { two: "2", small_one: "size.small", is_small: "hull == small", bout: "duel(x)" },
    ...pick([
      () => ({ formula: pick([number, truth, size, maybeSize])(3) }),
      () => ({ modifiers: { a: { when: truth(2), add: number(2) } } }),
      () => ({
        requires: {
          ready: { when: pick(["on", "hull == small", "spare == none", 'name == "a"']) },
        },
        then: { seen: truth(2) },
        outcomes: {
          first: {
            when: `d2 == 1 and ${truth(2)}`,
            then: { hull: size(2), other: maybeSize(2) },
          },
          second: { when: `d3 == 1 or ${truth(2)}`, then: { x: number(2), other: size(2) } },
          last: { then: { spare: maybeSize(2) } },
        },
      }),
    ])(),
  });
  return `id: settled
title: Settled
enums: {size: [small, medium, large]}
constants: {usual: {value: medium, type: size}}
records:
  kite:
    fields: {hull: size, spare: optional size, speed: integer, tail: optional integer, tricks: list of size}
rules:
  duel:
    inputs: {n: integer}
    requires: {fair: {when: n > 0}}
    outcomes:
      won: {when: d3 > n, then: {prize: d2}}
      lost: {}
${Array.from({ length: count }, (_, index) => `  rule${index}: ${JSON.stringify(rule())}`).join("\n")}
`;
}

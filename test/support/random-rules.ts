import { seeded } from "../../runtime/dice.js";

const PRELUDE = `
enums:
  size: [small, medium, large]
records:
  kite:
    fields: {size: size, speed: {type: integer, min: -3, max: 9}, tail: optional integer}
    presets:
      swift: {size: small, speed: 2}
  card:
    fields: {worth: integer, red: boolean}
    presets: {ace: {worth: 1, red: true}, two: {worth: 2, red: true}, deuce: {worth: 2, red: false}}
constants:
  deck: {type: list of card, value: [ace, ace, two, deuce]}
  gust: d2+1
tables:
  band:
    inputs: {n: integer}
    rows: {<=0: 1, 1-2: 4, 3-5: -2}
  lift:
    inputs: {size: size}
    rows: {small: 1, medium+: 0}
  omen:
    roll: d2 * 2 + d2
    columns: {sign: text, luck: integer}
    rows: {3: {sign: calm, luck: 0}, 4-5: {sign: "{{ d2 }} crows", luck: -1}, 6: {sign: "{{ pack(1) }}", luck: 2}}
  pack:
    inputs: {n: integer}
    rows: {<=0: calm, 1-2: "{{ d2 }} crows", 3-4: "{{ bump(0) }} crows"}
rules:
  bump:
    inputs: {n: integer, by: {type: integer, default: 1}}
    formula: if d2 == 1 then n else n + by
  duel:
    inputs: {n: integer}
    steps: {mine: d3}
    outcomes:
      won: {when: mine > n, then: {prize: d2, margin: mine - n}}
      lost: {}
`;

export const RANDOM_INPUTS = {
  x: 2,
  on: true,
  kite: { size: "medium", speed: 3 },
  weapon: "2d2kh1+1",
  loot: "(d2)d2ro1*10-d2*(1-d2)",
};

/** A small ruleset whose rule `it` uses a random part of the language. Some of its rolls fail. */
export function randomRuleset(seed: number): string {
  const dice = seeded(seed);
  const below = (n: number) => dice.roll(n) - 1;
  const pick = <T>(options: T[]) => options[below(options.length)];
  const numbers = ["x", "kite.speed"];
  const truths = ["on"];
  const pools: string[] = [];
  const duels: string[] = [];
  let rollsLeft = 5;
  const rolling = (make: () => string) => () => (rollsLeft-- > 0 ? make() : pick(numbers));

  const within = (item: string, make: () => string) => {
    numbers.push(item);
    const text = make();
    numbers.splice(numbers.lastIndexOf(item), 1);
    return text;
  };
  const pool = (): string =>
    pools.length > 0 && below(4) > 0
      ? pick(pools)
      : rollsLeft-- > 0
        ? pick([
            () => pick(["faces(2d3)", "faces(3d2)", "faces(3d2kh2)", "faces((d2)d2)"]),
            () => pick(["faces(2d3)", "faces(3d2)", "[d3 + j for j in 1..2]"]),
            () =>
              pick(["faces(3d2dl1)", "faces(2d2ro1)", "faces(3d3)", "(faces(d3) + faces(2d2))"]),
            () => pick(["[d2, d3, d4]", "[d3 for j in 1..3]", "[d2 for j in 1..2 if d2 == 1]"]),
            () => `[${number(0)}, ${number(0)}]`,
            () =>
              `draw(${pick(["[1, 1, 2, 3, 3]", "1..4", pool()])}, ${pick(["2", "x + 1", "d2"])})`,
            () => `[c.worth for c in draw(deck, ${pick(["2", "3"])})]`,
            () => `(${pool()} + ${pool()})`,
            () => derived(),
            () => derived(),
            () =>
              `[${pick(["h", "floor(2 / (h - 1))", "h + d2"])} for h in ${pool()}${pick(["", " if h != 2"])}]`,
            () => `(if ${pick(truths)} then ${pool()} else ${pool()})`,
          ])()
        : "[1, x]";
  const named = () => (pools.length > 0 ? pick(pools) : pool());
  const derived = (): string =>
    pick([
      () => `sort(${pool()})`,
      () =>
        `${pick(["highest", "lowest"])}(${pool()}, ${pick(["1", "2", "x", `0 + ${number(0)}`])})`,
      () => `without(${pool()}, ${pick(["[1, 2]", "[2, 2]", pool()])})`,
      () => `without([1, 2, 2], ${pool()})`,
      () => `[${matches(named())}]`,
    ])();
  const matches = (list: string): string =>
    pick([
      () => `count(m == v for m in ${list}) for v in ${pick(["1..3", "[2, 2, 7]", list])}`,
      () => `v * count(m for m in ${list} if v == m) for v in 1..3 if v in ${list}`,
      () => `band(3 * count(mod(m, 2) == v for m in ${list})) for v in 0..1`,
      () => `sum(m for m in ${list} if m == v) for v in 2..4`,
    ])();
  const anyPool = () => pick([pool, pool, derived])();
  const size = (depth: number): string =>
    pick([() => "kite.size", () => `shift(size.small, ${number(depth - 1)})`])();
  const number = (depth: number): string => {
    const leaves = [
      () => String(below(5) - 1),
      () => pick(numbers),
      () => numbers.at(-1)!,
      rolling(() =>
        pick(["d2", "d3", "2d2", "dF", "3d2kh2", "2d3kl1", "roll(gust)", "roll(weapon)"]),
      ),
      rolling(() =>
        pick([
          "3d2dl1",
          "(d2)d3dh1",
          "d3ro(1-2)",
          "2d2ro1kh1",
          "roll(loot)",
          "roll(dice_of(weapon))",
        ]),
      ),
    ];
    if (depth <= 0) return pick(leaves)();
    const n = () => number(depth - 1);
    return pick([
      ...leaves,
      () => `(${n()} ${pick(["+", "-", "*", "+"])} ${n()})`,
      () => `(${n()} + ${n()})`,
      () => `${pick(["floor", "ceil", "round"])}(${n()} / ${pick(["2", n()])})`,
      () => `${pick(["min", "max"])}(${n()}, ${n()})`,
      () => `(if ${truth(depth - 1)} then ${n()} else ${n()})`,
      () => `band(${n()})`,
      rolling(() => "omen().luck"),
      () => `lift(${size(depth)})`,
      () => `(with(kite, speed = ${n()}).speed + (kite.tail otherwise ${n()}))`,
      () => `${pick(["sum", "min", "max"])}(${anyPool()})`,
      () => `${pick(["sum", "min", "max"])}(${pick([derived, () => matches(named())])()})`,
      () =>
        `${pick([derived, derived, pool])()}[${pick(["1", "2", "x", "1 + 2", `0 + ${number(0)}`])}]`,
      () => `max(${n()}, ${n()}, ${n()})`,
      () => pick(["max(weapon)", "min(gust)", "floor(mean(weapon))", "bonus_of(weapon)"]),
      () => "sum(c.worth for c in card)",
      rolling(() => pick([() => `pick(${anyPool()})`, () => "pick(card).worth"])()),
      () => `count(f for f in ${pool()} if f >= ${pick(["2", "x", pick(numbers)])})`,
      () => `sum([${n()}, ${n()}])`,
      rolling(
        () =>
          `${pick(["sum", "max"])}(${within("i", () => number(0))} + i for i in 1..${pick(["2", "d2"])}${pick(["", " if d2 == 1"])})`,
      ),
      rolling(() => `(clamp(${n()}, -1, 2))d2`),
      rolling(() => pick([`bump(${n()})`, `bump(by = ${n()}, n = ${n()})`])),
      rolling(
        () =>
          `(${duels.length > 0 ? pick(duels) : `duel(${n()})`}.${pick(["prize", "margin"])} otherwise 0)`,
      ),
    ])();
  };
  const truth = (depth: number): string => {
    const compare = () =>
      `${number(depth)} ${pick(["<", "<=", ">", ">=", "==", "!="])} ${number(depth - 1)}`;
    if (depth <= 0) return pick([compare, compare, () => pick(truths)])();
    return pick([
      compare,
      compare,
      () => `(${truth(depth - 1)} ${pick(["and", "or"])} ${truth(depth - 1)})`,
      () => `(not (${truth(depth - 1)}))`,
      () => `${number(depth - 1)} in ${pick([pool(), `0..${number(0)}`])}`,
      () => `${size(depth)} >= medium`,
      () => `odd(${number(depth - 1)})`,
      () =>
        rollsLeft-- > 0 ? `${pick(["omen().sign", `pack(${number(0)})`])} == "1 crows"` : "on",
      () => `${pick(["1", "2", number(0)])} in ${anyPool()}`,
      () => `${pick(["any", "all"])}(1 <= ${matches(named())})`,
      () => (rollsLeft-- > 0 ? "highest(draw(size, 2), 1)[1] == large" : "on"),
      () => `${pool()} == [1, 2]`,
      () =>
        `${pick(["any", "all"])}(${within("g", () => `g > ${number(0)}`)} for g in ${pick([pool(), "1..2"])})`,
      () => (duels.length > 0 ? `${pick(duels)}.outcome == won` : compare()),
    ])();
  };

  const steps = Array.from({ length: below(6) }, (_, index) => {
    const [names, formula] = pick([
      () => [numbers, number(2)] as const,
      () => [numbers, number(1)] as const,
      () => [truths, truth(1)] as const,
      () => [pools, pool()] as const,
      () => [pools, anyPool()] as const,
      () => [duels, `duel(${rollsLeft-- > 0 ? number(0) : 1})`] as const,
    ])();
    names.push(`s${index}`);
    return [`s${index}`, formula];
  });
  const stack = () => pick([{}, { stacks_as: "luck" }]);
  const body = pick([
    () => ({ formula: number(3) }),
    () => ({ formula: pick([() => truth(2), anyPool])() }),
    () => ({
      modifiers: {
        a: { add: number(1), ...stack() },
        b: { when: truth(1), add: number(1), ...stack() },
        c: { when: truth(0), add: number(0), ...stack() },
      },
    }),
    () => ({
      requires: { ready: { when: pick(["on", "on", "on", "x > 5"]) } },
      then: { x: number(1) },
      outcomes: {
        first: {
          when: truth(1),
          then: { y: number(1), kite: `with(kite, speed = ${number(1)})` },
        },
        second: { when: truth(1), then: { x: number(0), y: number(1), shown: anyPool() } },
        last: {},
      },
    }),
  ])();
  const inputs = { x: "integer", on: "boolean", kite: "kite", weapon: "dice", loot: "dice" };
  return `id: random\ntitle: Random${PRELUDE}  it: ${JSON.stringify({ inputs, ...(steps.length > 0 && { steps: Object.fromEntries(steps) }), ...body })}\n`;
}

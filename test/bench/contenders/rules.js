import { importBuilt, steadyTime } from "./steady.js";

const SIZES = { tiny: 2, small: 1, medium: 0, large: -1, huge: -2 };
const GRADES = { clumsy: 0.5, poor: 0.75, average: 1, good: 1.5, perfect: 2 };
const ANGLES = ["front", "flank", "rear", "top", "bottom"];
const COVER = ["open", "light", "heavy"];
const BANDS = [
  [20, 0],
  [30, 2],
  [50, 4],
  [74, 8],
  [174, 12],
];

const INPUTS = {
  formula: (below) => ({
    size: Object.keys(SIZES)[below(5)],
    speed: below(300),
    grade: Object.keys(GRADES)[below(5)],
  }),
  modifiers: (below) => ({
    above: !below(2),
    hovering: !below(2),
    diving: !below(2),
    stalling: !below(2),
    angle: ANGLES[below(5)],
  }),
  shooting: (below) => ({
    skill: below(12),
    distance: below(200),
    cover: COVER[below(3)],
    aimed: !below(2),
    wounds: below(6),
  }),
  // An app leaves out what it does not know, so these have two shapes.
  morale: (below) =>
    below(4)
      ? {
          leaderNear: !below(2),
          flanked: !below(3),
          underFire: !below(2),
          losses: below(80),
          grade: Object.keys(GRADES)[below(5)],
        }
      : { flanked: !below(3), losses: below(80) },
  defence: (below) => ({
    fighter: {
      size: Object.keys(SIZES)[below(5)],
      agility: below(6),
      armour: below(9),
      shield: !below(2),
    },
    prone: !below(5),
    blessed: !below(2),
  }),
  bands: (below) => ({ mph: below(below(2) ? 60 : 220) }),
  opposed: (below) => ({ bonus: below(15), otherBonus: below(15) }),
};

const BY_HAND = {
  formula: ({ size, speed, grade }) =>
    SIZES[size] + Math.floor(Math.floor(speed / 10) * GRADES[grade]),
  modifiers: ({ above, hovering, diving, stalling, angle }) =>
    (above ? 1 : 0) +
    (hovering ? -3 : 0) +
    (diving ? 2 : 0) +
    (stalling ? -4 : 0) +
    (angle === "top" ? 1 : 0) +
    (angle === "rear" || angle === "bottom" ? 2 : 0),
  shooting: ({ skill, distance, cover, aimed, wounds }) =>
    skill +
    (distance <= 30 ? 1 : 0) +
    (distance > 120 ? -2 : 0) +
    (cover === "heavy" ? -4 : cover === "light" ? -2 : 0) +
    (aimed ? 2 : 0) -
    wounds,
  morale: ({
    leaderNear = false,
    flanked = false,
    underFire = false,
    losses = 0,
    grade = "average",
  }) =>
    (leaderNear ? 2 : 0) +
    (flanked ? -2 : 0) +
    (underFire && !leaderNear ? -1 : 0) +
    (losses >= 25 ? -1 : 0) +
    (losses >= 50 ? -2 : 0) +
    (grade === "good" || grade === "perfect" ? 1 : 0),
  defence: ({ fighter, prone, blessed }) =>
    (prone ? -4 : fighter.agility) +
    fighter.armour +
    (fighter.shield ? 2 : blessed ? 1 : 0) +
    SIZES[fighter.size],
  opposed({ bonus, otherBonus }, dice) {
    const margin = dice.roll(20) + bonus - (dice.roll(20) + otherBonus);
    return { outcome: margin > 0 ? "won" : margin === 0 ? "tie" : "lost", margin };
  },
};

const read = (name) => ({ var: name });
const is = (name, value) => ({ "===": [read(name), value] });
const lookUp = (name, table) => ({
  if: [...Object.entries(table).flatMap(([key, cell]) => [is(name, key), cell]), 0],
});
const when = (condition, amount) => ({ if: [condition, amount, 0] });

const LOGIC = {
  formula: {
    "+": [
      lookUp("size", SIZES),
      { floor: [{ "*": [{ floor: [{ "/": [read("speed"), 10] }] }, lookUp("grade", GRADES)] }] },
    ],
  },
  modifiers: {
    "+": [
      when(read("above"), 1),
      when(read("hovering"), -3),
      when(read("diving"), 2),
      when(read("stalling"), -4),
      when(is("angle", "top"), 1),
      when({ or: [is("angle", "rear"), is("angle", "bottom")] }, 2),
    ],
  },
  bands: { if: [...BANDS.flatMap(([upTo, cell]) => [{ "<=": [read("mph"), upTo] }, cell]), 16] },
};

async function logicEngine(work) {
  const { LogicEngine } = await import("json-logic-engine");
  const engine = new LogicEngine();
  engine.addMethod("floor", ([x]) => Math.floor(x), { deterministic: true, sync: true });
  return engine.build(LOGIC[work]);
}

/** `work` is a rule's name and, after a space, how many different inputs to go round. */
export async function run(workAndCount, contender, folder) {
  const [work, count] = workAndCount.split(" ");
  const built = await importBuilt(folder, "index.js");
  const source = built.seeded(1);
  const inputs = Array.from({ length: Number(count) }, () =>
    INPUTS[work]((n) => source.roll(n) - 1),
  );
  const rule =
    contender === "skywright"
      ? built[work]
      : contender === "by hand"
        ? BY_HAND[work]
        : await logicEngine(work);
  const dice = built.seeded(2);
  const scored = ({ outcome, margin }) => margin + outcome.length;
  const call = work === "opposed" ? (input) => scored(rule(input, dice)) : rule;
  return { results: inputs.map((input) => call(input)), time: steadyTime(call, inputs) };
}

import { describe, expect, test } from "vitest";
import { tellersOf } from "../../compiler/model/tellers.js";
import { linesOf, plainText } from "../../compiler/sheets/lines.js";
import { sheetModels } from "../../compiler/sheets/index.js";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { bundledIds } from "../support/index.js";
import { markdownOf } from "./support.js";

// Each sentence here is what an editor would write for its logic.

const DECLARATIONS = `
enums: {task: [take_cover, spur], sky: [clear, foggy]}
records:
  kite:
    fields:
      speed: integer
      flown_this_turn: {type: integer, default: 0}
      diving: {type: boolean, default: false}
      held: {type: boolean, default: false}
      stalling: {type: boolean, default: false}
      streamer: {type: boolean, default: false}
      tail: optional integer
tables:
  weather:
    inputs: {sky: sky}
    columns: {steps_harder: integer, blinds: boolean}
    rows: {clear: {steps_harder: 0, blinds: no}, foggy: {steps_harder: 2, blinds: yes}}
  gusts:
    inputs: {mph: integer}
    columns: {size_checked: integer, dc: integer}
    rows: {<=10: {size_checked: 1, dc: 0}, 11+: {size_checked: 2, dc: 4}}
rules:
  rungs: {inputs: {roll: integer, base: integer, penalty: {type: integer, default: 0}}, formula: base - penalty - roll}
  drag: {inputs: {length: integer}, formula: length * 2}
  on_the_ground: {inputs: {kite: kite}, formula: "with(kite, speed = 0, diving = false)"}
  from_above: {inputs: {kite: kite}, formula: kite.speed > 9}
  when_to_roll: {inputs: {kite: kite}, formula: kite.speed + 1}
  contest:
    inputs: {dc: integer, task: {type: task, default: spur}}
    outcomes: {won: {when: d20 >= dc and task == spur}, tie: {when: d6 == 1}, lost: {}}`;

const INPUTS =
  "{kite: kite, foe: kite, base: integer, height: integer, fallen: integer, sky: sky, mph: integer, limit: optional integer, cap: optional integer, calm: boolean, grenade: boolean}";

/** The sheet's entry for a rule with this body. */
function entry(body: string, inputs = INPUTS) {
  const sheet = markdownOf(`${DECLARATIONS}\n  it:\n    inputs: ${inputs}\n    ${body}`);
  return sheet.slice(sheet.indexOf("### It\n")).replaceAll("\\", "");
}
const formula = (text: string) => entry(`formula: ${JSON.stringify(text)}`);
const effects = (then: string) => entry(`outcomes: {done: {then: {${then}}}}`);

test("a step that nothing uses is left out, and so is the note on such an input", () => {
  const inputs = "{base: integer, height: {type: integer, text: Count from the mast.}}";
  const steps = "steps: {drop: {formula: 2 * height, text: Twice over.}}";
  expect(entry(`${steps}\n    formula: base + drop`, inputs)).toMatch(/mast[^]*Twice/);
  expect(entry(`${steps}\n    formula: base + 1`, inputs)).not.toMatch(/mast|Twice/);
});

describe("a call says what it is given", () => {
  test.each([
    ["rungs(d100, base)", "**It** = rungs with d100 as the roll."],
    [
      "rungs(d100, foe.speed, 5)",
      "= rungs with d100 as the roll, the foe's speed as the base and penalty 5.",
    ],
    ["rungs(d100, base + 2) + 1", "= rungs (with d100 as the roll and 2 added to the base) + 1."],
    [
      "contest(12, take_cover).outcome",
      "**It**: resolve *Contest* with DC 12 and “Take cover” as the task.",
    ],
    [
      "if calm then won else contest(9).outcome",
      "count it as won if calm; otherwise resolve *Contest* with DC 9.",
    ],
    ["drag(height)", "**It** is the drag for the height."],
    ["when_to_roll(foe) + 1", "= *When to roll* for the foe + 1."],
  ])("%s", (text, words) => expect(formula(text)).toContain(words));

  test("in a list, where its arguments are tangled", () => {
    expect(formula("rungs(d100, height + drag(mph), if calm then 1 else 2)")).toContain(
      "**It** = rungs with these values:\n\n- roll: d100\n- base: height + drag (mph)\n- penalty: 1 if calm; otherwise 2\n",
    );
  });
});

describe("a letter stands for what would need brackets within brackets", () => {
  test.each([
    ["1 + ceil((height + mph) / 2)", "= 1 + X, where X is (height + mph) ÷ 2, rounded up."],
    [
      "ceil((height + 1) / 2) * ceil((base + 1) / 3)",
      "= X × Y, where X is (height + 1) ÷ 2, rounded up; Y is (base + 1) ÷ 3, rounded up.",
    ],
  ])("%s", (text, words) => expect(formula(text)).toContain(words));
});

describe("a name reads as a noun, whatever its label", () => {
  test.each([
    ["foe.flown_this_turn + 1", "= the foe's “Flown this turn” + 1."],
    ["weather(sky).steps_harder + 1", "= the sky's steps harder + 1."],
    [
      "gusts(mph).size_checked + gusts(height).dc",
      "= the size checked from *Gusts* + the DC from *Gusts* (the height).",
    ],
    ["height * (if calm then 2 else 1)", "height, doubled if calm."],
    ["1 + height / (if calm then 1 else 3)", "= 1 + (the height, divided by 3 if not calm)."],
    ["min(height, cap otherwise height)", "the height, to a maximum of the cap if there is any."],
    ["max(d20, d20)", "= the higher of 2 rolls of d20."],
  ])("%s", (text, words) => expect(formula(text)).toContain(words));

  test("and a rule that only names a field says whose it is", () => {
    expect(entry("formula: kite.speed", "{kite: kite}")).toContain("**It** is the kite's speed.");
  });
});

describe("a condition is a sentence", () => {
  test.each([
    [
      "grenade and not foe.streamer",
      "if “Grenade” applies and “Streamer” does not apply to the foe.",
    ],
    [
      "not kite.diving and not kite.held and not kite.stalling",
      "if you are not diving, held or stalling.",
    ],
    ["not (foe.diving or foe.held)", "if the foe is neither diving nor held."],
    ["limit != none and cap != none", "if there is a limit and there is a cap."],
    ["weather(sky).blinds", "if “Blinds” is yes for the sky."],
    ["height > base or height == base", "if the height is at least the base."],
    ["not foe.diving or calm", "if the foe is not diving, or calm."],
    ["-height > 5", "if the height is under −5."],
    ["d6 == 1 or d6 == 2", "if d6 is 1 or d6 is 2."],
    [
      "height > (if calm then base else 0)",
      "if the height is over (the base if calm; otherwise 0).",
    ],
    [
      "count(gap > 0 for gap in [height, base]) == 0",
      "if there are no gaps in the height and the base that are over 0.",
    ],
    [
      "if calm then height > 1 else base > 2",
      "| Calm | the height is over 1 |\n| Otherwise | the base is over 2 |",
    ],
  ])("%s", (text, words) => expect(formula(text)).toContain(words));

  test("and a roll succeeds or fails", () => {
    const sheet = markdownOf(
      "rules: {luck_roll: {formula: d6 > 3}, doomed: {formula: not luck_roll()}}",
    );
    expect(sheet).toContain("**Luck roll** succeeds if d6 is over 3.");
    expect(sheet).toContain("**Doomed** if the luck roll fails.");
  });

  test("and a test that is used once needs no name", () => {
    const sheet = entry("steps: {lofty: height > 9}\n    formula: lofty and calm");
    expect(sheet).toContain("if the height is over 9 while calm.");
    expect(sheet).not.toContain("Lofty");
  });
});

describe("what changes reads true from first line to last", () => {
  test.each([
    ["height: 0, harm: drag(height)", "Harm: the drag for the height. The height becomes 0."],
    ["height: 0, fallen: fallen + height", "“Fallen” rises by the height. The height becomes 0."],
    [
      "height: base, base: height",
      "The height becomes the base. The base becomes the height. Each of these uses the values from before any of them.",
    ],
    ["height: 'max(0, height - 5)'", "The height falls by 5, but not below 0."],
    ["height: 'max(height, base)'", "The height rises to the base, if below that."],
    [
      "height: if calm then height + 1 else 0",
      "If calm, the height rises by 1; otherwise the height becomes 0.",
    ],
    ["height: floor(height / 2)", "The height is halved, rounded down."],
    ["calm: calm or height > 3", "If the height is over 3, now calm."],
    ["foe: 'with(foe, diving = false, held = false)'", "The foe is no longer diving or held."],
    [
      "foe: 'with(on_the_ground(foe), held = true)'",
      "Apply *On the ground* to the foe. The foe is now held.",
    ],
  ])("%s", (then, words) => expect(effects(then)).toContain(words));

  test("and a copy of a record lists its changes", () => {
    expect(formula("with(foe, speed = 0, tail = none, held = true)")).toContain(
      "**It**: the foe, with these changes:\n\n- the foe's speed becomes 0\n- the foe no longer has a tail\n- the foe is now held\n",
    );
  });
});

describe("a house rule reads as its group would write it", () => {
  test.each([
    ["ceil(height / 2)", "= half of the height, rounded up."],
    ["floor(foe.speed / 2) + base", "= half of the foe's speed (rounded down) + base."],
    ["abs(height - foe.speed)", "the difference between the height and the foe's speed."],
    ["height / 2 + base", "= height ÷ 2 + base."],
    ["foe.speed < kite.speed / 2", "if the foe's speed is under half of your speed."],
    ["if calm then height + 1 else height", "= the height, plus 1 if calm."],
    ["if calm then height else height - base", "= the height, minus the base if not calm."],
    ["if calm then 2 * height else height", "= the height, doubled if calm."],
    [
      "if calm then floor(height / 2) else height",
      "= the height, halved and rounded down if calm.",
    ],
    [
      "height * (if foe.held and base > 2 then 2 else 1)",
      "= the height, doubled if the foe is held and the base is over 2.",
    ],
    ["contest(9).outcome == won", "if *Contest* with DC 9 is won."],
    ["contest(9).outcome != tie", "if *Contest* with DC 9 is not a tie."],
    ["height > base + 2 or foe.held", "if the height is over the base + 2, or the foe is held."],
    ["foe.held and sky == foggy", "if the foe is held and the sky is foggy."],
    ["abs(foe.speed - height - base) <= 3", "if the foe's speed is within 3 of height + base."],
    ["not from_above(foe)", "if the rule *From above* does not apply to the foe."],
    ["height > 2 and not calm", "if the height is over 2 while not calm."],
  ])("%s", (text, words) => expect(formula(text)).toContain(words));

  test.each([
    [
      "height: 'max(height - base * (if calm then 2 else 1), 0)'",
      "The height falls by the base (doubled if calm), but not below 0.",
    ],
    [
      "height: 'max(height - max(foe.speed - (if calm then kite.speed + 1 else kite.speed), 0), 0)'",
      "The height falls by however much the foe's speed exceeds your speed (plus 1 if calm), but not below 0.",
    ],
    [
      "height: 'max(height - base - (if calm then d6 else 0), 0)'",
      "The height falls by the base (plus d6 if calm), but not below 0.",
    ],
    [
      "height_lost: ceil(base / 2), height: height - ceil(base / 2)",
      "Height lost: half of the base, rounded up. The height falls by the height lost.",
    ],
    ["loss: d6 + 1, height: height - (d6 + 1)", "Loss: d6 + 1. The height falls by d6 + 1."],
    [
      "provokes: foe.held or (foe.diving and height > 2)",
      "This provokes if the foe is held, or if the foe is diving and the height is over 2.",
    ],
    [
      "harm: if calm then 1 else if height > 9 then 4 else 2",
      "Harm: 1 if calm; otherwise 4 if the height is over 9, and 2 if not.",
    ],
  ])("%s", (then, words) => expect(effects(then)).toContain(words));

  test("and an outcome says that it cancels what a step gives all the others", () => {
    const sheet = entry(`steps: {harm: d6 + base}
    then: {harm: harm}
    outcomes: {dodged: {when: calm, then: {harm: 0}}, grazed: {when: height > 2}, struck: {}}`);
    expect(sheet).toContain("| **Dodged**. No harm. |");
  });

  test("and outcomes in running text say which comes first", () => {
    const sheet = markdownOf(`rules:
  shot: {outcomes: {hit: {when: d20 > 10}, graze: {when: d6 == 6}, miss: {}}}
sheets: {card: {sections: {attacks: {fold: Attack, show: [shot]}}}}`);
    expect(sheet).toContain(
      "**Hit** if d20 is over 10. Failing that, **Graze** if d6 is 6. **Miss** otherwise.",
    );
  });

  test("and a label that is a state is denied in its own words", () => {
    const inputs = "{both_on_deck: boolean, acting_as_pilot: boolean}";
    expect(entry("formula: not both_on_deck", inputs)).toContain("if not both on deck.");
    expect(entry("formula: both_on_deck and acting_as_pilot and d6 > 2", inputs)).toContain(
      "if d6 is over 2 while both on deck and acting as pilot.",
    );
    expect(entry("formula: not acting_as_pilot", inputs)).toContain("if not acting as pilot.");
  });

  test("and one size is larger than another", () => {
    const sheet = markdownOf(`enums: {size: [small, big]}
records: {bird: {fields: {size: size}}}
rules:
  looms: {inputs: {own_size: size, prey_size: size}, formula: own_size > prey_size}
  cowers: {inputs: {bird: bird, foe: bird}, formula: bird.size < foe.size}`);
    expect(sheet).toContain("if you are smaller than the foe.");
    expect(sheet).toContain("own size is larger than the prey size.");
  });
});

describe("a scene", () => {
  const sheet = markdownOf(`
records: {boat: {fields: {holed: {type: boolean, default: false}}}}
rules:
  afloat: {inputs: {boat: boat}, formula: not boat.holed}
  reached: {inputs: {start: integer, way: integer}, formula: start + way}
scenes:
  race:
    figures:
      boat:
        tracks:
          spot: {type: integer, default: 0}
          wake: {type: integer, default: 0}
        out: spot > 9 and all(not each.holed or each.wake <= 0 for each in enemies)
    ends: {sound: {when: "all(not each.holed for each in allies)"}}
    actions:
      row: {then: {spot: "reached(spot, 1)", wake: spot}}
      sail: {then: {spot: "reached(spot, 2)"}}
      scan: {then: {wake: "sum([each.wake for each in enemies if each.holed] + [1])"}}
      tow: {at: enemy, then: {spot: "reached(target.spot, 1)"}}
      ram:
        at: enemy
        when: target.holed
        after:
          crash: {when: spot > 3, then: {spot: 0, wake: 0, target.wake: 1}}
          reply: {offer: [row], to: target, else: sail}`);

  test.each([
    "Unless other values are given, work out *Reached* with your spot as the start.",
    "**Row.** Your wake becomes your spot. Your spot becomes *Reached* with way 1.",
    "*Reached* with the target's spot as the start and way 1.",
    "*Needs:* The target is holed. *Then:*\n\n1. If your spot is over 3:",
    "- the target's wake becomes 1\n",
    "2. The target may take *Row*; if that is not done, apply *Sail*.",
    "You are out if your spot is over 9, and there is no enemy that is holed and whose wake is over 0.",
    "if the boat is not holed.",
    "the wake of each enemy that is holed",
    "*Sound*: no ally is holed.",
  ])("prints %s", (words) => expect(sheet).toContain(words));
});

const MECHANICAL = {
  "brackets within brackets": /\([^()]*\((?!sailor)/,
  "square brackets": /[[\]]/,
  "a label and a colon as an argument": /\([^()]*\w: /,
  "a doubled word": /\b(?!least)(\w+) \1\b/i,
  "a possessive before an article": /\w's (the|a|an) (?!end)/,
  "an article before a verb or a preposition":
    /\b(a|an|the|your) (after|when|toward|fell|on the)\b/,
  "a value that opens with a condition": /(=|\bbecomes?|\bis) if /,
  "a row that does nothing": /No change to|: no\.|: none\.$/,
  "a sign on a sign": /[+−] \(?−\d/,
  "a name defined as itself": /^(.{4,}) (=|is) (the )?\1\.$/i,
  "an empty slot": /\(\)|“”| [,.;]|undefined|\{/,
};

test.each(bundledIds)("with no prose at all, %s prints nothing mechanical", (id) => {
  const compilation = compile(id, diskFiles(), { examples: false });
  const bare = { text: undefined, summary: undefined, whenText: undefined, thenText: undefined };
  for (const { named, copies } of tellersOf(compilation.ruleset))
    for (const holder of [named, ...(copies?.() ?? [])])
      Object.assign(holder, bare, { ruling: undefined });
  const entries = sheetModels(compilation).flatMap(({ sections }) =>
    sections.flatMap((section) => [section, ...section.entries]),
  );
  const lines = entries.flatMap(({ blocks }) => linesOf(blocks)).map(plainText);
  const faults = Object.entries(MECHANICAL).flatMap(([fault, mark]) =>
    lines.filter((each) => mark.test(each)).map((each) => `${fault}: ${each}`),
  );
  expect(lines.length).toBeGreaterThan(200);
  expect(faults).toEqual([]);
});

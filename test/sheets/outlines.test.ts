import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { compileText } from "../support/index.js";
import { markdownOf, sheetsOf } from "./support.js";

const INPUTS = "inputs: {roll: integer, total: integer, calm: boolean, tethered: boolean}";
const ruleSheet = (body: string) => markdownOf(`rules:\n  hit:\n    ${INPUTS}\n    ${body}`);

describe("a compound condition", () => {
  test("is a list, where it is a formula", () => {
    expect(ruleSheet("formula: roll == 20 or roll != 1 and total >= 15")).toContain(
      "**Hit** if any of these holds:\n\n- the roll is 20\n- the roll is not 1 and the total is at least 15\n",
    );
  });

  test("is a list within a list, where it is mixed twice", () => {
    expect(ruleSheet("formula: calm and (roll == 20 or tethered and total > 9)")).toMatch(
      /if all of these hold:\s+- calm\s+- any of these holds:\s+ {2}- the roll is 20\s+ {2}- the total is over 9 while tethered/,
    );
  });

  test("takes a row for each way to an outcome", () => {
    expect(
      ruleSheet(
        "outcomes: {hit: {when: roll == 20 or calm and total >= 15, then: {harm: 2}}, miss: {}}",
      ),
    ).toContain(
      "| The roll is 20 | **Hit**. Harm: 2. |\n| The total is at least 15 while calm | **Hit**, as above |\n| Otherwise | **Miss** |",
    );
  });

  test("is set out under the table, where no row could hold it", () => {
    const sheet = ruleSheet(
      "outcomes: {struck: {when: calm and (roll == 20 or tethered and total > 9)}, miss: {}}",
    );
    expect(sheet).toContain("| As set out below | **Struck** |");
    expect(sheet).toContain("**Struck** if all of these hold:");
  });

  test("needs no brackets in a sentence", () => {
    expect(
      ruleSheet("outcomes: {done: {then: {snags: (calm or tethered) and roll > 3}}}"),
    ).toContain("Snags if the roll is over 3, and either calm or tethered.");
  });

  test("is an if and a then, where it is a requirement that only sometimes bites", () => {
    expect(
      ruleSheet("requires: {slack: {when: not tethered or total < 9}}\n    outcomes: {done: {}}"),
    ).toContain("*Needs:* If tethered, then the total is under 9.");
  });
});

test("a sum of terms with conditions is a list", () => {
  expect(
    ruleSheet("formula: total + (if calm then 4 else 0) - (if tethered then 2 else 0)"),
  ).toContain("**Hit** = the total of:\n\n- total\n- 4 if calm\n- minus 2 if tethered\n");
});

test("a choice within a choice is one table", () => {
  expect(ruleSheet("formula: if calm then (if tethered then 1 else 2) else total")).toContain(
    "| Calm and tethered | 1 |\n| Calm | 2 |\n| Otherwise | the total |",
  );
});

test("a field beside an input of the same name says whose it is", () => {
  expect(
    markdownOf(`
records: {kite: {fields: {span: integer, ragged: boolean}}}
rules:
  fall:
    inputs: {kite: optional kite, span: integer, drag: optional boolean}
    steps: {slow: {label: Drag, formula: drag otherwise (kite != none and kite.span == span)}}
    formula: if slow then 1 else 2`),
  ).toContain(
    "Unless stated otherwise, **Drag** applies if there is a kite and the kite's span equals the span.",
  );
});

describe("what does nothing is left out", () => {
  const yaml = `
constants: {gale: 0}
records:
  kite:
    fields: {lift: {type: integer, unit: ft}, drag: {type: integer, unit: ft}}
    presets: {box: {lift: 20, drag: 0}}
cards: {kite: {lines: {lift: {value: kite.lift}, drag: {value: kite.drag}}}}
tables:
  turns:
    inputs: {angle: integer}
    columns: {dc: integer, cost: {type: integer, unit: ft}, spins: boolean}
    rows: {<=45: {dc: 0, cost: 0, spins: no}, 46+: {dc: 15, cost: 0, spins: no}}
rules:
  turn: {inputs: {angle: integer, moved: integer}, formula: moved + turns(angle).cost}
  skill:
    inputs: {ranks: integer, windy: boolean, diving: boolean}
    modifiers: {ranks: {add: ranks}, windy: {when: windy, add: gale}, diving: {when: diving, add: 2}}`;
  const [sheet, cards] = sheetsOf(compileText(yaml), { for: ["box"] }).map((model) =>
    renderMarkdown(model),
  );

  test("a column of noughts, from its table and from the formulas that read it", () => {
    expect(sheet).toContain("| Angle | DC |\n");
    expect(sheet).toContain("**Turn** is “Moved”.");
  });

  test("a modifier of 0, and a row that only names itself", () => {
    expect(sheet).toContain("**Skill** = ranks, plus:");
    expect(sheet).toContain("| Diving | +2 |");
    expect(sheet).not.toMatch(/\| (Windy|Ranks)/);
  });

  test("a measure of 0 on a card", () => {
    expect(cards).toContain("20 ft");
    expect(cards).not.toContain("Drag");
  });
});

test("a shared requirement is said once, ahead of its rules", () => {
  const sheet = markdownOf(`
requires: {aloft: {when: height > 0, rules: [loop, dive]}}
rules:
  loop: {inputs: {height: integer}, outcomes: {done: {then: {strain: 1}}}}
  dive: {inputs: {height: integer}, outcomes: {done: {then: {strain: 2}}}}
  land: {inputs: {height: integer}, outcomes: {done: {then: {height: 0}}}}`);
  expect(sheet).toContain("*Needed for Loop, Dive:* The height is over 0.");
  expect(sheet.match(/is over 0/g)).toHaveLength(1);
});

test("d66, and an outcome that counts as another, read as they were written", () => {
  const sheet = markdownOf(`
rules:
  swing:
    steps: {roll: d66}
    outcomes: {critical: {when: roll == 66, counts_as: hit}, hit: {when: roll > 40}, miss: {}}
  lands: {formula: swing().outcome == hit}`);
  expect(sheet).toContain("**Roll** = d66.");
  expect(sheet).toContain("**Critical**. Counts as Hit.");
  expect(sheet).toContain("**Lands** applies if the result of *Swing* is *Hit*.");
});

test("a rule that gives a record back is applied to it", () => {
  expect(
    markdownOf(`
records: {kite: {fields: {torn: boolean}}}
rules:
  mend: {inputs: {kite: kite}, formula: "with(kite, torn = false)"}
  rest: {inputs: {kite: kite, foe: kite}, outcomes: {done: {then: {foe: mend(foe)}}}}`),
  ).toContain("Apply *Mend* to the foe.");
});

import { expect, test } from "vitest";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { linesOf, plainText } from "../../compiler/sheets/lines.js";

// The inputs are named against their owners, so that a guess by name would give other figures.
const RULES = `id: kites
title: Kites
records:
  kite:
    fields:
      bonus: {type: integer, signed: true}
      guard: integer
      reach: {type: integer, unit: ft}
      blades: {type: boolean, default: false}
      tangled: {type: boolean, default: false}
    presets:
      swift: {label: "Swift, Red", bonus: 4, guard: 12, reach: 15}
      barge: {bonus: 0, guard: 15, reach: 5, blades: true}
rules:
  edge:
    inputs: {kite: kite}
    signed: true
    formula: kite.bonus * 2
  strike:
    summary: Roll to hit.
    inputs: {kite: kite, foe: kite, gap: {type: integer, unit: ft}}
    requires: {near: {when: gap <= foe.reach}}
    outcomes: {hit: {when: d20 + edge(foe) >= kite.guard}, miss: {}}
  cut:
    inputs: {kite: kite}
    requires: {sharp: {when: kite.blades}}
    outcomes: {parted: {when: d6 > 3}, held: {}}
  free:
    summary: Shake loose.
    inputs: {kite: kite}
    requires: {caught: {when: kite.tangled}}
    steps: {roll: d6}
    outcomes: {loose: {when: roll == 6}, tie: {when: roll >= 4}, stuck: {}}
  race:
    inputs: {kite: kite, foe: kite}
    outcomes: {won: {when: d6 + kite.bonus > d6 + foe.bonus}, lost: {}}
`;
const SCENE = `scenes:
  duel:
    figures: {kite: {tracks: {flare: optional integer}}}
    between: {gap: {type: integer, unit: ft, default: 100, mutual: true}}
    actions:
      strike: {given: {foe: actor, kite: target, gap: gap}, ends_turn: true}
      cut: {given: {kite: actor}, ends_turn: true}
      free: {given: {kite: actor}, again: result.outcome == tie, ends_turn: true}
      snare: {then: {target.tangled: true}, ends_turn: true}
      signal: {when: flare != none, ends_turn: true}
`;

function page(yaml: string, character: string, against: string[] = []) {
  const compilation = compile("ruleset.yaml", memoryFiles({ "ruleset.yaml": yaml }));
  expect(compilation.diagnostics).toEqual([]);
  const model = sheetModels(compilation, { character, against }).at(-1);
  const text = (heading: string) => {
    const { entries } = model.sections.find(({ title }) => title === heading);
    return linesOf(entries.flatMap(({ blocks }) => blocks))
      .map(plainText)
      .join(" | ");
  };
  return { model, text };
}

test("chances go by the scene's bindings, at a distance where the move is open", () => {
  // d20 + 8 reaches 15 on a 7 or more, and d20 + 0 reaches 12 on a 12 or more.
  expect(page(RULES + SCENE, "swift", ["barge"]).text("Against Barge")).toContain(
    "Strike | Gap 15 ft | Hit 70%; miss 30%",
  );
  expect(page(RULES + SCENE, "barge", ["Swift", "Red"]).text("Against Swift, Red")).toContain(
    "Strike | Gap 5 ft | Hit 45%; miss 55%",
  );
});

test("its own numbers stand beside each move", () => {
  const { model, text } = page(RULES + SCENE, "Swift, Red");
  expect([model.name, model.title]).toEqual(["swift.character", "Swift, Red"]);
  expect(text("Moves")).toMatch(/Roll to hit\..*Yours: reach 15 ft; edge \+8\./);
  expect(renderHtml(model)).toContain("edge +8");
});

test("a move is left out for a statistic, but not for what play can change", () => {
  const { text } = page(RULES + SCENE, "swift");
  expect(text("Moves")).toContain("Ruled out by its statistics: Cut.");
  expect(text("Moves")).toContain("Only if it is given more: Signal (flare).");
  // Ties are rolled again, which leaves one face in four.
  expect(text("Chances with no foe")).toContain("Free | Tangled | Loose 25%; stuck 75%");
  expect(page(RULES + SCENE, "barge").text("Chances with no foe")).toContain("Parted 50%");
});

test("where nothing declares whose an input is, the page says so", () => {
  expect(page(RULES + SCENE, "swift").text("Moves")).toContain("whose values they take: Race.");
  const card = "cards:\n  kite:\n    lines:\n      moves: {qualifies: [cut]}\n";
  const { text } = page(RULES + card, "swift", ["barge"]);
  expect(text("Against Barge")).toContain("No scene aims a roll");
  expect(text("Moves")).toContain("Ruled out by its statistics: Cut.");
  expect(text("Moves")).toContain("whose values they take: Strike; Free; Race.");
});

test("an unknown name, or one that stands for several, is an error", () => {
  expect(() => page(RULES, "swfit")).toThrow("Did you mean `swift`?");
  expect(() => page(RULES, "swift", ["brage"])).toThrow("Did you mean `barge`?");
  expect(() => page(RULES, "kite")).toThrow("`kite` stands for 2 presets");
});

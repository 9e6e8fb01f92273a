import { describe, expect, test } from "vitest";
import { recordFor } from "../../compiler/check/freshness.js";
import { compile, memoryFiles } from "../../compiler/index.js";
import { lockText } from "../../compiler/load/prose-lock.js";
import { applyEdits } from "../../compiler/service/edits.js";
import { compiled, GLIDERS, houseRule, serviceOf } from "./support.js";

/** The files after each quick fix for the first message. */
function fixed(texts: Record<string, string>) {
  const files = memoryFiles(texts);
  const compilation = compile("main.yaml", files);
  return serviceOf(compilation)
    .quickFixes(compilation.diagnostics[0], files)
    .map(({ edits }) => ({ ...texts, ...Object.fromEntries(applyEdits(edits)) }));
}

describe("a quick fix", () => {
  test.each([
    ["roll(gust)", "roll(gsut)"],
    ["- drag(size", "- darg(size"],
    ["glider.loads)", "glider.lods)"],
    ["glider.loads)", "loads)"],
    ["{{ margin }}", "{{ margn }}"],
    ["list of size", "list of sise"],
    ["small to medium", "small to medum"],
    ["glider.height: 5", "glider.heigt: 5"],
    ["rules.dive]", "rules.dvie]"],
    ["    steps:", "    step:"],
    ["margin: 3", "margin:3"],
    ["margin: 3", "margin = 3"],
    ["ceiling: 900", "Ceiling: 900"],
    ["[small, medium, large]", "[small, medium, large"],
    ["pull > burden", "pull = burden", "pull == burden"],
    ["pull > burden", "pull > 1 && pull < 9", "pull > 1 and pull < 9"],
    ["when: glider.height > 0", "when: !true", "when: not true"],
    ["ceiling: 900", "ceiling: 1,900", "ceiling: 1900"],
    ["lost: 10", "lost: 1,000", "lost: 1000"],
    ["title: Gliders", "title: Gliders: aloft", 'title: "Gliders: aloft"'],
    ["title: Gliders", "title: Gliders #2", 'title: "Gliders #2"'],
  ])("mends %s typed as %s", (right, typed, mended = right) => {
    const [first] = fixed({ "main.yaml": GLIDERS.replace(right, typed) });
    expect(first["main.yaml"]).toBe(GLIDERS.replace(right, mended));
  });

  test("offers each of a few choices where none is close", () => {
    const sizes = fixed({ "main.yaml": GLIDERS.replace("{size: small", "{size: vast") });
    expect(sizes.map((each) => /swift: \{size: (\w+)/.exec(each["main.yaml"])[1])).toEqual([
      "small",
      "medium",
      "large",
    ]);
  });

  test("gives a house rule's path the level that it left out", () => {
    const house = "id: h\ntitle: H\nextends: base.yaml\nchange:\n  margin: 4\n";
    const [first] = fixed({ "main.yaml": house, "base.yaml": GLIDERS });
    expect(first["main.yaml"]).toBe(house.replace("margin", "constants.margin"));
  });

  test("never edits the base that a house rule has broken", () => {
    const { diagnostics } = houseRule("remove: [enums.size.medium]\n");
    expect(diagnostics.length).toBeGreaterThan(0);
    expect(diagnostics.flatMap(({ fixes }) => fixes)).toEqual([]);
  });

  test("accepts stale prose", () => {
    const lock = lockText(recordFor(compiled().loaded, memoryFiles({}), () => true));
    const [first] = fixed({
      "main.yaml": GLIDERS.replace("lost: 10", "lost: 20"),
      "main.prose.lock": lock,
    });
    expect(compile("main.yaml", memoryFiles(first)).diagnostics).toEqual([]);
  });
});

describe("a hover", () => {
  const detailsAt = (compilation, text, word) =>
    serviceOf(compilation).hover("main.yaml", text.indexOf(word)).details;

  test("gives a rule's odds for its first example", () => {
    // The pull is 2d4 − 1 and the burden 1, so only a roll of 2 sinks: one in sixteen.
    expect(detailsAt(compiled(), GLIDERS, "dive:")).toEqual([
      "Odds for {glider: swift, glider.height: 5}:",
      "Level 93.8% · Sunk 6.3%",
    ]);
  });

  test.each([
    ["a mistake elsewhere", "margin: 3", "margin: {value: x, type: integer}"],
    ["a failed example", "outcome: level", "outcome: sunk"],
  ])("gives them beside %s", (_, right, wrong) => {
    const text = GLIDERS.replace(right, wrong);
    expect(compiled(text).program).toBeUndefined();
    expect(detailsAt(compiled(text), text, "dive:")[1]).toBe("Level 93.8% · Sunk 6.3%");
  });

  test("gives the range and the mean of a rule with many results", () => {
    const text =
      "id: a\ntitle: A\nrules:\n  fall: {inputs: {dice: {type: integer, default: 3}}, formula: (dice)d6}\n";
    expect(detailsAt(compiled(text), text, "fall")).toEqual(["Odds:", "3 to 18 · mean 10.5"]);
  });

  test("gives a value, and what the base had", () => {
    const house = houseRule("change:\n  constants.margin: 4\n");
    expect(detailsAt(house, house.loaded.written.files[0].text, "margin")).toEqual([
      "Value: 4",
      "In the base: 3",
    ]);
    expect(detailsAt(compiled(), GLIDERS, "height: {")).toEqual(["max: ceiling, default: 0"]);
  });
});

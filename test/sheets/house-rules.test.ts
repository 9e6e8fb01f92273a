import { describe, expect, test } from "vitest";
import { renderHtml, renderMarkdown } from "../../compiler/sheets/index.js";
import { kiteDuelText } from "../support/index.js";
import { houseRule, sheetsOf } from "./support.js";

const markdown = (yaml: string, base?: string) =>
  renderMarkdown(sheetsOf(houseRule(yaml, base))[0]);
const listOf = (sheet: string) => sheet.split("## House rules")[1] ?? "";

test("a changed constant is marked wherever it reaches, and listed", () => {
  const sheet = markdown("change: {constants.stall_dc: 14}");
  expect(sheet).toContain("Under **14** (was 12) you stall.");
  expect(sheet).toContain("Mine is under **14** (was 12)");
  expect(listOf(sheet)).toContain("| Stall DC | **14**, was 12 |");
  expect(sheet).toMatch(/^# Kite Duel at the table: House$/m);
  expect(renderHtml(sheetsOf(houseRule("change: {constants.stall_dc: 14}"))[0])).toContain(
    '<mark>14</mark><span class="remark">, was 12</span>',
  );
});

test("a changed cell is marked, and nothing else is", () => {
  const sheet = markdown("change: {tables.wind.rows.11-30.dc: 4}");
  expect(sheet).toContain("| 11–30 mph | **4**, was 2 | Small |");
  expect(sheet.match(/was|new|House rules/g)).toHaveLength(1);
});

test("what is added or changed is printed though no sheet asks for it", () => {
  const list = listOf(
    markdown(`
add:
  rules.attack_modifier.modifiers.sun: {when: diving and range == near, add: 1}
remove: [rules.attack_modifier.modifiers.far, rules.grounded]
rules:
  tangle: {formula: d6 + 1}
`),
  );
  expect(list).toContain("| **Diving and range is near** (new) | +1 |");
  expect(list).toContain("Removed: Range is far.");
  expect(list).toContain("Removed: Grounded.");
  expect(list).toContain("### Tangle (new)\n\n**Tangle** = d6 + 1.");
});

test("a new preset is printed without the old ones", () => {
  const list = listOf(markdown("records: {kite: {presets: {box: {size: medium, speed: 20}}}}"));
  expect(list).toContain("| **Box** (new) | Medium | 20 ft |");
  expect(list).not.toContain("Loop the loop");
});

describe("where a summary stands in for a rule", () => {
  const base = `id: base
title: Base
constants: {dc: 12, windy: false}
rules:
  launch:
    summary: Roll {{ dc }} or more.
    outcomes: {up: {when: d20 + 1 >= dc + (if windy then 5 else 0)}, down: {}}
sheets: {s: {quick: true, sections: {all: {show: [launch]}}}}
`;

  test("a change that it shows is not printed again", () => {
    const sheet = markdown("change: {constants.dc: 14}", base);
    expect(sheet).toContain("Roll **14** (was 12) or more.");
    expect(sheet).not.toContain("### Launch");
  });

  test.each([
    ["change: {constants.windy: true}", "is at least **17** (was 12)"],
    [
      "change: {rules.launch.outcomes.up.when: d20 + 3 >= dc}",
      "d20 + **3** (was 1) is at least 12",
    ],
  ])("one that it hides is printed in full: %s", (yaml, words) => {
    const sheet = markdown(yaml, base);
    expect(sheet).toContain("See Launch under House rules.");
    expect(listOf(sheet)).toContain(words);
  });
});

describe("removing a thing", () => {
  const base = `${kiteDuelText}
      pictures: {show: [pull], in_words: []}
diagrams:
  pull: {draw: chart, each: "mph in [0, 20]", value: "if grounded(swift, mph) then 1 else 0"}
cards:
  kite:
    lines:
      may: {qualifies: [close_in, attack_modifier]}
`;

  test("drops it from a card's list, with no message", () => {
    const compilation = houseRule("remove: [rules.attack_modifier]", base);
    expect(compilation.diagnostics).toEqual([]);
    expect(renderMarkdown(sheetsOf(compilation, { for: ["swift"] })[1])).toContain(
      "| **May** | Close in",
    );
  });

  test("drops a diagram from the sheets that show it", () => {
    const compilation = houseRule("remove: [diagrams.pull]", base);
    expect(compilation.diagnostics).toEqual([]);
    expect(renderMarkdown(sheetsOf(compilation)[0])).not.toContain("pull.svg");
  });

  test("leaves out a diagram that rested on it, with a warning", () => {
    const compilation = houseRule("remove: [rules.grounded]", base);
    expect(
      compilation.diagnostics.map(({ severity, code, message, hint }) => ({
        severity,
        code,
        message,
        hint,
      })),
    ).toMatchSnapshot();
    expect(renderMarkdown(sheetsOf(compilation)[0])).not.toContain("pull.svg");
  });

  test("but a diagram that the house rule itself spoils is an error", () => {
    expect(houseRule("change: {diagrams.pull.value: nonsense}", base).diagnostics).toMatchObject([
      { severity: "error", code: "unknown-name" },
    ]);
  });
});

test("a house rule named after its base does not say that name twice in a sheet's title", () => {
  const compilation = houseRule("", kiteDuelText, {}, "Kite Duel, our way");
  expect(sheetsOf(compilation)[0].title).toBe("Kite Duel at the table, our way");
});

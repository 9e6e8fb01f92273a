import { describe, expect, test } from "vitest";
import { renderHtml, renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { compileString } from "../../compiler/node.js";
import { kiteDuelText } from "../support/index.js";
import { houseRule, markdownOf, sheetsOf } from "./support.js";

const markdown = (yaml: string, base?: string) =>
  renderMarkdown(sheetsOf(houseRule(yaml, base))[0]);
const overBundled = (yaml: string) =>
  compileString(`id: house\ntitle: House\nextends: d20-aerial\n${yaml}`, { examples: false });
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

test("a formula that grows into a table of cases is marked once", () => {
  const base = `{id: base, title: Base, rules: {cover: {inputs: {wall: integer}, formula: wall}}}`;
  const cases = "if wall > 9 then 4 else if wall > 5 then floor(wall / 2) else wall + 1";
  const sheet = markdown(`change: {rules.cover.formula: "${cases}"}`, base);
  expect(sheet).toContain("| First that fits | **Cover** (changed) |");
  expect(sheet).not.toContain("(new)");
});

test("a changed cell is marked, and nothing else is", () => {
  const sheet = markdown("change: {tables.wind.rows.11-30.dc: 4}");
  expect(sheet).toContain("| 11–30 mph | **4**, was 2 | Small |");
  expect(sheet.match(/was|new/g)).toHaveLength(1);
  expect(listOf(sheet)).toMatch(/^\s+\*\*Changed:\*\* Wind\.\s+---/);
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
  expect(list).toContain("| **The range is near while diving** (new) | +1 |");
  expect(list).toContain("**Removed:** Grounded; Far, from Attack modifier.");
  expect(list).toContain("### Tangle (new)\n\n**Tangle** = d6 + 1.");
});

describe("what is no change of rules", () => {
  const clean = (yaml: string) =>
    sheetModels(overBundled(yaml), { only: "quick" }).map(renderMarkdown)[0];
  const MARK = /\((new|changed|was )|, was |Removed|Redrawn|House rules/;

  test("a new label reaches the sheet, unmarked", () => {
    const sheet = clean(
      "change: {enums.size.large.label: Groß, rules.flight_bonus.label: Flugbonus}",
    );
    expect(sheet).toContain("Groß");
    expect(sheet).not.toMatch(MARK);
  });

  test("nor is a new unit marked", () => {
    const sheet = clean("change: {measures.feet.unit: m}");
    expect(sheet).toMatch(/\d m\b/);
    expect(sheet).not.toMatch(MARK);
  });

  test("a bestiary leaves the quick sheet as it was, and joins the full one unmarked", () => {
    const beasts = Array.from(
      { length: 40 },
      (_, at) => `roc_${at}: {size: huge, speed: 80, manoeuvrability: good, reflex: 5}`,
    );
    const yaml = `records: {flyer: {presets: {${beasts.join(", ")}}}}`;
    expect(clean(yaml)).toBe(clean(""));
    const [full] = sheetModels(overBundled(yaml), { only: "full" }).map(renderMarkdown);
    expect(full).toContain("Roc 39");
    expect(full).not.toMatch(MARK);
  });
});

test("a figure is marked with its unit, and old words are not quoted at length", () => {
  const base = `id: base
title: Base
constants: {drop: {value: 10, unit: ft}, soft: false}
rules:
  fall: {text: "Drop {{ drop }} at once. {{ if soft }}Nobody is hurt.{{ else }}Each rider takes a die of damage.{{ end }}"}
`;
  expect(markdown("change: {constants.drop: 20}", base)).toContain(
    "Drop **20 ft** (was 10 ft) at once.",
  );
  const metric = markdown("change: {constants.drop.value: 3, constants.drop.unit: m}", base);
  expect(metric).toContain("Drop **3 m** (was 10 ft) at once.");
  expect(metric).toContain("| Drop | **3 m**, was 10 ft |");
  const soft = markdown("change: {constants.soft: true}", base);
  expect(soft).toContain("at once. **Nobody is hurt.** (changed)");
  expect(soft).not.toContain("Each rider");
});

test("a value is marked whole, and an author's own figures are never taken for values", () => {
  const base = `id: base
title: Base
constants: {hurt: {value: 2d6, type: dice}, rests: {value: 1, unit: round|rounds}, long: false}
rules:
  fall: {text: "Take {{ hurt }} (or rest {{ rests }}). {{ if long }}See page 12.{{ else }}See page 7.{{ end }}"}
`;
  expect(
    markdown("change: {constants.hurt: 3d6+1, constants.rests: 2, constants.long: true}", base),
  ).toContain(
    "Take **3d6+1** (was 2d6) (or rest **2 rounds**, was 1 round). **See page 12.** (changed)",
  );
});

test("without marks, a house rule is a clean book that still has its new rules", () => {
  const compilation = houseRule(
    "change: {constants.stall_dc: 14}\nrules: {tangle: {formula: d6 + 1}}",
  );
  const sheet = renderMarkdown(sheetsOf(compilation, { marks: false })[0]);
  expect(sheet).toContain("Under 14 you stall.");
  expect(sheet).toContain("## More rules\n\n### Tangle\n\n**Tangle** = d6 + 1.");
  expect(sheet).not.toMatch(/was |\(new\)|House rules/);
});

test.each([
  [true, "| Ties lose. | A tie is rolled again. |"],
  [false, "| A tie is rolled again. | Ties lose. |"],
])("a switch that is %s prints the reading in force first", (value, row) => {
  const sheet = markdownOf(
    `constants: {ties_lose: {value: ${value}, otherwise: A tie is rolled again.}}`,
  );
  expect(sheet).toContain("| In force | The other reading |");
  expect(sheet).toContain(row);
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
  ])("one that it hides is printed in its place: %s", (yaml, words) => {
    const [body] = markdown(yaml, base).split("## House rules");
    expect(body).toContain(words);
    expect(body).not.toMatch(/Roll 12 or more|House rules/);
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
      "| **May** | **Close in** (changed) |",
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

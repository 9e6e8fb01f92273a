import { Marked } from "marked";
import { describe, expect, test } from "vitest";
import { proseToHtml, renderHtml, renderMarkdown } from "../../compiler/sheets/index.js";
import { compileText, kiteDuelText } from "../support/index.js";
import { markdownOf, sheetsOf } from "./support.js";

const TRICKS = `
enums: {range: [near, far]}
constants: {loop_dc: {value: 14, ruling: "The source gives no DC. For an easy game, set \`loop_dc\` to 5."}}
rules:
  loop:
    summary: Roll {{ loop_dc }} or more.
    text: Fly a whole circle.
    inputs: {range: range}
    requires: {range: {when: range == near}}
    steps: {roll: d20 + 1}
    outcomes: {done: {when: roll >= loop_dc}, fell: {}}
  wave:
    summary: Dip a wing.
    outcomes: {seen: {when: d6 > 3}, missed: {}}
`;
const withSection = (section: string, sheet = "") =>
  markdownOf(`${TRICKS}sheets: {s: {${sheet} sections: {all: {show: [loop, wave], ${section}}}}}`);

test("the kite duel's sheet", async () => {
  await expect(markdownOf(kiteDuelText)).toMatchFileSnapshot("kite-duel.snapshot.md");
});

test("a ruleset with no sheets gets one of everything", () => {
  const sheet = markdownOf(kiteDuelText.slice(0, kiteDuelText.indexOf("\nsheets:")));
  for (const label of [
    "Attack modifier",
    "Grounded",
    "Spot DC",
    "Stall DC",
    "Loop the loop",
    "Barge",
  ]) {
    expect(sheet).toContain(label);
  }
});

describe("detail", () => {
  test("a full sheet has a rule's text, its working and its constants' rulings", () => {
    const sheet = withSection("");
    expect(sheet).toContain("### Loop[^1]\n\nFly a whole circle.");
    expect(sheet).toContain("| The roll is at least 14 | **Done** |");
    expect(sheet).toMatch(/^\[\^1\]: \*\*Loop DC\.\*\* The source gives no DC\.$/m);
  });

  test("a quick one has its summary alone", () => {
    const sheet = withSection("", "quick: yes,");
    expect(sheet).toContain("**Loop.** Roll 14 or more.");
    expect(sheet).not.toMatch(/circle|Done|source/);
  });

  test("`in_words` leaves out the working, but for the parts to `keep`", () => {
    const sheet = withSection("in_words: [loop], keep: [range, roll]");
    expect(sheet).toContain(
      "Fly a whole circle.\n\n*Needs:* The range is near.\n\n**Roll** = d20 + 1.",
    );
    expect(sheet).not.toContain("Done");
    expect(sheet).toContain("Seen");
  });

  test("`fold` makes one table", () => {
    expect(withSection("fold: Trick, keep: [range]", "quick: yes,")).toContain(
      "| Trick | Range | How it works |\n| --- | --- | --- |\n| **Loop** | Near | Roll 14 or more. |\n| **Wave** | Any | Dip a wing. |",
    );
  });

  test.each(["in_words: [lop]", "keep: [rnage]"])("a slip in %s is an error", (section) => {
    const { diagnostics } = compileText(
      `${TRICKS}sheets: {s: {sections: {all: {show: [loop], ${section}}}}}`,
    );
    expect(diagnostics).toMatchObject([
      { code: "unknown-name", hint: expect.stringContaining("Did you mean") },
    ]);
  });
});

test("a table's keys are bands in words, with their unit", () => {
  const sheet = markdownOf(`
tables:
  pull:
    inputs: {speed: {type: number, unit: ft}}
    signed: true
    rows: {<0: -1, 0 to 10: 0, ">10 to <20": 1, 20+: 2}
`);
  expect(sheet).toContain(
    "| Under 0 ft | −1 |\n| 0–10 ft | +0 |\n| Over 10 to under 20 ft | +1 |\n| 20 ft or more | +2 |",
  );
});

test("a grid keeps each cell under its own heading, whatever order the rows give them in", () => {
  const sheet = markdownOf(`
enums: {range: [near, far], size: [small, large]}
tables:
  spot:
    inputs: {range: range, size: size}
    rows: {near: {small: 1, large: 2}, far: {large: 4, small: 3}}
`);
  expect(sheet).toContain(
    "| Small | Large |\n| --- | :-: | :-: |\n| Near | 1 | 2 |\n| Far | 3 | 4 |",
  );
});

describe("prose", () => {
  test("has bold, italics and lists", () => {
    expect(proseToHtml("**Pull** *hard*:\n\n2. up\n3. over").replaceAll("\n", "")).toBe(
      '<p><strong>Pull</strong> <em>hard</em>:</p><ol start="2"><li><p>up</p></li><li><p>over</p></li></ol>',
    );
  });

  const HOSTILE = [
    "<script>alert(1)</script>",
    '<img src=x onerror="alert(1)">',
    "[a](javascript:alert(1)) ![b](c.png)",
    "a | b `c` ~~d~~ $e$ #f &amp; \\g",
    "{ {> partial} } {{ 1 + 1 }}",
    "# Not a heading",
    "> Not a quotation",
  ];
  test.each(HOSTILE)("stays text in HTML and Markdown: %s", (typed) => {
    const quoted = JSON.stringify(typed);
    const [sheet] = sheetsOf(
      compileText(`rules: {note: {text: ${quoted}}}\nconstants: {a: {value: 1, text: ${quoted}}}`),
    );
    const wanted = typed.replace("{{ 1 + 1 }}", "2");
    const entities = { lt: "<", gt: ">", quot: '"', amp: "&", "#39": "'" };
    const textOf = (html: string) =>
      html.replaceAll(/<[^>]*>/g, "").replaceAll(/&(#?\w+);/g, (_, name) => entities[name]);
    for (const html of [
      renderHtml(sheet),
      new Marked().parse(renderMarkdown(sheet), { async: false }),
    ]) {
      expect(textOf(html).split(wanted)).toHaveLength(3);
      expect(html).not.toMatch(/<(script|img|blockquote|code|del)|href="javascript/);
    }
  });
});

describe("style", () => {
  const accentOf = (accent: string, theme?: string) =>
    sheetsOf(compileText(`style: {accent: "${accent}"}`), { theme })[0].palette.accent;

  test("sets the accent", () =>
    expect([accentOf("#8A1C1C"), accentOf("036")]).toEqual(["#8a1c1c", "#003366"]));
  // #767676 is the palest grey with a contrast of 4.5 to 1 against white.
  test("darkens one too pale to read", () => expect(accentOf("#ffffff") <= "#767676").toBe(true));
  test("gives way to the mono theme", () => expect(accentOf("#8a1c1c", "mono")).toBe("#000000"));
});

import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { readFragment } from "../../compiler/load/fragment.js";
import { Reporter } from "../../compiler/source/diagnostic.js";
import { seeded } from "../../runtime/dice.js";
import { isLong, SEED } from "../support/length.js";
import { plain } from "./support.js";

const SAMPLE = `# A note
enums:
  size: [small, "large", 'huge']   # sizes
  tier:
  - low
  - &top high
constants: # figures
  a: &one {value: 1, label: One, list: [*top, {b: c}]}

  # between
  b:
    <<: *one
    text: |+
      kept

  c: >-
    folded
    # no comment
  d: a plain value
    on two lines
scenes:
  duel:
    actions:
      hit: {when: "a \\" b",
        then: {x: y}}
      "run": &run
        - - deep
        - k: v
          l: w
      hide: *run
`;

const MARKS = [
  ...Array.from(" \n:-,[]{}#'\"|>?%@\\\tx"),
  ..."\n  |\n    |: |- |, | #|&z |*top|? |!!str |>-\n|\n---\n|\n...\n|\n# c\n|x: y|\u2028".split(
    "|",
  ),
];

// The loader parses each declaration alone, and skips `yaml`'s composer where it sees no need.
test("whatever text the loader accepts, `yaml` accepts as a whole, and reads the same", () => {
  const dice = seeded(SEED);
  let accepted = 0;
  for (let round = 0; round < (isLong ? 200_000 : 800); round++) {
    let text = SAMPLE;
    for (let edits = dice.roll(2); edits > 0; edits--) {
      const at = dice.roll(text.length) - 1;
      const mark = dice.roll(4) === 1 ? "" : MARKS[dice.roll(MARKS.length) - 1];
      text = text.slice(0, at) + mark + text.slice(at + dice.roll(2) - 1);
    }
    const reporter = new Reporter();
    const tree = readFragment({ path: "a.yaml", text }, reporter);
    // The loader takes a tab or another odd space between the parts of a line as a space.
    if (reporter.failed || /[\t\u2028]/.test(text)) continue;
    accepted++;
    const options = { schema: "failsafe", merge: true, stringKeys: true, logLevel: "error" };
    const documents = parseAllDocuments(text, options);
    expect(
      documents.flatMap(({ errors }) => errors),
      text,
    ).toEqual([]);
    expect(plain(tree), text).toEqual(documents.map((each) => each.toJS()).find(Boolean));
  }
  expect(accepted).toBeGreaterThan(150);
});

test("the bundle, in which `yaml` has no generators, reports what the source reports", async () => {
  const [bundled, source] = await Promise.all([
    import("../../dist/core.js"),
    import("../../compiler/index.js"),
  ]);
  const [found, expected] = [bundled, source].map(({ compile, memoryFiles, diagnosticJson }) =>
    MARKS.flatMap((mark, index) => {
      const at = (index * 37) % SAMPLE.length;
      const files = memoryFiles({ "a.yaml": SAMPLE.slice(0, at) + mark + SAMPLE.slice(at) });
      return compile("a.yaml", files).diagnostics.map(diagnosticJson);
    }),
  );
  expect(expected.length).toBeGreaterThan(MARKS.length);
  expect(found).toEqual(expected);
});

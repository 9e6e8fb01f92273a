import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { loadTranslator } from "../../compiler/build/translation/index.js";
import { recordFor } from "../../compiler/check/freshness.js";
import { compile, memoryFiles, Session } from "../../compiler/index.js";
import { lockText } from "../../compiler/load/prose-lock.js";
import { applyEdits } from "../../compiler/service/edits.js";
import { withTexts } from "../../compiler/service/overlay.js";
import { seeded } from "../../runtime/index.js";
import { bundledIds, root } from "../support/index.js";
import { isLong } from "../support/length.js";
import { GLIDERS, serviceOf } from "./support.js";

/** Renames what `|` marks in the first of some files, and gives each file that changes. */
function renamed(texts: Record<string, string>, around: string, name: string) {
  const [[path, text]] = Object.entries(texts);
  const files = memoryFiles(texts);
  const offset = text.indexOf(around.replace("|", "")) + around.indexOf("|");
  return Object.fromEntries(
    applyEdits(serviceOf(compile(path, files)).rename(path, offset, name, files)),
  );
}

const inGliders = (around, name, text = GLIDERS) =>
  renamed({ "main.yaml": text }, around, name)["main.yaml"];
const HOUSE = "id: house\ntitle: House\nextends: base.yaml\n";

describe("a rename", () => {
  test.each([
    ["|margin: 3", "margin"],
    ["|dive:", "dive"],
    ["|height: {", "height"],
    ["|medium,", "medium"],
    ["|pull:", "pull"],
    ["|lost: 10", "lost"],
    ["|swift: {", "swift"],
    ["for |load", "load"],
    ["|feet: {", "feet"],
    // The card's `qualifies` ties the rule's input to the record.
    ["inputs: {|glider", "glider"],
  ])("at %s changes every such word", (around, old) => {
    expect(inGliders(around, "other")).toBe(
      GLIDERS.replaceAll(new RegExp(`\\b${old}\\b`, "g"), "other"),
    );
  });

  test("leaves other things of the same name", () => {
    expect(inGliders("inputs: {|size", "bulk")).toBe(
      GLIDERS.replace("inputs: {size", "inputs: {bulk").replace("drag(size =", "drag(bulk ="),
    );
  });

  test("parts a track from an input that has its name", () => {
    const text = `id: a
title: A
rules: {tug: {inputs: {line: integer}, formula: d6 + line}}
scenes:
  meet:
    figures: {kite: {tracks: {line: {type: integer, default: 8}}}}
    actions: {tug: {given: {line: line}}}
`;
    expect(inGliders("tracks: {|line", "cord", text)).toBe(
      text.replace("tracks: {line", "tracks: {cord").replace("line: line", "line: cord"),
    );
  });

  test.each([
    ["|snaps: {", "snaps"],
    ["|lost: {", "lost"],
    ["[|aloft", "aloft"],
  ])("at %s reaches what a scene's example expects", (around, old) => {
    const text = `id: a
title: A
rules: {tug: {outcomes: {snaps: {when: d6 == 1}, holds: {}}}}
scenes:
  meet:
    phases: [aloft]
    figures: {kite: {tracks: {tugs: {type: integer, default: 0}}}}
    actions: {tug: {then: {tugs: tugs + 1}}}
    ends: {lost: {when: tugs > 1}}
    examples:
      twice:
        figures: {red: kite, blue: kite}
        play:
          - {do: tug, dice: [1], expect: {outcome: snaps, phase: aloft}}
          - {do: tug, dice: [2]}
        expect: {ending: lost}
`;
    expect(inGliders(around, "other", text)).toBe(text.replaceAll(old, "other"));
  });

  test("keeps a placeholder's capital, and follows a path or a switch in prose", () => {
    const text = GLIDERS.replace(
      "It needs",
      '"{{ Dive }} to {{ rules.dive.outcomes.sunk }}; see `margin`. A dive needs',
    ).replace("spare.", 'spare."');
    expect(inGliders("|dive:", "stoop", text)).toContain(
      "{{ Stoop }} to {{ rules.stoop.outcomes.sunk }}; see `margin`. A dive",
    );
    expect(inGliders("|sunk: {", "down", text)).toContain("{{ rules.dive.outcomes.down }}");
    expect(inGliders("|margin: 3", "slack", text)).toContain("see `slack`");
  });

  test("changes what a house rule adds, in its paths too", () => {
    const own = `${HOUSE}add:\n  enums.size.huge: {}\n  tables.drag.rows.huge: 3\nchange:\n  records.glider.presets.swift.size: huge\n`;
    expect(renamed({ "main.yaml": own, "base.yaml": GLIDERS }, "size: |huge", "vast")).toEqual({
      "main.yaml": own.replaceAll("huge", "vast"),
    });
  });

  test("changes a record in each file that adds to it", () => {
    const texts = {
      "ruleset.yaml": "id: a\ntitle: A\nrecords:\n  kite:\n    fields: {span: integer}\n",
      "more.yaml": "records:\n  # More.\n  kite:\n    presets:\n      kite: {span: 1}\n",
    };
    expect(renamed(texts, "|kite", "wing")).toEqual({
      "ruleset.yaml": texts["ruleset.yaml"].replace("kite", "wing"),
      "more.yaml": texts["more.yaml"].replace("kite", "wing"),
    });
  });

  test("changes what one entry passes in each action that it may reach", () => {
    const text = `id: a\ntitle: A
scenes:
  duel:
    figures: {kite: {tracks: {line: {type: integer, default: 3}}, out: line <= 0}}
    actions:
      tug: {after: {frays: {offer: [brace], else: fray, given: {strain: 2}}}}
      brace: {offered: true, inputs: {strain: integer}, then: {line: line - strain + 1}}
      fray: {offered: true, inputs: {strain: integer}, then: {line: line - strain}}
`;
    expect(inGliders("inputs: {|strain", "pull", text)).toBe(text.replaceAll("strain", "pull"));
  });

  test("carries a translation's placeholders, and keeps its comments and flags", () => {
    const entry = (name) =>
      `# Mine\n#, fuzzy\nmsgctxt "rules.dive.text"\nmsgid "It needs {{ ${name} }} to spare."\nmsgstr "Er \\"braucht\\" {{ ${name} }}."\n`;
    const folded = entry("margin").replace('msgid "It ', 'msgid ""\n"It "\n"');
    expect(
      renamed({ "main.yaml": GLIDERS, "main.de.po": folded }, "|margin: 3", "slack")["main.de.po"],
    ).toBe(entry("slack"));
  });

  test("leaves stale prose stale", () => {
    const plain = memoryFiles({ "main.yaml": GLIDERS });
    const lock = lockText(recordFor(compile("main.yaml", plain).loaded, plain, () => true));
    const texts = { "main.yaml": GLIDERS.replace("lost: 10", "lost: 20"), "main.prose.lock": lock };
    const after = memoryFiles({ ...texts, ...renamed(texts, "|dive:", "stoop") });
    expect(compile("main.yaml", after).prose.stale).toEqual(["rules.stoop.text"]);
  });
});

describe("a rename is refused", () => {
  test.each([
    ["|margin: 3", "gust", "There is already a constant called `gust`."],
    ["|margin: 3", "Top Speed", "`Top Speed` cannot be a name."],
    ["|margin: 3", "d6", "`d6` already means something in every ruleset"],
    ["|dive:", "drag", "`drag` cannot be told apart from"],
    ["to |spare", "x", "There is no name here"],
  ])("at %s to %s", (around, name, message) => {
    expect(() => inGliders(around, name)).toThrow(message);
  });

  test("where it would compile, and mean something else", () => {
    const text =
      "id: a\ntitle: A\nrecords:\n  kite:\n    fields: {span: integer}\nrules:\n  a:\n    inputs: {wing: kite}\n    requires: {wide: {when: wing.span > 1}}\n    outcomes: {done: {}}\ncards:\n  kite:\n    lines: {can: {qualifies: [a]}}\n";
    // Named for the record, the input would be given each preset.
    expect(() => inGliders("{|wing", "kite", text)).toThrow("would change its meaning");
  });

  test("for a name of the base's, even one that is changed", () => {
    const texts = { "main.yaml": `${HOUSE}change:\n  constants.margin: 4\n`, "base.yaml": GLIDERS };
    expect(() => renamed(texts, "|margin", "slack")).toThrow(
      "`margin` belongs to the base, gliders",
    );
  });

  test("for an imported name", () => {
    const own =
      "id: a\ntitle: A\nimport:\n  g: {from: base.yaml, take: [margin]}\nrules:\n  a: {formula: g_margin}\n";
    expect(() => renamed({ "main.yaml": own, "base.yaml": GLIDERS }, "g_|margin", "slack")).toThrow(
      "belongs to another ruleset",
    );
  });

  test("for a name in a spreadsheet", () => {
    const texts = {
      "main.yaml": GLIDERS.replace(
        "    presets:",
        "    presets_from: {more: {file: more.csv}}\n    presets:",
      ),
      "more.csv": "name,size\nbarge,large\n",
    };
    expect(() => renamed(texts, "|large]", "vast")).toThrow("also written in more.csv");
  });

  test("while there are errors", () => {
    expect(() =>
      inGliders("|margin: 3", "slack", GLIDERS.replace("roll(gust)", "roll(gus)")),
    ).toThrow("Mend the errors first");
  });
});

const COUNT = isLong ? 30 : 1;
const german = await loadTranslator("de");

test.each(bundledIds)("after names of %s are changed at random, all of it still holds", (id) => {
  const folder = join(root, "rulesets", id);
  const [session, texts] = [new Session(), new Map<string, string>()];
  const files = () => withTexts(diskFiles(), texts);
  const untranslated = () =>
    compile(folder, files(), { translator: german, examples: false }).diagnostics.map(
      ({ code, facts }) => [code, facts.count],
    );
  const isTranslated = diskFiles().stat(join(folder, "de.po"));
  const lacking = isTranslated && untranslated();
  const lock = join(folder, "prose.lock");
  const recordOf = (loaded) => lockText(recordFor(loaded, files(), () => false));
  // A rename keeps any line for prose that is gone, which `accept` would drop.
  texts.set(lock, recordOf(session.compile(folder, files(), { examples: false }).loaded));
  const dice = seeded(20);
  const pick = (all) => all[dice.roll(all.length) - 1];

  for (let turn = 0; turn < COUNT; turn++) {
    const compilation = session.compile(folder, files(), { examples: false });
    const { definitions, uses } = compilation.analysis.index;
    const used = [...new Set(uses.map((use) => use.definition))];
    const from = turn % 3 === 2 ? definitions : used;
    const kind = pick([...new Set(from.map((each) => each.kind))]);
    const { span, name } = pick(from.filter((each) => each.kind === kind));
    const edits = serviceOf(compilation).rename(
      span.file.path,
      span.start,
      `${name}_anew`,
      files(),
    );
    for (const [path, text] of applyEdits(edits)) texts.set(path, text);
  }

  const { diagnostics, prose, loaded } = compile(folder, files());
  expect(diagnostics).toEqual([]);
  expect(prose).toEqual({ stale: [], inherited: [], unrecorded: [] });
  expect(texts.get(lock)).toBe(recordOf(loaded));
  expect(isTranslated && untranslated()).toEqual(lacking);
});

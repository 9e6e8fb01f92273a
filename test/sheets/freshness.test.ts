import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { recordFor } from "../../compiler/check/freshness.js";
import { compile, describe as metaOf, memoryFiles } from "../../compiler/index.js";
import { carriedFiles } from "../../compiler/load/carry.js";
import { lockText } from "../../compiler/load/prose-lock.js";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { bundledIds, compilePath, compileText, programOf, skywright } from "../support/index.js";
import { houseRule, sheetsOf } from "./support.js";

const BASE = `id: base
title: Base
enums: {weather: [calm, gusty]}
constants: {dc: 10, per_point: 1, ties_win: true}
records: {kite: {fields: {skill: integer}, presets: {swift: {skill: 3}}}}
tables:
  drift: {inputs: {weather: weather}, rows: {calm: 0, gusty: 2}, text: Add this to the DC.}
rules:
  effort: {inputs: {kite: kite}, formula: d20 + kite.skill, summary: Roll d20 + skill.}
  hold_on:
    summary: Make an {{ effort }} at DC {{ dc }} + the damage{{ if ties_win }}; a tie holds{{ end }}.
    inputs: {kite: kite, damage: integer}
    requires:
      hurt: {when: damage > 0, else: Nothing hit you.}
    steps:
      margin: effort(kite) - (dc + per_point * damage)
    outcomes:
      held: {when: margin > 0 or (ties_win and margin == 0), when_text: you make the DC}
      dropped: {then: {fall: 20}, summary: You fall 20 ft.}
  launch:
    summary: Roll d20 + skill, and beat 12.
    inputs: {kite: kite}
    formula: effort(kite) > 12 + drift(calm)
  advice: {text: Skill decides most rolls., tells_of: [effort]}
`;

const lostBy = (change: string, base = BASE) => {
  const compilation = houseRule(change, base);
  programOf(compilation);
  return compilation.prose.inherited.toSorted();
};

describe("a house rule drops only the prose that it makes untrue", () => {
  const WHEN = "rules.hold_on.outcomes.held.when_text";
  test.each([
    ["change: {constants.dc: 14}", [WHEN]],
    ["change: {constants.per_point: 0}", [WHEN, "rules.hold_on.summary"]],
    ["change: {constants.ties_win: false}", [WHEN]],
    ["change: {tables.drift.rows.gusty: 3}", []],
    ["change: {tables.drift.rows.calm: 1}", ["rules.launch.summary"]],
    [
      "change: {rules.effort.formula: 2d10 + kite.skill}",
      ["rules.advice.text", "rules.effort.summary", WHEN, "rules.launch.summary"],
    ],
    [
      "change: {rules.hold_on.outcomes.dropped.then.fall: 30}",
      ["rules.hold_on.outcomes.dropped.summary", "rules.hold_on.summary"],
    ],
    [
      "change: {rules.hold_on.requires.hurt.when: damage > 1}",
      ["rules.hold_on.requires.hurt.else", "rules.hold_on.summary"],
    ],
    ["change: {rules.launch.formula: effort(kite) > 9, rules.launch.summary: Beat 9.}", []],
    ["change: {rules.launch.formula: '( effort(kite = kite) )>12+drift( calm )'}", []],
    ["change: {rules.effort.label: Try, enums.weather.calm.label: Still}", []],
    ["records: {kite: {presets: {box: {skill: 0}}}}", []],
    ["add: {enums.weather.dead: {before: calm}, tables.drift.rows.dead: 0}", []],
  ])("%s", (change, lost) => expect(lostBy(change)).toEqual(lost));

  test("`named_only` and `leaves_out` keep prose, but not against `tells_of`", () => {
    const change = "change: {rules.effort.formula: 2d10}";
    const namedOnly = BASE.replace("effort: {inputs", "effort: {named_only: true, inputs");
    expect(lostBy(change, namedOnly)).toEqual(["rules.advice.text", "rules.effort.summary"]);
    const leaves = BASE.replace("  launch:\n", "  launch:\n    leaves_out: [effort]\n");
    expect(lostBy(change, leaves)).not.toContain("rules.launch.summary");
  });

  test("prose that leaves out its own rule outlasts its formula, but a ruling and a `formula_text` do not", () => {
    const change = "change: {rules.launch.formula: effort(kite) >= 12}";
    const more =
      "  launch:\n    leaves_out: [launch]\n    ruling: A tie fails.\n    formula_text: Beat 12.\n";
    expect(lostBy(change)).toEqual(["rules.launch.summary"]);
    expect(lostBy(change, BASE.replace("  launch:\n", more))).toEqual([
      "rules.launch.formula_text",
      "rules.launch.ruling",
    ]);
  });

  test("`named_only` on a step keeps the phrases beside it, and the step is printed with them", () => {
    const base = BASE.replace(/margin: (.*)/, "margin: {formula: '$1', named_only: true}");
    const change = "change: {rules.hold_on.steps.margin: d6 - damage}";
    expect(lostBy(change, base)).toEqual(["rules.hold_on.summary"]);
    const sheet = renderMarkdown(sheetsOf(houseRule(change, base), { marks: false })[0]);
    expect(sheet).toContain("**Margin** = d6 − damage.");
    expect(sheet).toContain("| You make the DC | **Held** |");
  });

  test("a formula's own phrase outlasts a change to a step that it only names", () => {
    const base = `id: base
title: Base
rules:
  pull:
    summary: Twice the wind, less a die.
    inputs: {wind: integer}
    steps: {slack: {formula: d6, named_only: true}}
    formula: 2 * wind - slack
    formula_text: twice the wind, less the slack
`;
    const printed = (change) =>
      renderMarkdown(sheetsOf(houseRule(change, base), { marks: false })[0]);
    expect(printed("change: {rules.pull.steps.slack: d8}")).toContain(
      "**Slack** = d8.\n\n**Pull:** twice the wind, less the slack.",
    );
    expect(printed("change: {rules.pull.formula: 3 * wind - slack}")).toContain(
      "**Pull** = 3 × wind − slack.",
    );
  });

  describe("a line of a rule's own `then`", () => {
    const base = `id: base
title: Base
rules:
  dive:
    inputs: {height: integer}
    results: {cost: {then_text: It takes both your moves}, height: {then_text: You lose half your height.}}
    then: {cost: 2, height: floor(height / 2)}
    outcomes:
      hit: {when: d6 > 3, then: {damage: 4}, summary: Deal 4 damage.}
      miss: {summary: Nothing happens.}
`;

    test("costs only its own phrase, and is then derived", () => {
      const change = "change: {rules.dive.then.cost: 1}";
      expect(lostBy(change, base)).toEqual(["rules.dive.results.cost.then_text"]);
      const sheet = renderMarkdown(sheetsOf(houseRule(change, base), { marks: false })[0]);
      expect(sheet).toMatch(/Deal 4 damage\.[^]*The cost is 1\. You lose half your height\./);
    });

    test("can be given new words beside the change", () => {
      const change =
        "change: {rules.dive.then.cost: 1, rules.dive.results.cost.then_text: It takes a move.}";
      expect(renderMarkdown(sheetsOf(houseRule(change, base))[0])).toContain(
        "**It takes a move.** (changed)",
      );
    });

    test("prints nothing where its words are empty, until the line changes", () => {
      const silent = base.replace("It takes both your moves", '""');
      const printed = (change) =>
        renderMarkdown(sheetsOf(houseRule(change, silent), { marks: false })[0]);
      expect(printed("change: {rules.dive.outcomes.hit.then.damage: 5}")).not.toMatch(/cost/i);
      expect(printed("change: {rules.dive.then.cost: 1}")).toContain("The cost is 1.");
    });

    test("an outcome's summary outlasts a change to a result that it only names", () => {
      const apart = base
        .replace("results: {", "results: {damage: {named_only: true}, ")
        .replace("Deal 4 damage.", "The foe reels.");
      const change = "change: {rules.dive.outcomes.hit.then.damage: 5}";
      expect(lostBy(change, apart)).toEqual([]);
      expect(renderMarkdown(sheetsOf(houseRule(change, apart))[0])).toContain(
        "The foe reels. Damage: **5** (was 4).",
      );
    });

    test("is the only place for `then_text`", () => {
      const misplaced = base.replace("cost: {then_text", "damage: {then_text");
      expect(compile("a.yaml", memoryFiles({ "a.yaml": misplaced })).diagnostics).toMatchObject([
        { code: "misplaced-key" },
      ]);
    });
  });

  test.each([
    ["4d6kh1", "4d6dh1"],
    ["d6", "d6ro1"],
    ["d6ro1", "d6rr1"],
    ["d6ro1", "d6ro2"],
    ["d10!", "d10!(9+)"],
    ["d66", "d(66)"],
  ])("%s is not %s", (before, after) => {
    const base = `id: base\ntitle: Base\nrules: {r: {text: Roll., formula: ${before}}}`;
    expect(lostBy(`change: {rules.r.formula: ${after}}`, base)).toEqual(["rules.r.text"]);
  });

  test.each(["roll(die)", "max(die)", "sum(faces(die))"])(
    "prose that quotes the constant in %s holds for other dice",
    (formula) => {
      const base = `id: base
title: Base
constants: {die: {value: d20, type: dice}}
rules:
  quoted: {formula: "${formula}", summary: "Take {{ die }}."}
  spelt: {formula: "${formula}", summary: Take a d20.}
`;
      expect(lostBy("change: {constants.die: 3d6}", base)).toEqual(["rules.spelt.summary"]);
    },
  );

  test("prose that names a removed rule goes with it", () => {
    const base = `${BASE}  tip: {text: "Try to {{ launch }} early."}\n`;
    expect(lostBy("remove: [rules.launch]", base)).toEqual(["rules.tip.text"]);
  });

  test("a scene's action is told by its own logic and its rule's", () => {
    const base = `${BASE}scenes:
  duel:
    figures: {kite: {tracks: {line: {type: integer, default: 8}}}}
    given: {kite: actor}
    actions:
      launch: {text: Beat 12., when: line > 0, else: Your line is cut.}
    ends:
      slack: {when: round > 9, text: The wind drops after round 9.}
`;
    const inScene = (change) =>
      lostBy(`change: {${change}}`, base).filter((path) => path.startsWith("scenes"));
    expect(inScene("tables.drift.rows.calm: 1")).toEqual(["scenes.duel.actions.launch.text"]);
    expect(inScene("scenes.duel.ends.slack.when: round > 5")).toEqual([
      "scenes.duel.ends.slack.text",
    ]);
    expect(inScene("scenes.duel.actions.launch.when: line > 2")).toContain(
      "scenes.duel.actions.launch.else",
    );
  });
});

test("no reader is given stale prose", () => {
  const compilation = houseRule("change: {rules.hold_on.outcomes.dropped.then.fall: 30}", BASE);
  const program = programOf(compilation);
  const dice = { roll: () => 1 };
  const read = [
    renderMarkdown(sheetsOf(compilation)[0]),
    JSON.stringify(metaOf(program)),
    JSON.stringify(
      program.explain(
        program.ruleset.rules.get("hold_on"),
        { kite: { skill: 0 }, damage: 5 },
        dice,
      ),
    ),
  ];
  for (const text of read) expect(text).not.toContain("20 ft");
  expect(read[0]).toContain("30");
  expect(read[1]).toContain("Nothing hit you.");
  expect(read[2]).toContain("30");
  expect(read[0]).toContain("| You make the DC |");
});

describe("placeholders", () => {
  const summaryOf = (change: string) => {
    const program = programOf(houseRule(change, BASE));
    return program.prose(program.ruleset.rules.get("hold_on").summary);
  };

  test("follow a switch and a label", () => {
    expect(summaryOf("")).toBe("Make an effort at DC 10 + the damage; a tie holds.");
    expect(summaryOf("change: {constants.ties_win: false, rules.effort.label: Attempt}")).toBe(
      "Make an attempt at DC 10 + the damage.",
    );
  });

  test("nest, and name anything by its path", () => {
    const program = programOf(
      compileText(`constants: {a: true, b: false, top_speed: 3}
rules: {r: {text: "{{ if a }}{{ if b }}1{{ else }}{{ Constants.top_speed }}{{ end }}{{ else }}3{{ end }}!"}}`),
    );
    expect(program.prose(program.ruleset.guidance.get("r").text)).toBe("Top speed!");
  });

  test.each([
    ['text: "{{ if a }}x"', "unmatched-branch"],
    ['text: "x{{ else }}"', "unmatched-branch"],
    ['text: "{{ if 1 }}x{{ end }}"', "wrong-type"],
    ["text: x, tells_of: [b]", "unknown-name"],
  ])("%s is an error", (keys, code) => {
    const { diagnostics } = compileText(`constants: {a: true}\nrules: {r: {${keys}}}`);
    expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([{ code }]);
  });
});

describe("an edit in place", () => {
  const compiled = (text: string, lock?: string) =>
    compile(
      "base.yaml",
      memoryFiles({ "base.yaml": text, ...(lock && { "base.prose.lock": lock }) }),
    );
  const lock = lockText(recordFor(compiled(BASE).loaded, memoryFiles({}), () => false));
  const edited = BASE.replace("> 12 +", "> 15 +");

  test("is noticed, and the prose gives way", () => {
    const compilation = compiled(edited, lock);
    expect(compilation.diagnostics).toMatchObject([{ severity: "warning", code: "stale-prose" }]);
    expect(compilation.diagnostics[0].hint).toContain(
      "skywright accept base.yaml rules.launch.summary",
    );
    expect(renderMarkdown(sheetsOf(compilation)[0])).not.toContain("beat 12");
  });

  test("is accepted by rewriting the prose", () => {
    const { diagnostics, prose } = compiled(edited.replace("beat 12", "beat 15"), lock);
    expect(diagnostics).toEqual([]);
    expect(prose.unrecorded).toEqual(["rules.launch.summary"]);
  });

  test("goes unnoticed, and still builds, with no record", () => {
    expect(compiled(edited).diagnostics).toEqual([]);
  });

  test("of a step's name or of the layout is none, whatever a merge or Windows did to the record", () => {
    const tidied = BASE.replaceAll("margin", "lead").replace(
      "summary: Roll d20 + skill, and",
      "summary: >-\n      Roll d20 + skill,\n      and",
    );
    const merged = `<<<<<<< ours\n${lock.replaceAll(/\w{8}$/gm, "00000000")}=======\n${lock}>>>>>>> theirs\n`;
    expect(compiled(tidied, merged.replaceAll("\n", "\r\n")).prose).toEqual({
      stale: [],
      inherited: [],
      unrecorded: [],
    });
  });

  test("is still stale for a house rule that extends the package", () => {
    const carried = Array.from(carriedFiles(compiled(edited, lock).loaded), ([path, text]) => [
      `node_modules/base/ruleset/${path}`,
      text,
    ]);
    const files = memoryFiles({
      ...Object.fromEntries(carried),
      "house.yaml": "id: house\ntitle: House\nextends: base",
    });
    expect(compile("house.yaml", files).prose.inherited).toEqual(["rules.launch.summary"]);
  });

  test("is accepted by the command only where it is named", async () => {
    const folder = mkdtempSync(join(tmpdir(), "accept-"));
    writeFileSync(join(folder, "base.yaml"), edited);
    writeFileSync(join(folder, "base.prose.lock"), lock);
    expect((await skywright(["accept", "base.yaml"], folder)).stdout).toContain("Still stale");
    expect(readFileSync(join(folder, "base.prose.lock"), "utf8")).toBe(lock);
    expect((await skywright(["accept", "base.yaml", "rules.lunch"], folder)).status).toBe(2);
    expect((await skywright(["accept", "base.yaml", "rules.launch"], folder)).status).toBe(0);
    expect(compile(join(folder, "base.yaml"), diskFiles()).diagnostics).toEqual([]);
  });

  test("keeps the digests that earlier releases stored", () => {
    expect(lock).toMatchSnapshot();
  });
});

test.each(bundledIds)("the record of %s is fresh and whole", (id) => {
  const { loaded, prose } = compilePath(id);
  expect(prose).toEqual({ stale: [], inherited: [], unrecorded: [] });
  expect(loaded.written.lock.file.text).toBe(lockText(recordFor(loaded, diskFiles(), () => false)));
});

describe("a rule that is told part by part", () => {
  const base = `id: base
title: Base
rules:
  snap:
    inputs: {line: integer, pull: integer}
    requires:
      taut: {when: pull > 0, when_text: the line is taut}
    steps:
      strain: {formula: 2 * pull, summary: twice the pull.}
    outcomes:
      snaps: {when: strain > line, when_text: the strain is more than the line bears, leaves_out: [strain]}
      holds: {}
`;
  const sheetAfter = (change) =>
    renderMarkdown(sheetsOf(houseRule(`change: {${change}}`, base), { marks: false })[0]);

  test("gives a requirement its `when_text` until its condition changes", () => {
    expect(sheetAfter("rules.snap.steps.strain.formula: pull")).toContain("The line is taut.");
    const changed = sheetAfter("rules.snap.requires.taut.when: pull > 3");
    expect(changed).toContain("The pull is over 3.");
    expect(changed).not.toContain("is taut");
  });

  test("prints a changed step that only another phrase rests on", () => {
    const changed = sheetAfter("rules.snap.steps.strain.formula: 3 * pull");
    expect(changed).toContain("The strain is more than the line bears");
    expect(changed).toContain("3 × pull");
  });
});

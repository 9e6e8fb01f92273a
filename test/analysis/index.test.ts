import { describe, expect, test } from "vitest";
import { diagnosticJson } from "../../compiler/index.js";
import { textOf } from "../../compiler/source/span.js";
import { diffFromBase } from "../house-rules/support.js";
import { compiled, GLIDERS, houseRule, serviceOf } from "./support.js";

/** The paths at which the thing at `path` is used. */
function sitesOf({ analysis: { index } }, path) {
  const definition = index.definitions.find((each) => each.path.join(".") === path);
  return index
    .usesOf(definition)
    .map(({ sites }) => sites.map((site) => site.join(".")).join())
    .sort();
}

describe("the index", () => {
  const sound = compiled();

  test.each([
    ["constants.gust", ["rules.dive.steps.pull.formula"]],
    ["constants.margin", ["rules.dive.text"]],
    ["constants.ceiling", ["records.glider.fields.height.max"]],
    ["measures.feet", ["records.glider.fields.height.type"]],
    [
      "enums.size.values.medium",
      ["records.glider.presets.swift.loads", "tables.drag.rows.small to medium"],
    ],
    ["records.glider.presets.swift", ["rules.dive.examples.low.given.glider"]],
    [
      "records.glider.fields.height",
      ["requires.aloft.when", "rules.dive.examples.low.given.glider.height"],
    ],
    [
      "records.glider",
      ["cards.glider", "cards.glider.lines.bulk.value", "rules.dive.inputs.glider.type"],
    ],
    [
      "tables.drag",
      ["diagrams.drags.value", "rules.dive.steps.burden.formula", "rules.dive.steps.pull.formula"],
    ],
    ["tables.drag.inputs.size", ["rules.dive.steps.pull.formula"]],
    [
      "rules.dive",
      [
        "cards.glider.lines.can.qualifies",
        "requires.aloft.rules",
        "sheets.main.sections.diving.show",
      ],
    ],
    [
      "rules.dive.steps.pull",
      ["rules.dive.outcomes.level.when", "sheets.main.sections.diving.keep"],
    ],
    ["rules.dive.outcomes.level", ["rules.dive.examples.low.expect.outcome"]],
    [
      "rules.dive.outcomes.level.then.lost",
      ["rules.dive.examples.low.expect.lost", "rules.dive.outcomes.sunk.then.lost"],
    ],
    ["diagrams.drags", ["sheets.main.sections.pictures.show"]],
  ])("finds each use of %s", (path, sites) => {
    expect(sound.diagnostics).toEqual([]);
    expect(sitesOf(sound, path)).toEqual(sites);
  });

  test("every span covers just the name", () => {
    const { definitions, uses } = sound.analysis.index;
    expect(uses.map(({ span }) => textOf(span))).toEqual(uses.map((use) => use.definition.name));
    expect(definitions.map(({ span }) => textOf(span))).toEqual(
      definitions.map(({ name }) => name),
    );
  });

  test("a house rule's paths lead to the base, even for what they remove", () => {
    const house = houseRule(
      "change:\n  tables.drag.inputs.size.label: Bulk\nremove: [rules.dive.examples.low]\n",
    );
    const edits = house.analysis.index.uses.filter(({ access }) => access === "edit");
    expect(
      edits.map(({ span, definition }) => [
        textOf(span),
        definition.kind,
        definition.span.file.path,
      ]),
    ).toEqual([
      ["dive", "rule", "base.yaml"],
      ["low", "example", "base.yaml"],
      ["drag", "table", "base.yaml"],
      ["size", "input", "base.yaml"],
    ]);
  });

  test("goes from a use to its definition, and back", () => {
    const service = serviceOf(sound);
    const [use, named] = [GLIDERS.indexOf("load)"), GLIDERS.indexOf("load in")];
    expect(service.definition("main.yaml", use + 2).span).toMatchObject({
      start: named,
      end: named + 4,
    });
    expect(service.references("main.yaml", named).map(({ span }) => span.start)).toEqual([use]);
    expect(service.hover("main.yaml", GLIDERS.indexOf("drag(load"))).toMatchObject({
      signature: "table drag(size: size): integer",
    });
    expect(service.definition("main.yaml", GLIDERS.indexOf("spare"))).toBeUndefined();
  });
});

describe("after an error", () => {
  const broken = compiled(GLIDERS.replace("- drag(size", "- drug(size"));

  test("the diagnostic has an end, and there is nothing to run", () => {
    expect(broken.diagnostics.map(diagnosticJson)).toMatchObject([
      { code: "unknown-name", line: 30, column: 26, endLine: 30, endColumn: 30 },
    ]);
    expect([broken.ruleset, broken.program]).toEqual([undefined, undefined]);
  });

  test("what is sound is kept, within the faulty rule too", () => {
    const { model, unsoundRules } = broken.analysis;
    expect([[...model.tables.keys()], [...model.rules.keys()]]).toEqual([["drag"], []]);
    expect(unsoundRules.get("dive")).toMatchObject({
      inputs: [{ name: "glider" }],
      steps: [{ name: "burden", type: { kind: "integer" } }],
    });
    expect(sitesOf(broken, "constants.gust")).toEqual(["rules.dive.steps.pull.formula"]);
    expect(sitesOf(broken, "rules.dive")).toHaveLength(3);
    expect(sitesOf(broken, "rules.dive.steps.pull")).toContain("rules.dive.outcomes.level.when");
  });
});

describe("diff reaches", () => {
  const reach = (change) => {
    const { rules, sheets } = diffFromBase(houseRule(`change: {${change}}`));
    return [rules.map(({ name }) => name), sheets.flatMap(({ sections }) => sections)];
  };

  test.each([
    ["constants.gust: 2d6", ["dive"], ["Diving"]],
    ["constants.ceiling: 800", ["dive"], ["Diving"]],
    ["constants.margin: 4", [], ["Diving"]],
    ["tables.drag.rows.large: 3", ["drag", "dive"], ["Diving", "Pictures"]],
    ["requires.aloft.when: glider.height > 1", ["dive"], ["Diving"]],
  ])("from %s", (change, rules, sections) => expect(reach(change)).toEqual([rules, sections]));
});

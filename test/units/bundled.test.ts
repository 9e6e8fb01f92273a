import { describe, expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { scripted, seeded } from "../../runtime/dice.js";
import { isRuleError } from "../../runtime/errors.js";
import { explanationText } from "../../runtime/explanation.js";
import { bundledIds, programOf } from "../support/index.js";
import { onPaper, printed, unbalanced } from "./on-paper.js";

const compiled = (id, units?) => programOf(compile(id, diskFiles(), { units, examples: false }));
const IMPERIAL =
  /\b(ft|feet|lbs?|pounds|mph|inch|inches|miles?)\b|\d-foot|\s[\d.]+\\?"|× (m|kg|cm|km\/h|L)\b/gi;
const TRIALS = 25;

function randomValue(field, random, type = field.type) {
  const oneOf = (items) => items[random.roll(items.length) - 1];
  switch (type.kind) {
    case "optional":
      return random.roll(3) === 1 ? null : randomValue(field, random, type.of);
    case "list":
      return Array.from({ length: random.roll(3) - 1 }, () => randomValue(field, random, type.of));
    case "boolean":
      return random.roll(3) === 1;
    case "enum":
      return oneOf([...type.enum.values.keys()]);
    case "record": {
      const { presets, fields } = type.record;
      return presets.size > 0 ? oneOf([...presets.values()]).value : randomFields(fields, random);
    }
    case "integer":
    case "number": {
      const { min = -20, max = Infinity } = field;
      const amount = random.roll(2) === 1 ? 5 * (random.roll(40) - 1) : random.roll(oneOf([4, 99]));
      return Math.min(max, Math.max(min, amount));
    }
    default:
      return field.default ?? "1d6";
  }
}

function randomFields(fields, random) {
  return Object.fromEntries([...fields.values()].map((f) => [f.key, randomValue(f, random)]));
}

/** An example's inputs with one or two changed, which reaches further into a rule than chance does. */
function randomInputs({ inputs, examples }, random) {
  const fresh = Object.entries(randomFields(inputs, random));
  const given = examples[random.roll(examples.length + 1) - 1]?.given;
  return { ...given, ...Object.fromEntries(fresh.filter(() => !given || random.roll(3) === 1)) };
}

function attempt(run) {
  try {
    return run();
  } catch (error) {
    if (isRuleError(error)) return undefined;
    throw error;
  }
}

const rounded = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "number" ? Number(each.toFixed(6)) : each));

describe.each(bundledIds)("%s in metric", (id) => {
  const compilation = compile(id, diskFiles(), { units: "metric", examples: false });
  const callables = ({ ruleset }) => new Map([...ruleset.tables, ...ruleset.rules]);

  test("a player who works from the sheet gets the outcome that the rules give", () => {
    const [own, metric] = [compiled(id), programOf(compilation)];
    const paper = onPaper(compiled(id, "metric").ruleset);
    const random = seeded(19);
    const wrong = new Map();
    let [runs, converted] = [0, 0];
    for (const [name, rule] of callables(own)) {
      const [shown, worked] = [callables(metric).get(name), callables(paper).get(name)];
      const inputsType = { type: { kind: "record", record: { fields: shown.inputs } } };
      for (let seed = 1; seed <= TRIALS; seed++) {
        const inputs = randomInputs(rule, random);
        const result = attempt(() => own.run(rule, inputs, seeded(seed)));
        if (result === undefined) continue;
        expect(metric.run(shown, inputs, seeded(seed))).toEqual(result);
        const given = printed(inputs, inputsType);
        const onSheet = attempt(() => paper.run(worked, given, seeded(seed)));
        const wanted = printed(result, shown);
        if (rounded(onSheet) !== rounded(wanted)) wrong.set(name, { given, onSheet, wanted });
        runs++;
        if (rounded(given) !== rounded(inputs)) converted++;
      }
    }
    expect(Object.fromEntries(wrong)).toEqual({});
    expect(converted).toBeGreaterThan(runs / 5);
  });

  test("every formula, those of its scenes included, balances in metres", () => {
    expect(unbalanced(programOf(compilation).ruleset)).toEqual([]);
  });

  test("no foot, pound, mile or inch is left on a sheet or a card", () => {
    const { records } = programOf(compilation).ruleset;
    const presets = [...records.values()].flatMap((record) =>
      [...record.presets.keys()].slice(0, 1).map((name) => `${record.name}.${name}`),
    );
    const text = sheetModels(compilation, { for: presets })
      .map((sheet) => renderMarkdown(sheet))
      .join("\n");
    expect(text).toMatch(/\d c?m\b/);
    const left = Array.from(text.matchAll(IMPERIAL), ({ index }) =>
      text.slice(index - 40, index + 20),
    );
    expect(left).toEqual([]);
  });

  test("nor in the explanation of an example", () => {
    const program = programOf(compilation);
    const explained = [...callables(program).values()].flatMap((rule) =>
      rule.examples
        .slice(0, 2)
        .map(({ given, dice }) => program.explain(rule, given, scripted(dice))),
    );
    const lines = explained.flatMap((each) => explanationText(each).split("\n"));
    expect(lines.join()).toMatch(/\d c?m\b/);
    expect(lines.filter((line) => line.match(IMPERIAL))).toEqual([]);
  });
});

import { expect, test } from "vitest";
import { compiled, GLIDERS, houseRule, serviceOf } from "./support.js";

const PULL = "roll(gust) - drag(size = glider.size)";

/** The labels offered at `|`, best first, once the service has seen the sound text and then this. */
function offered(old, typed) {
  const marked = GLIDERS.replace(old, typed);
  const text = marked.replace("|", "");
  const { options } = serviceOf(compiled(), compiled(text)).complete(text, marked.indexOf("|"));
  return options.toSorted((a, b) => (b.boost ?? 0) - (a.boost ?? 0)).map(({ label }) => label);
}

test.each([
  ["a record's fields", PULL, "1 + (glider.|", ["size", "height", "loads"]],
  ["the same where the YAML is broken too", PULL, '"1 + glider.he|', ["size", "height", "loads"]],
  ["a preset's fields", PULL, "swift.|", ["size", "height", "loads"]],
  ["an enum's values", PULL, "drag(size.|", ["small", "medium", "large"]],
  ["a field's values in a preset", "{size: small,", "{size: |,", ["small", "medium", "large"]],
  ["an example's inputs", "{glider: swift,", "{|", ["glider"]],
  ["the rules that may share a requirement", "rules: [dive]", "rules: [|]", ["dive"]],
  ["nothing in prose", "to spare.", "to sp|", []],
])("offers %s", (_, old, typed, labels) => expect(offered(old, typed)).toEqual(labels));

test("a step sees its inputs and the steps above it", () => {
  expect(offered(PULL, "1 + |")).toEqual(
    expect.arrayContaining(["glider", "gust", "drag", "floor"]),
  );
  expect(offered(PULL, "1 + |")).not.toContain("burden");
  expect(offered("pull > burden", "pull > |").slice(0, 3).sort()).toEqual([
    "burden",
    "glider",
    "pull",
  ]);
});

test("what suits the place comes first", () => {
  expect(offered(PULL, "if glider.size == |").slice(0, 3)).toEqual(["small", "medium", "large"]);
  expect(offered(PULL, "count(| for one in glider.loads)")).toContain("one");
  expect(offered(PULL, "count(one == | for one in glider.loads)")[0]).toBe("small");
  expect(offered(PULL, "drag(|")).toContain("size = ");
});

test("types go in a type's place, constants in a placeholder, and keys in a key's", () => {
  expect(offered("{glider: glider}", "{glider: list of |}")).toEqual(
    expect.arrayContaining(["integer", "feet", "size"]),
  );
  expect(offered("{{ margin }}", "{{ mar|")).toContain("margin");
  expect(offered("    inputs: {glider", "    |\n    inputs: {glider")).toContain("summary");
});

test("a house rule is offered the paths of its base, with their values", () => {
  const text = "change:\n  constants.ma";
  const { from, options } = serviceOf(houseRule("")).complete(text, text.length);
  expect(from).toBe(10);
  expect(options).toContainEqual(expect.objectContaining({ apply: "constants.margin: 3" }));
});

import { expect, test } from "vitest";
import { compileText } from "../support/index.js";

// The least that shows each fault that the fuzzer has found.

test.each([
  [
    "a number where an enum's value belongs",
    "enums: {size: [small, large]}\nrules:\n  it: {inputs: {size: size}, formula: size == 3}",
    "wrong-type",
  ],
])("%s gives one error", (_, yaml, code) => {
  expect(compileText(yaml).diagnostics.map((diagnostic) => diagnostic.code)).toEqual([code]);
});

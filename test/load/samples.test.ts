import { expect, test } from "vitest";
import { memoryFiles } from "../../compiler/source/files.js";
import { samples } from "./samples.js";
import { loadFrom } from "./support.js";

test.each(Object.entries(samples))("%s has a sample that provokes it alone", (code, sample) => {
  const { files, target = "ruleset.yaml", set, through = (same) => same } = sample;
  const { diagnostics } = loadFrom(through(memoryFiles(files)), target, set);
  expect(diagnostics.map((diagnostic) => diagnostic.code)).toEqual([code]);
});

import { expect, test } from "vitest";
import { compile, LanguageService, memoryFiles, Session } from "../../compiler/index.js";
import { applyEdits } from "../../compiler/service/edits.js";
import { GLIDERS } from "./support.js";

const HOUSE = `id: house
title: House
extends: base.yaml
change:
  constants.margin: 4
  rules.dive.steps.pull: roll(gust) + glider.height
add:
  rules.dive.outcomes.soars: {when: "pull > 9", before: level}
remove: [cards.glider]
rules:
  climb: {inputs: {by: {type: feet, default: 1}}, formula: d6 + by}
`;

test.each([
  ["a ruleset", GLIDERS, 11],
  ["a house rule", HOUSE, 2],
])(
  "while %s is typed, each answer lies in its text, and each fix ends its message",
  (_, whole, stride) => {
    const [session, service] = [new Session(), new LanguageService()];
    for (let length = 0; length <= whole.length; length += stride) {
      const text = whole.slice(0, length);
      const files = memoryFiles({ "main.yaml": text, "base.yaml": GLIDERS });
      const compilation = session.compile("main.yaml", files, { examples: false });
      service.update(compilation);
      expect(service.complete(text, length)?.from ?? 0).toBeLessThanOrEqual(length);
      expect(service.hover("main.yaml", length - 2)?.end ?? 0).toBeLessThanOrEqual(length);
      for (const diagnostic of compilation.diagnostics) {
        for (const { edits } of service.quickFixes(diagnostic, files)) {
          const fixed = { "base.yaml": GLIDERS, ...Object.fromEntries(applyEdits(edits)) };
          const { diagnostics } = compile("main.yaml", memoryFiles(fixed), { examples: false });
          const same = diagnostics.filter(
            ({ message, span }) =>
              message === diagnostic.message && span.start === diagnostic.span.start,
          );
          expect
            .soft(same.map(({ message }) => [message, fixed["main.yaml"].slice(-50)]))
            .toEqual([]);
        }
      }
    }
  },
);

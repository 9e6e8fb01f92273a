import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/index.js";
import { patternOf } from "../support/manual.js";
import { workspace } from "./support.js";

test("the pages on house rules can be followed from init to a printed sheet", async () => {
  const page = ["house-rules.md", "changes.md"]
    .map((name) => readFileSync(join(root, "docs", name), "utf8"))
    .join("\n");
  const { write, run, path } = workspace();
  for (const [, language, file, body] of page.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```/gm)) {
    if (language === "yaml") {
      write(file, body);
      continue;
    }
    const [command, ...output] = body.trimEnd().split("\n");
    const { status, stdout, stderr } = await run(
      ...command.split(" ").slice("$ skywright".split(" ").length),
    );
    expect({ command, status, printed: (stderr + stdout).replaceAll("\\", "/") }).toEqual({
      command,
      status: output[0].startsWith("error") ? 1 : 0,
      printed: expect.stringMatching(patternOf(output)),
    });
  }

  const sheets = readdirSync(path("generated/my-rules/sheets"));
  expect(sheets).toContain("quick.pdf");
  const text = readFileSync(path("generated/my-rules/sheets/quick.html"), "utf8").replaceAll(
    /<[^>]*>/g,
    "",
  );
  expect(text).toMatch(/22,? ?\(?was 20/);
  expect(text).toContain("drop your weapon");
});

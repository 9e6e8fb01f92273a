import { expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile, Session } from "../../compiler/index.js";
import { withTexts } from "../../compiler/service/overlay.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { excerptOf, focusOf } from "../../compiler/web/worker/excerpt.js";
import { Jobs } from "../../compiler/web/worker/jobs.js";
import { filesOf, Receiver, updateFrom } from "../../compiler/web/worker/project.js";

/** An excerpt numbers its own footnotes, so their marks are left out. */
const sectionIn = (html, id) =>
  new RegExp(`<section id="${id}">[^]*?</section>`)
    .exec(html)?.[0]
    .replaceAll(/<sup>.*?<\/sup>/g, "");

test.each([
  ["d20-aerial", "change: {constants.stall_dc: 22}"],
  ["pf-flight", "change: {constants.check_die: 3d6}"],
  ["dragonquest-flight", ""],
  ["battlesystem-airborne", ""],
  ["pony-flight", ""],
])("each section of %s that is drawn from a slice is that of the whole sheet", (base, change) => {
  const house = `id: h\ntitle: H\nextends: ${base}\n${change}`;
  const files = withTexts(diskFiles(), new Map([["house.yaml", house]]));
  const whole = compile("house.yaml", files, { examples: false });
  const html = renderHtml(sheetModels(whole, { only: "quick" })[0]);
  const session = new Session();
  session.compile("house.yaml", files, { examples: false });
  const { sections } = whole.ruleset.presentation.sheets.get("quick");
  for (const { name } of sections.filter(({ show }) =>
    show.every(({ kind }) => kind !== "scene"),
  )) {
    const sight = { sheet: "quick", sections: [name] };
    const slice = session.slice(focusOf(sight), "house.yaml", files, { examples: false });
    expect(slice.isWhole).toBe(false);
    expect(sectionIn(excerptOf(slice, sight).html, name)).toBe(String(sectionIn(html, name)));
  }
});

test("a placeholder that fails is a problem with a place, and does not end the compile", () => {
  const text =
    "id: a\ntitle: A\nconstants: {zero: 0}\nrules:\n  a: {text: 'It is {{ 1 / zero }}.', formula: 1}\n";
  const project = {
    target: "a.yaml",
    texts: { "a.yaml": text },
    images: {},
    bundledFolder: "",
    packageFolders: [],
  };
  const jobs = new Jobs();
  expect(
    jobs.compile(project, { sheet: "rules", sections: ["rules"] }).outline.excerpt,
  ).toBeUndefined();
  expect(jobs.prove().problems).toMatchObject([{ code: "placeholder-failed", line: 5 }]);
});

test("an update holds only what has changed, and gives the same files as the project", () => {
  const first = {
    target: "a",
    texts: { a: "1", b: "2", c: "3" },
    images: { d: "NA==" },
    bundledFolder: "",
    packageFolders: [],
  };
  const second = { ...first, texts: { a: "é", b: "2" } };
  const update = updateFrom(first, second);
  expect([update.texts, update.images]).toEqual([{ a: "é", b: null }, { d: null }]);
  const receiver = new Receiver();
  receiver.files(updateFrom(undefined, first));
  const contents = (files) => files.list("").map((name) => [name, files.bytes(name)]);
  expect(contents(receiver.files(update))).toEqual(contents(filesOf(second)));
});

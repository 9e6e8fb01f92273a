import { diskFiles } from "../build/disk.js";
import { updateFile } from "../build/output/write.js";
import { parsePo, poPath } from "../build/translation/po.js";
import { poFilesOf } from "../build/translation/translator.js";
import { updatedPo } from "../build/translation/update.js";
import { compile } from "../index.js";
import { Reporter } from "../source/diagnostic.js";
import { Failure, WrongCall } from "./failure.js";
import { opened } from "./open.js";
import { inert, print } from "./terminal.js";

/** Writes the PO file of a ruleset's words, or brings it up to date. */
export async function translate(target: string, { language }: { language: string }): Promise<void> {
  const files = diskFiles();
  const compilation = opened(compile(target, files, { examples: false }));
  const { loaded } = compilation;
  const path = poPath(loaded, language);
  if (path === undefined)
    throw new WrongCall(`\`${target}\` has no file to keep a translation beside.`);
  const reporter = new Reporter();
  // The file that is written must not be read as an input.
  const others = {
    ...files,
    stat: (each: string) => (each === path ? undefined : files.stat(each)),
  };
  const bases = poFilesOf(loaded, language, others, reporter);
  let summary = "";
  await updateFile(path, (before) => {
    const own = before && parsePo(path, before, reporter);
    if (reporter.failed) throw new Failure({ ...compilation, diagnostics: reporter.diagnostics });
    const { text, translated, fuzzy, empty, inherited } = updatedPo(
      loaded,
      files,
      language,
      own,
      bases,
    );
    summary = `${path}: ${translated} translated, ${fuzzy} to review, ${empty} to translate`;
    if (inherited > 0) summary += `; ${inherited} more come from what it extends`;
    return before?.toString() === text ? undefined : text;
  });
  print(inert(`${summary}.`));
}

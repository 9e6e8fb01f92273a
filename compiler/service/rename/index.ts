import schema from "../../../schema/ruleset.schema.json" with { type: "json" };
import type { Analysis } from "../../analysis/index.js";
import { check } from "../../check/index.js";
import { Session } from "../../compile/session.js";
import { idOf, type Loaded } from "../../load/loaded.js";
import { PROSE_LOCK } from "../../load/prose-lock.js";
import { decodeText } from "../../load/text.js";
import { Reporter } from "../../source/diagnostic.js";
import { liesInside, type Files } from "../../source/files.js";
import type { Edit } from "../../source/hint.js";
import type { SourceFile } from "../../source/span.js";
import { wordingsIn } from "../../wording/translation/words.js";
import { applyEdits } from "../edits.js";
import { declarationInBase, placeKey, type Occurrence } from "../occurrences.js";
import { nameOf, withTexts } from "../overlay.js";
import { namesakesOf, respelt, type Namesake } from "./namesakes.js";
import { carriedLock } from "./prose-lock.js";
import { haveSameMeaning } from "./same-meaning.js";
import { carriedTranslations } from "./translations.js";

/** Why something cannot be done, in words for the author. */
export class Refusal extends Error {}

const NAME = new RegExp(schema.$defs.name.pattern);

/**
 * Every place that a rename would change. `analyses` has the ruleset in hand and then any house
 * rules on it. It refuses a name that is not the ruleset's own.
 */
export function placesToRename(start: Occurrence, analyses: readonly Analysis[]): Namesake[] {
  const { name } = start.definition;
  const all = namesakesOf(start, analyses);
  const own = new Set(
    analyses.flatMap(({ loaded }) => [...loaded.ownFiles].map(({ path }) => path)),
  );
  const [first] = analyses;
  for (const { span, definition, analysis } of all) {
    if (span.file.cellAt)
      throw new Refusal(
        `\`${name}\` is also written in ${nameOf(span.file.path)}, and a spreadsheet cannot be edited from here.`,
      );
    const { base } = analysis.loaded;
    if (base && analysis === first && declarationInBase(analysis.loaded, definition))
      throw new Refusal(
        `\`${name}\` belongs to the base, ${idOf(base.root)}, so it cannot be renamed here. To print it under another name, change its \`label\`.`,
      );
    if (!own.has(span.file.path) || span.file.prefix !== undefined)
      throw new Refusal(
        `\`${name}\` is also written in ${nameOf(span.file.path)}, which belongs to another ruleset, so it cannot be renamed here.`,
      );
  }
  return all;
}

/** The edits that give something a new name. They are tried first, and refused unless all else is as it was. */
export function rename(
  start: Occurrence,
  name: string,
  analyses: readonly Analysis[],
  files: Files,
  session = new Session(),
): Edit[] {
  const old = start.definition.name;
  const places = placesToRename(start, analyses);
  if (name === old) return [];
  if (!NAME.test(name))
    throw new Refusal(
      `\`${name}\` cannot be a name. Use small letters a to z and digits, with \`_\` between words, and start with a letter.`,
    );
  refuseSibling(places, name);
  const edits = [...new Map(places.map(({ span }) => [placeKey(span), span])).values()].flatMap(
    (span) => {
      const text = respelt(span, old, name);
      return text === undefined ? [] : { span, text };
    },
  );
  const renamed = withTexts(files, applyEdits(edits));
  const refusal = (why: string): Refusal =>
    new Refusal(`\`${old}\` cannot be renamed to \`${name}\`. ${why}`);

  return analyses.reduce((all, { loaded }) => {
    const target = loaded.written?.files[0]?.path ?? "";
    const trial = session.compile(target, renamed, { examples: false });
    const error = trial.diagnostics.find(({ severity }) => severity === "error");
    if (error || !trial.loaded) throw refusal(`It would make this error: ${error?.message}`);
    // These models are our own, since listing a model's words also rewrites them.
    const [before, after] = [
      check(loaded, new Reporter(), files),
      check(trial.loaded, new Reporter(), renamed),
    ];
    if (!haveSameMeaning(before.model, after.model))
      throw refusal("Something that goes by one of the two names would change its meaning.");
    const lock = loaded.written?.lock.file;
    const ofLock = lock ? carriedLock(lock, before, after) : [];
    const translations = translationsOf(loaded, files);
    if (translations.length === 0) return [...all, ...ofLock];
    const [was, is] = [wordingsIn(before, loaded.root), wordingsIn(after, trial.loaded.root)];
    if (was.length !== is.length) throw refusal("Its translations could not be carried over.");
    return [
      ...all,
      ...ofLock,
      ...translations.flatMap((file) => carriedTranslations(file, was, is)),
    ];
  }, edits);
}

/** The commonest clash gets a plainer message than YAML's for a key that is written twice. */
function refuseSibling(places: readonly Namesake[], name: string): void {
  for (const [{ kind, path }, { index }] of new Map(
    places.map((each) => [each.definition, each.analysis]),
  )) {
    const wanted = [...path.slice(0, -1), name].join(".");
    if (
      kind !== "item" &&
      index.definitions.some((each) => each.name === name && each.path.join(".") === wanted)
    )
      throw new Refusal(
        `There is already ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind} called \`${name}\`.`,
      );
  }
}

/** The paths of a ruleset's own PO files: `de.po` in its folder, or `kites.de.po` beside `kites.yaml`. */
export function translationPaths(lockPath: string, files: Files): string[] {
  const folder = files.join(lockPath, "..");
  const stem = nameOf(lockPath).slice(0, -PROSE_LOCK.length);
  return files
    .list(folder)
    .filter((name) => name.startsWith(stem) && /^[\w-]+\.po$/.test(name.slice(stem.length)))
    .map((name) => files.join(folder, name))
    .filter((path) => files.stat(path)?.kind === "file" && liesInside(files, folder, path));
}

function translationsOf({ written }: Loaded, files: Files): SourceFile[] {
  return (written ? translationPaths(written.lock.path, files) : []).map((path) => {
    const text = decodeText(files.bytes(path));
    if (text.includes("\uFFFD"))
      throw new Refusal(
        `Save ${nameOf(path)} as UTF-8 first, so that its translations can follow the new name.`,
      );
    return { path, text };
  });
}

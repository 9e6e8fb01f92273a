import { mkdirSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { po } from "gettext-parser";
import { diskFiles } from "../../compiler/build/disk.js";
import { updatedPo } from "../../compiler/build/translation/update.js";
import { compile } from "../../compiler/index.js";
import { root } from "./index.js";

// A pseudo-language writes every Latin letter as a Cyrillic one, so any English that is left shows.

/** A tag that is kept for private use. */
export const PSEUDO = "qaa";

export const inPseudo = (text: string) =>
  text.replaceAll(/[a-z]/gi, (letter) =>
    String.fromCodePoint(letter.codePointAt(0) + (letter < "a" ? 0x410 - 65 : 0x430 - 97)),
  );

function inMessage(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = inPseudo(element.value);
    inMessage(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) inMessage(value);
  }
  return elements;
}

/** Writes the pseudo-translation of the ruleset in a folder, as a translator would fill in its file. */
export function writePseudo(folder: string) {
  const files = diskFiles();
  const { loaded } = compile(folder, files, { examples: false });
  const table = po.parse(updatedPo(loaded, files, PSEUDO, undefined, []).text);
  for (const entry of Object.values(table.translations).flatMap((each) => Object.values(each))) {
    if (entry.msgid === "") continue;
    entry.msgstr = entry.msgctxt.startsWith("skywright.")
      ? [printAST(inMessage(parse(entry.msgid)))]
      : [
          entry.msgid.replaceAll(/\{\{[^]*?\}\}|[a-z]+/gi, (piece) =>
            piece.startsWith("{{") ? piece : inPseudo(piece),
          ),
        ];
  }
  writeFileSync(join(folder, `${PSEUDO}.po`), po.compile(table));
}

/** A copy of a bundled ruleset, with its pseudo-translation. */
export function pseudoCopy(id: string, scratch: string) {
  const folder = join(scratch, `${id}-source`);
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, "rulesets", id), folder, { recursive: true });
  writePseudo(folder);
  return folder;
}

/** Each Latin word in some text, with a little of what is around it. */
export function englishIn(text: string): string[] {
  const found = new Map();
  for (const { 0: word, index } of text.matchAll(/[a-z]+/gi))
    if (!found.has(word)) found.set(word, text.slice(Math.max(0, index - 20), index + 30));
  return Array.from(found, ([word, around]) => `${word}: ${around.replaceAll(/\s+/g, " ")}`);
}

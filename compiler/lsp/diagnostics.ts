import { basename, isAbsolute, relative } from "node:path";
import {
  DiagnosticSeverity,
  DiagnosticTag,
  type Diagnostic as Message,
} from "vscode-languageserver/node";
import type { Compilation } from "../execute/compilation.js";
import { decodeText } from "../load/text.js";
import { notesOn } from "../service/notes.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { SPREADSHEET_EXTENSION, type Files } from "../source/files.js";
import type { Span } from "../source/span.js";
import type { Documents } from "./documents.js";
import { headerOf } from "./membership.js";

const SOURCE = "skywright";

/** One message, and the document that it is shown in. */
export interface Placed {
  readonly uri: string;
  readonly message: Message;
}

export function messageOf(diagnostic: Diagnostic, documents: Documents): Message {
  const { severity, code, message, hint, span, other } = diagnostic;
  return {
    range: documents.rangeOf(span),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: SOURCE,
    message: `${message}\n${hint}`,
    tags: code === "unused-name" ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation:
      other && isShowable(other)
        ? [{ location: documents.locationOf(other), message: "The other place" }]
        : undefined,
  };
}

/** Whether an editor can point at it. A workbook's text is not what its file holds. */
export function isShowable({ file }: Span): boolean {
  return (
    isAbsolute(file.path) &&
    file.text !== "" &&
    (!SPREADSHEET_EXTENSION.test(file.path) || /\.[ct]sv$/i.test(file.path))
  );
}

/** Places the messages of `check` for one ruleset. Those with no place in its own YAML go on its header. */
export class Placer {
  constructor(
    private readonly header: string,
    private readonly files: Files,
    private readonly documents: Documents,
  ) {}

  place({ diagnostics, omitted, prose }: Compilation): Placed[] {
    const { header, files, documents } = this;
    const target = relative(".", header).replace(/(^|[\\/])ruleset\.ya?ml$/, "") || ".";
    const shown = diagnostics.filter(({ span }) => isShowable(span));
    const paths = [...new Set(shown.map(({ span }) => span.file.path))];
    const own = paths.filter((path) => path === header || headerOf(path, files) === header);
    // An error in a base or a spreadsheet stops this ruleset too, and would be out of sight.
    const foreign = shown.find(
      ({ severity, span }) => severity === "error" && !own.includes(span.file.path),
    );
    const unplaced = diagnostics.filter((each) => each === foreign || !shown.includes(each));
    return [
      ...shown.map((each) => ({
        uri: documents.uriOf(each.span.file.path),
        message: messageOf(each, documents),
      })),
      ...unplaced.map((each) => {
        const { path } = each.span.file;
        const message = path === header ? each.message : `In ${basename(path)}: ${each.message}`;
        return this.#onHeader(messageOf({ ...each, message, other: each.span }, documents));
      }),
      ...(omitted > 0
        ? [this.#note(`${omitted} more messages are left out until these are mended.`)]
        : []),
      ...(prose ? notesOn(prose, target).map((note) => this.#note(note)) : []),
    ];
  }

  #note(message: string): Placed {
    return this.#onHeader({ severity: DiagnosticSeverity.Information, source: SOURCE, message });
  }

  #onHeader(message: Omit<Message, "range">): Placed {
    const { header: path, files, documents } = this;
    const text = files.stat(path) ? decodeText(files.bytes(path)) : "";
    const { index: start = 0, 0: line = "" } =
      /^extends:.*/m.exec(text) ?? /^id:.*/m.exec(text) ?? {};
    const { uri, range } = documents.locationOf({
      file: { path, text },
      start,
      end: start + line.length,
    });
    return { uri, message: { ...message, range } };
  }
}

import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  TextDocuments,
  type Position,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { diskFiles } from "../build/disk.js";
import { decodeText } from "../load/text.js";
import type { Edit } from "../source/hint.js";
import { positionOf, type Span } from "../source/span.js";

const BOM = "\uFEFF";

/** Where a document is, or would be if it were saved. Undefined for one such as an old revision. */
export function pathOf(uri: string): string | undefined {
  if (uri.startsWith("untitled:")) return join(process.cwd(), `.${encodeURIComponent(uri)}.yaml`);
  try {
    // A buffer with no name may have the URI of a folder.
    return uri.endsWith("/") ? undefined : fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/**
 * The editor's open documents, and the way between its positions and the compiler's offsets. Both
 * count UTF-16 units, but the compiler's text has no byte order mark and ends its lines with `\n`.
 */
export class Documents {
  readonly open = new TextDocuments(TextDocument);
  readonly #disk = diskFiles();

  /** The text of each, by its path. */
  texts(): Map<string, string> {
    return new Map(
      this.open.all().flatMap((document) => {
        const path = pathOf(document.uri);
        return path === undefined ? [] : [[path, document.getText()]];
      }),
    );
  }

  /** The open document of a file, which the editor may know by another path. */
  at(path: string): TextDocument | undefined {
    const all = this.open.all();
    const realPath = (each = ""): string => this.#disk.stat(each)?.realPath ?? each;
    return (
      all.find(({ uri }) => pathOf(uri) === path) ??
      all.find(({ uri }) => realPath(pathOf(uri)) === realPath(path))
    );
  }

  uriOf(path: string): string {
    return this.at(path)?.uri ?? pathToFileURL(path).href;
  }

  /** A document's text as the compiler reads it, and the offset of a position in that. */
  cursor(uri: string, position: Position): { text: string; offset: number } {
    const document = this.open.get(uri);
    const asRead = (text = ""): string => decodeText(new TextEncoder().encode(text));
    const typed = document?.getText();
    return {
      text: asRead(typed),
      offset: asRead(typed?.slice(0, document?.offsetAt(position))).length,
    };
  }

  rangeOf({ file, start, end }: Span): Range {
    const at = (offset: number): Position => {
      const { line, column } = positionOf(file, offset);
      const hasMark = line === 1 && this.at(file.path)?.getText().startsWith(BOM);
      return { line: line - 1, character: hasMark ? column : column - 1 };
    };
    return { start: at(start), end: at(end) };
  }

  locationOf(span: Span): { uri: string; range: Range } {
    return { uri: this.uriOf(span.file.path), range: this.rangeOf(span) };
  }

  workspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
    const changes: Record<string, TextEdit[]> = {};
    for (const path of new Set(edits.map(({ span }) => span.file.path))) {
      const text = this.at(path)?.getText() ?? new TextDecoder().decode(this.#disk.bytes(path));
      const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
      changes[this.uriOf(path)] = edits
        .filter(({ span }) => span.file.path === path)
        .map((edit) => ({
          range: this.rangeOf(edit.span),
          newText: edit.text.replaceAll("\n", lineEnd),
        }));
    }
    return { changes };
  }
}

import {
  CodeActionKind,
  createConnection,
  LSPErrorCodes,
  MarkupKind,
  ResponseError,
  TextDocumentSyncKind,
  type CodeAction,
  type Connection,
  type Position,
  type ServerCapabilities,
  type TextDocumentPositionParams,
} from "vscode-languageserver/node";
import manifest from "../../package.json" with { type: "json" };
import type { Hover } from "../service/hover.js";
import { Refusal } from "../service/rename/index.js";
import { isShowable, messageOf } from "./diagnostics.js";
import { Documents, pathOf } from "./documents.js";
import type { OpenRuleset } from "./open-ruleset.js";
import { Renamer } from "./renamer.js";
import { Workspace } from "./workspace.js";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  completionProvider: { triggerCharacters: ["."] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** A position in a document, as the language service takes it. */
interface Cursor {
  readonly ruleset: OpenRuleset;
  readonly path: string;
  readonly text: string;
  readonly offset: number;
}

/** Answers an editor from the language service, until the editor ends the connection. */
export function serve(
  connection: Connection = createConnection(process.stdin, process.stdout),
): void {
  const documents = new Documents();
  const workspace = new Workspace(connection, documents);
  const renamer = new Renamer(workspace, documents);

  /** A handler that gives no answer for YAML that is not a ruleset. */
  function atCursor<Params extends TextDocumentPositionParams, Result>(
    answer: (cursor: Cursor, params: Params) => Result | undefined,
  ): (params: Params) => Result | null {
    return (params) => {
      const { uri } = params.textDocument;
      const [ruleset, path] = [workspace.rulesetOf(uri), pathOf(uri)];
      if (ruleset === undefined || path === undefined) return null;
      try {
        return answer({ ruleset, path, ...documents.cursor(uri, params.position) }, params) ?? null;
      } catch (error) {
        throw error instanceof Refusal
          ? new ResponseError(LSPErrorCodes.RequestFailed, error.message)
          : error;
      }
    };
  }

  connection.onInitialize(() => ({
    capabilities: CAPABILITIES,
    serverInfo: { name: "skywright", version: manifest.version },
  }));

  connection.onCompletion(
    atCursor(({ ruleset, path, text, offset }) => {
      const { from = offset, options = [] } = ruleset.service.complete(text, offset) ?? {};
      const range = documents.rangeOf({ file: { path, text }, start: from, end: offset });
      return options.map(({ label, apply = label, detail, info, boost = 0 }, at) => ({
        label,
        detail,
        documentation: info,
        sortText: `${9 - boost}${String(at).padStart(6, "0")}`,
        textEdit: { range, newText: apply },
      }));
    }),
  );

  connection.onHover(
    atCursor(({ ruleset, path, text, offset }) => {
      const hover = ruleset.service.hover(path, offset);
      return (
        hover && {
          contents: { kind: MarkupKind.Markdown, value: markdownOf(hover) },
          range: documents.rangeOf({ file: { path, text }, start: hover.start, end: hover.end }),
        }
      );
    }),
  );

  connection.onDefinition(
    atCursor(({ ruleset, path, offset }) => {
      const span = ruleset.service.definition(path, offset)?.span;
      return span && isShowable(span) ? documents.locationOf(span) : undefined;
    }),
  );

  connection.onReferences(
    atCursor(({ ruleset: { service }, path, offset }, { context }) => {
      const declared = context.includeDeclaration
        ? service.occurrenceAt(path, offset)?.definition
        : undefined;
      return [...(declared ? [declared] : []), ...service.references(path, offset)]
        .filter(({ span }) => isShowable(span))
        .map(({ span }) => documents.locationOf(span));
    }),
  );

  connection.onPrepareRename(
    atCursor(({ ruleset, path, offset }) => renamer.prepare(ruleset, path, offset)),
  );
  connection.onRenameRequest(
    atCursor(({ ruleset, path, offset }, { newName }) =>
      renamer.rename(ruleset, path, offset, newName),
    ),
  );

  connection.onCodeAction(({ textDocument: { uri }, range }): CodeAction[] => {
    const ruleset = workspace.rulesetOf(uri);
    const here = ruleset?.compilation?.diagnostics.filter(
      ({ span }) => span.file.path === pathOf(uri),
    );
    return (here ?? []).flatMap((diagnostic) => {
      const message = messageOf(diagnostic, documents);
      if (
        !ruleset ||
        isLineBefore(range.end, message.range.start) ||
        isLineBefore(message.range.end, range.start)
      )
        return [];
      return ruleset.service
        .quickFixes(diagnostic, workspace.files())
        .map(({ title, edits }, _, all) => ({
          title,
          kind: CodeActionKind.QuickFix,
          diagnostics: [message],
          // An editor may apply a preferred fix unasked, and only a reader can accept prose.
          isPreferred: all.length === 1 && diagnostic.code !== "stale-prose",
          edit: documents.workspaceEdit(edits),
        }));
    });
  });

  documents.open.listen(connection);
  connection.listen();
}

/** A fix is offered anywhere on the line of its mistake. */
function isLineBefore(first: Position, second: Position): boolean {
  return first.line < second.line;
}

/** An author's words stay text, so that a label cannot become a link or fetch an image. */
function markdownOf({ signature, label, details }: Hover): string {
  const escaped = (text: string): string =>
    text.replaceAll(/[\\`*_[\]<>&#|~]/g, "\\$&").replaceAll(/\s+/g, " ");
  return [`\`\`\`text\n${signature}\n\`\`\``, ...[label, ...details].map(escaped)].join("\n\n");
}

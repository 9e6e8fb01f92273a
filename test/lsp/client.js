import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createMessageConnection } from "vscode-languageserver/node";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const uriOf = (path) => (path.startsWith("untitled:") ? path : pathToFileURL(path).href);

/** Starts `skywright lsp`, and talks to it as an editor would. Files are known by their paths. */
export async function startEditor() {
  const server = spawn(process.execPath, [CLI, "lsp"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const buffers = new Map();
  const published = new Map();
  const faults = [];
  let waiting = [];
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params);
    waiting = waiting.filter((settle) => !settle());
  });
  connection.onRequest("window/showMessageRequest", ({ message }) => void faults.push(message));
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification("initialized", {});

  const editor = {
    published,
    faults,
    text: (path) => buffers.get(uriOf(path)).getText(),

    open(path, text = readFileSync(path, "utf8")) {
      const uri = uriOf(path);
      buffers.set(uri, TextDocument.create(uri, "yaml", 1, text));
      published.delete(uri);
      const textDocument = { uri, languageId: "yaml", version: 1, text };
      void connection.sendNotification("textDocument/didOpen", { textDocument });
    },

    close(path) {
      buffers.delete(uriOf(path));
      void connection.sendNotification("textDocument/didClose", {
        textDocument: { uri: uriOf(path) },
      });
    },

    /** Replaces a stretch of a buffer. */
    edit(path, start, end, text) {
      const buffer = buffers.get(uriOf(path));
      const contentChanges = [
        { range: { start: buffer.positionAt(start), end: buffer.positionAt(end) }, text },
      ];
      TextDocument.update(buffer, contentChanges, buffer.version + 1);
      const textDocument = { uri: buffer.uri, version: buffer.version };
      void connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
    },

    replace(path, old, text) {
      const start = editor.text(path).indexOf(old);
      editor.edit(path, start, start + old.length, text);
    },

    /** The messages for a file as it now stands, once they are as `wanted`. */
    messages: (path, wanted = Boolean) =>
      new Promise((resolve) => {
        const settle = () => {
          const { version, diagnostics } = published.get(uriOf(path)) ?? {};
          const isReady =
            diagnostics && version === buffers.get(uriOf(path))?.version && wanted(diagnostics);
          if (isReady) resolve(diagnostics);
          return isReady;
        };
        if (!settle()) waiting.push(settle);
      }),

    /** Asks about the place in a buffer that `|` marks in `around`. */
    ask(method, path, around, more = {}) {
      const buffer = buffers.get(uriOf(path));
      const position = buffer.positionAt(
        buffer.getText().indexOf(around.replace("|", "")) + around.indexOf("|"),
      );
      const range = { start: position, end: position };
      const params = {
        textDocument: { uri: buffer.uri },
        position,
        range,
        context: { diagnostics: [] },
        ...more,
      };
      return connection.sendRequest(`textDocument/${method}`, params);
    },

    /** The text that each file would have after a workspace edit, by its path. */
    applied: ({ changes }) =>
      Object.fromEntries(
        Object.entries(changes).map(([uri, edits]) => {
          const path = fileURLToPath(uri);
          const buffer =
            buffers.get(uri) ?? TextDocument.create(uri, "", 0, readFileSync(path, "utf8"));
          return [path, TextDocument.applyEdits(buffer, edits)];
        }),
      ),

    /** Gives the server's exit status. */
    async quit() {
      await connection.sendRequest("shutdown");
      void connection.sendNotification("exit");
      const [status] = await once(server, "exit");
      connection.dispose();
      return status;
    },
  };
  return editor;
}

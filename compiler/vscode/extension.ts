import { existsSync } from "node:fs";
import { join } from "node:path";
import { commands, window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient, type ServerOptions } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

/** Starts the user's own Skywright, so that the editor and `check` cannot disagree. */
export async function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("skywright.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("skywright.path")) await restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

async function restart(): Promise<void> {
  await deactivate();
  client = new LanguageClient("skywright", "Skywright", serverOptions(), {
    documentSelector: [
      { scheme: "file", language: "yaml" },
      { scheme: "untitled", language: "yaml" },
      // A rename edits these too, so the server must see them before they are saved.
      { scheme: "file", pattern: "**/{*prose.lock,*.po}" },
    ],
  });
  await client.start().catch(() => {
    const advice =
      "Install it with npm, or give the path of its command in the setting skywright.path.";
    void window.showErrorMessage(`Skywright did not start. ${advice}`);
  });
}

/** The command that the setting names, or else the project's own install, or else the one on the PATH. */
function serverOptions(): ServerOptions {
  const installed = workspace.workspaceFolders
    ?.map(({ uri }) => join(uri.fsPath, "node_modules", "skywright", "dist", "cli.js"))
    .find(existsSync);
  const path =
    workspace.getConfiguration("skywright").get<string>("path") || installed || "skywright";
  if (path.endsWith(".js")) return { command: "node", args: [path, "lsp"] };
  // On Windows npm installs a command as a batch file, which only a shell can run.
  return process.platform === "win32"
    ? { command: `"${path}" lsp`, options: { shell: true } }
    : { command: path, args: ["lsp"] };
}

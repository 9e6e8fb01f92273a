import { WorkbenchServer } from "../build/server/index.js";
import { Workspace } from "../build/server/workspace.js";
import { Failure, WrongCall } from "./failure.js";
import { print, styled } from "./terminal.js";

/** Serves the workbench until it is stopped. A ruleset's errors are for the page to show. */
export async function dev(target: string, { port }: { readonly port: number }): Promise<never> {
  const workspace = new Workspace(target);
  const { project, writable } = workspace.contents;
  if (!(project.target in project.texts)) throw new Failure(workspace.first);

  const server = new WorkbenchServer(workspace);
  const address = await server.listen(port).catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    throw new WrongCall(`Port ${port} will not do: ${reason}. Name another with --port.`);
  });
  const writes = writable.length > 0 ? "writes only when you press Save" : "writes nothing";
  print(
    `The workbench is at ${styled("cyan", address)}\nIt follows your files, and ${writes}. Ctrl+C stops it.`,
  );
  for (;;) {
    await workspace.changed();
    workspace.read();
    server.publish();
  }
}

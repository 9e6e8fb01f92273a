import { Inputs } from "../build/watch.js";
import { WorkbenchServer } from "../build/server/index.js";
import { capture } from "../build/pages/workbench.js";
import type { Snapshot } from "../web/workbench/data.js";
import { Failure, WrongCall } from "./failure.js";
import { print, styled } from "./terminal.js";

/** Serves the workbench until it is stopped. A ruleset's errors are for the page to show. */
export async function dev(target: string, { port }: { readonly port: number }): Promise<never> {
  const inputs = new Inputs();
  const first = capture(target, inputs.files);
  const header = first.project.target;
  if (!(header in first.project.texts)) throw new Failure(first.compilation);

  const snapshotOf = ({ project, compilation }: typeof first): Snapshot => ({
    kind: "disk",
    project: { ...project, target: header },
    // The page cannot find the fault in a file that it was not given.
    remarks: compilation.diagnostics
      .filter(({ span }) => span.file.text === "")
      .map(({ message, hint }) => `${message} ${hint}`),
  });
  const server = new WorkbenchServer(snapshotOf(first));
  const address = await server.listen(port).catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    throw new WrongCall(`Port ${port} will not do: ${reason}. Name another with --port.`);
  });
  print(
    `The workbench is at ${styled("cyan", address)}\nIt follows your saves, and writes nothing. Ctrl+C stops it.`,
  );
  for (;;) {
    await inputs.changed();
    inputs.forget();
    server.publish(snapshotOf(capture(target, inputs.files)));
  }
}

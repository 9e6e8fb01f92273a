import { CommanderError } from "commander";
import { isRuleError } from "../../runtime/errors.js";
import { isSystemError, WriteError } from "../build/output/write.js";
import { toJson } from "../source/diagnostic.js";
import { commands } from "./commands.js";
import { printDiagnostics } from "./diagnostics.js";
import { Failure, WrongCall } from "./failure.js";
import { inert, print, printJson, styled } from "./terminal.js";

for (const stream of [process.stdout, process.stderr]) {
  // Only the first failure is told, but an error with no listener would end the process.
  stream.on("error", () => {});
  stream.once("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. The work still goes on.
    if (error.code === "EPIPE") return;
    process.exitCode = 2;
    if (stream === process.stdout) complain(`The output was not written: ${error.message}`);
  });
}

void commands()
  .parseAsync()
  .catch(async (error: unknown) => {
    process.exitCode ||= await reported(error, process.argv.includes("--json"));
  });

/** Tells the user what went wrong, and gives the exit status. */
async function reported(error: unknown, json: boolean): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Failure) {
    if (json) printJson({ diagnostics: error.diagnostics.map(toJson) });
    else await printDiagnostics(error);
    return 1;
  }
  const isRefusedBySystem = error instanceof WriteError || isSystemError(error);
  if (!(error instanceof WrongCall) && !isRuleError(error) && !isRefusedBySystem) throw error;
  const code = isRuleError(error) ? error.code : undefined;
  complain(error.message, code);
  if (json) printJson({ error: { code: code ?? "wrong-call", message: error.message } });
  return code ? 1 : 2;
}

function complain(message: string, code?: string): void {
  const title = styled("red", code ? `error ${code}:` : "error:", process.stderr);
  print(`${title} ${inert(message)}`, process.stderr);
}

import { CommanderError } from "commander";
import { isRuleError } from "../../runtime/errors.js";
import { isSystemError, WriteError } from "../build/output/write.js";
import { toJson } from "../source/diagnostic.js";
import { commands } from "./commands.js";
import { printDiagnostics } from "./diagnostics.js";
import { Failure, WrongCall } from "./failure.js";
import { inert, print, printJson, styled } from "./terminal.js";

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", () => process.exit());

void commands()
  .parseAsync()
  .catch(async (error: unknown) => {
    process.exitCode = await reported(error, process.argv.includes("--json"));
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
  if (json) printJson({ error: { code: code ?? "wrong-call", message: error.message } });
  print(
    `${styled("red", code ? `error ${code}:` : "error:", process.stderr)} ${inert(error.message)}`,
    process.stderr,
  );
  return code ? 1 : 2;
}

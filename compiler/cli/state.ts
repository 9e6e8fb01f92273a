import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { openEncounter, type Difference, type Encounter } from "../../runtime/encounter.js";
import { isRuleError, ruleError } from "../../runtime/errors.js";
import { updateFile } from "../build/output/write.js";
import { engineOf } from "../execute/engine.js";
import type { Program } from "../execute/program.js";
import { inert, jsonText, print, styled } from "./terminal.js";

const MOST_DIFFERENCES_SHOWN = 5;

/** Opens the encounter in a file, plays on it and saves it, while no other command can. */
export async function playOn<T>(
  path: string,
  program: Program,
  play: (encounter: Encounter) => T,
): Promise<T> {
  let played: T | undefined;
  await updateFile(path, (bytes) => {
    const encounter = opened(path, bytes ? legacyHookDecode(bytes).trim() : "", program);
    played = play(encounter);
    return `${jsonText(encounter)}\n`;
  });
  return played as T;
}

function opened(path: string, text: string, program: Program): Encounter {
  try {
    return openEncounter(engineOf(program), text === "" ? undefined : JSON.parse(text));
  } catch (error) {
    if (!isRuleError(error) && !(error instanceof SyntaxError)) throw error;
    const cause = isRuleError(error) ? error.message : `It is not JSON (${error.message}).`;
    throw ruleError("bad-encounter", `${path} cannot be played on, and is left as it is. ${cause}`);
  }
}

export function printDifferences(differences: readonly Difference[]): void {
  if (differences.length === 0) return;
  const rest = differences.slice(MOST_DIFFERENCES_SHOWN).map(({ step }) => step);
  const lines = [
    `${styled("yellow", "note:", process.stderr)} The rules have changed. The game goes on from what was logged.`,
    ...differences.slice(0, MOST_DIFFERENCES_SHOWN).map(({ message }) => `  ${inert(message)}`),
    ...(rest.length > 0 ? [`  So would these steps: ${rest.join(", ")}.`] : []),
  ];
  print(lines.join("\n"), process.stderr);
}

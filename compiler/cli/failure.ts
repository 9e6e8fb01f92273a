import type { Diagnostic } from "../source/diagnostic.js";

/** The ruleset or the inputs are at fault. It ends the command with status 1. */
export class Failure extends Error {
  readonly diagnostics: readonly Diagnostic[];
  readonly omitted: number;

  constructor({
    diagnostics,
    omitted,
  }: {
    readonly diagnostics: readonly Diagnostic[];
    readonly omitted: number;
  }) {
    super(diagnostics[0]?.message);
    this.diagnostics = diagnostics;
    this.omitted = omitted;
  }
}

/** The command was called wrongly. It ends with status 2. */
export class WrongCall extends Error {}

import { wholeFile } from "../load/text.js";
import type { Code, FactsOf } from "../source/catalogue/index.js";
import { Reporter, type Diagnostic } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";

/** A sheet that cannot be made, for a reason that its author can mend. */
export class SheetError extends Error {
  override readonly name = "SheetError";
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(`${diagnostic.message} ${diagnostic.hint}`);
    this.diagnostic = diagnostic;
  }
}

export function fault<C extends Code>(code: C, span: Span, facts: FactsOf<C>): never {
  const reporter = new Reporter();
  reporter.report(code, span, facts);
  throw new SheetError(reporter.diagnostics[0]!);
}

/** A fault that lies in no one place of a ruleset, such as in an option. */
export function optionFault<C extends Code>(code: C, facts: FactsOf<C>): never {
  return fault(code, wholeFile("sheets"), facts);
}

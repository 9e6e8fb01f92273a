import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileSize: {
    most: 2 * MEGABYTE,
    limit: "2 MB",
    what: "the size of a file",
    hint: "Make the ruleset a folder, and spread its sections over several files.",
  },
  rulesetSize: {
    most: 8 * MEGABYTE,
    limit: "8 MB",
    what: "the size of a ruleset",
    hint: "Split it into separate rulesets. What it extends counts, and so does each use of an alias.",
  },
  nodes: {
    most: 250_000,
    what: "keys and values in a ruleset",
    hint: "Split it into separate rulesets. What it extends counts, and so does each use of an alias.",
  },
  lines: {
    most: 250_000,
    what: "lines in a ruleset",
    hint: "Split it into separate rulesets. What it extends counts too.",
  },
  rows: {
    most: 25_000,
    what: "rows in a ruleset's spreadsheets",
    hint: "Split it into separate rulesets. What it extends counts too.",
  },
  columns: {
    most: 1000,
    what: "columns in a spreadsheet",
    hint: "Delete those that the ruleset does not need.",
  },
  cells: {
    most: 1_000_000,
    what: "cells in a workbook",
    hint: "Save the sheet that you need as a workbook of its own.",
  },
  workbookSize: {
    most: 32 * MEGABYTE,
    limit: "32 MB",
    what: "the size of a workbook once unpacked",
    hint: "Save the sheet that you need as a CSV file.",
  },
  nesting: {
    most: 64,
    what: "nesting",
    hint: "Look for brackets that are never closed, or lines that step further and further in.",
  },
  parents: {
    most: 100,
    what: "rulesets under one `extends` or `import`",
    hint: "Gather some of them in a house rule of their own, and extend that.",
  },
  extendsDepth: {
    most: 32,
    what: "the depth of `extends`",
    hint: "List several house rules under one `extends`, in place of each extending the last.",
  },
} as const;

type Limit = keyof typeof LIMITS;

/** Ends the load: past a limit, nothing more is read. */
export class OverLimit extends Error {
  constructor(
    private readonly limit: Limit,
    private readonly span: Span,
  ) {
    super(limit);
  }

  report(reporter: Reporter): undefined {
    const limit = LIMITS[this.limit];
    reporter.report("over-limit", this.span, { limit: limit.most, ...limit });
  }
}

export function enforce(limit: Limit, amount: number, span: Span): void {
  if (amount > LIMITS[limit].most) throw new OverLimit(limit, span);
}

const SPENT = ["rulesetSize", "nodes", "lines", "rows"] as const;

export type Cost = Readonly<Record<(typeof SPENT)[number], number>>;

/** What a ruleset has used so far, together with all that it extends. */
export class Budget {
  readonly used = { rulesetSize: 0, nodes: 0, lines: 0, rows: 0 };

  spend(limit: keyof Cost, amount: number, span: Span): void {
    enforce(limit, (this.used[limit] += amount), span);
  }

  /** Whether it spent all of `cost`. If that would pass a limit, it spends nothing. */
  spendIfAffordable(cost: Cost): boolean {
    if (SPENT.some((limit) => this.used[limit] + cost[limit] > LIMITS[limit].most)) return false;
    for (const limit of SPENT) this.used[limit] += cost[limit];
    return true;
  }

  spentSince(earlier: Cost): Cost {
    const cost = { ...this.used };
    for (const limit of SPENT) cost[limit] -= earlier[limit];
    return cost;
  }
}

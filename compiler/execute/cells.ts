import { isRuleError } from "../../runtime/errors.js";
import type { Value } from "../../runtime/value.js";
import type { Expression } from "../model/expression.js";
import type { Callable, Prose, Row, Table } from "../model/ruleset.js";
import { within } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt, fail } from "../source/stop.js";
import type { Program } from "./program.js";

/**
 * Works out the `{{ }}` in tables' cells and puts the text in place, so that code, sheets and odds
 * all see plain cells. A table is filled before any code that looks it up is emitted.
 */
export function fillCells(program: Program, reporter: Reporter): void {
  const done = new Set<Callable>();
  const open: Callable[] = [];

  const prepare = (callable: Callable): void => {
    if (done.has(callable)) return;
    if (open.includes(callable)) {
      const chain = [...open.slice(open.indexOf(callable)), callable].map(({ name }) => name);
      fail(reporter, "circular-definition", callable.span, { chain });
    }
    if (open.length === DEPTH.limit) fail(reporter, "over-limit", callable.span, DEPTH);
    open.push(callable);
    if (callable.kind === "rule") callable.calls.forEach(prepare);
    else {
      for (const { callee } of within(placeholdersOf(callable), "call")) prepare(callee);
      fill(callable);
    }
    open.pop();
    done.add(callable);
  };

  const textOf = (prose: Prose): string =>
    prose
      .map((part) => {
        try {
          return program.prose([part]);
        } catch (error) {
          if (!isRuleError(error) || typeof part === "string") throw error;
          return fail(reporter, "placeholder-failed", part.span, { reason: error.message });
        }
      })
      .join("");

  const fill = ({ templates, rows }: Table): void => {
    if (templates.size === 0) return;
    const texts = new Map(Array.from(templates, ([typed, prose]) => [typed, textOf(prose)]));
    const fillRow = (row: Row): void => {
      if (row.rows) row.rows.forEach(fillRow);
      else row.cell = replaced(row.cell, texts);
    };
    rows.forEach(fillRow);
  };

  attempt(() => program.ruleset.tables.forEach(prepare));
}

const DEPTH = {
  what: "the depth of cells that quote other cells",
  limit: 400,
  hint: "Put the figures in constants.",
};

export function placeholdersOf({ templates }: Table): Expression[] {
  return [...templates.values()].flat().filter((part) => typeof part !== "string");
}

function replaced(value: Value, texts: ReadonlyMap<string, string>): Value {
  if (typeof value === "string") return texts.get(value) ?? value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item: Value) => replaced(item, texts));
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, replaced(field, texts)]),
  );
}

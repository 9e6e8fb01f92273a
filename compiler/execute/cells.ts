import { isRuleError } from "../../runtime/errors.js";
import type { Value } from "../../runtime/value.js";
import type { Expression } from "../model/expression.js";
import type { Callable, RollingTable, Row, Table } from "../model/ruleset.js";
import { rolls, within } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt, fail } from "../source/stop.js";
import { within as bracketed } from "../wording/brackets.js";
import { ENGLISH } from "../wording/language.js";
import { BINDS, message, title, type Phrase } from "../wording/phrase.js";
import { Phraser } from "../wording/phraser.js";
import type { Program } from "./program.js";

/**
 * Works out the `{{ }}` in tables' cells and puts the text in place, so that code, sheets and odds
 * all see plain cells. What rolls is put in words. A table is filled before any code that looks it
 * up is emitted; the checker has ruled out circles.
 */
export function fillCells(program: Program, reporter: Reporter): void {
  const { tables, rules } = program.ruleset;
  const rolling = new Map<Table, RollingTable>();
  for (const { table } of rules.values()) if (table) rolling.set(table.lookUp, table);
  const done = new Set<Callable>();

  const prepare = (callable: Callable): void => {
    if (done.has(callable)) return;
    done.add(callable);
    if (callable.kind === "rule") return callable.calls.forEach(prepare);
    const parts = [...callable.templates.values()]
      .flat()
      .filter((part) => typeof part !== "string");
    for (const { callee } of within(parts, "call")) prepare(callee);
    if (callable.templates.size > 0) fill(callable);
  };

  const toRoll = (part: Expression, opens: boolean): Phrase => {
    if (
      part.kind === "call" &&
      part.callee.kind === "rule" &&
      part.callee.table &&
      part.args.length === 0
    )
      return message("cell.rollOn", { opens: String(opens), table: title(part.callee.label) });
    return bracketed(new Phraser(ENGLISH, (e) => program.evaluate(e)).quantity(part), BINDS.sum);
  };

  const textOf = (part: string | Expression, opens: boolean, table: Table): string => {
    if (typeof part === "string") return part;
    const count = rolling.get(table)?.again.get(part);
    if (count) return ENGLISH.say("cell.rollAgain", { opens: String(opens), count });
    try {
      return rolls(part) ? ENGLISH.text(toRoll(part, opens)) : program.prose([part]);
    } catch (error) {
      if (!isRuleError(error)) throw error;
      return fail(reporter, "placeholder-failed", part.span, { reason: error.message });
    }
  };

  const fill = (table: Table): void => {
    const texts = new Map<string, string>();
    for (const [typed, prose] of table.templates) {
      const add = (text: string, part: string | Expression): string =>
        text + textOf(part, /(^|[.!?]\s)\s*$/.test(text), table);
      texts.set(typed, prose.reduce(add, ""));
    }
    const fillRow = (row: Row): void => {
      if (row.rows) row.rows.forEach(fillRow);
      else row.cell = replaced(row.cell, texts);
    };
    table.rows.forEach(fillRow);
  };

  attempt(() => [...tables.values(), ...rolling.keys()].forEach(prepare));
}

function replaced(value: Value, texts: ReadonlyMap<string, string>): Value {
  if (typeof value === "string") return texts.get(value) ?? value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item: Value) => replaced(item, texts));
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, replaced(field, texts)]),
  );
}

import { useEffect, useState } from "preact/hooks";
import type { PlayRules } from "../referee/rules.js";
import { messageOf } from "../shared/browser.js";
import { store, stored, useOtherTabs } from "../shared/storage.js";
import { FreeTable } from "./free/free-table.js";
import { openTable, textOf, type Table } from "./table.js";

/** The game that the browser keeps under one key. */
export interface KeptTable {
  readonly table?: Table;
  /** Why what is stored cannot be opened. It stays stored until another game takes its place. */
  readonly damage?: string;
  /** False once the browser has refused to store it. */
  readonly isKept: boolean;
  /** The game as a save, whether or not it could be opened. */
  readonly text: () => string | undefined;
  readonly previous: () => string | undefined;
  /** To be called after the table has been changed in place. */
  readonly changed: () => void;
  /** The game that this displaces becomes the previous one. */
  readonly replace: (table: Table) => void;
}

/** Games that are newer than what is stored: for a moment after each tap, or for good where storage is refused. */
const unsaved = new Map<string, () => string>();

const newest = (key: string): string | undefined => unsaved.get(key)?.() ?? stored(key);

function save(key: string): boolean {
  const text = unsaved.get(key)?.();
  return text === undefined || (store(key, text) && unsaved.delete(key));
}

function opened(rules: PlayRules, text: string | undefined): Pick<KeptTable, "table" | "damage"> {
  if (text === undefined)
    return rules.scenes.size > 0 ? {} : { table: new FreeTable(rules.engine) };
  try {
    return { table: openTable(rules, text, true) };
  } catch (error) {
    return { damage: messageOf(error) };
  }
}

export function useTable(rules: PlayRules, key: string): KeptTable {
  const [held, setHeld] = useState(() => opened(rules, newest(key)));
  const [isKept, setKept] = useState(true);
  const previousKey = `${key}:previous`;
  useOtherTabs(key, (text) => setHeld(opened(rules, text)));
  useEffect(() => {
    const flush = (): boolean => save(key);
    const events = ["pagehide", "visibilitychange"];
    for (const event of events) addEventListener(event, flush);
    return () => events.forEach((event) => removeEventListener(event, flush));
  }, [key]);

  function hold(table: Table): void {
    unsaved.set(key, () => textOf(table));
    setHeld({ table });
    // A long game takes a while to write, so the result is drawn first.
    requestAnimationFrame(() => setTimeout(() => setKept(save(key))));
  }

  return {
    ...held,
    isKept,
    text: () => newest(key) ?? (held.table && textOf(held.table)),
    previous: () => newest(previousKey),
    changed: () => held.table && hold(held.table),
    replace(table) {
      const text = newest(key);
      if (text !== undefined) unsaved.set(previousKey, () => text);
      save(previousKey);
      hold(table);
    },
  };
}

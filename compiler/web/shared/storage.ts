import { useEffect } from "preact/hooks";
import { say } from "./words.js";

// A browser may forbid storage, or have no room left, so every use of it can throw.

const PREFIX = "skywright:";

export const NOT_KEPT = say("ui.notKept");

export function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the text, or forgets the key if there is none. False where the browser would not. */
export function store(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Follows what another tab keeps under `key`, so that this one does not write over it. */
export function useOtherTabs(key: string | undefined, onStored: (text: string) => void): void {
  useEffect(() => {
    const listener = (event: StorageEvent): void => {
      if (event.key === PREFIX + key && event.newValue !== null) onStored(event.newValue);
    };
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  });
}

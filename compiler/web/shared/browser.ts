import { useEffect } from "preact/hooks";

/** What the page was built with. */
export function pageData<T>(): T {
  return JSON.parse(pageElement("data").textContent);
}

/** One of the elements that every built page has. */
export function pageElement(id: "data" | "root"): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page is damaged: it has no element "${id}".`);
  return element;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title), [title]);
}

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

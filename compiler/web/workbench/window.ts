import { useLayoutEffect, useState } from "preact/hooks";

/** Listens to the window while the component is there. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => unknown,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Ctrl or Cmd with a letter. */
export function useShortcut(letter: string, action: () => unknown): void {
  useWindowEvent("keydown", (event) => {
    const { ctrlKey, metaKey, altKey, key } = event;
    if (!(ctrlKey || metaKey) || altKey || key !== letter) return;
    event.preventDefault();
    action();
  });
}

/** Has the browser ask before the page is closed or reloaded. */
export function useLeaveWarning(isNeeded: boolean): void {
  useWindowEvent("beforeunload", (event) => isNeeded && event.preventDefault());
}

/** What the tab's current entry in its history says under `name`. It outlasts a reload. */
export function placeIn(name: string): string | undefined {
  const place: unknown = history.state?.[name];
  return typeof place === "string" ? place : undefined;
}

/** A choice that Back undoes. */
export function usePlace(name: string): [string | undefined, (place: string) => void] {
  const [place, setPlace] = useState(() => placeIn(name));
  useWindowEvent("popstate", () => setPlace(placeIn(name)));
  return [
    place,
    (next) => {
      if (next !== place) history.pushState({ ...history.state, [name]: next }, "");
      setPlace(next);
    },
  ];
}

/** Lets the browser draw before more work competes with it. A hidden tab draws nothing, so there is a limit. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

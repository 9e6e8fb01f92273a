import { useEffect, useState } from "preact/hooks";

export type Tab = "turn" | "figures" | "rules" | "log";

/** What is on the screen. */
export interface Place {
  /** `game` is the screen from which games are started, saved and opened. */
  readonly tab: Tab | "game";
  /** The key of the rule that is open. */
  readonly rule?: string;
}

/** Keeps the place in the browser's history, so that Back goes to the one before and a reload stays put. */
export function usePlace(): [Place, (place: Place) => void] {
  const current = (): Place => history.state?.play ?? { tab: "turn" };
  const [place, setPlace] = useState(current);
  useEffect(() => {
    const follow = (): void => setPlace(current());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return [
    place,
    (next) => {
      if (next.tab === place.tab && next.rule === place.rule) return;
      history.pushState({ ...history.state, play: next }, "");
      setPlace(next);
    },
  ];
}

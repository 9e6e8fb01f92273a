import { useMemo, useState } from "preact/hooks";
import type { Fields } from "../../../runtime/value.js";
import type { RulesetData } from "../referee/ruleset-data.js";
import type { Ask, Review } from "../referee/referee.js";
import { store, stored, useOtherTabs } from "../shared/storage.js";
import { useAnswer } from "../shared/use-answer.js";
import { newGame, readGame, rewound, withValues, type Game } from "./game.js";
import { Slots } from "./slots.js";

/** The current game, and the functions that change it. */
export interface GameSession {
  readonly ruleset: RulesetData;
  readonly ask: Ask;
  readonly slots: Slots;
  readonly game: Game;
  /** What the encounter carries. */
  readonly state: Fields;
  /** `state`, overridden by the values that the players have set since the last step. */
  readonly values: Fields;
  /** False while `state` is still that of an earlier log. */
  readonly isCurrent: boolean;
  readonly differences: Review["differences"];
  /** Why the kept game cannot be read at all. */
  readonly damage?: string;
  /** Whether the browser is keeping the game. */
  readonly kept: boolean;
  readonly replace: (game: Game) => void;
  readonly set: (values: Fields) => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** Keeps a game under `key`. It is undefined until the log has first been reviewed. */
export function useSession(newest: RulesetData, ask: Ask, key: string): GameSession | undefined {
  const [held, setHeld] = useState<{ game: Game; undone: Game[]; kept: boolean }>(() => ({
    game: gameIn(stored(key)),
    undone: [],
    kept: true,
  }));
  useOtherTabs(key, (text) => setHeld({ game: gameIn(text), undone: [], kept: true }));
  const { undone, kept } = held;
  const lastUndone = undone.at(-1);
  // The storage key ties the game to its ruleset, so it survives a change of id or version.
  const game = { ...held.game, ruleset: newest.meta.id, version: newest.meta.version };
  const { log } = game;
  const review = useAnswer(
    async () => ({ log, ruleset: newest, ...(await ask("review", game)) }),
    [log, newest],
  );
  // New rules are shown only once the log has been reviewed against them.
  const { state, differences = [], ruleset = newest } = review.value ?? {};
  const slots = useMemo(() => new Slots(ruleset.meta), [ruleset]);
  const values = useMemo(() => ({ ...state, ...game.pending }), [state, game.pending]);

  function gameIn(text: string | undefined): Game {
    return text === undefined ? newGame(newest.meta) : readGame(text);
  }

  function hold(next: Game, stillUndone: Game[] = []): void {
    setHeld({ game: next, undone: stillUndone, kept: store(key, JSON.stringify(next)) });
  }

  if (review.value === undefined && review.error === undefined) return undefined;
  return {
    ruleset,
    ask,
    slots,
    game,
    state: state ?? {},
    values,
    isCurrent: review.value?.log === log,
    differences,
    damage: review.error,
    kept,
    replace: (next) => hold(next),
    set: (changed) => hold(withValues(game, changed)),
    undo: log.length > 0 ? () => hold(rewound(game, log.length - 1), [...undone, game]) : undefined,
    redo: lastUndone && (() => hold(lastUndone, undone.slice(0, -1))),
  };
}

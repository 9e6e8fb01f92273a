import { randomSeed, recorded, scripted, seeded } from "../../runtime/dice.js";
import type { Dice, RolledDie } from "../../runtime/dice.js";
import { styled } from "./terminal.js";

export interface DiceOptions {
  readonly seed?: number;
  readonly dice?: readonly number[];
}

export interface Rolls {
  readonly rolled: readonly RolledDie[];
  /** Null where the faces were given. */
  readonly seed: number | null;
}

const MOST_FACES_SHOWN = 200;

/** Runs `play` with the dice that `--dice` or `--seed` asks for. Given faces must all be used. */
export function withDice<T>(options: DiceOptions, play: (dice: Dice) => T): [T, Rolls] {
  const script = options.dice && scripted(options.dice);
  const seed = options.seed ?? randomSeed();
  const dice = recorded(script ?? seeded(seed));
  const played = play(dice);
  script?.finish();
  return [played, { rolled: dice.rolled, seed: script ? null : seed }];
}

/** Dice of one kind in a row are named once: `14 (d20), 2, 5, 3 (d6)`. */
export function rollsLine({ rolled, seed }: Rolls): string {
  const shown = rolled
    .slice(0, MOST_FACES_SHOWN)
    .map(({ sides, face }, index, all) =>
      all[index + 1]?.sides === sides ? `${face}` : `${face} (d${sides})`,
    );
  const more = rolled.length > shown.length ? ` and ${rolled.length - shown.length} more` : "";
  const faces = (shown.join(", ") || "none") + more;
  return styled("dim", `faces: ${faces}; seed: ${seed ?? "none, as the dice were given"}`);
}

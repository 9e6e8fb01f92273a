import type { Ask } from "../referee/referee.js";
import type { PlayRules } from "../referee/rules.js";
import type { Roll } from "./dice/rehearse.js";
import type { Place } from "./use-place.js";

/** What every part of the tracker can use. */
export interface Session {
  readonly rules: PlayRules;
  readonly ask: Ask;
  readonly go: (place: Place) => void;
  /** Does something that may need dice: at once, or after the players have typed theirs. */
  readonly perform: (roll: Roll) => void;
  /** To be called after the table has been changed in place. */
  readonly changed: () => void;
  readonly ownDice: boolean;
  readonly setOwnDice: (isOn: boolean) => void;
}

import type {
  Angle,
  ChargeResult,
  Dice,
  DogfightResult,
  Flyer,
  NaturalAttackResult,
} from "d20-aerial";
import * as explain from "d20-aerial/explain";
import { enums, unmet } from "d20-aerial/meta";
import * as odds from "d20-aerial/odds";

export interface Position {
  readonly flyer: Flyer;
  readonly foe: Flyer;
  readonly distance: number;
  readonly angle: Angle;
}

export type Result = NaturalAttackResult | ChargeResult | DogfightResult;

export interface Move {
  readonly label: string;
  readonly chance: number;
  play(dice: Dice): explain.Explanation<Result>;
}

const ATTACKS = [
  { rule: "naturalAttack", label: "Strike", oddsAt: (at: Position) => odds.naturalAttack(at) },
  { rule: "charge", label: "Charge", oddsAt: (at: Position) => odds.charge(at) },
] as const;

const MANOEUVRES = new Set(["close_one", "close_two", "out_two", "shift_below"]);

/** What the rules allow from here, attacks first. */
export function legalMoves(position: Position): Move[] {
  const attacks = ATTACKS.filter(({ rule }) => unmet(rule, position).length === 0).map(
    ({ rule, label, oddsAt }) => ({
      label,
      chance: chanceOfSuccess(oddsAt(position)),
      play: (dice: Dice) => explain[rule](position, dice),
    }),
  );
  const manoeuvres = enums.manoeuvre.values
    .filter(({ name }) => MANOEUVRES.has(name))
    .map(({ name, label }) => ({ label, input: { ...position, manoeuvre: name } }))
    .filter(({ input }) => unmet("dogfight", input).length === 0)
    .map(({ label, input }) => ({
      label,
      chance: chanceOfSuccess(odds.dogfight(input)),
      play: (dice: Dice) => explain.dogfight(input, dice),
    }));
  return [...attacks, ...manoeuvres];
}

/** A tie is rolled again, so it counts for neither side. */
function chanceOfSuccess(distribution: odds.Odds<Result["outcome"]>): number {
  const chanceOf = (...outcomes: Result["outcome"][]): number =>
    distribution.odds
      .filter(({ value }) => outcomes.includes(value))
      .reduce((sum, { probability }) => sum + probability, 0);
  return chanceOf("hit", "moved", "broke_off") / (1 - chanceOf("tie"));
}

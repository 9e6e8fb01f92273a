import { engage, openingDistance, startTurn, type Angle, type Dice, type Flyer } from "d20-aerial";
import { opportunityAttack, type Reason } from "d20-aerial/explain";
import { legalMoves, type Move, type Result } from "./moves.js";

export interface Fighter {
  readonly name: string;
  flyer: Flyer;
  hitPoints: number;
  /** Which side of its foe it is on. */
  angle: Angle;
  /** No move means that it gives up. */
  choose(moves: readonly Move[]): Promise<Move | undefined>;
}

export type Tell = (line: string, why?: Reason) => void;

/** Plays until one is down or gone. The app, and not the rules, decides that `first` starts. */
export async function fight(
  first: Fighter,
  second: Fighter,
  dice: Dice,
  tell: Tell,
): Promise<void> {
  const pair = { flyer: first.flyer, foe: second.flyer };
  let { distance } = engage({ ...pair, distance: openingDistance(pair) });

  for (let [actor, target] = [first, second]; ; [actor, target] = [target, actor]) {
    const ready = startTurn({ flyer: actor.flyer, foe: target.flyer });
    [actor.flyer, target.flyer] = [ready.flyer, ready.foe];
    tell(
      `\n${actor.name} (${actor.hitPoints} hp) is ${distance} ft from the foe's ${actor.angle}.`,
    );

    const { flyer, foe } = ready;
    const move = await actor.choose(legalMoves({ flyer, foe, distance, angle: actor.angle }));
    if (move === undefined) return tell(`${actor.name} flies home.`);
    let played = move.play(dice);
    while (played.result.outcome === "tie") played = move.play(dice);
    const { result } = played;

    if (result.provokes) {
      const snap = opportunityAttack({ flyer: foe, foe: flyer, angle: target.angle }, dice);
      tell(`${target.name} snaps first, and ${inWords(snap.result)}.`, snap);
      actor.hitPoints -= snap.result.damage;
      if (actor.hitPoints <= 0) return tell(`${actor.name} falls. ${target.name} wins.`);
    }
    tell(`${move.label}: ${actor.name} ${inWords(result)}.`, played);
    if ("distance" in result) distance = result.distance;
    if ("angle" in result) actor.angle = result.angle;
    if ("flyer" in result) [actor.flyer, target.flyer] = [result.flyer, result.foe];
    if (result.outcome === "hit") target.hitPoints -= result.damage;
    if (target.hitPoints <= 0) return tell(`${target.name} falls. ${actor.name} wins.`);
    if (result.outcome === "broke_off") return;
  }
}

/** A house rule that added an outcome would stop this from compiling until it was handled. */
function inWords(result: Result | ReturnType<typeof opportunityAttack>["result"]): string {
  switch (result.outcome) {
    case "hit":
      return `hits for ${result.damage}`;
    case "miss":
      return "misses";
    case "moved":
      return `reaches ${result.distance} ft from the foe's ${result.angle}`;
    case "broke_off":
      return "gets away";
    case "tie":
    case "blocked":
    case "outpaced":
      return "is held off";
    case "refused":
      return `cannot (${result.unmet.join(", ")})`;
  }
}

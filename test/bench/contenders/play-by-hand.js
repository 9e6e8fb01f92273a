// Scenes played at random, as a programmer would write each for that one game. Each function plays
// some games, and gives how many actions were taken.
import { FIGHTERS, strike } from "./scenes-by-hand.js";

export function duel(games, dice) {
  const [light, heavy] = FIGHTERS;
  let attacks = 0;
  for (let game = 0; game < games; game++) {
    for (let a = light.health, b = heavy.health; a > 0;) {
      attacks++;
      if ((b -= strike(light, heavy, dice)) <= 0) break;
      attacks++;
      a -= strike(heavy, light, dice);
    }
  }
  return attacks;
}

/** Both players hold at 20. */
export function pig(games, dice) {
  let actions = 0;
  for (let game = 0; game < games; game++) {
    for (let own = 0, other = 0, pot = 0; own + pot < 100; actions++) {
      const face = pot >= 20 ? 0 : dice.roll(6);
      if (face > 1) pot += face;
      else [own, other, pot] = [other, face === 0 ? own + pot : own, 0];
    }
  }
  return actions;
}

/** The duel of test/fixtures/kite-skirmish.yaml, under the tactic `bold`. */
export function kites(games, dice) {
  let actions = 0;
  for (let game = 0; game < games; game++) {
    let [actor, target] = [
      { bonus: 7, line: 8 },
      { bonus: 2, line: 12 },
    ];
    for (let range = 2; actor.line > 0 && target.line > 0; [actor, target] = [target, actor]) {
      for (let moves = 2; moves > 0 && range > 0 && actor.line > 0; moves--) {
        actions++;
        const [mine, theirs] = [dice.roll(20) + actor.bonus, dice.roll(20) + target.bonus];
        if (mine < 12) actor.line -= dice.roll(6) + dice.roll(6) + 1;
        else if (mine > theirs) range--;
      }
      if (range > 0 || actor.line <= 0) continue;
      actions++;
      const total = dice.roll(20) + actor.bonus + (actor.line > 3 ? 2 : 0);
      if (total >= 14) target.line -= dice.roll(6);
      if (total > 8) continue;
      actions++;
      actor.line--;
    }
  }
  return actions;
}

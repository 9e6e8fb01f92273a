// The scenes of scenes.yaml, as a programmer would write each for that one game.

const LIGHT = { bonus: 7, armour: 14, dice: 1, health: 34 };
const HEAVY = { bonus: 11, armour: 17, dice: 2, health: 59 };

const hits = (swing, { bonus }, { armour }) =>
  swing === 20 || (swing > 1 && swing + bonus >= armour);

/** The ways, out of `total`, to miss and to do each amount of damage. */
function attack(fighter, foe) {
  let hit = 0;
  for (let swing = 1; swing <= 20; swing++) if (hits(swing, fighter, foe)) hit++;
  const ways = new Map();
  const rolls = 6 ** fighter.dice;
  for (let roll = 0; roll < rolls; roll++) {
    let damage = 4;
    for (let die = 0; die < fighter.dice; die++) damage += 1 + (Math.floor(roll / 6 ** die) % 6);
    ways.set(damage, (ways.get(damage) ?? 0) + hit);
  }
  return {
    miss: (20 - hit) * rolls,
    total: 20 * rolls,
    damages: [...ways.keys()],
    ways: [...ways.values()],
  };
}

/** The chance that the light fighter wins, as a fraction in lowest terms. */
export function exactDuel() {
  const [ours, theirs] = [attack(LIGHT, HEAVY), attack(HEAVY, LIGHT)];
  const loop = BigInt(ours.total * theirs.total - ours.miss * theirs.miss);
  // No fight has more than 20 hits, and each hit divides by these once at most.
  const whole = (loop * BigInt(theirs.total)) ** 20n;
  const [first, second] = [[], []];
  for (let a = 1; a <= LIGHT.health; a++) {
    [first[a], second[a]] = [[], []];
    for (let b = 1; b <= HEAVY.health; b++) {
      let [hit, hurt] = [0n, 0n];
      ours.damages.forEach(
        (damage, at) =>
          (hit += BigInt(ours.ways[at]) * (b > damage ? second[a][b - damage] : whole)),
      );
      theirs.damages.forEach(
        (damage, at) => (hurt += a > damage ? BigInt(theirs.ways[at]) * first[a - damage][b] : 0n),
      );
      first[a][b] = (hit * BigInt(theirs.total) + BigInt(ours.miss) * hurt) / loop;
      second[a][b] = (hurt + BigInt(theirs.miss) * first[a][b]) / BigInt(theirs.total);
    }
  }
  const wins = first[LIGHT.health][HEAVY.health];
  let [divisor, rest] = [whole, wins];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return Number(wins / divisor) / Number(whole / divisor);
}

/** The same in doubles, with `scale` times the hit points. */
export function longDuel(scale) {
  const [ours, theirs] = [attack(LIGHT, HEAVY), attack(HEAVY, LIGHT)];
  const [missA, missB] = [ours.miss / ours.total, theirs.miss / theirs.total];
  const [healthA, healthB] = [scale * LIGHT.health, scale * HEAVY.health];
  const row = healthB + 1;
  const [first, second] = [
    new Float64Array((healthA + 1) * row),
    new Float64Array((healthA + 1) * row),
  ];
  for (let a = 1; a <= healthA; a++) {
    for (let b = 1; b <= healthB; b++) {
      let [hit, hurt] = [0, 0];
      for (let at = 0; at < ours.ways.length; at++)
        hit += ours.ways[at] * (b > ours.damages[at] ? second[a * row + b - ours.damages[at]] : 1);
      for (let at = 0; at < theirs.ways.length; at++)
        if (a > theirs.damages[at])
          hurt += theirs.ways[at] * first[(a - theirs.damages[at]) * row + b];
      first[a * row + b] = (hit / ours.total + (missA * hurt) / theirs.total) / (1 - missA * missB);
      second[a * row + b] = hurt / theirs.total + missB * first[a * row + b];
    }
  }
  return first[healthA * row + healthB];
}

/** The first player's chance at Pig, by iterating on each pair of scores until it settles. */
export function pig(goal) {
  const wins = new Float64Array(goal * goal);
  const byPot = new Float64Array(goal + 7);
  const turn = (own, other) => {
    const bust = 1 - wins[other * goal + own];
    byPot.fill(1, goal - own, goal - own + 7);
    for (let pot = goal - own - 1; pot >= 0; pot--) {
      const roll =
        (bust +
          byPot[pot + 2] +
          byPot[pot + 3] +
          byPot[pot + 4] +
          byPot[pot + 5] +
          byPot[pot + 6]) /
        6;
      byPot[pot] = pot === 0 ? roll : Math.max(roll, 1 - wins[other * goal + own + pot]);
    }
    const change = Math.abs(byPot[0] - wins[own * goal + other]);
    wins[own * goal + other] = byPot[0];
    return change;
  };
  for (let own = goal - 1; own >= 0; own--)
    for (let other = goal - 1; other >= own; other--)
      while (turn(own, other) + turn(other, own) > 1e-13);
  return wins[0];
}

/** The damage of one attack. */
export function strike(fighter, foe, dice) {
  if (!hits(dice.roll(20), fighter, foe)) return 0;
  let damage = 4;
  for (let die = 0; die < fighter.dice; die++) damage += dice.roll(6);
  return damage;
}

export const FIGHTERS = [LIGHT, HEAVY];

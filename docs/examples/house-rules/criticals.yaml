# Critical hits, and a table of fumbles, for melee and ranged attacks. Every other attack takes a
# critical for a hit and a fumble for a miss, which is what `counts_as` says.
id: criticals
title: Criticals and Fumbles
version: 1.0.0
extends: d20-aerial

constants:
  critical_multiplier: {value: 2, unit: ×}

tables:
  fumbles:
    text: The game master applies what comes up.
    roll: d12
    rows:
      1-5: You only look foolish
      6-8: "You drop {{ d4 * 10 }} ft"
      9-10: "You strain a wing for {{ d6 }} damage"
      11: "You cannot attack for {{ d2 + 1 }} rounds"
      12: "{{ roll_again(2) }}"
    examples:
      drop: {dice: [7, 3], expect: You drop 30 ft}
      twice: {dice: [12, 12, 9, 4, 1], expect: You strain a wing for 4 damage; You only look foolish}

add:
  rules.attack_roll.outcomes.critical: {before: hit, when: natural >= sure_success, counts_as: hit}
  rules.attack_roll.outcomes.fumble: {when: natural <= sure_failure, counts_as: miss}
  rules.natural_attack.outcomes.miss.then.mishap: &mishap if attack == fumble then fumbles() else none
  rules.ranged_attack.outcomes.miss.then.mishap: *mishap

change:
  rules.natural_attack.outcomes.hit.then.damage: >-
    damage_roll(flyer, foe, angle, melee_weapon(flyer, by_rider))
    * (if attack == critical then critical_multiplier else 1)
  rules.natural_attack.summary: >-
    One melee attack, the mount's or the rider's. A critical deals {{ critical_multiplier }} damage,
    and a fumble rolls on {{ Fumbles }}.
  rules.ranged_attack.outcomes.hit.then.damage: >-
    damage_roll(flyer, foe, angle, flyer.missile) * (if attack == critical then critical_multiplier else 1)
  rules.ranged_attack.summary: >-
    Take {{ increment_penalty }} for each full range increment. Between flyers, a shot fails beyond
    move range or {{ most_increments }}. It provokes. A critical deals {{ critical_multiplier }}
    damage, and a fumble rolls on {{ Fumbles }}.

id: bench-scenes
title: Scenes to measure

records:
  fighter:
    fields:
      bonus: integer
      armour: integer
      dice: {type: integer, min: 1, max: 10}
      health: {type: integer, min: 1}
    presets:
      light: {bonus: 7, armour: 14, dice: 1, health: 34}
      heavy: {bonus: 11, armour: 17, dice: 2, health: 59}

rules:
  strike:
    inputs: {fighter: fighter, foe: fighter}
    steps: {swing: d20}
    outcomes:
      hit:
        when: swing == 20 or (swing > 1 and swing + fighter.bonus >= foe.armour)
        then: {damage: (fighter.dice)d6 + 4}
      miss: {then: {damage: 0}}

  throw_die:
    formula: d6

scenes:
  duel:
    figures:
      fighter:
        tracks: {hp: {type: integer, default: actor.health}}
        out: hp <= 0
    given: {fighter: actor, foe: target}
    actions:
      strike:
        then: {target.hp: target.hp - result.damage}
        ends_turn: true
    tactics:
      plain: {strike: {}}
    setups:
      even:
        figures:
          a: {is: light, tactic: plain}
          b: {is: heavy, tactic: plain}

  pig:
    world:
      goal: {type: integer, default: 100}
    figures:
      player:
        tracks:
          score: {type: integer, default: 0}
          pot: {type: integer, default: 0}
    actions:
      throw_die:
        then: {pot: if result == 1 then 0 else pot + result}
        ends_turn: result == 1
      hold:
        then: {score: score + pot, pot: 0}
        ends_turn: true
        when: pot > 0
    ends:
      reached: {when: score + pot >= goal, winner: actor}
    tactics:
      twenty:
        hold: {when: pot >= 20}
        throw_die: {}
    setups:
      best:
        figures:
          first: {is: player, tactic: best}
          second: {is: player, tactic: best}

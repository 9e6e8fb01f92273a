id: bench
title: Benchmark

enums:
  size: [tiny, small, medium, large, huge]
  grade: [clumsy, poor, average, good, perfect]
  angle: [front, flank, rear, top, bottom]
  cover: [open, light, heavy]

constants:
  aim_bonus: 2

records:
  fighter:
    fields: {size: size, agility: integer, armour: {type: integer, min: 0}, shield: boolean}

tables:
  cover_penalty:
    inputs: {cover: cover}
    rows: {open: 0, light: -2, heavy: -4}
  size_modifier:
    inputs: {size: size}
    rows: {tiny: 2, small: 1, medium: 0, large: -1, huge: -2}
  multiplier:
    inputs: {grade: grade}
    rows: {clumsy: 0.5, poor: 0.75, average: 1, good: 1.5, perfect: 2}
  bands:
    inputs: {mph: {type: integer, min: 0}}
    rows: {0-20: 0, 21-30: 2, 31-50: 4, 51-74: 8, 75-174: 12, 175+: 16}

rules:
  formula:
    inputs: {size: size, speed: {type: integer, min: 0}, grade: grade}
    formula: size_modifier(size) + floor(floor(speed / 10) * multiplier(grade))
  modifiers:
    inputs: {above: boolean, hovering: boolean, diving: boolean, stalling: boolean, angle: angle}
    modifiers:
      above: {when: above, add: 1}
      hovering: {when: hovering, add: -3}
      diving: {when: diving, add: 2}
      stalling: {when: stalling, add: -4}
      top: {when: angle == top, add: 1}
      behind: {when: angle == rear or angle == bottom, add: 2}
  # Three more stacks of six, each with other kinds of input.
  shooting:
    inputs:
      skill: integer
      distance: {type: integer, min: 0}
      cover: cover
      aimed: boolean
      wounds: {type: integer, min: 0, max: 5}
    modifiers:
      skill: {add: skill}
      point_blank: {when: distance <= 30, add: 1}
      long_range: {when: distance > 120, add: -2}
      cover: {add: cover_penalty(cover)}
      aimed: {when: aimed, add: aim_bonus}
      wounds: {add: -wounds}
  morale:
    inputs:
      leader_near: {type: boolean, default: false}
      flanked: {type: boolean, default: false}
      under_fire: {type: boolean, default: false}
      losses: {type: integer, min: 0, max: 100, default: 0}
      grade: {type: grade, default: average}
    modifiers:
      leader: {when: leader_near, add: 2}
      flanked: {when: flanked, add: -2}
      pinned: {when: under_fire and not leader_near, add: -1}
      shaken: {when: losses >= 25, add: -1}
      broken: {when: losses >= 50, add: -2}
      veteran: {when: grade >= good, add: 1}
  defence:
    inputs: {fighter: fighter, prone: boolean, blessed: boolean}
    modifiers:
      dodge: {when: not prone, add: fighter.agility}
      armour: {add: fighter.armour}
      shield: {when: fighter.shield, add: 2, stacks_as: guard}
      blessing: {when: blessed, add: 1, stacks_as: guard}
      prone: {when: prone, add: -4}
      size: {add: size_modifier(fighter.size)}
  opposed:
    inputs: {bonus: integer, other_bonus: integer}
    steps: {mine: d20 + bonus, theirs: d20 + other_bonus}
    then: {margin: mine - theirs}
    outcomes:
      won: {when: mine > theirs}
      tie: {when: mine == theirs}
      lost: {}

  check: {formula: 1d20 + 7}
  ability: {formula: 4d6kh3}

  hundred: {formula: 100d6}
  best_three: {formula: 10d10kh3}
  # A `step` of 1 asks a slightly different question, to warm a process with.
  pool:
    inputs: {step: {type: integer, min: 0, max: 1}}
    formula: count(f for f in faces((20 - step)d6) if f >= 5)
  saves:
    inputs: {step: {type: integer, min: 0, max: 1}}
    formula: count(d20 + 3 + step >= 8 + n for n in 1..12)
  contest:
    inputs: {step: {type: integer, min: 0, max: 1}}
    formula: d20 + (7 + step) - (d20 + (2 + step))
  exploding: {formula: 3d6!}
  rolled_count:
    inputs: {step: {type: integer, min: 0, max: 1}}
    formula: (d6)d(6 - step)

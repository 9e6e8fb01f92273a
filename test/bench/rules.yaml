id: bench
title: Benchmark

enums:
  size: [tiny, small, medium, large, huge]
  grade: [clumsy, poor, average, good, perfect]
  angle: [front, flank, rear, top, bottom]

tables:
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

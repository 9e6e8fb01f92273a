
# A small game to start from. Replace it with your own, a piece at a time.

enums: # sets of values, in order
  size: [small, medium, large]

constants: # numbers that a house rule can change in one line
  launch_dc: {value: 12, label: Launch DC}

records: # kinds of thing, and ready-made ones of each
  kite:
    fields:
      size: size
      skill: {type: integer, default: 0, signed: true}
    presets:
      swift: {size: small, skill: 3}
      barge: {size: large}

tables: # called like a rule: size_modifier(kite.size)
  size_modifier:
    inputs: {size: size}
    signed: true
    rows: {small: 1, medium: 0, large: -1}

rules:
  launch:
    text: Get your kite into the air by rolling {{ launch_dc }} or more.
    inputs: {kite: kite}
    steps:
      total: d20 + kite.skill + size_modifier(kite.size)
    outcomes: # the first that fits is the result
      aloft:
        when: total >= launch_dc
      grounded:
        text: Try again next turn.
    examples: # run on every check and build
      good_roll:
        given: {kite: swift}
        dice: [18]
        expect: {outcome: aloft}

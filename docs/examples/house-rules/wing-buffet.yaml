# A new attack, built from the base's own checks. New things go in the ordinary sections.
id: wing-buffet
title: Wing Buffet
version: 1.0.0
extends: d20-aerial

constants:
  buffet_damage: {value: 1d6, type: dice}

rules:
  wing_buffet:
    summary: Opposed check. Win for {{ buffet_damage }} damage, and the foe is off balance until your next turn.
    inputs:
      flyer: flyer
      foe: flyer
      distance: {type: integer, min: 0, unit: ft}
      angle: angle
    requires:
      range:
        when: range_of(flyer, distance) == melee
        else: The foe is out of reach.
      needs:
        summary: Wings, and a foe no larger than you
        when: flyer.flight == natural and flyer.size >= foe.size
        else: You need wings of your own, and a foe no larger than you.
    steps:
      check: manoeuvre_check(flyer, foe, angle)
    results:
      damage: {unit: hp}
    then:
      action: standard
      damage: 0
    outcomes:
      tie:
        when: check == tie
        text: Roll again.
      buffeted:
        when: check == won
        then:
          damage: roll(buffet_damage)
          foe: with(foe, off_balance = true)
      shrugged_off:
        text: The foe rides out the gust.
    examples: # two griffons, so the dice alone decide
      wins:
        given: {flyer: griffon, foe: griffon, distance: 5, angle: front}
        dice: [12, 9, 4]
        expect: {outcome: buffeted, damage: 4, foe: {off_balance: yes}}
      loses:
        given: {flyer: griffon, foe: griffon, distance: 5, angle: front}
        dice: [9, 12]
        expect: {outcome: shrugged_off, damage: 0}
      too_small:
        given: {flyer: gargoyle, foe: wyvern, distance: 5, angle: front}
        expect: {unmet: [needs]}

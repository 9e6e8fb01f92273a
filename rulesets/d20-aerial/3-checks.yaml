# The rolls that everything else is built from.

constants:
  # For 3d6 in place of the d20, change these three to 3d6, 18 and 3.
  core_die: {value: d20, type: dice, named_only: true} # what every check, save and attack rolls
  sure_success: {value: 20, named_only: true, text: A natural roll of this or more always hits or saves.}
  sure_failure: {value: 1, named_only: true, text: A natural roll of this or less always misses or fails to save.}
  ties_lose:
    value: false
    label: A tie goes against the one who acts
    otherwise: A tie goes to the higher modifier, or is rolled again.
  above_stacks_with_top:
    value: true
    label: Flying above adds to attacking the top
    otherwise: Flying above does not add to attacking the top.
  defender_rows_aid_defender:
    value: false
    label: The defender's motion comes off the attacker's roll
    otherwise: The defender's motion adds to the attacker's roll.
  charge_bonus: {value: 2, signed: true}
  charge_penalty: {value: -2, signed: true}
  increment_penalty: {value: -2, signed: true}

# Who may act at all. `change_altitude` and `dogfight` have a `flying` of their own, and
# `recover` and `struggle` are the ways out.
requires:
  flying:
    label: Not stalling
    when: flyer.motion != stalling
    else: Recover from the stall first.
    rules: [pick_distance, hover, pursue, give_way, intercept, natural_attack, charge, pass, rake, ram,
      lock, full_attack, carry_off, ranged_attack, strafe, bomb, rider_action, evasive_manoeuvres,
      sharp_climb, sharp_dive, drop_speed, voluntary_stall, magic_missile]
  not_held:
    when: not flyer.held
    else: Break free first.
    ruling: The source gives a victim nothing to do but struggle.
    rules: [pick_distance, change_altitude, hover, stall, pursue, dogfight, give_way, intercept,
      natural_attack, charge, pass, rake, ram, lock, full_attack, carry_off, ranged_attack, strafe, bomb,
      rider_action, evasive_manoeuvres, sharp_climb, sharp_dive, drop_speed, voluntary_stall, magic_missile]
  airborne:
    label: In the air
    when: flyer.motion != grounded
    else: Take off first.
    rules: [pick_distance, hover, stall, pursue, dogfight, give_way, intercept, charge, pass, rake, ram, lock,
      carry_off, strafe, bomb, evasive_manoeuvres, sharp_climb, sharp_dive, drop_speed, voluntary_stall]
  foe_airborne:
    label: Foe in the air
    when: foe.motion != grounded
    else: The foe is on the ground, so use the base game's rules.
    rules: [intercept, rake, lock, knock_rider, strafe, sharp_climb, sharp_dive, drop_speed, voluntary_stall]
  striker:
    label: An armed rider, if it is to strike
    when: not by_rider or (flyer.rider != none and flyer.rider.armed)
    else: There is no armed rider to strike.
    rules: [natural_attack, charge, pass, rake]
  suited:
    label: Save or skill is allowed
    when: basis_suits(flyer)
    else: Your chosen save or skill does not go with your way of flying.
    rules: [manoeuvre_modifier, basis_modifier, dogfight, intercept, charge, rake, lock, strafe, sharp_climb, sharp_dive,
      drop_speed, voluntary_stall]

rules:
  attacker_modifier:
    label: Attacker's position
    summary: Add to manoeuvre checks and attack rolls, while both sides are in the air.
    signed: true
    ref: Combat Modifiers
    ruling: >-
      The source gives the angle bonuses twice; they count once. Being above
      {{ if above_stacks_with_top }}adds{{ else }}does not add{{ end }} to attacking the top.
    named_only: true
    tells_of: [rules.combat_modifier]
    leaves_out: [attacker_modifier, defender_rows_aid_defender, above_stacks_with_top]
    inputs: &facing {flyer: flyer, foe: flyer, angle: angle}
    steps:
      open_top: angle == top and foe.rider == none
    modifiers:
      above:
        summary: Flying above{{ if not above_stacks_with_top }}, unless at a riderless foe's top{{ end }}
        when: flyer.above and angle != bottom and (above_stacks_with_top or not open_top)
        add: 1
      hovering: {when: flyer.motion == hovering, add: -3}
      climbing: {when: flyer.motion == climbing, add: -2}
      diving: {when: flyer.motion == diving, add: 2}
      top: {label: "At the top, if no rider", when: open_top, add: 1}
      rear: {label: At the rear, when: angle == rear, add: 2}
      bottom: {label: At the bottom, when: angle == bottom, add: 2}

  defender_modifier:
    label: Defender's motion
    summary: >-
      {{ if defender_rows_aid_defender }}Subtract these from the attacker's roll.{{ else }}Add these to the
      attacker's roll too.{{ end }}
    ref: Combat Modifiers
    named_only: true
    tells_of: [rules.combat_modifier]
    leaves_out: [defender_modifier]
    inputs: {foe: flyer}
    modifiers:
      hovering: {when: foe.motion == hovering, add: 3}
      stalling: {when: foe.motion == stalling, add: -4}
      diving: {when: foe.motion == diving, add: -2}
      climbing: {when: foe.motion == climbing, add: 2}

  combat_modifier:
    text: >-
      {{ if defender_rows_aid_defender }}Take the {{ defender_modifier }} from the
      {{ attacker_modifier }}.{{ else }}Add the {{ attacker_modifier }} and the {{ defender_modifier }}
      together.{{ end }} The result counts for manoeuvre checks and for melee and ranged attacks, while both
      sides are in the air.
    ref: Combat Modifiers
    ruling: >-
      The source does not say whose roll takes the defender's rows. {{ if defender_rows_aid_defender }}On the
      defender's, hovering is a defence.{{ else }}On the attacker's, a slow target is an easy one.{{ end }}
    named_only: true
    inputs: *facing
    steps:
      defence: if defender_rows_aid_defender then -defender_modifier(foe) else defender_modifier(foe)
    formula: if both_aloft(flyer, foe) then attacker_modifier(flyer, foe, angle) + defence else 0
    signed: true
    examples:
      stoop: {given: {flyer: griffon, flyer.above: yes, flyer.motion: diving, foe: wyvern, foe.motion: climbing, angle: top}, expect: 6}
      beneath: {given: {flyer: griffon, flyer.above: yes, foe: wyvern, angle: bottom}, expect: 2}
      grounded: {given: {flyer: griffon, foe: wyvern, foe.motion: grounded, angle: rear}, expect: 0}

  both_aloft:
    label: The fight is in the air
    summary: Neither flyer is on the ground.
    named_only: true
    inputs: {flyer: flyer, foe: flyer}
    formula: flyer.motion != grounded and foe.motion != grounded

  opposed_check:
    summary: >-
      Each rolls {{ core_die }} + its modifier. The higher total wins{{ if ties_lose }}, and a tie goes
      against the one who acts.{{ else }}, then the higher modifier. If both are level, roll again.{{ end }}
    ruling: >-
      {{ if not ties_lose }}Ties go as in the base game. {{ end }}No roll wins or loses by itself, even one
      built on a save.
    named_only: true
    inputs: {modifier: &signed {type: integer, signed: true}, foe_modifier: {<<: *signed, label: Foe's modifier}}
    steps:
      margin:
        formula: (roll(core_die) + modifier) - (roll(core_die) + foe_modifier)
        summary: your {{ core_die }} + modifier, less the foe's {{ core_die }} + modifier.
        named_only: true
      lead:
        formula: if margin != 0 or ties_lose then margin else modifier - foe_modifier
        summary: the margin{{ if not ties_lose }}, or if that is 0, your modifier less the foe's{{ end }}.
        named_only: true
    outcomes:
      won: {when: lead > 0, when_text: you have the lead}
      tie: {when: lead == 0 and not ties_lose, when_text: neither has the lead, text: Roll again., leaves_out: [ties_lose]}
      lost: {}
    examples:
      higher_modifier: {given: {modifier: 5, foe_modifier: 3}, dice: [8, 10], expect: {outcome: won}}
      level: {given: {modifier: 5, foe_modifier: 5}, dice: [8, 8], expect: {outcome: tie}}
      natural_twenty: {given: {modifier: 0, foe_modifier: 20}, dice: [20, 1], expect: {outcome: lost}}

  manoeuvre_check:
    summary: >-
      An {{ opposed_check }} of manoeuvre modifiers, to which the one who acts adds the combat modifiers.
      Against a grounded or held foe, you win with no roll.
    ref: The Manoeuvre Check
    named_only: true
    inputs: {<<: *facing, bonus: &bonus {type: integer, default: 0, signed: true}} # << takes in those inputs
    steps:
      modifier:
        formula: manoeuvre_modifier(flyer) + combat_modifier(flyer, foe, angle) + bonus
        summary: your {{ manoeuvre_modifier }} and the {{ combat_modifier }}, with any for the manoeuvre.
        named_only: true
    formula: if foe.motion == grounded or foe.held then won else opposed_check(modifier, manoeuvre_modifier(foe)).outcome
    formula_text: >-
      an {{ opposed_check }} of that modifier against the foe's {{ manoeuvre_modifier }}. Against a grounded
      or held foe, you win with no roll.
    examples: # 16 + 17 + 2 against 10 + 24
      from_behind: {given: {flyer: pegasus, foe: gold_dragon, angle: rear}, dice: [16, 10], expect: won}
      grounded: {given: {flyer: griffon, foe: gold_dragon, foe.motion: grounded, angle: front}, expect: won}

  saving_throw:
    label: The save is made
    named_only: true
    summary: >-
      Roll {{ core_die }} + your modifier to reach the DC. A natural
      {{ sure_success }}{{ if sure_success < max(core_die) }} or more{{ end }} always saves, and a natural
      {{ sure_failure }}{{ if sure_failure > min(core_die) }} or less{{ end }} never does.
    inputs: {modifier: *signed, dc: {type: integer, label: DC}}
    steps: {natural: {formula: roll(core_die), label: Natural roll}}
    formula: natural >= sure_success or (natural > sure_failure and natural + modifier >= dc)

  attack_roll:
    text: Every attack makes this roll.
    named_only: true
    leaves_out: [attack_roll]
    inputs: {bonus: *signed, ac: {type: integer, label: AC}}
    steps:
      natural: {label: Natural roll, formula: roll(core_die)}
      total: natural + bonus
    outcomes:
      hit: {when: natural >= sure_success or (natural > sure_failure and total >= ac)}
      miss: {}
    examples:
      just: {given: {bonus: 7, ac: 25}, dice: [18], expect: {outcome: hit}}
      short: {given: {bonus: 7, ac: 25}, dice: [17], expect: {outcome: miss}}
      twenty: {given: {bonus: 0, ac: 29}, dice: [20], expect: {outcome: hit}}

  to_hit:
    label: Attack roll
    summary: >-
      Add your weapon's bonus, the combat modifier and any bonus for the attack, against the AC of
      the foe or its rider.
    named_only: true
    inputs: {<<: *facing, weapon: weapon, at_rider: &at_rider {type: boolean, default: false, label: Aiming at the rider}, bonus: *bonus}
    steps:
      attack_bonus:
        formula: weapon.bonus + combat_modifier(flyer, foe, angle) + bonus
        label: Total bonus
        summary: your weapon's bonus, the {{ combat_modifier }} and any bonus for the attack.
        named_only: true
    formula: attack_roll(attack_bonus, armour_class(foe, at_rider, weapon.touch)).outcome
    formula_text: roll with the total bonus against the {{ armour_class }} of the foe or its rider.

  armour_class:
    named_only: true
    inputs: {flyer: flyer, at_rider: *at_rider, touch: {type: boolean, default: false, label: It is a touch attack}}
    steps:
      usual:
        label: Usual AC
        summary: that of the flyer, or of its rider if you aim there. Use touch AC against a touch attack.
        formula: >-
          if at_rider and flyer.rider != none then (if touch then flyer.rider.touch_ac else
          flyer.rider.ac) else if touch then flyer.touch_ac else flyer.ac
      unsteady: {formula: flyer.off_balance and not at_rider, label: The flyer is unsteady}
    signed: false
    modifiers:
      usual: {label: Usual AC, add: usual}
      dodge: {summary: "Dodge bonus, unless off balance", label: Dodge bonus, when: not unsteady, add: flyer.dodge}
      charging: {when: flyer.charging, add: charge_penalty}
      off_balance:
        summary: Off balance, so no Dexterity bonus
        when: unsteady
        add: -max(0, ability_modifier(flyer.dexterity))
    examples:
      off_balance: {given: {flyer: griffon, flyer.off_balance: yes, flyer.dodge: 4}, expect: 15}
      rider: {given: {flyer: griffon, flyer.rider: knight, flyer.dodge: 4, at_rider: yes}, expect: 22}

  damage_bonus:
    ref: Attack Angles
    ruling: The table of modifiers leaves damage out. We keep what the text on angles gives.
    named_only: true
    inputs: {foe: flyer, angle: angle, weapon: weapon}
    modifiers:
      rear: {label: At the rear, when: angle == rear, add: 2}
      top: {label: At the top of a riderless foe, when: angle == top and foe.rider == none, add: 1}
      sneak_attack:
        label: At the bottom, unless immune
        summary: At the bottom, unless the foe is immune
        when: angle == bottom and not foe.sneak_immune
        add: (weapon.sneak_dice)d6

  damage_roll:
    summary: Roll the weapon's damage. While both are in the air, add the damage bonus. A hit deals at least 1.
    named_only: true
    inputs: {<<: *facing, weapon: weapon}
    formula: max(1, roll(weapon.damage) + (if both_aloft(flyer, foe) then damage_bonus(foe, angle, weapon) else 0))
    unit: hp
    examples:
      rogue: {given: {flyer: sorcerer, foe: wyvern, angle: bottom, weapon: {damage: 1d4, sneak_dice: 2}}, dice: [3, 5, 6], expect: 14}
      top: {given: {flyer: sorcerer, foe: wyvern, angle: top, weapon: longbow}, dice: [3], expect: 4}

  range_penalty:
    summary: Take {{ increment_penalty }} for each full range increment.
    inputs: {distance: feet, increment: {type: optional feet, min: 1}}
    formula: if increment == none then 0 else floor(distance / increment) * increment_penalty
    signed: true

  start_turn:
    text: >-
      Your charge, evasion, dodge bonus and any climb or dive end as your turn starts, and a foe that
      you unbalanced steadies itself. Unless you locked on your last turn, your rounds of lock count
      from nothing again.
    inputs: {flyer: flyer, foe: flyer, rounds_locked: {type: integer, default: 0, min: 0}}
    outcomes:
      ready:
        then:
          flyer: >-
            with(flyer, dodge = 0, charging = false, evading = false, locked = false,
            motion = if flyer.motion in [climbing, diving] then level else flyer.motion)
          foe: with(foe, off_balance = false)
          rounds_locked: if flyer.locked then rounds_locked else 0
        summary: >-
          Your charge, evasion, dodge bonus and any climb or dive end, and a foe that you unbalanced steadies
          itself. Unless you locked on your last turn, your rounds of lock count from nothing again.
    examples:
      fresh: {given: {flyer: griffon, flyer.dodge: 4, flyer.motion: diving, foe: wyvern}, expect: {outcome: ready, flyer: {dodge: 0, motion: level}}}
      lock_goes_on: {given: {flyer: griffon, flyer.locked: yes, foe: wyvern, rounds_locked: 2}, expect: {rounds_locked: 2, flyer: {locked: no}}}
      lock_lapsed: {given: {flyer: griffon, foe: wyvern, rounds_locked: 2}, expect: {rounds_locked: 0}}

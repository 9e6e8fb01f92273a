# Blows, shots and spells, by fliers and against them.

enums:
  place: [ground, air]
  weapon_kind:
    unarmed: {}
    shield: {}
    one_handed: {label: One-handed melee}
    two_handed: {label: Two-handed melee}
    thrown: {label: One-handed thrown}
    missile: {label: "Bow, crossbow or spear-thrower"}
  casting:
    invested_spell: {label: Use an invested spell}
    while_stationary: {label: Prepare or cast while stationary}
    while_moving: {label: Prepare or cast while moving}

constants:
  any_direction_rank: {value: 7, label: Rank to shoot in any direction}
  melee_reach: {value: 5, unit: ft, named_only: true}
  break_per_point: {value: 4, unit: "%", signed: true, label: Break chance for a point of speed damage, named_only: true}
  held_back_per_rank: {value: 1, label: Damage held back per Rank, named_only: true}
  charge_penalty: {value: -15, unit: "%", signed: true, ruling: Unverified; the article cites rule 17.6 without its figures.}
  charge_bonus: {value: 20, unit: "%", signed: true, ruling: Second-hand for shields and unverified for pole weapons.}

records:
  weapon:
    ruling: >-
      Take a weapon's figures from your rulebook. The shield's are second-hand; the other samples
      are ours, and so is the form of the range penalty.
    fields:
      kind: {type: weapon_kind, label: Weapon kind}
      chance: {type: percent, label: Usual chance, text: With skill and the foe's defence counted.}
      damage: {type: dice, label: Damage dice}
      suits_charge: {type: boolean, default: false, label: Is a pole weapon or shield}
      break_chance: {type: percent, min: 0, default: 0, label: Base break chance}
      max_range: {type: feet, default: 0, label: Maximum range}
      range_penalty: {type: percent, max: 0, default: 0, signed: true}
      range_step: {type: hexes, min: 1, default: 1, label: Hexes for each range penalty}
    presets:
      claws: {kind: unarmed, chance: 60, damage: d10}
      fists: {kind: unarmed, chance: 40, damage: d10-4}
      sword: {kind: one_handed, chance: 75, damage: d10+4, break_chance: 1}
      pike: {kind: two_handed, chance: 65, damage: d10+5, break_chance: 1, suits_charge: true}
      shield: {kind: shield, chance: 40, damage: d10-2, suits_charge: true}
      javelin: {kind: thrown, chance: 80, damage: d10+2, max_range: 60, range_penalty: -3}
      bow: {kind: missile, chance: 80, damage: d10+2, max_range: 300, range_penalty: -3, range_step: 5}

tables:
  weapon_rank:
    label: Rank to use a weapon aloft
    named_only: true
    summary: >-
      {{ if not weapons_need_rank }}Rank 0 is enough for any weapon, whatever this table says.
      {{ end }}Shooting or throwing other than ahead takes Rank {{ any_direction_rank }}.
    tells_of: [rules.ranged_attack.requires.facing]
    ruling: >-
      Any skilled flier may attack, yet the first weapons come at Rank {{ weapon_rank(one_handed) }}.
      {{ if weapons_need_rank }}The table governs, which leaves Rank 0 unarmed attacks. {{ end }}A
      shield counts as one-handed.
    inputs:
      kind: {type: weapon_kind, label: Weapon}
    rows: {unarmed: 0, shield: 1, one_handed: 1, two_handed: 3, thrown: 3, missile: 5}

  casting_rank:
    label: Rank to use magic aloft
    named_only: true
    inputs: {casting: casting}
    rows: {invested_spell: 1, while_stationary: 3, while_moving: 7}

  aerial_modifier:
    named_only: true
    summary: For every physical attack, and never for magic.
    ref: Section 67
    ruling: >-
      Section 67 gives air to air a smaller penalty than the article does, but adds one that always
      applies to an airborne target. The two together make the article's figure, so use one cell
      and add nothing. The other reading puts −10 in the air-to-air cell.
    inputs: {attacker: place, defender: place}
    type: percent
    signed: true
    rows:
      ground: {ground: 0, air: -20}
      air: {ground: -15, air: -30}

rules:
  place_of:
    label: Place
    named_only: true
    summary: In the air or on the ground.
    inputs: {figure: figure}
    formula: if figure.airborne then place.air else place.ground

  range:
    named_only: true
    summary: >-
      The straight line between two figures, counting height{{ if round_range_down }} and rounded
      down{{ end }}; a hex is {{ hex_width }}. Melee reaches {{ melee_reach }}.
    ref: Section 67
    ruling: >-
      We take the distance in the formula as level distance and do not round, so you reach a figure in
      the next hex only if you are level with it.
    inputs:
      attacker: figure
      defender: figure
      apart: {type: hexes, label: Distance apart}
    steps:
      across: {formula: apart * hex_width, unit: ft, summary: "{{ hex_width }} for each hex between you.", named_only: true, label: Distance across}
      rise:
        formula: abs(attacker.height - defender.height)
        label: Height difference
        unit: ft
        summary: how far one of you is above the other.
        named_only: true
      line:
        formula: sqrt(across * across + rise * rise)
        label: Straight line
        unit: ft
        summary: the square root of (across² + height difference²).
        named_only: true
    unit: ft
    formula: if round_range_down then floor(line) else line
    examples:
      slant: {given: {attacker: adept, attacker.height: 30, defender: guard, apart: 8}, expect: 50}

  may_wield:
    named_only: true
    summary: >-
      While you fly by magic, a weapon needs {{ if weapons_need_rank }}its Rank{{ else }}only Rank
      0{{ end }}.
    inputs: {attacker: figure, weapon: weapon}
    formula: has_rank(attacker, if weapons_need_rank then weapon_rank(weapon.kind) else 0)
    examples:
      bow_too_soon: {given: {attacker: adept, weapon: bow}, expect: false}

  charge_modifier:
    label: Charge
    named_only: true
    summary: >-
      Any melee attack made while flying by magic is a Charge, at
      {{ charge_penalty }}{{ if not hovering_is_a_charge }}, unless you hover{{ end }}. A pole weapon or
      shield has {{ charge_bonus }} instead{{ if charge_run_up != none }}, if you have moved at least
      {{ charge_run_up }}{{ end }}. Natural fliers Charge only by diving.
    ruling: >-
      The article makes no exception for hovering, so neither do we. It speaks only of a Charge's
      penalties, so the base game's bonus takes a run-up. Natural fliers keep to section 67, and Charge
      only when they dive. The figures are second-hand or unverified.
    inputs:
      attacker: figure
      weapon: weapon
      diving: {type: boolean, default: false, label: You are diving}
    steps:
      under_way: hovering_is_a_charge or attacker.hexes > 0
      charging:
        label: You are charging
        formula: attacker.airborne and (diving or (attacker.flies_by != wings and under_way))
        summary: you dive, or fly by magic{{ if not hovering_is_a_charge }} and are moving{{ end }}.
        named_only: true
    unit: "%"
    signed: true
    formula: >-
      if not charging then 0
      else if weapon.suits_charge and (charge_run_up == none or attacker.hexes >= charge_run_up)
      then charge_bonus else charge_penalty
    formula_text: >-
      {{ charge_penalty }} if you are charging, or {{ charge_bonus }} with a pole weapon or
      shield{{ if charge_run_up != none }} after a move of at least {{ charge_run_up }}{{ end }}.
    examples:
      sword: {given: {attacker: adept, weapon: sword}, expect: -15}
      pike: {given: {attacker: adept, weapon: pike}, expect: 20}
      natural: {given: {attacker: harpy, weapon: claws}, expect: 0}
      natural_dive: {given: {attacker: harpy, weapon: claws, diving: true}, expect: -15}
      hovering_pike: {given: {attacker: adept, attacker.hexes: 0, weapon: pike}, expect: -15}

  melee_chance:
    label: Melee Strike Chance
    named_only: true
    summary: >-
      {{ if penalties_stack }}To your usual chance add the {{ aerial_modifier }} and the
      {{ Charge_modifier }}. Subtract a flying defender's {{ movement_rate }}.{{ else }}From your usual
      chance take only the worst of these: the {{ aerial_modifier }}, the {{ Charge_modifier }} and a
      flying defender's {{ movement_rate }}. Add any bonus for a {{ Charge_modifier }}.{{ end }}
    ruling: Each penalty is stated without exception, so they all add up.
    inputs:
      attacker: figure
      defender: figure
      weapon: weapon
      manoeuvre: {type: manoeuvre, default: level_flight}
    steps:
      aerial:
        formula: aerial_modifier(place_of(attacker), place_of(defender))
        label: Modifier for the air
        summary: the {{ aerial_modifier }} for where each of you is.
        named_only: true
      speed:
        formula: -movement_rate(defender)
        label: Defender's speed
        summary: minus a flying defender's {{ movement_rate }}.
        named_only: true
      charge: charge_modifier(attacker, weapon, manoeuvre.diving)
    unit: "%"
    formula: >-
      if penalties_stack then weapon.chance + aerial + speed + charge
      else weapon.chance + min(aerial, speed, charge) + max(charge, 0)
    examples:
      from_above: {given: {attacker: adept, defender: guard, weapon: sword}, expect: 45} # 75 - 15 - 15
      from_below: {given: {attacker: guard, defender: adept, weapon: sword}, expect: 46} # 75 - 20 - 9
      air_to_air: {given: {attacker: adept, defender: harpy, weapon: sword}, expect: 23} # 75 - 30 - 7 - 15
      hovering: {given: {attacker: veteran, attacker.hexes: 0, defender: guard, weapon: pike}, expect: 35} # 65 - 15 - 15

  melee_attack:
    summary: >-
      Roll {{ core_die }} against your Strike Chance. A hit adds {{ speed_damage }}, and each point adds
      {{ break_per_point }} to the weapon's chance of breaking. You may hold back {{ held_back_per_rank }} of
      that damage for each Rank.
    ruling: >-
      The article raises the break chance without saying when it is rolled. We roll it after a hit,
      when the extra damage is done. The base game's own mishaps on a high strike roll still apply.
      Speed counts for and against natural fliers as it does for others.
    inputs:
      attacker: figure
      defender: figure
      weapon: weapon
      apart: {type: hexes, default: 0, label: Distance apart}
      manoeuvre: {type: manoeuvre, default: level_flight}
      control: {type: control, default: steady}
      held_back: {type: integer, min: 0, default: 0, label: Damage held back}
      free: {type: boolean, default: false, label: It is a free attack}
    requires:
      in_control: &in_control
        when: control == steady or not attacker.airborne
        else: A failed Flight roll has cost you the action.
        when_text: no failed Flight roll has cost you the action
      melee_weapon:
        when: weapon.kind in [unarmed, one_handed, two_handed]
        else: Use a Shield Rush or a ranged attack for that weapon.
        when_text: you are unarmed or have a melee weapon
      trained: &trained
        when: "may_wield(attacker, weapon)"
        else: Your Rank is too low for that weapon.
        when_text: you have the Rank for the weapon
      in_reach:
        when: free or range(attacker, defender, apart) <= melee_reach
        else: Melee reaches only {{ melee_reach }}.
        when_text: the defender is within {{ melee_reach }}, unless the attack is free
      restraint:
        when: held_back <= held_back_per_rank * (skill_rank(attacker) otherwise 0)
        else: Your Rank is too low to hold back that much.
        when_text: you hold back at most {{ held_back_per_rank }} for each Rank
      passing:
        when: not free or free_attack(attacker, defender, apart)
        else: No flier passes through your melee zone.
        when_text: a free attack is at a flier who passes through your melee zone
    steps:
      chance:
        formula: melee_chance(attacker, defender, weapon, manoeuvre)
        label: Strike Chance
        unit: "%"
        summary: your {{ Melee_chance }}.
        named_only: true
      extra:
        formula: "max(speed_damage(movement_rate(attacker)) - held_back, 0)"
        label: Extra damage
        summary: your {{ speed_damage }}, less what you hold back.
        named_only: true
      risk:
        formula: weapon.break_chance + break_per_point * extra
        label: Break chance
        summary: the weapon's own, and {{ break_per_point }} for each point of extra damage.
        unit: "%"
        named_only: true
    results:
      broken: {label: The weapon breaks}
    outcomes:
      miss:
        when: roll(core_die) > chance
        when_text: "{{ core_die }} is over your Strike Chance"
        then: {damage: 0}
      hit:
        summary: >-
          Roll the weapon's damage and add the extra. A weapon breaks if {{ core_die }} is at or under
          its break chance.
        then:
          damage: blow(weapon.damage) + extra
          broken: weapon.kind != unarmed and roll(core_die) <= risk
    examples:
      miss:
        given: &sword_pass {attacker: adept, defender: guard, weapon: sword}
        dice: [46]
        expect: {outcome: miss, damage: 0}
      hit: {given: *sword_pass, dice: [45, 6, 14], expect: {outcome: hit, damage: 13, broken: false}}
      broken: {given: *sword_pass, dice: [45, 6, 13], expect: {broken: true}} # 1 + 3 * 4
      held_back: {given: {<<: *sword_pass, held_back: 2}, dice: [45, 6, 6], expect: {damage: 11, broken: false}}
      too_far: {given: {<<: *sword_pass, apart: 1}, expect: {outcome: refused, unmet: [in_reach]}}
      free:
        given: &swipe {attacker: guard, defender: adept, weapon: sword, apart: 1, free: true}
        dice: [47]
        expect: {outcome: miss} # 75 - 20 - 9
      not_passing: {given: {<<: *swipe, defender.hexes: 0}, expect: {unmet: [passing]}}

  shield_rush:
    label: Shield Rush
    summary: >-
      A {{ melee_attack }} with a shield, from the air. A hit is a {{ rules.collision }} in which the
      flier takes only the {{ speed_damage }}.
    tells_of: [rules.collision.steps.own_damage]
    ruling: >-
      Any shield but a main-gauche or a tower shield will do, which is second-hand. The article
      gives no result for a miss, so a miss does nothing.
    inputs:
      attacker: figure
      defender: figure
      weapon: {type: weapon, default: shield}
      apart: {type: hexes, default: 0, label: Distance apart}
      manoeuvre: {type: manoeuvre, default: level_flight}
      control: {type: control, default: steady}
    requires:
      aloft:
        when: attacker.airborne
        else: On foot the base game's rule applies.
        when_text: you are aloft
      has_shield:
        when: weapon.kind == shield
        else: You need a shield.
        when_text: you have a shield
      in_control: *in_control
      trained: *trained
      in_reach:
        when: range(attacker, defender, apart) <= melee_reach
        else: Melee reaches only {{ melee_reach }}.
        when_text: the defender is within {{ melee_reach }}
    steps:
      chance:
        formula: melee_chance(attacker, defender, weapon, manoeuvre)
        label: Strike Chance
        unit: "%"
        summary: your {{ Melee_chance }}.
        named_only: true
      crash:
        formula: if roll(core_die) <= chance then collision(attacker, defender, rushed = true) else none
        summary: a {{ rules.collision }}, if {{ core_die }} is at or under your Strike Chance.
        named_only: true
    results:
      flier_damage: {label: Damage to the flier}
      knock_back: {label: Knock-back, unit: hex|hexes}
    outcomes:
      miss:
        when: crash == none
        when_text: the roll misses
      knocked_prone:
        when: crash.outcome == knocked_prone
        when_text: the collision knocks the defender prone
        then: {flier_damage: crash.flier_damage, damage: crash.damage, knock_back: crash.knock_back}
        summary: Both take its damage, and the defender is knocked back.
      hit:
        then: {flier_damage: crash.flier_damage, damage: crash.damage}
        summary: Both take its damage.
    examples:
      miss: {given: &rush {attacker: adept, defender: guard}, dice: [46], expect: {outcome: miss}} # 40 - 15 + 20
      hit: {given: *rush, dice: [45, 7, 36], expect: {outcome: hit, flier_damage: 3, damage: 8}}
      floored: {given: *rush, dice: [45, 7, 37], expect: {outcome: knocked_prone, knock_back: 3}}
      no_shield: {given: {<<: *rush, weapon: sword}, expect: {outcome: refused, unmet: [has_shield]}}

  free_attack:
    named_only: true
    summary: >-
      A figure may take a free {{ melee_attack }} at a flier who passes through its melee zone, within
      {{ melee_reach }} of {{ if free_attacks_fill_the_zone }}its own height{{ else }}it in a straight
      line{{ end }}.
    text: >-
      When a flier passes through a figure's melee zone, within {{ melee_reach }} of
      {{ if free_attacks_fill_the_zone }}its own height{{ else }}it in a straight line{{ end }}, that
      figure may make a free {{ melee_attack }}, with the usual modifiers against fliers.
    ruling: >-
      The article grants the attack to the whole melee zone, where section 67's straight line would
      reach the next hex only at exactly the same height. So a free attack measures distance and height
      separately. A flier who could not attack gets none.
    inputs:
      attacker: figure
      defender: figure
      apart: {type: hexes, label: Least distance in hexes}
      in_zone: {type: boolean, default: true, label: The path crosses the melee zone}
      control: {type: control, default: steady, label: Attacker's control}
    steps:
      passing:
        label: The flier is passing
        formula: defender.airborne and defender.hexes > 0 and in_zone
        summary: a moving flier crosses your melee zone.
        named_only: true
      able:
        label: You are able
        formula: not attacker.airborne or (control == steady and has_rank(attacker, 0))
        summary: you are on the ground, or skilled and in control.
        named_only: true
      near:
        label: The flier is near
        formula: >-
          if free_attacks_fill_the_zone then apart * hex_width <= melee_reach and abs(attacker.height -
          defender.height) <= melee_reach else range(attacker, defender, apart) <= melee_reach
        summary: >-
          the flier comes within {{ melee_reach }} {{ if free_attacks_fill_the_zone }}of you across, and as
          near in height{{ else }}of you in a straight line{{ end }}.
        named_only: true
    formula: passing and able and near
    formula_text: you have one if a flier is passing, you are able, and it is near.
    examples:
      skimming: {given: {attacker: guard, defender: adept, defender.height: 0, apart: 1}, expect: true}
      overhead: {given: {attacker: guard, defender: adept, defender.height: 10, apart: 0}, expect: false}
      head_high: {given: {attacker: guard, defender: adept, apart: 1}, expect: true}
      wide: {given: {attacker: guard, defender: adept, apart: 2}, expect: false}
      tumbling: {given: {attacker: veteran, defender: adept, apart: 1, control: tumbling}, expect: false}
      unskilled: {given: {attacker: novice, defender: adept, apart: 1}, expect: false}

  penalty_range:
    label: Range for penalties
    named_only: true
    summary: >-
      The {{ rules.range }}, counted in hexes, plus the {{ movement_rate }} of each flier, shooter or
      target.
    inputs:
      attacker: figure
      defender: figure
      apart: {type: hexes, label: Distance apart}
    unit: hex|hexes
    formula: range(attacker, defender, apart) / hex_width + movement_rate(attacker) + movement_rate(defender)
    examples:
      both_flying: {given: {attacker: veteran, defender: harpy, apart: 10}, expect: 29}

  ranged_chance:
    label: Ranged Strike Chance
    named_only: true
    summary: >-
      To your usual chance add {{ if not penalties_stack }}only the worst of these: {{ end }}the
      {{ aerial_modifier }}, the weapon's range penalty and the base game's penalty for a moving target.
    ruling: The article gives no figure for a moving target, so take it from your rulebook.
    inputs:
      attacker: figure
      defender: figure
      weapon: weapon
      apart: {type: hexes, label: Distance apart}
      moving_target: &moving_target {type: percent, max: 0, signed: true, label: Moving-target penalty}
    steps:
      aerial:
        formula: aerial_modifier(place_of(attacker), place_of(defender))
        label: Modifier for the air
        summary: the {{ aerial_modifier }} for where each of you is.
        named_only: true
      distance:
        formula: weapon.range_penalty * floor(penalty_range(attacker, defender, apart) / weapon.range_step)
        label: Penalty for range
        summary: the weapon's, for each full step of the {{ penalty_range }}.
        named_only: true
      motion:
        formula: if defender.hexes > 0 then moving_target else 0
        label: Penalty for motion
        summary: the base game's, if the target is moving.
        named_only: true
    unit: "%"
    formula: >-
      if penalties_stack then weapon.chance + aerial + distance + motion
      else weapon.chance + min(aerial, distance, motion)
    examples:
      both_flying: # 80 - 30 - 15 - 10
        {given: {attacker: veteran, defender: harpy, weapon: bow, apart: 10, moving_target: -10}, expect: 25}

  ranged_attack:
    summary: A weapon thrown ahead adds {{ speed_damage }}.
    text: >-
      A target is ahead when it lies in the ranged zone of your direction of travel. A weapon thrown
      ahead adds {{ speed_damage }}. Any other direction takes Rank {{ any_direction_rank }}.
    leaves_out: [any_direction_rank]
    inputs:
      attacker: figure
      defender: figure
      weapon: weapon
      apart: {type: hexes, label: Distance apart}
      moving_target: *moving_target
      ahead: {type: boolean, default: true, label: The target is ahead}
      control: {type: control, default: steady}
    requires:
      in_control: *in_control
      ranged_weapon:
        when: "weapon.kind in [thrown, missile]"
        else: That is a melee weapon.
        when_text: you have a thrown or missile weapon
      trained: *trained
      facing:
        when: ahead or has_rank(attacker, any_direction_rank)
        else: Below Rank {{ any_direction_rank }} you can only attack ahead.
        when_text: below Rank {{ any_direction_rank }}, the target is ahead
      in_range:
        when: range(attacker, defender, apart) <= weapon.max_range
        else: The target is out of range.
        when_text: the target is within the weapon's range
    steps:
      chance:

        formula: ranged_chance(attacker, defender, weapon, apart, moving_target)
        label: Strike Chance
        unit: "%"
        summary: your {{ Ranged_chance }}.
        named_only: true
      extra:
        label: Extra damage
        formula: if weapon.kind == thrown and ahead then speed_damage(movement_rate(attacker)) else 0
        summary: your {{ speed_damage }}, for a weapon thrown ahead.
        named_only: true
    outcomes:
      hit:
        when: roll(core_die) <= chance
        when_text: "{{ core_die }} is at or under your Strike Chance"
        then: {damage: blow(weapon.damage) + extra}
        summary: Roll the weapon's damage and add the extra.
      miss: {then: {damage: 0}}
    examples:
      thrown_ahead: # range 25 ft, so 5 + 6 hexes: 80 - 15 - 33
        given: &throw
          {attacker: veteran, attacker.height: 15, attacker.hexes: 6, defender: guard, weapon: javelin,
           apart: 4, moving_target: 0}
        dice: [32, 5]
        expect: {outcome: hit, damage: 9}
      thrown_behind: {given: {<<: *throw, ahead: false}, dice: [32, 5], expect: {outcome: hit, damage: 7}}
      miss: {given: *throw, dice: [33], expect: {outcome: miss, damage: 0}}
      too_far: {given: {<<: *throw, apart: 12}, expect: {outcome: refused, unmet: [in_range]}}

  cast_aloft:
    label: Magic aloft
    summary: Magic needs its Rank and its range, and takes no {{ aerial_modifier }}.
    inputs:
      flier: figure
      invested: {type: boolean, default: false, label: The spell is invested}
      range: {type: exact_feet, default: 0}
      spell_range: {type: exact_feet, default: 0}
      control: {type: control, default: steady}
    steps:
      use:
        label: Kind of casting
        formula: >-
          if invested then casting.invested_spell
          else if flier.hexes == 0 then casting.while_stationary else casting.while_moving
    requires:
      in_control:
        when: control == steady or not flier.airborne
        else: A failed Flight roll has cost you the action.
        when_text: no failed Flight roll has cost you the action
      trained:
        when: "has_rank(flier, casting_rank(use))"
        else: Your Rank is too low for that magic.
        when_text: you have the Rank for that magic
      in_range:
        when: range <= spell_range
        else: The target is out of range.
        when_text: the target is within the spell's range
    outcomes:
      allowed: {text: Make the cast check as on the ground.}
    examples:
      hovering: {given: {flier: adept, flier.hexes: 0, range: 50, spell_range: 60}, expect: {outcome: allowed}}
      moving: {given: {flier: adept}, expect: {outcome: refused, unmet: [trained]}}

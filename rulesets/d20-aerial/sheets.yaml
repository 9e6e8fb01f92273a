# What is printed, and in what order.

sheets:
  quick:
    title: Aerial Combat at the table
    quick: true # a rule's summary stands in for its working
    sections:
      before:
        label: Before the fight
        show: [flight_bonus, size_modifier, multiplier, manoeuvre_modifier, allowed_bases]
      sighting:
        show: [spotting_grid, sight_range, spot, eta, engage, rounds_to_join]
      positioning:
        label: "Each round: position"
        show: [ranges, range_rings, dogfight, manoeuvres, manoeuvre_check, opposed_check, lose_pace, change_altitude,
          hover, can_hover, out_of_combat]
      modifiers:
        show: [attack_angles, attacker_modifier, defender_modifier, damage_bonus]
      attacks:
        label: "Each round: attack"
        text: >-
          An attack is a standard action unless it says otherwise. Angles are the foe's. Nobody attacks
          while stalling or held. From the ground you have only natural and ranged attacks, rider actions
          and spells. Rake, lock, knock rider, strafe, intercept and the evasions need a flying foe.
        tells_of: [flying, not_held, airborne, foe_airborne]
        # One table, with a row for each rule.
        fold: Attack
        keep: [range, angle]
        show: &attacks [natural_attack, charge, pass, rake, ram, lock, carry_off, knock_rider,
          ranged_attack, strafe, bomb, rider_action, evasive_manoeuvres]
      burdens:
        label: Victims and bombs
        show: [keep_hold, bomb_dice, drop_per_die]
      evasions:
        label: Evading and stalling
        show: [evasion_check, sharp_climb, sharp_dive, drop_speed, voluntary_stall, stall, recover, falling_damage]
      opportunity:
        label: Attacks of opportunity
        show: [threatens, closing_provokes, provokes_from_below, intercept]
      magic:
        show: [cast_spell, spell_reach, spell_ranges, spell_save, aim_spell, magic_missile]
      odds:
        show: [opposed_odds]

  full:
    title: Aerial Combat in full
    sections:
      flyers:
        show: [overview, flight_bonus, size_modifier, multiplier, handling, flight_limits, turning, least_speed]
        in_words: [least_speed] # its text says it all, so its formula is not printed
      checks:
        show: [choose_basis, allowed_bases, manoeuvre_modifier, manoeuvre_check, opposed_check,
          opposed_odds, combat_modifier, attacker_modifier, defender_modifier]
        in_words: [choose_basis, manoeuvre_check, opposed_check, combat_modifier]
      position:
        label: Range, angle and altitude
        show: [ranges, range_rings, distance_after, pick_distance, attack_angles, enums.angle, angles,
          altitude_range, change_altitude, hover]
        in_words: [distance_after, pick_distance, altitude_range, change_altitude, hover]
      sighting:
        show: [spotting_grid, sight_range, opening_distance, spot, eta, pursue, engage]
        in_words: [sight_range, opening_distance, spot, pursue, engage]
      positioning:
        show: [start_turn, dogfight, manoeuvres, give_way, lose_pace, out_of_combat, rounds_to_join]
        in_words: [start_turn, dogfight, give_way, lose_pace, out_of_combat]
      opportunity:
        label: Attacks of opportunity
        show: &opportunities [threatens, closing_provokes, provokes_from_below, intercept, opportunity_attack]
        in_words: *opportunities
      striking:
        label: Hitting and hurting
        show: [attack_phase, attack_roll, armour_class, range_penalty, damage_roll, damage_bonus, full_attack, blow]
        in_words: [range_penalty, damage_roll, full_attack, blow]
      attacks:
        show: *attacks
        in_words: *attacks
        keep: [range, angle, rush, resistance] # these parts are printed all the same
      burdens:
        label: Victims and bombs
        show: [keep_hold, let_go, struggle, bomb_dice, drop_per_die, skid_damage]
        in_words: [keep_hold, let_go, struggle, skid_damage]
        keep: [dice_left]
      evasions:
        label: Evading and stalling
        show: [evasion_check, sharp_climb, sharp_dive, drop_speed, voluntary_stall, stall, recover,
          recovery_roll, whole_stall, stall_odds, falling_damage]
        in_words: [evasion_check, sharp_climb, sharp_dive, drop_speed, voluntary_stall, stall, recover,
          recovery_roll]
      magic:
        show: [cast_spell, spell_reach, spell_ranges, aim_spell, spell_save, spell_targets, levitate, magic_missile]
        in_words: [cast_spell, spell_reach, aim_spell, spell_save, spell_targets, levitate, magic_missile]
      terms:
        fold: Term
        show: [flight_bonus_of, basis_of, basis_modifier, ability_modifier, saving_throw, to_hit, rider_has,
          rider_exposed, can_hover, both_aloft, melee_reach, range_limit, range_of, within_increments,
          flight_of, basis_suits, on_reflex, can_act,
          after_moving, after_foe_moves, facing, after_landing, melee_weapon, full_attack_weapons, unridden]
        in_words: [flight_bonus_of, basis_of, basis_modifier, saving_throw, to_hit, rider_has, rider_exposed, can_hover,
          both_aloft, melee_reach, range_limit, range_of, within_increments,
          flight_of, basis_suits, on_reflex, can_act,
          after_moving, after_foe_moves, facing, after_landing, melee_weapon, full_attack_weapons, unridden]
      samples:
        label: Sample flyers
        show: [records.flyer]
      play:
        label: Playing a whole fight
        show: [scenes.fight]

  turns: # the quick reference has no room left for this
    title: Aerial Combat, turn by turn
    quick: true
    sections:
      fight:
        label: Sequence of play
        show: [scenes.fight]

  record:
    title: Aerial Combat record sheet
    sections:
      fight:
        show: [scenes.fight.record]

diagrams:
  spotting_grid: # smaller foes are left to `sight_range`
    label: Spotting distance
    ruling: Colossal in mist and Medium in light fog break the pattern. Both are as printed.
    draw: grid
    each: size in [each for each in size if each >= tiny]
    across: visibility in visibility
    value: spotting_distance(visibility, size)
  range_rings:
    label: The ranges of a pegasus
    draw: rings
    each: band in [range.melee, move, charge, dogfight]
    radius: range_limit(pegasus, band)
    note: out to {{ range_limit(pegasus, band) }}
  attack_angles:
    label: Angles of attack
    summary: Your bonus against a riderless foe, seen from above and side on.
    draw: compass
    each: side in angle
    bearings: {front: 0, right_flank: 90, rear: 180, left_flank: 270, top: above, bottom: below}
    note: "{{ attacker_modifier(pegasus, griffon, side) }}"
  fight_map: # drawn by the tracker, around whoever acts
    label: Ranges and angles
    draw: map
    scene: fight
    each: band in [range.melee, move, charge, dogfight]
    radius: range_limit(actor, band)
    distance: distance
    bearing: target.angle
    bearings: {front: 0, right_flank: 90, rear: 180, left_flank: 270, top: above, bottom: below}
    height: altitude
  opposed_odds:
    label: Chance to win an opposed check
    draw: chart
    each: your_lead in [-10, -5, -2, 0, 2, 5, 10]
    chance: opposed_check(your_lead, 0)
    of: [won]
    reroll: [tie]
  stall_odds:
    label: Chance to recover before the ground, with no hover or rider
    draw: grid
    each: reflex in [0, 4, 8, 12, 16]
    across: altitude in [300, 600, 900, 1200, 1500]
    chance: whole_stall(with(griffon, reflex = reflex, motion = stalling), altitude)
    of: [recovered]

cards:
  flyer:
    lines:
      flight: {text: "{{ flyer.size }}; {{ flyer.speed }}; {{ flyer.manoeuvrability }}"}
      flight_bonus: {value: flight_bonus_of(flyer)}
      manoeuvre_check: {text: "{{ core_die }} {{ manoeuvre_modifier(flyer) }} with {{ basis_of(flyer) }}"}
      ranges:
        text: >-
          Melee {{ range_limit(flyer, melee) }}, move {{ range_limit(flyer, move) }},
          charge {{ range_limit(flyer, charge) }}, dogfight {{ range_limit(flyer, dogfight) }}
      least_speed: {value: least_speed(flyer)}
      armour: {label: AC, text: "{{ flyer.ac }}, touch {{ flyer.touch_ac }}"}
      melee: {text: "{{ flyer.weapon.bonus }} for {{ flyer.weapon.damage }}"}
      attacks: {qualifies: *attacks}
      lock:
        label: Lock on
        chance: lock(flyer, flyer, 0, front)
        of: [locked]
      recover:
        label: Leave a stall
        chance: recover(with(flyer, motion = stalling), 1000)
        of: [recovered]

# What is printed, and in what order.

sheets:
  quick:
    title: Aerial Combat at the table
    sections:
      before:
        label: Before the fight
        show: [flight_bonus, size_modifier, multiplier, allowed_bases, manoeuvre_modifier]
      sighting:
        show: [spotting_distance, sight_range, spot, eta, engage, rounds_to_join]
      positioning:
        show: [ranges, dogfight, manoeuvres, opposed_check, lose_pace, change_altitude]
      modifiers:
        show: [attacker_modifier, defender_modifier, damage_bonus]
      attacks:
        show: [attack_phase, natural_attack, charge, pass, rake, ram, lock, carry_off, knock_rider,
          ranged_attack, strafe, bomb, rider_action, evasive_manoeuvres]
      evasions:
        label: Evading and stalling
        show: [evasion_check, sharp_climb, sharp_dive, drop_speed, voluntary_stall, stall, recover, falling_damage]
      opportunity:
        label: Attacks of opportunity
        show: [threatens, closing_provokes, intercept]
      magic:
        show: [cast_spell, spell_reach, spell_save, aim_spell, magic_missile]

  full:
    title: Aerial Combat in full
    sections:
      flyers:
        show: [overview, flight_bonus, size_modifier, multiplier, handling, flight_limits, least_speed, records.flyer]
      checks:
        show: [choose_basis, allowed_bases, manoeuvre_modifier, manoeuvre_check, opposed_check,
          combat_modifier, attacker_modifier, defender_modifier]
      position:
        label: Range, angle and altitude
        show: [ranges, distance_after, pick_distance, enums.angle, angles, altitude_range, change_altitude]
      sighting:
        show: [spotting_distance, sight_range, opening_distance, spot, eta, pursue, engage]
      positioning:
        show: [start_turn, dogfight, manoeuvres, give_way, lose_pace, rounds_to_join]
      opportunity:
        label: Attacks of opportunity
        show: [threatens, closing_provokes, intercept, opportunity_attack]
      striking:
        label: Hitting and hurting
        show: [attack_roll, armour_class, range_penalty, damage_roll, damage_bonus]
      attacks:
        show: [attack_phase, natural_attack, charge, pass, rake, ram, lock, carry_off, knock_rider,
          ranged_attack, strafe, bomb, rider_action, evasive_manoeuvres]
      burdens:
        label: Victims and bombs
        show: [keep_hold, struggle, bomb_dice, drop_per_die, skid_damage]
      evasions:
        label: Evading and stalling
        show: [evasion_check, sharp_climb, sharp_dive, drop_speed, voluntary_stall, stall, recover, recovery_roll, falling_damage]
      magic:
        show: [cast_spell, spell_reach, spell_ranges, aim_spell, spell_save, spell_targets, levitate, magic_missile]

# What is printed, and in what order.

style:
  accent: "#24573a"

sheets:
  quick:
    title: DragonQuest Flight at the table
    quick: true
    sections:
      ability:
        label: Before you fly
        show: [flight_ability, unskilled_ability, weapon_rank, casting_rank]
      flying:
        label: Each pulse
        show: [fly, rolls_needed, tricky_flying, flight_target, spell_bonus, flight_roll, miss_distance, loses_nerve, recover]
      collisions:
        show: [movement_rate, speed_damage, impact, collision]
      attacks:
        show: [range, aerial_modifier, charge_modifier, melee_chance, melee_attack, shield_rush,
          free_attack, penalty_range, ranged_chance, ranged_attack]
      close:
        label: Sharing a hex
        show: [close_combat, might]
      play:
        label: Sequence of play
        show: [scenes.skirmish]

  full:
    title: DragonQuest Flight Skill
    sections:
      skill:
        label: The skill
        show: [skill_rank, flight_ability, unskilled_ability, ability_grid, weapon_rank, casting_rank]
        in_words: [skill_rank]
      flying:
        show: [rolls_needed, tricky_flying, fly, flight_target, spell_bonus, flight_roll, miss_distance,
          loses_nerve, failure_odds, recover, left_to_the_gm]
        in_words: [rolls_needed, fly, spell_bonus, flight_roll, miss_distance, loses_nerve, recover]
      collisions:
        show: &collisions [movement_rate, speed_damage, impact, collision]
        in_words: *collisions
      melee:
        show: [range, aerial_modifier, charge_modifier, melee_chance, melee_attack, shield_rush, free_attack]
        in_words: [range, charge_modifier, melee_chance, melee_attack, shield_rush, free_attack]
      ranged:
        label: Missiles and magic
        show: &ranged [penalty_range, ranged_chance, ranged_attack, cast_aloft]
        in_words: *ranged
      close:
        label: Sharing a hex
        show: &close [close_combat, might]
        in_words: *close
      training:
        show: [training, rank_cost, practice]
        in_words: [training, practice]
      terms:
        fold: Term
        show: &terms [ability, has_rank, may_wield, place_of, blow, hex_reached, lies_between, passes_over, clear_run]
        in_words: *terms
      samples:
        show: [figure, manoeuvre, weapon]
      borrowed:
        label: Figures from the base game
        show: [rush_damage, least_damage, charge_penalty, charge_bonus]
      rulings:
        label: Readings you can switch
        show:
          [unskilled_use_willpower, one_roll_a_pulse, normal_tmr_is_ground, whole_approach_counts,
           edge_roll_is_minor, disaster_always_fails, least_major_miss, can_end_behind_start,
           rate_is_hexes_moved, round_each_flier, use_closing_speed, weapons_need_rank, penalties_stack,
           hovering_is_a_charge, charge_run_up, round_range_down, free_attacks_fill_the_zone,
           may_choose_to_close, grapple_with_modified_agility]
      play:
        label: Playing a whole fight
        show: [scenes.skirmish, first_blood_odds]

  record:
    title: DragonQuest Flight record sheet
    sections:
      skirmish:
        show: [scenes.skirmish.record]

diagrams:
  ability_grid:
    label: Flight ability at a glance
    summary: Average your Agility and Perception, rounding down.
    leaves_out: [ability_per_rank]
    tells_of: [flight_ability]
    draw: grid
    each: average in [10, 15, 20]
    across: rank in [0, 1, 3, 5, 7, 10]
    value: flight_ability(average, average, rank)
  failure_odds:
    label: Chance of a major failure or worse
    draw: grid
    each: target in [20, 40, 60, 80]
    across: agility in [10, 15, 20, 25]
    chance: flight_roll(target, agility, agility)
    of: [major_failure, catastrophe]
  first_blood_odds:
    label: Chance that a swooping Adept wounds a guard before being wounded
    draw: chart
    each: rank in [0, 3, 6, 10]
    chance: skirmish.swoop
    given: {adept.rank: rank, adept.endurance: 1, guard.endurance: 1}
    of: [adept]

cards:
  figure:
    lines:
      rank: {label: Flight Rank, value: skill_rank(figure)}
      ability: {value: ability(figure)}
      tmr: {label: Flying TMR, value: figure.flying_tmr}
      might: {value: might(figure)}
      level_flight:
        label: Hold a course
        chance: fly(with(figure, airborne = true))
        of: [on_course]
      swoop:
        chance: fly(with(figure, airborne = true), swoop)
        of: [on_course]
      weapons:
        label: Weapons aloft
        value: >-
          [kind for kind in weapon_kind
          if has_rank(with(figure, airborne = true), if weapons_need_rank then weapon_rank(kind) else 0)]
      magic:
        label: Magic aloft
        value: "[use for use in casting if has_rank(with(figure, airborne = true), casting_rank(use))]"

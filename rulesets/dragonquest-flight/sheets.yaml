sheets:
  quick:
    title: DragonQuest Flight at the table
    sections:
      ability:
        label: Before you fly
        show: [flight_ability, unskilled_ability, weapon_rank, casting_rank]
      flying:
        label: Each pulse
        show: [rolls_needed, tricky_flying, flight_target, flight_roll, loses_nerve, miss_distance, recover]
      collisions:
        show: [speed_damage, collision]
      attacks:
        show: [range, aerial_modifier, charge_modifier, melee_chance, melee_attack, free_attack, penalty_range, ranged_attack]
      close:
        label: Sharing a hex
        show: [close_combat, might]

  full:
    title: DragonQuest Flight Skill
    sections:
      skill:
        label: The skill
        show: [skill_rank, flight_ability, unskilled_ability, ability, weapon_rank, casting_rank, has_rank]
      flying:
        show:
          [rolls_needed, tricky_flying, spell_bonus, flight_target, flight_roll, loses_nerve, miss_distance,
           fly, recover, left_to_the_gm]
      collisions:
        show: [movement_rate, speed_damage, impact, blow, collision]
      melee:
        show:
          [range, place_of, aerial_modifier, may_wield, charge_modifier, melee_chance, melee_attack,
           shield_rush, free_attack]
      ranged:
        label: Missiles and magic
        show: [penalty_range, ranged_chance, ranged_attack, cast_aloft]
      close:
        label: Sharing a hex
        show: [close_combat, might]
      training:
        show: [rank_cost, training, practice]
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
           hovering_is_a_charge, charge_run_up, round_range_down, may_choose_to_close,
           grapple_with_modified_agility]

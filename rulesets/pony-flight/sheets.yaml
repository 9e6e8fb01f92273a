sheets:
  quick:
    title: Pony Flight at the table
    sections:
      rolling:
        show: [skill_base, target_number, multiplier, read_die, weather_effect]
      load:
        label: Speed and load
        show: [flight_speed, weight_limit, flight_penalty, grounded, burden, ground_penalty, dig_penalty]
      flying:
        show: [fly, manoeuvre_roll, highest_level, manoeuvre_list]
      combat:
        show: [aerial_dodge, dodge, attack_target]
      falling:
        label: Coming down
        show: [forced_landing, crippled_wing, fall_damage]

  full:
    title: Pony Flight
    sections:
      rolling:
        show:
          [skill_base, attribute_base, multiplier, target_number, read_die, skill_roll, weather_effect,
           flight_target, flight_roll, rungs_reached, opposed_roll]
      load:
        label: Speed and load
        show:
          [weight_limit, drag_limit, flight_speed, flight_penalty, grounded, burden, ground_penalty,
           ground_speed, sneak_speed, dig_penalty, dig_speed]
      flying:
        show: [fly, manoeuvre_roll, perform, manoeuvre_move, height_change]
      combat:
        show: [aerial_dodge, dodge, attack_target, attack]
      falling:
        label: Coming down
        show: [change_load, forced_landing, crippled_wing, fall, fall_damage]
      manoeuvres:
        show: [manoeuvre_list, flight_manoeuvre]
      learning:
        show: [knows, highest_level, level_cap, learn]
      samples:
        show: [pony, shot]
      rulings:
        label: Readings you can switch
        show:
          [penalty_after_mfd, ladder_ends_in_criticals, hopeless_rolls_can_succeed, can_fly_at_limit,
           part_steps_count, follow_other_page, load_slows_flight, laden_flight_is_rolled,
           safe_landing_is_a_fall]

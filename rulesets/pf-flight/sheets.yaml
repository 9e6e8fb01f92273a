sheets:
  quick:
    title: Flight at the table
    sections:
      wind:
        show: [wind, wind_chances, resist_wind]
      flying:
        show: [fly_check, fly_tasks, turns, climb, dive, take_hit, run, squeeze]
      plummeting:
        show: [plummeting, free_fall, plummet, falling_damage]
      catching:
        show: [catch_by_hand, catch_dc, hands_dc, catch_on_deck, deck_dc]
      riding:
        show: [mounted_round, ride_tasks, commands]
      combat:
        show: [melee_from_mount, melee_aboard, ranged_modifier, pace_penalty, concentration_dc]
      vehicles:
        show: [vehicles, pilot_skill, driving_modifier, slopes, righting_dc]
      aeronauticals:
        show: [ride_the_wind, aeronautical_tasks, keep_flying, coast]
      airboats:
        show: [airboats, bearings, top_speed, airboat_tasks, tack_or_jib, sail_untended]

  full:
    title: Flight, mounts and air vehicles
    sections:
      basics:
        label: Before you fly
        show: [enums.mode, modes, records.flyer, fly_skill, sizes, manoeuvrability_modifier, aid_another]
      wind:
        show: [wind, random_wind, wind_chances, wind_dc, wind_speed, wind_drift, whole_squares,
               resist_wind, move_in_wind, wind_check]
      flying:
        show: [fly_check, fly_margin, fly_tasks, go_with_the_flow, stay_aloft, turns, turn, climb,
               dive, run, squeeze, take_hit, altitude_lost, collide]
      plummeting:
        show: [plummeting, free_fall, plummet, falling_damage, stop_plummet, aid_faller, break_fall]
      catching:
        show: [records.catcher, catch_by_hand, catch_dc, hands_dc, catch_on_deck, deck_dc]
      riding:
        show: [mounts, records.rider, mounted_round, ride_tasks, ride_check, ride_passes, commands,
               handle_animal]
      combat:
        show: [melee_from_mount, melee_aboard, shoot, ranged_modifier, wind_penalty, pace_penalty,
               cast_spell, concentration_dc]
      vehicles:
        show: [vehicles, records.vehicle, records.crew, pilot_skill, rules.manning, under_control,
               driving_margin, helm_bonus, driving_modifier, heading_after, slopes, change_height,
               avoid_capsize, right_vehicle, righting_dc]
      aeronauticals:
        show: [aeronauticals, ride_the_wind, aeronautical_tasks, drive, coast, slowing, keep_flying,
               recover_vehicle]
      airboats:
        show: [airboats, bearings, rules.bearing, reef_sails, top_speed, catch_the_wind,
               airboat_tasks, steer, tack_or_jib, sail_untended]

# What is printed, and in what order.

style:
  accent: "#7a2e1d"

sheets:
  quick:
    title: Flight at the table
    quick: true
    sections:
      wind:
        show: [wind, resist_wind, wind_drift]
      flying:
        show: [fly_check, fly_tasks, stay_aloft, turns, climb, dive, take_hit, run, squeeze]
      plummeting:
        show: [plummeting, plummet, free_fall, falling_damage]
      catching:
        show: [catch_by_hand, catch_dc, hands_dc, catch_on_deck, deck_dc]
      riding:
        show: [mounted_round, ride_tasks, commands]
      combat:
        show: [melee_from_mount, melee_aboard, ranged_modifier, pace_penalty, concentration_dc]
      vehicles:
        show: [vehicles, pilot_skill, driving_modifier, slopes, avoid_capsize, righting_dc]
      aeronauticals:
        show: [ride_the_wind, drive, aeronautical_tasks, keep_flying, coast]
        in_words: [keep_flying]
      airboats:
        show: [airboats, points_of_sail, top_speed, airboat_tasks, tack_or_jib, sail_untended]

  full:
    title: Flight, mounts and air vehicles
    sections:
      basics:
        label: Before you fly
        show: [enums.mode, modes, fly_skill, sizes, manoeuvrability_modifier, aid_another]
        in_words: [aid_another]
      wind:
        show: [wind, random_wind, wind_chances, wind_drift, resist_wind, move_in_wind]
        in_words: [random_wind, wind_drift, resist_wind, move_in_wind]
      flying:
        show: [fly_check, fly_tasks, fly_odds, start_move, go_with_the_flow, stay_aloft, turn, turns, climb, dive,
          run, squeeze, take_hit, collide]
        in_words: [fly_check, start_move, go_with_the_flow, stay_aloft, turn, climb, dive, run, squeeze, take_hit, collide]
      plummeting:
        show: [plummeting, plummet, free_fall, falling_damage, stop_plummet, next_drop, whole_fall, fall_odds, aid_faller,
          break_fall]
        in_words: [plummet, falling_damage, stop_plummet, aid_faller, break_fall]
      catching:
        show: [catch_by_hand, catch_dc, hands_dc, catch_on_deck, deck_dc]
        in_words: [catch_by_hand, catch_on_deck]
      riding:
        show: [mounts, mounted_round, ride_check, ride_tasks, handle_animal, commands]
        in_words: [mounted_round, ride_check, handle_animal]
      combat:
        show: [melee_from_mount, melee_aboard, shoot, ranged_modifier, pace_penalty, cast_spell, concentration_dc]
        in_words: [melee_from_mount, melee_aboard, shoot, cast_spell]
      vehicles:
        show: [vehicles, pilot_skill, driving_modifier, change_height, slopes, avoid_capsize,
          right_vehicle, righting_dc]
        in_words: [pilot_skill, change_height, avoid_capsize, right_vehicle]
      aeronauticals:
        show: [aeronauticals, ride_the_wind, drive, aeronautical_tasks, coast, slowing, keep_flying,
          recover_vehicle]
        in_words: [ride_the_wind, drive, coast, keep_flying, recover_vehicle]
      airboats:
        show: [airboats, points_of_sail, bearings, reef_sails, top_speed, catch_the_wind,
          airboat_tasks, steer, tack_or_jib, sail_untended]
        in_words: [reef_sails, top_speed, catch_the_wind, steer, tack_or_jib, sail_untended]
      grid:
        label: On a grid
        text: The scenes keep everyone's place with these.
        show: [compass, grid_step, gain_ahead, gain_aside, apart, course_to, attack_roll]
        in_words: [grid_step, gain_ahead, gain_aside, apart, course_to, attack_roll]
      terms:
        fold: Term
        show: [wind_dc, wind_speed, wind_check, wind_penalty, whole_squares, is_checked, least_flight, fly_margin,
          altitude_lost, has_high_drag, ride_passes, rules.manning, under_control, helm_bonus, driving_margin,
          heading_after, rules.bearing]
        in_words: [wind_dc, wind_speed, wind_check, wind_penalty, whole_squares, is_checked, least_flight, fly_margin,
          altitude_lost, has_high_drag, ride_passes, manning, under_control, helm_bonus, driving_margin,
          heading_after, bearing]
      samples:
        show: [records.flyer, records.catcher, records.rider, records.vehicle, records.crew]
      play:
        label: Playing a whole scene
        show: [scenes.sortie, scenes.voyage]

  turns: # the quick reference has no room left for this
    title: Flight, turn by turn
    quick: true
    sections:
      sortie:
        label: Flyers and riders
        show: [scenes.sortie]
      voyage:
        label: Air vehicles
        show: [scenes.voyage]

  sortie_record:
    title: Sortie record sheet
    sections:
      sortie:
        show: [scenes.sortie.record]

  voyage_record:
    title: Voyage record sheet
    sections:
      voyage:
        show: [scenes.voyage.record]

diagrams:
  points_of_sail:
    label: Points of sail
    summary: The arrow is the wind. Each round, speed changes by this multiple of the wind's.
    draw: compass
    each: point in bearing
    bearings: {against: 0, beating: [45, 315], reaching: [90, 270], running: 180}
    arrow: 180
    note: "{{ max(bearings(angle).acceleration for angle in 0..180 if bearings(angle).bearing == point) }} × wind"
  fly_odds:
    label: Chance to pass a Fly check in calm air
    draw: grid
    each: fly in [0, 4, 8, 12, 16]
    across: dc in [10, 15, 20, 25]
    chance: fly_check(with(griffon, fly = fly), dc)
    of: [success]
  fall_odds:
    label: Chance that a Large winged flyer stops a plummet in calm air
    draw: grid
    each: fly in [0, 4, 8, 12, 16]
    across: altitude in [500, 800, 1100, 1400]
    chance: whole_fall(with(griffon, fly = fly), altitude)
    of: [recovers]

cards:
  flyer:
    lines:
      flight: {text: "{{ flyer.size }}; {{ flyer.speed }}"}
      fly: {label: Fly skill, value: flyer.fly}
      free_fall: {text: "{{ free_fall(flyer.size, flyer.high_drag) }} a round"}
      hover: {chance: "fly_check(flyer, fly_tasks(hover).dc)", of: [success]}
      climb_steeply: {chance: "fly_check(flyer, fly_tasks(climb_steeply).dc)", of: [success]}
      turn_about: {chance: "fly_check(flyer, turns(180).dc)", of: [success]}
      stop_plummet:
        label: Stop a plummet
        chance: stop_plummet(flyer, plummeting = true)
        of: [recovers]

# What a craft can do in a voyage, and what happens to it.

scenes:
  voyage:
    actions:
      # Before the move
      aid_another:
        by: vehicle
        when: helped < spare_hands
        else: No spare hand is left.
        given: {skill: spare_skill, aid: aid}
        then: {helped: helped + 1}
      reef_sails:
        by: vehicle
        when: not reefed and not under_sail
        else: Reef once, before you catch the wind.
        choose: {wanted: "[n for n in 0..full_sail if n != furled]"}
        then: {reefed: true}
      catch_the_wind:
        label: Catch the wind
        by: vehicle
        when: not under_sail and manning(actor, hands) != too_few
        else: It is done once a turn, and takes half the crew.
        then: {under_sail: true, rigging: rigging - (if result.outcome == overspeed then 1 else 0)}
      set_slope:
        label: Climb or sink in this move
        by: vehicle
        when: slope == none
        else: The slope is set.
        choose: {angle: {from: "[gentle, brisk, steep]", label: Slope}, down: {from: "[false, true]", default: false, label: The slope is downward}}
        requires:
          driven: {when: "under_control(actor, hands) and not capsized and not plummeting", else: It must be under control and flying.}
        then: {slope: angle, descending: down}

      # The move
      steer:
        by: vehicle
        choose: {angle: "[0, steer_angle, -steer_angle]"}
        ends_turn: true
      tack_or_jib: &move {by: vehicle, ends_turn: true}
      sail_untended:
        <<: *move
        label: Let it sail on
        when: manning(actor, hands) != too_few
        else: It has wandered this round.
      drive:
        <<: *move
        choose:
          change: "[n * speed_step for n in -floor(actor.acceleration / speed_step)..floor(actor.acceleration / speed_step)]"
          angle: "[0, aeronautical_turn, -aeronautical_turn]"
      coast: {<<: *move, label: Let it coast}
      right_vehicle: *move
      recover_vehicle: *move
      catch_on_deck:
        <<: *move
        at: [any, faller]
        when: target.altitude >= altitude and target.altitude - free_fall(target.size, target.high_drag) <= altitude
        else: The deck must lie in the faller's next drop.
        given:
          size: target.size
          clear_deck: clear_deck
          distance: ceil(apart(target.along - along, target.aside - aside))
          fallen: target.fallen + max(0, target.altitude - altitude)
          plummeting: target.plummeting
          vehicle_plummeting: plummeting
        then:
          moved: speed
          along: target.along
          aside: target.aside
          target.damage: result.fall_damage otherwise 0
          target.altitude: if result.plummeting then target.altitude else altitude
          target.landed: not result.plummeting

      # What happens by itself
      random_wind: {when: wind_shifts, given: {windy: windy}, then: {mph: result, wind_shifts: false}}
      change_height: {by: vehicle, offered: true, given: {descending: descending, slope: slope otherwise gentle}}
      wander:
        rule: sail_untended
        label: Wander with no crew
        by: vehicle
        when: manning(actor, hands) == too_few
      ride_the_wind: {by: vehicle}
      keep_flying: {label: Test minimum speed, by: vehicle, when: not plummeting and actor.min_speed > 0}
      plummet: {by: vehicle, given: {size: actor.size}}
      tumble:
        label: Fall overboard
        rule: plummet
        by: faller
        given: {size: size, high_drag: high_drag, vehicle: none}
        then: {damage: result.fall_damage otherwise 0, landed: result.outcome == impact}
      first_drop:
        by: faller
        when: fallen == 0
        after:
          leaves:
            summary: If you fell from a vessel, start at its progress, offset and altitude.
            when: fell_from != none
            then: {along: fell_from.along, aside: fell_from.aside, altitude: fell_from.altitude}
          drops: {do: tumble}
      settle:
        label: End of the turn
        by: vehicle
        then:
          {helped: 0, aid: hands.aid, reefed: false, under_sail: false, slope: none, descending: false, has_moved: false, moved: 0,
           recovered: false}

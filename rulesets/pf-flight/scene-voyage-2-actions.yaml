# What a craft can do in a voyage, and what happens to it.

scenes:
  voyage:
    actions:
      # Before the move
      aid_another:
        by: vehicle
        when: helped < spare_hands
        when_text: You have more spare hands than you have made attempts to aid.
        else: No spare hand is left.
        given: {skill: spare_skill, aid: aid}
        given_text: Resolve *{{ Aid_another }}* with your spare hands' skill, and the aid that you have so far.
        then: {helped: helped + 1}
        then_text: Count one more attempt to aid.
      reef_sails:
        by: vehicle
        when: not reefed and not under_sail
        when_text: You have not yet tried to reef, and are not under sail.
        else: Reef once, before you catch the wind.
        choose:
          wanted:
            from: "[n for n in 0..full_sail if n != furled]"
            summary: from 0 to {{ full_sail }}, but not your current reef
        then: {reefed: true}
        then_text: Whatever the result, you have now tried to reef.
      catch_the_wind:
        label: Catch the wind
        by: vehicle
        when: not under_sail and manning(actor, hands) != too_few
        when_text: You are not yet under sail, and have at least half your crew.
        else: It is done once a turn, and takes half the crew.
        then: {under_sail: true, rigging: rigging - (if result.outcome == overspeed then 1 else 0)}
        then_text: >-
          You are now under sail. On *{{ Rules.catch_the_wind.outcomes.overspeed }}*, take 1 off your rigging left.
      set_slope:
        label: Climb or sink in this move
        by: vehicle
        when: slope == none
        else: The slope is set.
        choose: {angle: {from: "[gentle, brisk, steep]", label: Slope}, down: {from: "[false, true]", default: false, label: The slope is downward}}
        requires:
          driven: {when: "under_control(actor, hands) and not capsized and not plummeting", else: It must be under control and flying.}
        then: {slope: angle, descending: down}
        then_text: Take the slope that you chose, descending if it is downward and climbing if it is not.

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
        when_text: You have at least half your crew.
        else: It has wandered this round.
      drive:
        <<: *move
        choose:
          change:
            from: "[n * speed_step for n in -floor(actor.acceleration / speed_step)..floor(actor.acceleration / speed_step)]"
            summary: none, or up or down in steps of {{ speed_step }}, by no more than your acceleration
          angle: "[0, aeronautical_turn, -aeronautical_turn]"
      coast: {<<: *move, label: Let it coast}
      right_vehicle: *move
      recover_vehicle: *move
      catch_on_deck:
        <<: *move
        at: [any, faller]
        when: target.altitude >= altitude and target.altitude - free_fall(target.size, target.high_drag) <= altitude
        when_text: The target is level with you, or above you by no more than its {{ free_fall }}.
        else: The deck must lie in the faller's next drop.
        given:
          size: target.size
          clear_deck: clear_deck
          distance: ceil(apart(target.along - along, target.aside - aside))
          fallen: target.fallen + max(0, target.altitude - altitude)
          plummeting: target.plummeting
          vehicle_plummeting: plummeting
        given_text: >-
          Resolve *{{ Catch_on_deck }}* with your clear deck, and the target as the faller. The distance to cover is
          the {{ apart }}, ignoring height and rounded up. For this catch, count any height that the target has
          above you as already fallen.
        then:
          moved: speed
          along: target.along
          aside: target.aside
          target.damage: result.fall_damage otherwise 0
          target.altitude: if result.plummeting then target.altitude else altitude
          target.landed: not result.plummeting
        then_text: >-
          Move to the target's progress and offset, and record your speed as your distance moved. Record the
          target's falling damage from the result, or 0 if there is none. Unless it is still plummeting, it has
          landed at your altitude.

      # What happens by itself
      random_wind:
        when: wind_shifts
        when_text: The wind is due to be rolled again.
        given: {windy: windy}
        then: {mph: result, wind_shifts: false}
        then_text: The result is the new wind, and no further roll is due.
      change_height:
        by: vehicle
        offered: true
        given: {descending: descending, slope: slope otherwise gentle}
        given_text: >-
          Resolve *{{ Change_height }}*, downwards if you are descending. Unless you are given a slope, use your
          own, or a gentle one if you have none.
      wander:
        rule: sail_untended
        label: Wander with no crew
        by: vehicle
        when: manning(actor, hands) == too_few
        when_text: You have less than half your crew.
      ride_the_wind: {by: vehicle}
      keep_flying: {label: Test minimum speed, by: vehicle, when: not plummeting and actor.min_speed > 0}
      plummet: {by: vehicle, given: {size: actor.size}}
      tumble:
        label: Fall overboard
        rule: plummet
        by: faller
        given: {size: size, high_drag: high_drag, vehicle: none}
        given_text: Resolve *{{ Rules.plummet }}* for your own size and drag, with no vehicle.
        then: {damage: result.fall_damage otherwise 0, landed: result.outcome == impact}
        then_text: >-
          Record your falling damage from the result, or 0 if there is none. You have landed only on
          *{{ Rules.plummet.outcomes.impact }}*.
      first_drop:
        by: faller
        when: fallen == 0
        when_text: You have yet to fall any distance.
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
        then_text: >-
          Clear your attempts to aid, your try at reefing, your slope and your distance moved. Your aid goes back to
          your crew's own. You are no longer under sail or descending, and no longer count as having taken your move
          or stopped a plummet.

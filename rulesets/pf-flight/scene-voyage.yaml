# Airboats and aeronauticals on a course: a race to a finish line, or a catch on deck.

scenes:
  voyage:
    text: >-
      An airboat's pilot may reef, then catches the wind, then makes one move, which ends the turn. An
      aeronautical only makes its move. To change height, set a slope before you move. Headings
      and the course are angles to the right of straight upwind.
    ruling: >-
      The course is ours: a straight lane, with the finish line across its end. A craft is out if it leaves
      the lane, touches the ground, or has passed its maximum speed as often as its rigging can bear, which is
      our figure too. Initiative is the base game's. To put someone overboard, add a faller and say
      what it fell from.
    world:
      windy: {type: boolean, default: false, label: Windy sky}
      mph: {type: miles_an_hour, default: random_wind(windy), label: Wind}
      wind_shifts: {type: boolean, default: false, label: Roll the wind again next turn}
      course: {type: degrees, min: -180, max: 180, default: 90}
      finish: {type: feet, default: 600, label: Finish}
      lane: {type: feet, default: 300, label: Lane to each side}
      casualty: {type: optional figure, text: The scene ends with this figure's fall.}
    figures:
      vehicle:
        tracks:
          <<: &place
            initiative: {type: integer, default: d20}
            along: {type: offset, default: 0, label: Progress}
            aside: {type: offset, default: 0, label: Offset to the right}
            altitude: {type: feet, default: 500}
            fallen: {type: feet, default: 0, label: Fallen so far}
            landed: &no {type: boolean, default: false}
          hands: {type: crew, default: able, label: Crew}
          spare_hands: {type: integer, min: 0, default: 0}
          spare_skill: {type: integer, default: 4, signed: true, label: Spare hands' skill}
          clear_deck: {type: exact_feet, default: 10, label: Clear deck}
          rigging: {type: integer, min: 0, default: 3, label: Rigging left}
          heading: {type: degrees, min: -180, max: 180, default: course}
          speed: {type: exact_feet, default: 0}
          furled: {type: quarters, default: 0, label: Sail furled}
          capsized: *no
          plummeting: *no
          helped: {type: integer, min: 0, default: 0, label: Spare hands used}
          aid: {type: integer, min: 0, default: hands.aid, signed: true}
          reefed: {type: boolean, default: false, label: Reefing tried}
          under_sail: {type: boolean, default: false, label: Under sail}
          slope: optional slope
          descending: *no
          has_moved: {type: boolean, default: false, label: Already moved}
          moved: {type: exact_feet, default: 0, label: Distance moved}
          recovered: {type: boolean, default: false, label: Stopped a plummet this turn}
        out: landed or rigging == 0 or abs(aside) > lane or along < -lane
        order: if under_control(actor, hands) then initiative else -100
      faller:
        tracks:
          <<: *place
          size: {type: size, default: medium}
          high_drag: *no
          plummeting: {type: boolean, default: true}
          fell_from: optional figure
          damage: {type: integer, min: 0, default: 0, label: Falling damage}
        out: landed
    order: {formula: initiative, every: round}
    given:
      vehicle: actor
      crew: hands
      crew.aid: aid
      mph: mph
      heading: heading
      speed: speed
      furled: furled
      altitude: altitude
      fallen: fallen
      capsized: capsized
      plummeting: plummeting
      has_moved: has_moved
      moved: moved
      recovered: recovered

    requires:
      under_sail:
        when: under_sail or actor.kind != airboat
        else: Catch the wind first.
        actions: [steer, tack_or_jib, sail_untended, catch_on_deck]
    after:
      uses_aid:
        actions: [reef_sails, steer, tack_or_jib, drive, change_height, right_vehicle, recover_vehicle, catch_on_deck]
        then: {aid: hands.aid}
      drifts:
        when: result.drift != none
        then:
          along: along + gain_ahead(heading_after(180, -course), result.drift)
          aside: aside + gain_aside(heading_after(180, -course), result.drift)
      travels:
        when: result.moved != none
        actions: [steer, tack_or_jib, sail_untended, drive, coast]
        then:
          moved: result.moved
          along: along + gain_ahead(heading_after(heading, -course), result.moved)
          aside: aside + gain_aside(heading_after(heading, -course), result.moved)
      slopes: {when: slope != none, actions: [steer, tack_or_jib, drive], do: change_height, given: {slope: slope}}
      grounds: {when: altitude == 0, actions: [plummet, change_height], then: {landed: true, speed: 0, aid: 0}}
      founders: {when: capsized, actions: [wander, keep_flying], then: {speed: 0, has_moved: false}}
      falls: {when: plummeting and fallen == 0, actions: [wander, keep_flying], do: plummet}

    start: [first_drop]
    round_start: [wander]
    turn_start: [random_wind, first_drop, plummet, tumble, ride_the_wind]
    turn_end: [keep_flying, settle]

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
        choose: {angle: {from: "[gentle, brisk, steep]", label: Slope}, down: {from: "[false, true]", default: false, label: Descending}}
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
      coast: *move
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
      keep_flying: {by: vehicle, when: not plummeting and actor.min_speed > 0}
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
            when: fell_from != none
            then: {along: fell_from.along, aside: fell_from.aside, altitude: fell_from.altitude}
          drops: {do: tumble}
      settle:
        label: End of the turn
        by: vehicle
        then:
          {helped: 0, aid: hands.aid, reefed: false, under_sail: false, slope: none, descending: false, has_moved: false, moved: 0,
           recovered: false}

    ends:
      saved: {when: casualty != none and casualty.out and casualty.altitude > 0, winner: actor}
      lost: {when: casualty != none and casualty.out}
      finished: {label: Crossed the line, by: vehicle, when: along >= finish, winner: actor}

    tactics:
      racer: # Full sail, and the heading that gains most without leaving the lane.
        <<: &upkeep
          aid_another: {}
          right_vehicle: {}
          recover_vehicle: {}
        <<: &sailing
          catch_the_wind: {}
          catch_on_deck: {}
          tack_or_jib: {when: "aside * gain_aside(heading_after(heading, -course), speed) > 0 and abs(aside) >= lane / 4 and abs(heading_after(-heading, -course)) <= 45"}
          steer:
            when: bearing(heading_after(heading, angle)) != against or bearing(heading) == against
            prefer: if bearing(heading_after(heading, angle)) == against then -360 else -abs(heading_after(heading, angle - course))
          come_round: {do: drive, when: "abs(heading_after(heading, angle - course)) < abs(heading_after(heading, -course))"}
          drive: {choose: {angle: 0}, prefer: change}
          sail_untended: {}
          coast: {}
      careful: # As the racer, but reefs enough to spare the rigging.
        <<: *upkeep
        reef_sails:
          when: top_speed(actor, bearing(heading), mph, furled) > actor.max_speed and top_speed(actor, bearing(heading), mph, wanted) <= actor.max_speed
        <<: *sailing

    setups:
      race:
        text: A sloop and a dinghy with a head start beat upwind, and must tack to stay in the lane.
        figures:
          sloop: {is: sloop, tactic: racer}
          dinghy: {is: dinghy, tactic: racer}
        values:
          {mph: 25, course: 0, finish: 240, lane: 200, sloop.initiative: 10, sloop.heading: 45,
           dinghy.initiative: 12, dinghy.heading: -45, dinghy.along: 100}
      gale:
        text: Two sloops on a reach, in more wind than full sail can bear.
        figures:
          bold: {is: sloop, tactic: racer}
          wary: {is: sloop, tactic: careful}
        values: {mph: 40, finish: 450, bold.initiative: 12, bold.heading: 0, wary.initiative: 10, wary.heading: 0}
      open_class:
        text: Sail against steam, across whatever wind is rolled.
        figures:
          dinghy: {is: dinghy, tactic: racer}
          skiff: {is: steam_skiff, tactic: racer}
        values: {finish: 480, dinghy.initiative: 12, skiff.initiative: 10, skiff.speed: 30}
      overboard:
        text: A sailor falls towards a sloop.
        figures:
          sloop: {is: sloop, side: friends, tactic: racer}
          sailor: {is: faller, side: friends}
        values:
          {mph: 40, casualty: sailor, sloop.initiative: 12, sloop.hands: green, sloop.spare_hands: 1, sailor.initiative: 10,
           sailor.altitude: 900, sailor.along: 60}

    examples:
      a_turn_is_made_once: # A strong wind is 40 ft a round, drifts you 10 ft and adds 2 to each DC.
        figures: {sloop: {is: sloop}}
        values: {mph: 25, sloop.initiative: 1, sloop.heading: 45}
        play:
          - {do: steer, closed: yes}
          - {do: catch_the_wind, expect: {sloop.speed: 40, sloop.aside: 10}}
          - {do: steer, choose: {angle: 45}, dice: [10], expect: {sloop.heading: 90, sloop.along: 40, round: 2}}
          - catch_the_wind
          - {do: steer, dice: [10]}
        expect: {sloop.heading: 90, sloop.along: 160, sloop.aside: 20}
      a_rolled_wind_stays: # 18 is a severe wind, at +4.
        figures: {sloop: {is: sloop}}
        values: {sloop.initiative: 1}
        dice: [18]
        play: [catch_the_wind, {do: steer, dice: [5], expect: {outcome: failed}}]
        expect: {mph: 40}
      aid_reaches_one_check:
        figures: {sloop: {is: sloop}}
        values: {mph: 15, sloop.initiative: 1, sloop.spare_hands: 1}
        play:
          - {do: aid_another, dice: [6]}
          - {do: aid_another, closed: yes}
          - {do: reef_sails, choose: {wanted: 1}, dice: [5], expect: {outcome: reefed}}
          - catch_the_wind
          - {do: steer, dice: [1], expect: {outcome: failed}}
      one_slope_a_move:
        figures: {sloop: {is: sloop}}
        values: {mph: 25, sloop.initiative: 1}
        play:
          - {do: set_slope, choose: {angle: gentle}}
          - {do: set_slope, choose: {angle: steep}, closed: yes}
          - catch_the_wind
          - {do: steer, dice: [10, 10], expect: {sloop.altitude: 520}}
          - catch_the_wind
          - {do: steer, dice: [10]}
        expect: {sloop.altitude: 520}
      caught_on_deck: # Two spaces of deck are DC 10, and the wind makes it 14.
        setup: overboard
        play: [catch_the_wind, {do: catch_on_deck, dice: [15], expect: {outcome: soft_landing}}]
        expect: {ending: saved, sailor.altitude: 500, sailor.damage: 0}
      steer_or_catch:
        setup: overboard
        values: {sailor.altitude: 1000}
        play: [catch_the_wind, {do: steer, dice: [10]}, catch_the_wind, {do: catch_on_deck, closed: yes}]
        expect: {round: 2, sailor.altitude: 100}
      no_catch_when_capsized:
        setup: overboard
        values: {sloop.capsized: true, sloop.under_sail: true, sloop.speed: 120}
        play: [{do: catch_on_deck, closed: yes}]
      wrecked:
        figures: {skiff: {is: steam_skiff}, dinghy: {is: dinghy}}
        values: {mph: 5, skiff.initiative: 2, dinghy.initiative: 1, skiff.speed: 20, skiff.altitude: 10}
        play: [{do: coast, dice: [10, 4]}]
        expect: {skiff.speed: 0, skiff.altitude: 0, winner: dinghy}
      first_past_the_line:
        setup: gale
        values: {finish: 100, bold.heading: 90}
        play: [catch_the_wind, {do: steer, dice: [10]}]
        expect: {ending: finished, winner: bold, bold.along: 120}

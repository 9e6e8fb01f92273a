# Ready-made games of a sortie, the tactics that play them, and worked examples.

scenes:
  sortie:
    tactics:
      hunter:
        stop_plummet: {}
        strike: {prefer: -target.hit_points}
        move_in_wind: {}
        take_off: {do: climb, when: altitude == 0, choose: {rise: 10, forward: 10}}
        dive:
          when: >-
            any(e.altitude <= altitude - descent and not e.plummeting for e in enemies)
            and descent < altitude and dived + descent <= actor.speed
          prefer: descent
        turn: # It hovers sooner than risk a sharp turn.
          when: >-
            turns_made == 0 and (hovered or abs(angle) <= 90)
            and any(course_to(e.upwind - upwind, e.across - across) == heading_after(heading, angle) for e in enemies)
        close_in:
          do: advance
          when: >-
            min(apart(e.upwind - upwind - gain_ahead(heading, distance), e.across - across - gain_aside(heading, distance)) for e in enemies)
            < min(apart(e.upwind - upwind, e.across - across) for e in enemies)
          prefer: -min(apart(e.upwind - upwind - gain_ahead(heading, distance), e.across - across - gain_aside(heading, distance)) for e in enemies)
        <<: &stay_up
          fly_on: {do: advance, when: flown < least_flight(actor) and flown + distance >= least_flight(actor) and (must_move or flown > 0)}
          move_on: {do: start_move, when: must_move and flown < least_flight(actor) and headway != false}
        start_move: {when: not moving and standard > 0}
        stay_aloft: {}
        end_turn: {}
      lancer: # A rider orders the mount to attack, unless someone needs catching.
        catch_from_saddle: {}
        aid_mount: {}
        mounted_round: {choose: {order_attack: casualty == none}}
        strike_from_saddle: {}
        shoot_from_saddle: {}
        cast_from_saddle: {}
        ride_on: {}
      courier: # Straight for the finish line.
        stop_plummet: {}
        move_in_wind: {}
        run: {}
        advance: {prefer: distance}
        start_move: {when: headway != false}
        stay_aloft: {}
        end_turn: {}
      rescuer: # Dives or flies ahead to whoever is falling.
        stop_plummet: {}
        catch_by_hand: {}
        move_in_wind: {}
        dive: {when: casualty != none and casualty.altitude <= altitude - descent, prefer: descent}
        advance:
          when: >-
            casualty != none and course_to(casualty.upwind - upwind, casualty.across - across) == heading
            and distance <= apart(casualty.upwind - upwind, casualty.across - across)
          prefer: distance
        <<: *stay_up
        start_move: {}
        stay_aloft: {}
        end_turn: {}

    setups:
      duel:
        text: A griffon and a gargoyle meet over a courtyard in a strong wind.
        figures:
          griffon: {is: griffon, tactic: hunter}
          gargoyle: {is: gargoyle, tactic: hunter}
        values:
          {mph: 25, edge: 60, griffon.initiative: 12, griffon.upwind: -30, griffon.hit_points: 10, griffon.weapon: 8, griffon.attack: 8,
           gargoyle.initiative: 10, gargoyle.upwind: 30, gargoyle.heading: 180, gargoyle.hit_points: 15, gargoyle.weapon: 5}
      joust:
        text: A knight on a pegasus against a gargoyle.
        figures:
          knight: {is: knight, side: riders, tactic: lancer}
          pegasus: {is: pegasus, side: riders, tactic: hunter}
          gargoyle: {is: gargoyle, tactic: hunter}
        values:
          {mph: 15, edge: 60, knight.mount: pegasus, knight.weapon: 10, knight.attack: 8,
           pegasus.initiative: 12, pegasus.upwind: -30, pegasus.hit_points: 15, pegasus.weapon: 5,
           gargoyle.initiative: 10, gargoyle.upwind: 30, gargoyle.heading: 180, gargoyle.hit_points: 25, gargoyle.weapon: 10,
           gargoyle.attack: 10}
      crossing:
        text: A pseudodragon races a wizard upwind. It is the faster, but the wind checks it.
        figures:
          pseudodragon: {is: pseudodragon, tactic: courier}
          wizard: {is: wizard, tactic: courier}
        values: {mph: 25, finish: 600, pseudodragon.initiative: 10, pseudodragon.altitude: 300, wizard.initiative: 12}
      fall:
        text: A griffon plummets from a height. Its rider helps it to pull out.
        figures:
          knight: {is: knight, side: riders, tactic: lancer}
          griffon: {is: griffon, side: riders, tactic: hunter}
        values: {mph: 5, casualty: griffon, knight.mount: griffon, griffon.initiative: 12, griffon.altitude: 1000, griffon.plummeting: true}
      rescue:
        text: A thrown rider falls towards a gargoyle and a knight on a griffon.
        figures:
          gargoyle: {is: gargoyle, side: friends, tactic: rescuer}
          knight: {is: knight, side: friends, tactic: lancer}
          griffon: {is: griffon, side: friends, tactic: rescuer}
          novice: {is: novice, side: friends, tactic: lancer}
        values:
          {mph: 25, casualty: novice, novice.altitude: 800, novice.plummeting: true, knight.mount: griffon,
           gargoyle.initiative: 12, gargoyle.altitude: 700, gargoyle.upwind: -60,
           griffon.initiative: 10, griffon.altitude: 600, griffon.upwind: -100}

    examples:
      one_move_one_budget:
        figures: &alone {griffon: {is: griffon}}
        values: &calm {mph: 5, griffon.initiative: 1}
        play:
          - {do: advance, choose: {distance: 5}, closed: yes}
          - start_move
          - {do: climb, choose: {rise: 80}, dice: [14], expect: {griffon.altitude: 180, griffon.movement: 0}}
          - {do: climb, choose: {rise: 80}, closed: yes}
          - start_move
          - {do: climb, choose: {rise: 80}}
          - {do: start_move, closed: yes}
        expect: {griffon.altitude: 260}
      a_hover_forgets_the_run_and_the_turn:
        figures: *alone
        values: *calm
        play:
          - {do: run, expect: {griffon.upwind: 320, griffon.rounds_run: 1}}
          - start_move
          - {do: turn, choose: {angle: 45}, expect: {griffon.turns_made: 1}}
          - {do: stay_aloft, dice: [9]}
        expect: {griffon.rounds_run: 0, griffon.turns_made: 0, griffon.hovered: true}
      a_failed_hover_must_move_on:
        figures: *alone
        values: *calm
        play:
          - {do: end_turn, closed: yes}
          - {do: stay_aloft, dice: [8], expect: {round: 1}}
          - start_move
          - {do: advance, choose: {distance: 30}}
          - end_turn
        expect: {round: 2, griffon.plummeting: false}
      a_rolled_wind_stays: # 18 is a severe wind, so a right angle is DC 19.
        figures: *alone
        values: {griffon.initiative: 1}
        dice: [18]
        play: [start_move, {do: turn, choose: {angle: 90}, dice: [12], expect: {outcome: failed}}]
        expect: {mph: 40, griffon.heading: 0}
      a_griffon_falls_as_a_griffon: # 150 ft at once, and 300 ft as its turn starts.
        figures: *alone
        values: {<<: *calm, griffon.altitude: 1000}
        play:
          - start_move
          - {do: turn, choose: {angle: 180}, dice: [9], expect: {griffon.altitude: 850}}
          - end_turn
        expect: {griffon.altitude: 550, griffon.fallen: 450}
      a_rider_aids_one_try:
        setup: fall
        play:
          - {do: aid_mount, dice: [1], expect: {griffon.aid: 2}}
          - ride_on
          - {do: stop_plummet, dice: [11], expect: {outcome: still_falling, griffon.aid: 0}}
          - {do: aid_mount, dice: [1]}
          - ride_on
          - {do: stop_plummet, dice: [12]}
        expect: {ending: saved, griffon.altitude: 250, knight.altitude: 250}
      a_spur_lasts_one_round:
        setup: joust
        values: {edge: 200, gargoyle.upwind: 150}
        play:
          - {do: spur, dice: [6, 2, 20], expect: {pegasus.hit_points: 13}}
          - ride_on
          - {do: start_move, expect: {pegasus.movement: 130}}
          - {do: advance, choose: {distance: 130}, expect: {knight.upwind: 100}}
          - end_turn
        expect: {pegasus.spurred: 0}
      a_thrown_rider_falls_alone:
        figures: {gargoyle: {is: gargoyle}, novice: {is: novice, side: griffon}, griffon: {is: griffon}}
        values:
          {<<: *calm, gargoyle.initiative: 9, gargoyle.altitude: 1500, griffon.altitude: 1500, novice.mount: griffon,
           novice.strapped: false}
        play:
          - {do: strike, target: novice, dice: [15, 1, 2], expect: {novice.altitude: 1200, novice.hit_points: 15}}
          - {do: stay_aloft, dice: [10]}
          - {do: mounted_round, closed: yes}
          - ride_on
          - start_move
          - {do: turn, choose: {angle: 90}, dice: [9]}
        expect: {griffon.heading: 90, griffon.plummeting: false, novice.plummeting: true, novice.altitude: 600}
      a_charge_helps_and_exposes_both: # The knight needs 5 and the pegasus 7; the gargoyle then needs 3.
        setup: joust
        play:
          - {do: mounted_round, dice: [10, 10, 10]}
          - ride_on
          - charge
          - {do: strike_from_saddle, dice: [5, 20, 7, 20], expect: {gargoyle.hit_points: 10, knight.upwind: 30}}
          - end_turn
          - {do: strike, target: knight, dice: [3]}
        expect: {knight.hit_points: 10}
      a_shot_waits_for_the_mount: # +8, less 4 for a double move, needs 11.
        setup: joust
        values: {knight.ranged: true}
        play:
          - {do: mounted_round, choose: {order_attack: false}, dice: [10]}
          - ride_on
          - start_move
          - {do: advance, choose: {distance: 20}}
          - start_move
          - {do: advance, choose: {distance: 20}}
          - end_turn
          - {do: shoot_from_saddle, dice: [10]}
        expect: {gargoyle.hit_points: 25, acting: gargoyle}
      blown_away_and_checked: # A severe wind makes the DCs 29 and 24.
        figures: {imp: {is: pseudodragon}}
        values: {mph: 40, imp.initiative: 1}
        dice: [13, 3, 4, 1, 2]
        play:
          - start_move
          - {do: advance, choose: {distance: 30}, closed: yes}
          - {do: move_in_wind, dice: [9]}
          - {do: advance, choose: {distance: 30}}
        expect: {imp.upwind: -40, imp.hit_points: 17}
      caught_in_a_dive: # The rider has fallen to 500 ft. A strong wind makes the dive DC 22 and the catch DC 12.
        setup: rescue
        values: {gargoyle.altitude: 650}
        play:
          - start_move
          - {do: advance, choose: {distance: 60}}
          - {do: catch_by_hand, target: novice, closed: yes}
          - {do: dive, choose: {descent: 150}, dice: [10]}
          - {do: catch_by_hand, target: novice, dice: [1]}
        expect: {ending: saved, winner: friends}

# Ready-made games of a voyage, the tactics that play them, and worked examples.

scenes:
  voyage:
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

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
            fallen: {type: feet, default: 0, label: Distance fallen}
            landed: &no {type: boolean, default: false}
          hands: {type: crew, default: able, label: Crew}
          spare_hands: {type: integer, min: 0, default: 0}
          spare_skill: {type: integer, default: 4, signed: true, label: Spare hands' skill}
          clear_deck: {type: exact_feet, default: 10, label: Clear deck}
          rigging: {type: integer, min: 0, default: 3, label: Rigging left}
          heading: {type: degrees, min: -180, max: 180, default: course}
          speed: {type: exact_feet, default: 0}
          furled: {type: quarters, default: 0, label: Current reef}
          capsized: *no
          plummeting: *no
          helped: {type: integer, min: 0, default: 0, label: Attempts to aid}
          aid: {type: integer, min: 0, default: hands.aid, signed: true}
          reefed: {type: boolean, default: false, label: Reefing tried}
          under_sail: {type: boolean, default: false, label: Under sail}
          slope: optional slope
          descending: *no
          has_moved: {type: boolean, default: false, label: Move taken}
          moved: {type: exact_feet, default: 0, label: Distance moved}
          recovered: {type: boolean, default: false, label: Stopped a plummet this turn}
        summary: A vehicle is out if it has landed, has no rigging left, or has strayed beyond its lane to either side or by as much behind the start.
        out: landed or rigging == 0 or abs(aside) > lane or along < -lane
        order: if under_control(actor, hands) then initiative else -100
      faller:
        tracks:
          <<: *place
          size: {type: size, default: medium}
          high_drag: {<<: *no, label: Has high drag}
          plummeting: {type: boolean, default: true}
          fell_from: {type: optional figure, label: Vessel fallen from}
          damage: {type: integer, min: 0, default: 0, label: Falling damage}
        summary: A faller is out once it has landed.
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
        summary: An airboat must already be under sail.
    after:
      uses_aid:
        summary: Your aid goes back to your crew's own.
        actions: [reef_sails, steer, tack_or_jib, drive, change_height, right_vehicle, recover_vehicle, catch_on_deck]
        then: {aid: hands.aid}
      drifts:
        summary: >-
          If the result includes a drift, go that far straight downwind. Taking the course as straight ahead, add
          the {{ gain_ahead }} to your progress and the {{ gain_aside }} to your offset.
        when: result.drift != none
        then:
          along: along + gain_ahead(heading_after(180, -course), result.drift)
          aside: aside + gain_aside(heading_after(180, -course), result.drift)
      travels:
        summary: >-
          If the result includes a distance moved, record it and go that far on your heading. Taking the course as
          straight ahead, add the {{ gain_ahead }} to your progress and the {{ gain_aside }} to your offset.
        when: result.moved != none
        actions: [steer, tack_or_jib, sail_untended, drive, coast]
        then:
          moved: result.moved
          along: along + gain_ahead(heading_after(heading, -course), result.moved)
          aside: aside + gain_aside(heading_after(heading, -course), result.moved)
      slopes: {when: slope != none, actions: [steer, tack_or_jib, drive], do: change_height, given: {slope: slope}}
      grounds:
        summary: If you are on the ground, you have landed, and lose all your speed and any aid.
        when: altitude == 0
        actions: [plummet, change_height]
        then: {landed: true, speed: 0, aid: 0}
      founders:
        summary: If you are capsized, you lose all your speed, and no longer count as having taken your move.
        when: capsized
        actions: [wander, keep_flying]
        then: {speed: 0, has_moved: false}
      falls:
        summary: If you are plummeting but have yet to drop, apply *{{ Scenes.voyage.actions.plummet }}* at once.
        when: plummeting and fallen == 0
        actions: [wander, keep_flying]
        do: plummet

    start: [first_drop]
    round_start: [wander]
    turn_start: [random_wind, first_drop, plummet, tumble, ride_the_wind]
    turn_end: [keep_flying, settle]

    ends:
      saved:
        summary: >-
          If a casualty is out of play but above the ground, the first figure listed that is still in wins for
          its side.
        when: casualty != none and casualty.out and casualty.altitude > 0
        winner: actor
      lost: {summary: The casualty is out., when: casualty != none and casualty.out}
      finished:
        label: Crossed the line
        summary: A side wins when a vehicle of its own, still in, reaches the finish.
        by: vehicle
        when: along >= finish
        winner: actor

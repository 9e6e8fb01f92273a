# A round: `ride_the_wind`, then `drive` or `coast`, then `keep_flying`.

enums:
  aeronautical_task:
    accelerate:
      summary: Gain up to your acceleration, and move.
      tells_of: [rules.drive.requires.acceleration]
      leaves_out: [speed_step]
    decelerate:
      summary: Lose up to your acceleration, and move.
      tells_of: [rules.drive.requires.acceleration]
      leaves_out: [speed_step]
    forward: {summary: Move ahead or diagonally ahead.}
    turn:
      summary: Turn up to {{ aeronautical_turn }}, and move.
      tells_of: [rules.drive.requires.turn_limit]
    avoid_capsize: {summary: Check when you move less than your minimum.}
    stop_plummet: {label: Stop a plummet}

constants:
  aeronautical_turn: {value: 45, unit: °}
  speed_step: {value: 5, min: 1, unit: ft}
  current_slowing: {value: 10, unit: ft}
  # Rulings
  headwind_slows:
    value: true
    label: A headwind also slows a large surface
    otherwise: A headwind only pushes a large surface back.

tables:
  aeronautical_tasks:
    ref: Operating Aeronauticals
    text: Only one action a round may move the vehicle.
    named_only: true
    inputs: {task: aeronautical_task}
    columns: {dc: integer, action: action}
    rows:
      accelerate: {dc: 15, action: standard}
      decelerate: {dc: 15, action: standard}
      forward: {dc: 15, action: move}
      turn: {dc: 15, action: move}
      avoid_capsize: {dc: 15, action: immediate}
      stop_plummet: {dc: 20, action: full_round}

rules:
  aeronauticals:
    ref: Aeronautical
    text: >-
      Any crewed craft that is not an airboat, from a cyclocopter to a steam skiff. A balloon or
      zeppelin has little speed of its own, so plan a long journey along the air streams.

  ride_the_wind:
    label: Start an aeronautical's turn
    ref: Operating Aeronauticals
    summary: >-
      A large surface drifts at the wind's full speed{{ if headwind_slows }}, and loses as much speed if
      facing it{{ end }}.
    inputs:
      vehicle: vehicle
      mph: &mph {type: miles_an_hour, default: 0, label: Wind} # `*mph` repeats this
      heading: &heading {type: degrees, default: 180, min: -180, max: 180}
      speed: &speed {type: exact_feet, default: 0}
    requires:
      aeronautical: &aeronautical
        when: vehicle.kind == aeronautical
        else: This is not for airboats.
        when_text: an aeronautical
    steps:
      push: {formula: wind_speed(mph), unit: ft, label: Wind speed}
    results:
      drift: {label: Drift downwind, unit: ft}
      moved: {label: Distance moved, unit: ft}
      has_moved: {label: Has moved, then_text: ""}
      recovered: {label: Stopped a plummet this turn, then_text: ""}
    then: {has_moved: false, moved: 0, recovered: false}
    outcomes:
      unaffected:
        when: not vehicle.large_surface
        when_text: it has no large surface
        then: {drift: 0}
        summary: It does not drift.
      headwind:
        when: headwind_slows and bearing(heading) == against
        when_text: "{{ if headwind_slows }}it faces the wind{{ else }}never{{ end }}"
        summary: It drifts at the wind's speed, and slows by as much.
        then: {drift: push, speed: "max(0, speed - push)"}
      drifts: {then: {drift: push}, summary: It drifts at the wind's speed.}
    ruling: >-
      A headwind both slows and pushes, as the source says. For the push alone, set `headwind_slows`
      to false.
    examples:
      skiff: {given: {vehicle: steam_skiff, mph: 25}, expect: {outcome: unaffected}}
      headwind: {given: {vehicle: airship, mph: 25, heading: 0, speed: 60}, expect: {outcome: headwind, drift: 40, speed: 20}}
      crosswind: {given: {vehicle: airship, mph: 25, heading: 45, speed: 60}, expect: {outcome: drifts, speed: 60}}

  drive:
    label: Drive an aeronautical
    ref: Operating Aeronauticals
    text: >-
      Change speed in steps of {{ speed_step }}, up to your acceleration; or turn up to
      {{ aeronautical_turn }}; or go forward. Make that task's check, then move your speed, ahead or
      diagonally ahead; it is held to the vehicle's maximum. Fail, and the vehicle goes straight on at
      its old speed. One that slows to a halt slides d4 × {{ speed_step }}.
    summary: >-
      Speed changes in steps of {{ speed_step }}, and never passes the vehicle's maximum. Fail the
      check, and it goes straight on at its old speed.
    leaves_out: [aeronautical_turn]
    inputs:
      vehicle: vehicle
      crew: crew
      change: {type: feet_either_way, default: 0, signed: true, label: Change of speed}
      angle: {type: degrees, default: 0, min: -180, max: 180, label: Turn}
      mph: *mph
      heading: *heading
      speed: *speed
      has_moved: &has_moved {type: boolean, default: false, label: The vehicle has moved}
      capsized: &capsized {type: boolean, default: false, label: The vehicle is capsized}
      plummeting: &in_free_fall {type: boolean, default: false, label: The vehicle is plummeting}
    requires:
      aeronautical: *aeronautical
      controlled: &controlled
        when: under_control(vehicle, crew)
        else: It takes a pilot and half the crew.
        when_text: a pilot and half the crew
        tells_of: [under_control]
      upright: &upright {when: not capsized, else: Right the vehicle first., when_text: it is upright}
      flying: &flying {when: not plummeting, else: Stop the plummet first., when_text: it is not plummeting}
      first_move: &first_move {when: not has_moved, else: It has moved this round., when_text: it has not moved this round}
      one_thing:
        when: change == 0 or angle == 0
        else: Change speed or turn, not both.
        when_text: you change speed or turn, but not both
      turn_limit:
        when: abs(angle) <= aeronautical_turn
        else: It turns {{ aeronautical_turn }} at most.
        when_text: you turn at most {{ aeronautical_turn }}
      acceleration:
        when: abs(change) <= vehicle.acceleration and mod(change, speed_step) == 0
        else: Speed changes in steps of {{ speed_step }}, up to the vehicle's acceleration.
        when_text: speed changes in steps of {{ speed_step }}, up to its acceleration
    steps:
      task:
        summary: to accelerate, decelerate, turn or go forward.
        formula: >-
          if change > 0 then accelerate else if change < 0 then decelerate
          else if angle != 0 then aeronautical_task.turn else forward
        named_only: true
      wanted:
        formula: "clamp(speed + change, 0, vehicle.max_speed)"
        unit: ft
        label: New speed
        summary: the old speed with its change, up to the vehicle's maximum.
        named_only: true
    results:
      moved: &moved {label: Distance moved, unit: ft}
      has_moved: {then_text: It takes the vehicle's move.}
    then: {has_moved: true}
    outcomes:
      failed:
        when: driving_margin(vehicle, crew, aeronautical_tasks(task).dc, mph) < 0
        when_text: you fail the task's driving check
        then: {moved: speed}
        summary: It goes straight on at its old speed, with no diagonals.
      stops:
        when: speed > 0 and wanted == 0
        when_text: it slows to a halt
        summary: It slides d4 × {{ speed_step }}.
        then: {speed: 0, moved: d4 * speed_step}
      driven:
        summary: It makes any turn, and moves its new speed.
        then: {speed: wanted, moved: wanted, heading: "heading_after(heading, angle)"}
    ruling: >-
      The source leaves these actions blank beyond a line each, so the steps of speed, the cost of
      failure and the slide to a stop are the base game's. A turn includes the move.
    examples:
      faster:
        given: {vehicle: steam_skiff, crew: able, speed: 60, change: 30}
        dice: [7]
        expect: {outcome: driven, speed: 90, moved: 90}
      turns: {given: {vehicle: airship, crew: green, speed: 30, angle: -45}, dice: [1], expect: {heading: 135}}
      failed:
        given: {vehicle: steam_skiff, crew: able, speed: 60, angle: 45}
        dice: [6]
        expect: {outcome: failed, heading: 180, moved: 60}
      stops:
        given: {vehicle: airship, crew: able, speed: 30, change: -30}
        dice: [5, 3]
        expect: {outcome: stops, speed: 0, moved: 15}
      twice: {given: {vehicle: airship, crew: able, has_moved: true}, expect: {unmet: [first_move]}}
      flat_out: {given: {vehicle: steam_skiff, crew: able, speed: 110, change: 30}, dice: [7], expect: {speed: 120}}

  slowing:
    label: Slowing when uncontrolled
    ref: Uncontrolled
    named_only: true
    unit: ft
    inputs: {vehicle: vehicle}
    modifiers:
      muscle: {label: Driven by muscle, when: vehicle.muscle, add: vehicle.acceleration}
      current: {label: Driven by a current, when: vehicle.current, add: current_slowing}
    examples:
      both: {given: {vehicle: cyclocopter, vehicle.current: true}, expect: 30}

  coast:
    label: Uncontrolled aeronautical
    ref: Uncontrolled
    summary: >-
      It slows, and goes straight ahead. Muscle power slows by its acceleration, a current by
      {{ current_slowing }}.
    text: >-
      With no pilot, an idle one or under half a crew, it slows and goes straight ahead, with no
      diagonals. It can overrun but not bull rush.
    tells_of: [slowing]
    inputs: {vehicle: vehicle, speed: *speed, has_moved: *has_moved, capsized: *capsized, plummeting: *in_free_fall}
    requires: {aeronautical: *aeronautical, upright: *upright, flying: *flying, first_move: *first_move}
    steps:
      left:
        formula: "max(0, speed - slowing(vehicle))"
        unit: ft
        label: Speed left
        summary: its speed, less its {{ slowing }}.
        named_only: true
    results: {moved: *moved, has_moved: {then_text: ""}}
    then: {speed: left, moved: left, has_moved: true}
    outcomes:
      coasts: {when: left > 0, when_text: it has any speed left, summary: It goes straight ahead at that speed.}
      halts: {summary: It stops where it is.}
    examples:
      coasts: {given: {vehicle: glider, speed: 40}, expect: {outcome: coasts, speed: 30, moved: 30}}
      halts: {given: {vehicle: cyclocopter, speed: 15}, expect: {outcome: halts, speed: 0}}

  keep_flying:
    label: Minimum speed
    ref: Operating Aeronauticals
    text: >-
      Whatever the cause, a craft that ends its turn short of its minimum speed plummets, and must
      check for capsizing. With a minimum of 0 it can hover.
    inputs:
      vehicle: vehicle
      crew: crew
      moved: {type: exact_feet, label: Distance moved}
      mph: *mph
      capsized: *capsized
      plummeting: *in_free_fall
      altitude: {type: feet, default: 100}
      recovered: &recovered {type: boolean, default: false, label: A plummet was stopped this turn}
    requires: {aeronautical: *aeronautical}
    outcomes:
      fast_enough:
        when: moved >= vehicle.min_speed or recovered
        when_text: it moved its minimum speed, or stopped a plummet, this turn
      stalls:
        when: not capsized and avoid_capsize(vehicle, crew, mph).outcome == upright
        when_text: it is upright, and passes a {{ rules.avoid_capsize }}
        summary: It plummets.
        then: {plummeting: true}
      capsizes:
        summary: It plummets, capsized.
        then: {plummeting: true, capsized: true}
    examples:
      hovers: {given: {vehicle: airship, crew: able, moved: 0}, expect: {outcome: fast_enough}}
      stalls: {given: {vehicle: steam_skiff, crew: able, moved: 25}, dice: [7], expect: {outcome: stalls}}
      capsizes: {given: {vehicle: steam_skiff, crew: able, moved: 25}, dice: [6], expect: {outcome: capsizes}}

  recover_vehicle:
    label: Stop a vehicle's plummet
    ref: Stop Plummet
    text: >-
      {{ if aeronautical_tasks(stop_plummet).action == full_round }}A full-round action{{ else }}A driving
      check{{ end }} at DC {{ aeronautical_tasks(stop_plummet).dc }}, in place of the vehicle's move. Skip
      the test of minimum speed this turn.
    inputs:
      vehicle: vehicle
      crew: crew
      mph: *mph
      speed: *speed
      fallen: {type: feet, default: 0, label: Distance fallen}
      has_moved: *has_moved
      capsized: *capsized
      plummeting: {type: boolean, default: true, label: The vehicle is plummeting}
      recovered: *recovered
    requires:
      falling: {when: plummeting, else: It is not plummeting., when_text: the vehicle is plummeting}
      controlled: *controlled
      upright: *upright
      first_move: *first_move
    results: {has_moved: {then_text: It takes the vehicle's move.}}
    then: {has_moved: true}
    outcomes:
      recovers:
        when: driving_margin(vehicle, crew, aeronautical_tasks(stop_plummet).dc, mph) >= 0
        when_text: you pass a driving check at DC {{ aeronautical_tasks(stop_plummet).dc }}
        summary: The plummet ends, at no less than its minimum speed.
        then: {plummeting: false, recovered: true, fallen: 0, speed: "max(speed, vehicle.min_speed)"}
      still_falling: {}
    ruling: >-
      The source does not say how fast it comes out. We give it at least its minimum speed, or it
      would stall again at once.
    examples:
      recovers: {given: {vehicle: steam_skiff, crew: able}, dice: [12], expect: {outcome: recovers, speed: 30}}
      falls_on: {given: {vehicle: steam_skiff, crew: able}, dice: [11], expect: {outcome: still_falling}}

# A round: `reef_sails` if you wish, `catch_the_wind`, then `steer`, `tack_or_jib` or `sail_untended`.

enums:
  bearing:
    against: {summary: Straight upwind.}
    beating: {summary: Diagonally upwind.}
    reaching: {summary: Across the wind.}
    running: {summary: Straight or diagonally downwind.}
  airboat_task:
    reef: {label: Reef sails, summary: "Furl from none to all {{ full_sail }} of the sail."}
    steady: {label: Steady as she goes, summary: Move your speed.}
    steer:
      summary: Turn up to {{ steer_angle }}, and move.{{ if not steers_at_rest }} Never at rest.{{ end }}
      tells_of: [rules.steer.requires.turn_limit]
    jib: {summary: Swing the stern through the wind.}
    tack: {summary: Swing the bow through the wind.}
    avoid_capsize: {summary: Each round with under half a crew.}

constants:
  weak_rigging: {value: 120, type: feet, label: Lowest typical maximum speed}
  strong_rigging: {value: 180, type: feet, label: Highest typical maximum speed}
  # Rulings
  full_sail: {value: 4, min: 1, type: quarters}
  steer_angle: {value: 45, unit: °}
  jib_from: {value: [running], type: list of bearing, label: Bearings that allow a jib}
  steers_at_rest: {value: true, label: A boat can steer at rest, otherwise: A boat at rest cannot steer.}
  failed_tack_stalls:
    value: false
    label: A failed tack ends facing the wind
    otherwise: After a failed tack the boat goes straight on.
  carries_way:
    value: true
    label: A boat slows gradually into the wind
    otherwise: A boat that faces the wind stops at once.

tables:
  bearings:
    ref: Airboat
    text: Acceleration is in multiples of the wind's speed.
    named_only: true
    inputs:
      angle: {type: degrees, min: 0, max: 180, label: Off the wind}
    columns:
      bearing: bearing
      acceleration: multiple
    rows:
      0-22: {bearing: against, acceleration: -1}
      23-67: {bearing: beating, acceleration: 1}
      68-112: {bearing: reaching, acceleration: 2}
      113-180: {bearing: running, acceleration: 1.5}
    ruling: The source names exact angles. A heading between two takes the nearer.

  airboat_tasks:
    ref: Operating Airboats
    named_only: true
    inputs: {task: airboat_task}
    columns: {dc: integer, action: action}
    rows:
      reef: {dc: 15, action: no_action}
      steady: {dc: 10, action: full_round}
      steer: {dc: 10, action: full_round}
      jib: {dc: 15, action: full_round}
      tack: {dc: 20, action: full_round}
      avoid_capsize: {dc: 5, action: no_action}
    ruling: >-
      Avoiding a capsize is no action in the source's table and immediate in its heading. We follow
      the table, since an empty boat must roll it. For the heading, change the cell in
      `airboat_tasks`.

rules:
  airboats:
    ref: Airboat; Operating Airboats
    text: >-
      An airboat floats unaided. Start the pilot's turn in this order: drift {{ drift_share }} × the
      wind's speed, reef if you wish, find your top speed, and accelerate. Past the boat's maximum
      speed, its rigging takes damage. Then take one action that moves the boat.
    tells_of: [wind_drift]

  bearing:
    text: Look up the heading, whichever side of the wind it lies.
    named_only: true
    inputs:
      heading: &heading {type: degrees, min: -180, max: 180} # `*heading` repeats this
    formula: bearings(abs(heading)).bearing
    examples:
      left_of_the_wind: {given: {heading: -45}, expect: beating}

  reef_sails:
    ref: Reef Sails
    text: >-
      Before you find your top speed, take in sail or let it out at DC {{ airboat_tasks(reef).dc }}.
      Full sail is {{ full_sail }}, and you may furl any number of them.
    inputs:
      vehicle: vehicle
      crew: crew
      wanted: {type: quarters, label: Reef wanted}
      mph: &mph {type: miles_an_hour, default: 0, label: Wind}
      furled: &furled {type: quarters, default: 0, label: Sail furled}
      capsized: &capsized {type: boolean, default: false, label: The vehicle is capsized}
    requires:
      airboat: &airboat {when: vehicle.kind == airboat, else: Only an airboat sails., when_text: an airboat}
      controlled: &controlled
        when: under_control(vehicle, crew)
        else: It takes a pilot and half the crew.
        when_text: a pilot and half the crew
        tells_of: [under_control]
      upright: &upright {when: not capsized, else: Right the boat first., when_text: it is upright}
      canvas:
        when: wanted <= full_sail
        else: Full sail is {{ full_sail }}.
        when_text: you furl at most {{ full_sail }}
    outcomes:
      reefed:
        when: driving_margin(vehicle, crew, airboat_tasks(reef).dc, mph) >= 0
        when_text: you pass a driving check at DC {{ airboat_tasks(reef).dc }}
        summary: The sail is set as you wish.
        then: {furled: wanted}
      failed: {text: The sails stay as they are.}
    ruling: The source gives no fractions. Quarters are ours, and top speed falls in proportion.
    examples:
      reefed: {given: {vehicle: sloop, crew: able, wanted: 2, mph: 40}, dice: [11], expect: {outcome: reefed, furled: 2}}
      failed: {given: {vehicle: sloop, crew: able, wanted: 2, mph: 40}, dice: [10], expect: {outcome: failed, furled: 0}}

  top_speed:
    text: >-
      The boat's multiplier for its bearing × the wind's speed × the share of sail set, in whole squares.
      Against the wind it is nothing, and the boat {{ if carries_way }}slows to a halt{{ else }}stops at
      once{{ end }}.
    ref: Airboat
    summary: >-
      The boat's multiplier for its bearing × the wind's speed × the share of sail set. Against the wind
      the boat {{ if carries_way }}slows to a halt{{ else }}stops at once{{ end }}.
    leaves_out: [full_sail]
    named_only: true
    unit: ft
    inputs: {vehicle: vehicle, bearing: bearing, mph: *mph, furled: *furled}
    steps:
      multiplier:
        summary: the boat's own for its bearing, and 0 against the wind.
        formula: >-
          if bearing == beating then vehicle.beating else if bearing == reaching then vehicle.reaching
          else if bearing == running then vehicle.running else 0
        named_only: true
      share:
        formula: "max(0, 1 - furled / full_sail)"
        label: Share of sail set
        summary: what is not furled, out of {{ full_sail }}.
        named_only: true
    formula: whole_squares(multiplier * wind_speed(mph) * share)
    formula_text: the multiplier × the wind's speed × the share of sail set, in whole squares.
    examples:
      reaching: {given: {vehicle: sloop, bearing: reaching, mph: 25}, expect: 120}
      reefed: {given: {vehicle: sloop, bearing: beating, mph: 15, furled: 1}, expect: 20}

  catch_the_wind:
    label: Start an airboat's turn
    text: >-
      Drift downwind. Then change speed by the bearing's acceleration × the wind's speed. Facing the wind,
      {{ if carries_way }}that slows you towards a halt{{ else }}you stop at once{{ end }}; on any other
      bearing you go no faster than your {{ top_speed }}. Past the boat's maximum speed, the GM deals
      damage to its sails and rigging.
    ref: Operating Airboats
    summary: Drift, then accelerate up to your top speed. Past your maximum, the rigging suffers.
    leaves_out: [carries_way]
    inputs:
      vehicle: vehicle
      heading: *heading
      mph: *mph
      furled: *furled
      speed: &speed {type: exact_feet, default: 0}
      capsized: *capsized
      plummeting: &in_free_fall {type: boolean, default: false, label: The vehicle is plummeting}
    requires: {airboat: *airboat, upright: *upright}
    steps:
      off_wind: {formula: abs(heading), unit: °, label: Angle off the wind}
      top:
        formula: "top_speed(vehicle, bearing(heading), mph, furled)"
        unit: ft
        label: Top speed
        summary: that for your bearing and sail.
        named_only: true
      limit:
        summary: your top speed{{ if carries_way }}, or your present speed if you face the wind{{ end }}.
        formula: if carries_way and bearing(heading) == against then speed else top
        unit: ft
        named_only: true
      gain:
        summary: the bearing's acceleration × the wind's speed.
        formula: bearings(off_wind).acceleration * wind_speed(mph)
        unit: ft
        signed: true
        named_only: true
      reached:
        formula: "if plummeting then speed else whole_squares(clamp(speed + gain, 0, limit))"
        unit: ft
        label: New speed
        summary: your speed plus the gain, up to the limit, in whole squares. A plummeting boat keeps its speed.
        named_only: true
    results:
      drift: &drift {label: Drift downwind, unit: ft, then_text: "The wind carries the boat by its {{ wind_drift }}."}
      has_moved: {label: Has moved, then_text: ""}
      moved: &moved {label: Distance moved, unit: ft}
      speed: {then_text: It takes the new speed.}
    then: {drift: wind_drift(mph), speed: reached, has_moved: false, moved: 0}
    outcomes:
      overspeed:
        when: reached > vehicle.max_speed
        when_text: the new speed is past the boat's maximum
        text: The GM deals damage to the sails and rigging.
      under_way: {when: reached > 0, when_text: it has any speed}
      stopped: {}
    ruling: >-
      A boat that faces the wind has no top speed, yet the source gives it a rate of slowing, so it
      slows at that rate. To have it stop at once, set `carries_way` to false. A plummeting boat keeps
      the speed that it had. The source gives no figure for damage to the rigging, and calls a maximum
      of {{ weak_rigging }} to {{ strong_rigging }} typical.
    examples:
      gathering_way:
        given: {vehicle: sloop, heading: 90, mph: 25}
        expect: {outcome: under_way, speed: 80, drift: 10}
      overspeed: {given: {vehicle: sloop, heading: 90, mph: 40, speed: 120}, expect: {outcome: overspeed, speed: 180}}
      head_to_wind: {given: {vehicle: sloop, heading: 0, mph: 25, speed: 60}, expect: {outcome: under_way, speed: 20}}
      in_irons: {given: {vehicle: sloop, heading: 0, mph: 25, speed: 20}, expect: {outcome: stopped, speed: 0, moved: 0}}
      falling: {given: {vehicle: sloop, heading: 90, mph: 25, speed: 20, plummeting: true}, expect: {speed: 20}}

  steer:
    label: Steer or hold steady
    ref: Operating Airboats
    text: >-
      Make a driving check to turn up to {{ steer_angle }}, or to hold steady, and move your
      speed.{{ if not steers_at_rest }} A boat at rest cannot steer.{{ end }} A turn that takes the bow or
      the stern through the wind is a tack or a jib, with its DC and its limits. Fail, and the boat goes
      straight on{{ if failed_tack_stalls }}; a failed tack leaves it facing the wind{{ end }}.
    leaves_out: [jib_from]
    inputs:
      <<: &at_the_helm
        vehicle: vehicle
        crew: crew
        heading: *heading
        speed: *speed
        mph: *mph
        has_moved: &has_moved {type: boolean, default: false, label: The vehicle has moved}
        capsized: *capsized
      angle: {type: degrees, default: 0, min: -180, max: 180, label: Turn}
      plummeting: *in_free_fall
    requires:
      <<: &ready
        airboat: *airboat
        controlled: *controlled
        upright: *upright
        first_move: &first_move {when: not has_moved, else: It has moved this round., when_text: it has not moved this round}
      turn_limit:
        when: abs(angle) <= steer_angle
        else: It turns {{ steer_angle }} at most.
        when_text: you turn at most {{ steer_angle }}
      steerage:
        when: steers_at_rest or speed > 0
        else: It cannot steer at rest.
        leaves_out: [steers_at_rest]
        when_text: "{{ if not steers_at_rest }}the boat is moving{{ end }}"
      may_cross:
        when: not (tacking or jibbing) or (speed > 0 and well_placed)
        else: That crosses the wind. A tack starts from beating, a jib from {{ jib_from }}, and neither at rest.
        when_text: to tack or jib, the boat is moving and on a bearing to cross the wind
    steps:
      swung: {formula: heading + angle, unit: °, label: Heading after the turn}
      jibbing: {formula: abs(swung) > 180, summary: the turn takes the stern through the wind., named_only: true, label: The boat is jibbing}
      tacking:
        label: The boat is tacking
        summary: the turn takes the bow through the wind.
        formula: bearing(heading) != against and (if heading > 0 then swung < 0 else swung > 0)
        named_only: true
      well_placed:
        label: The boat is on a bearing to cross the wind
        summary: >-
          beating for a tack, and {{ if jib_from == [running] }}running{{ else }}on a bearing that allows
          it ({{ jib_from }}){{ end }} for a jib.
        formula: if tacking then bearing(heading) == beating else bearing(heading) in jib_from
        named_only: true
      task:
        summary: to tack, jib, steer or hold steady, as the turn requires.
        formula: >-
          if tacking then airboat_task.tack else if jibbing then airboat_task.jib
          else if angle == 0 then airboat_task.steady else airboat_task.steer
        named_only: true
      dc: airboat_tasks(task).dc
    results:
      moved: *moved
      has_moved: {then_text: It takes the boat's move.}
    then: {moved: speed, has_moved: true}
    outcomes:
      steered:
        when: driving_margin(vehicle, crew, dc, mph) >= 0
        when_text: you pass the task's driving check
        summary: It makes any turn, and moves its speed.
        then: {heading: "if jibbing then heading_after(heading, angle) else swung"}
      failed: &straight_on
        then: {heading: if tacking and failed_tack_stalls then 0 else heading}
        summary: It goes straight on at its speed{{ if failed_tack_stalls }}; a failed tack leaves it facing the wind{{ end }}.
    ruling: >-
      The angle is ours, to match an aeronautical's. For a sharper one, change `steer_angle`. A boat at
      rest may steer, or one facing the wind would be stuck. To forbid it, set `steers_at_rest` to
      false. A boat that faces the wind may bear away to either side. One that runs straight downwind
      keeps the wind on the side that it was, which the heading's sign records.
    examples:
      bears_away: {given: {vehicle: sloop, crew: able, heading: 0, angle: 45}, dice: [2], expect: {outcome: steered, heading: 45}}
      failed:
        given: {vehicle: sloop, crew: able, heading: 90, angle: 45, speed: 60}
        dice: [1]
        expect: {outcome: failed, heading: 90, moved: 60}
      too_sharp: {given: {vehicle: sloop, crew: able, heading: 0, angle: 90}, expect: {unmet: [turn_limit]}}
      too_poor_for_a_jib:
        given: &by_the_lee {vehicle: sloop, crew: able, heading: 160, angle: 45, speed: 60}
        dice: [6]
        expect: {outcome: failed, heading: 160}
      jibs: {given: *by_the_lee, dice: [7], expect: {outcome: steered, heading: -155}}
      too_poor_for_a_tack: {given: {<<: *by_the_lee, heading: 30, angle: -45}, dice: [11], expect: {outcome: failed}}
      keeps_its_side: {given: {<<: *by_the_lee, heading: -135, angle: -45}, dice: [2], expect: {heading: -180}}
      jib_at_rest: {given: {<<: *by_the_lee, speed: 0}, expect: {unmet: [may_cross]}}

  tack_or_jib:
    ref: Tack or Jib
    summary: >-
      Any turn through the wind. Tack when beating, jib when
      {{ if jib_from == [running] }}running{{ else }}on a bearing that allows it ({{ jib_from }}){{ end }},
      never at rest; you may end at the same angle on the other side.{{ if failed_tack_stalls }} A failed
      tack ends facing the wind.{{ end }}
    text: >-
      Tack when beating, or jib when {{ if jib_from == [running] }}running{{ else }}on a bearing that
      allows it ({{ jib_from }}){{ end }}, but never at rest. Make a driving check to cross the wind to the
      same angle on its other side, and move your speed; from straight downwind, a jib turns you
      {{ steer_angle }}. Fail, and the boat goes straight on{{ if failed_tack_stalls }}; a failed tack
      leaves it facing the wind{{ end }}.
    leaves_out: [steer_angle]
    inputs: {<<: *at_the_helm, plummeting: *in_free_fall}
    requires:
      <<: *ready
      moving: {when: speed > 0, else: It cannot cross the wind at rest., when_text: the boat is moving}
      bearing:
        when: tacking or bearing(heading) in jib_from
        else: A tack starts from beating, and a jib from {{ jib_from }}.
        when_text: >-
          it is beating or {{ if jib_from == [running] }}running{{ else }}on a bearing that allows a jib
          ({{ jib_from }}){{ end }}
    steps:
      tacking: {formula: bearing(heading) == beating, summary: you are beating; otherwise this is a jib., named_only: true, label: The boat is tacking}
      dc:
        summary: "{{ airboat_tasks(tack).dc }} for a tack, and {{ airboat_tasks(jib).dc }} for a jib."
        formula: if tacking then airboat_tasks(tack).dc else airboat_tasks(jib).dc
        named_only: true
      swing: {formula: if heading > 0 then steer_angle else -steer_angle, unit: °, label: Turn from straight downwind}
    results: {moved: *moved, has_moved: {then_text: It takes the boat's move.}}
    then: {moved: speed, has_moved: true}
    outcomes:
      crossed:
        when: driving_margin(vehicle, crew, dc, mph) >= 0
        when_text: you pass a driving check at that DC
        summary: >-
          It moves its speed at the same angle on the other side of the wind, or {{ steer_angle }} round
          from straight downwind.
        then: {heading: "if abs(heading) == 180 then heading_after(heading, swing) else -heading"}
      failed: *straight_on
    ruling: >-
      The source's table jibs from reaching and its text from running. We follow the text, as a real
      boat does. For the table, change `jib_from`. To leave a boat facing the wind after a failed
      tack, set `failed_tack_stalls` to true.
    examples:
      tacks:
        given: {vehicle: sloop, crew: able, heading: 45, speed: 30}
        dice: [12]
        expect: {outcome: crossed, heading: -45, moved: 30}
      misses: {given: {vehicle: sloop, crew: able, heading: 45, speed: 30}, dice: [11], expect: {outcome: failed, heading: 45}}
      jibs: {given: {vehicle: sloop, crew: able, heading: -135, speed: 30}, dice: [7], expect: {heading: 135}}
      reaching_at_rest: {given: {vehicle: sloop, crew: able, heading: 90}, expect: {unmet: [moving, bearing]}}
      straight_downwind: {given: {vehicle: sloop, crew: able, heading: 180, speed: 30}, dice: [7], expect: {heading: -135}}

  sail_untended:
    label: Uncontrolled or uncrewed airboat
    ref: Uncontrolled; Uncrewed
    summary: With no pilot it sails straight on. With under half a crew it drifts, and may capsize each round.
    text: >-
      With half a crew but nobody driving, start its turn as usual and sail straight on. With fewer,
      this is its whole turn: it checks for capsizing at the start of the round and wanders downwind.
    leaves_out: [capsizing_plummets]
    inputs:
      vehicle: vehicle
      crew: crew
      speed: *speed
      mph: *mph
      capsized: *capsized
      plummeting: *in_free_fall
      has_moved: *has_moved
    requires:
      airboat: *airboat
      upright: *upright
      first_move:
        when: not has_moved or manning(vehicle, crew) == too_few
        else: It has moved this round.
        when_text: with half a crew or more, it has not moved this round
    results: {moved: *moved, drift: *drift, has_moved: {then_text: ""}}
    then: {speed: 0, moved: 0, drift: wind_drift(mph), has_moved: true}
    outcomes:
      sails_on:
        when: manning(vehicle, crew) != too_few
        when_text: it has at least half its crew
        summary: It goes straight ahead at its speed.
        then: {speed: speed, moved: speed, drift: 0}
      wanders:
        when: avoid_capsize(vehicle, crew, mph).outcome == upright
        when_text: it passes a {{ rules.avoid_capsize }}
        summary: It loses its speed, and drifts downwind.
      capsizes:
        summary: It loses its speed, drifts and capsizes{{ if capsizing_plummets }}, and then plummets{{ end }}.
        then: {capsized: true, plummeting: plummeting or capsizing_plummets}
    ruling: The source gives no pace for wandering, so it is the usual drift.
    examples:
      sails_on: {given: {vehicle: sloop, crew: able, crew.piloted: false, speed: 60}, expect: {outcome: sails_on, moved: 60}}
      twice: {given: {vehicle: sloop, crew: able, speed: 60, has_moved: true}, expect: {unmet: [first_move]}}
      wanders:
        given: {vehicle: sloop, crew: able, crew.missing: 3, mph: 25}
        dice: [9]
        expect: {outcome: wanders, drift: 10}
      capsizes:
        given: {vehicle: sloop, crew: able, crew.missing: 3, mph: 25}
        dice: [8]
        expect: {outcome: capsizes, capsized: true}

# What aeronauticals and airboats share: the crew, the driving check, height and capsizing.

enums:
  vehicle_kind:
    aeronautical: {label: An aeronautical}
    airboat: {label: An airboat}
  manning:
    too_few: {label: Under half}
    short: {label: Short of full}
    full: {}
  slope: [gentle, brisk, steep]

constants:
  no_engine_dc: {value: -10, signed: true}
  short_crew_dc: {value: 10, signed: true}
  combat_dc: {value: 10, signed: true}
  height_step: {value: 10, type: feet}
  # Rulings
  attacking_hinders_airboats:
    value: false
    label: An airboat's pilot is hindered by attacking
    otherwise: An airboat's pilot may attack without hindrance.
  too_few_may_roll:
    value: true
    label: Under half a crew may roll against capsizing
    otherwise: Under half a crew fails a capsize check outright.
  capsizing_plummets:
    value: false
    label: A capsized vehicle plummets
    otherwise: Capsizing does not start a plummet.
  hang_on_dc: {value: none, type: optional integer, label: Reflex DC to hang on}

records:
  vehicle:
    text: >-
      The source has no stat blocks. The airship's and glider's sizes, top speeds and accelerations
      are the base game's; every other figure is ours.
    fields:
      kind: {type: vehicle_kind, label: Craft}
      size: size
      crew: {type: integer, min: 1, label: Crew needed, text: The pilot counts.}
      max_speed: {type: feet, label: Maximum speed, text: "For an airboat, what its rigging can bear."}
      deck: {type: boolean, default: false, label: Has a deck or nets}
      # Aeronauticals only
      min_speed: {type: feet, default: 0, label: Minimum speed}
      acceleration: {type: feet, default: 0}
      engine: {type: boolean, default: false, label: Has a steam or alchemical engine}
      large_surface: {type: boolean, default: false, label: Has a large surface}
      muscle: {type: boolean, default: false, label: Driven by muscle}
      current: {type: boolean, default: false, label: Driven by a current}
      # Airboats only: top speed on each bearing, in multiples of the wind's
      beating: {type: multiple, default: 0, min: 0, label: Beating multiplier}
      reaching: {type: multiple, default: 0, min: 0, label: Reaching multiplier}
      running: {type: multiple, default: 0, min: 0, label: Running multiplier}
      # Either kind
      winged: {type: boolean, default: false, label: Has wings}
    presets:
      airship: {kind: aeronautical, size: colossal, crew: 6, max_speed: 100, acceleration: 30, deck: true, large_surface: true, current: true}
      glider: {kind: aeronautical, size: large, crew: 1, max_speed: 80, min_speed: 20, acceleration: 10, current: true, winged: true}
      steam_skiff: {kind: aeronautical, size: huge, crew: 2, max_speed: 120, min_speed: 30, acceleration: 30, engine: true}
      cyclocopter: {kind: aeronautical, size: large, crew: 1, max_speed: 60, acceleration: 20, muscle: true}
      dinghy: {kind: airboat, size: large, crew: 1, max_speed: 120, beating: 1, reaching: 2, running: 1.5}
      sloop: {kind: airboat, size: gargantuan, crew: 5, max_speed: 150, deck: true, beating: 1.5, reaching: 3, running: 2}

  crew:
    text: >-
      Only those with a rank in Profession (sailor) count as crew. One is the pilot, who rolls; spare
      hands may Aid Another. The samples are ours.
    fields:
      skill: {type: integer, signed: true, label: Pilot's skill}
      aid: {type: integer, default: 0, min: 0, signed: true}
      missing: {type: integer, default: 0, min: 0, label: Hands missing}
      piloted: {type: boolean, default: true, label: Has a pilot}
      attacked: {type: boolean, default: false, label: The pilot is attacked}
      attacking: {type: boolean, default: false, label: The pilot is attacking}
    presets:
      green: {skill: 4}
      able: {skill: 8}
      veteran: {skill: 14, aid: 2}

tables:
  slopes:
    label: Changing height
    ref: Operating Aeronauticals; Operating Airboats
    text: >-
      No action. Rise or sink {{ height_step }} for each run that you move. A steep airboat spills those
      aboard{{ if hang_on_dc != none }} who fail a DC {{ hang_on_dc }} Reflex save{{ end }}.
    tells_of: [change_height]
    named_only: true
    inputs: {slope: slope}
    columns:
      run: {type: feet, min: 1}
      aeronautical: {type: integer, label: Aeronautical DC}
      airboat: {type: integer, label: Airboat DC}
    rows:
      gentle: {run: 30, aeronautical: 15, airboat: 0}
      brisk: {run: 20, aeronautical: 25, airboat: 10}
      steep: {run: 10, aeronautical: 35, airboat: 20}

  righting_dc:
    ref: Avoid Capsize
    text: A full-round action. Add the wind DC.
    tells_of: [rules.right_vehicle.steps.dc]
    named_only: true
    inputs: {manning: manning}
    rows: {too_few: 35, short: 35, full: 25}
    ruling: >-
      We take the source's DC without crew to include the usual {{ short_crew_dc }} for a short one,
      and allow the check with any number aboard. To add it again, make the first cell of
      `righting_dc` 45.

rules:
  vehicles:
    ref: Operating Aeronauticals; Operating Airboats
    text: >-
      A vehicle moves once a round, on its pilot's initiative, or last of all if it is uncontrolled.
      A driving check needs a pilot and half the crew. A vehicle that plummets cannot make its move.
    tells_of: [under_control]
    ruling: The source says "end of turn", which we read as the end of the round. Half a crew rounds up.

  pilot_skill:
    label: Pilot's skill
    ref: Operating Aeronauticals; Operating Airboats
    summary: Profession (sailor) or Wisdom; or Diplomacy with a crew, Survival without.
    text: >-
      Use Profession (sailor), or the vehicle's own skill, such as Fly for a glider. You may use
      Wisdom instead; or Diplomacy if it takes a crew, Survival if it takes one person.
    signed: true
    inputs:
      vehicle: vehicle
      wisdom: {type: integer, default: 0, signed: true, label: Wisdom modifier}
      sailor: {type: optional integer, signed: true, label: Profession (sailor)}
      diplomacy: {type: optional integer, signed: true}
      survival: {type: optional integer, signed: true}
    steps:
      substitute:
        summary: Diplomacy if the vehicle takes a crew, and Survival if it takes one person.
        formula: if vehicle.crew > 1 then diplomacy else survival
        named_only: true
    formula: max(wisdom, sailor otherwise wisdom, substitute otherwise wisdom)
    formula_text: the highest of your Wisdom modifier, Profession (sailor) and the substitute.
    examples:
      captain: {given: {vehicle: sloop, sailor: 5, diplomacy: 7, survival: 9}, expect: 7}
      alone: {given: {vehicle: dinghy, wisdom: 2, diplomacy: 7}, expect: 2}

  manning:
    label: Crew strength
    text: Full with nobody missing; short while at least half remain; otherwise under half.
    named_only: true
    inputs: {vehicle: vehicle, crew: crew}
    formula: if crew.missing == 0 then full else if crew.missing <= vehicle.crew / 2 then short else too_few
    examples:
      three_of_five: {given: {vehicle: sloop, crew: able, crew.missing: 2}, expect: short}
      two_of_five: {given: {vehicle: sloop, crew: able, crew.missing: 3}, expect: too_few}

  under_control:
    text: A vehicle with a pilot and at least half its crew.
    named_only: true
    inputs: {vehicle: vehicle, crew: crew}
    formula: crew.piloted and manning(vehicle, crew) != too_few

  driving_modifier:
    label: Driving DC modifiers
    ref: Operating Aeronauticals; Operating Airboats
    named_only: true
    signed: true
    inputs: &helm # `*helm` below repeats these inputs
      vehicle: vehicle
      crew: crew
      mph: {type: miles_an_hour, default: 0, label: Wind}
    steps:
      distracted:
        label: Hindered by attacking
        formula: crew.attacking and (vehicle.kind == aeronautical or attacking_hinders_airboats)
    modifiers:
      no_engine:
        label: Aeronautical with no steam or alchemical engine
        when: vehicle.kind == aeronautical and not vehicle.engine
        add: no_engine_dc
      short_crew: {label: Short of full crew, when: crew.missing > 0, add: short_crew_dc}
      combat:
        when: crew.attacked or distracted
        summary: >-
          Pilot is attacked, or attacks{{ if not attacking_hinders_airboats }} from an
          aeronautical{{ end }}
        add: combat_dc
      wind: {add: wind_dc(mph)}
    ruling: >-
      The source hinders an attacking pilot only on an aeronautical. To treat both kinds alike, set
      `attacking_hinders_airboats` to true.
    examples:
      glider_at_war: {given: {vehicle: glider, crew: able, crew.attacking: true, mph: 25}, expect: 2}
      short_handed: {given: {vehicle: sloop, crew: able, crew.missing: 1, crew.attacking: true}, expect: 10}

  helm_bonus:
    label: Bonus at the helm
    text: The pilot's skill plus any aid; nothing if there is no pilot.
    named_only: true
    signed: true
    inputs: {crew: crew}
    formula: if crew.piloted then crew.skill + crew.aid else 0

  driving_margin:
    label: Margin on a driving check
    text: How far {{ check_die }} + the bonus at the helm beats the task's DC and its modifiers.
    named_only: true
    signed: true
    inputs:
      vehicle: vehicle
      crew: crew
      dc: integer
      mph: {type: miles_an_hour, default: 0, label: Wind}
    formula: roll(check_die) + helm_bonus(crew) - (dc + driving_modifier(vehicle, crew, mph))
    examples:
      severe_wind: {given: {vehicle: sloop, crew: veteran, dc: 20, mph: 40}, dice: [10], expect: 2}

  change_height:
    ref: Operating Aeronauticals; Operating Airboats
    text: >-
      Make a driving check at the slope's DC, once in the vehicle's move, or stay level. When an airboat
      takes a steep slope, {{ if hang_on_dc == none }}the GM decides who falls off{{ else }}anyone not tied
      on must make a DC {{ hang_on_dc }} Reflex save or fall off{{ end }}.
    leaves_out: [height_step]
    inputs:
      <<: *helm
      slope: slope
      moved: {type: exact_feet, label: Distance moved}
      descending: {type: boolean, default: false, label: The vehicle is descending}
      altitude: {type: feet, default: 100}
      capsized: &capsized {type: boolean, default: false, label: The vehicle is capsized}
      plummeting: &in_free_fall {type: boolean, default: false, label: The vehicle is plummeting}
    requires:
      controlled:
        when: under_control(vehicle, crew)
        else: It takes a pilot and half the crew.
        when_text: a pilot and half the crew
        tells_of: [under_control]
      upright: {when: not capsized, else: Right the vehicle first.}
      flying: {when: not plummeting, else: Stop the plummet first.}
    steps:
      dc:
        summary: that of the slope, for your kind of vehicle.
        formula: if vehicle.kind == airboat then slopes(slope).airboat else slopes(slope).aeronautical
        named_only: true
      change:
        label: Change of height
        summary: "{{ height_step }} for each whole run that you move."
        formula: floor(moved / slopes(slope).run) * height_step
        unit: ft
        named_only: true
      reached:
        formula: "if descending then max(0, altitude - change) else altitude + change"
        unit: ft
        label: New altitude
        summary: higher or lower by that change, but not below the ground.
        named_only: true
    results:
      reflex_dc: {label: Reflex DC to hang on}
    outcomes:
      level:
        label: Stays level
        when: "driving_margin(vehicle, crew, dc, mph) < 0"
        when_text: you fail a driving check at that DC
      spills:
        when: vehicle.kind == airboat and slope == steep
        when_text: an airboat takes a steep slope
        then: {altitude: reached, reflex_dc: hang_on_dc}
        summary: >-
          You reach the new altitude. Those aboard are falling off; {{ if hang_on_dc == none }}the GM decides
          who{{ else }}each may make a DC {{ hang_on_dc }} Reflex save{{ end }}.
      changed: {then: {altitude: reached}, summary: You reach the new altitude.}
    ruling: >-
      The source has no rule for falling off. To give anyone not tied on a Reflex save, set
      `hang_on_dc`; we suggest 15.
    examples:
      climbs:
        given: {vehicle: steam_skiff, crew: able, slope: gentle, moved: 80}
        dice: [7]
        expect: {outcome: changed, altitude: 120}
      level:
        given: {vehicle: steam_skiff, crew: able, slope: brisk, moved: 80}
        dice: [16]
        expect: {outcome: level, altitude: 100}
      spills:
        given: {vehicle: sloop, crew: able, slope: steep, moved: 60, descending: true}
        dice: [12]
        expect: {outcome: spills, altitude: 40}

  avoid_capsize:
    label: Capsize check
    ref: Avoid Capsize
    text: >-
      Make a driving check at DC {{ aeronautical_tasks(avoid_capsize).dc }} in an aeronautical, or
      {{ airboat_tasks(avoid_capsize).dc }} in an airboat, or capsize.{{ if not too_few_may_roll }} Under
      half a crew always fails.{{ end }} A capsized vehicle {{ if capsizing_plummets }}plummets, and
      {{ end }}can do nothing until it is righted. The GM decides what befalls those aboard.
    summary: >-
      Fail, and the vehicle {{ if capsizing_plummets }}plummets, and {{ end }}can do nothing until it is
      righted.{{ if not too_few_may_roll }} Under half a crew always fails.{{ end }} The GM decides what
      befalls those aboard.
    named_only: true
    inputs: {<<: *helm, capsized: *capsized, plummeting: *in_free_fall}
    requires:
      upright: {when: not capsized, else: It has already capsized., when_text: the vehicle is upright}
    steps:
      dc:
        summary: >-
          {{ airboat_tasks(avoid_capsize).dc }} in an airboat, and
          {{ aeronautical_tasks(avoid_capsize).dc }} in an aeronautical.
        formula: >-
          if vehicle.kind == airboat then airboat_tasks(avoid_capsize).dc
          else aeronautical_tasks(avoid_capsize).dc
        named_only: true
      may_roll: too_few_may_roll or manning(vehicle, crew) != too_few
    outcomes:
      upright:
        when: "may_roll and driving_margin(vehicle, crew, dc, mph) >= 0"
        when_text: >-
          you pass a driving check at that DC{{ if not too_few_may_roll }}, with at least half a
          crew{{ end }}
      capsizes:
        summary: It {{ if capsizing_plummets }}plummets, and {{ end }}can do nothing until it is righted.
        then: {capsized: true, plummeting: plummeting or capsizing_plummets}
    ruling: >-
      The source defines neither the check nor capsizing. To make it a fall too, set
      `capsizing_plummets` to true. It is rolled however few are aboard, at +0 with no pilot. To
      make under half a crew fail outright, set `too_few_may_roll` to false.
    examples:
      holds: {given: {vehicle: steam_skiff, crew: able}, dice: [7], expect: {outcome: upright}}
      derelict:
        given: {vehicle: sloop, crew: able, crew.missing: 5, crew.piloted: false}
        dice: [14]
        expect: {outcome: capsizes, capsized: true}

  right_vehicle:
    label: Right a capsized vehicle
    text: Roll {{ check_die }} + the bonus at the helm against the righting DC plus the wind's, in place of a move.
    ref: Avoid Capsize
    inputs:
      <<: *helm
      capsized: {type: boolean, default: true, label: The vehicle is capsized}
      has_moved: {type: boolean, default: false, label: The vehicle has moved}
    requires:
      overturned: {when: capsized, else: It is already upright., when_text: the vehicle has capsized}
    steps:
      dc:
        summary: the {{ righting_dc }} for your crew, plus the wind's.
        formula: righting_dc(manning(vehicle, crew)) + wind_dc(mph)
        named_only: true
    results: {has_moved: {then_text: It takes the vehicle's move.}}
    then: {has_moved: true}
    outcomes:
      righted:
        when: roll(check_die) + helm_bonus(crew) >= dc
        summary: It is upright again.
        then: {capsized: false}
        when_text: "{{ check_die }} + the bonus at the helm makes the DC"
      still_capsized: {}
    examples:
      righted: {given: {vehicle: sloop, crew: able, mph: 25}, dice: [19], expect: {outcome: righted, has_moved: true}}
      too_few: {given: {vehicle: sloop, crew: veteran, crew.missing: 3}, dice: [18], expect: {outcome: still_capsized}}

  heading_after:
    label: New heading
    text: >-
      A heading is the angle between the bow and straight upwind, to the left or the right. A turn
      moves it by the angle turned.
    named_only: true
    unit: °
    inputs:
      heading: {type: degrees, min: -180, max: 180}
      angle: {type: degrees, min: -180, max: 180, label: Turn to the right}
    formula: 180 - mod(180 - heading - angle, 360)
    examples:
      past_downwind: {given: {heading: 180, angle: 45}, expect: -135}
      into_the_wind: {given: {heading: 45, angle: -45}, expect: 0}

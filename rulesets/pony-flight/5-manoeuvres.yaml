# Performing manoeuvres, and learning them.

constants:
  unpractised_steps: {value: 3, unit: step|steps, label: Harder when unpractised}
  ranks_per_manoeuvre: {value: 10, label: Flight ranks for each manoeuvre}

tables:
  highest_level:
    label: Highest manoeuvre level
    inputs:
      rank: {type: integer, min: 0, max: 100, label: Flight rank}
    rows: {0-24: 0, 25-49: 1, 50-74: 2, 75-99: 3, 100: 4}

rules:
  knows:
    label: Learned
    summary: Every flier knows the level 0 manoeuvres.
    inputs: {pony: pony, manoeuvre: flight_manoeuvre}
    formula: manoeuvre_list(manoeuvre).level == 0 or manoeuvre in pony.known
    examples:
      free: {given: {pony: hauler, manoeuvre: dive}, expect: true}

  manoeuvre_roll:
    summary: Roll Flight at the manoeuvre's MFD, {{ unpractised_steps }} harder if you have not learned it.
    ref: Flight, Air Combat and Aerial Maneuvers
    ruling: >-
      The page says only that an unpractised manoeuvre is difficult; the figure is second-hand.
      Where the MFD varies we start from {{ difficulty.normal }}, and the GM adds steps.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      weather: &weather {type: weather, default: overcast}
      harder: &harder {type: integer, default: 0, signed: true, label: Steps harder}
    steps:
      mfd: {formula: manoeuvre_list(manoeuvre).mfd otherwise difficulty.normal, label: MFD}
      unpractised: if knows(pony, manoeuvre) then 0 else unpractised_steps
    formula: flight_roll(pony, mfd, load, weather, harder + unpractised)
    examples:
      unpractised: # Normal becomes Frustrating: 70 / 4
        {given: {pony: courier, manoeuvre: cloud_cover, load: 0}, dice: [18], expect: {outcome: failure}}

  manoeuvre_move:
    summary: A manoeuvre carries you your flight speed times its move.
    inputs: {pony: pony, manoeuvre: flight_manoeuvre, load: pounds}
    unit: ft
    formula: flight_speed(pony, load) * (manoeuvre_list(manoeuvre).move otherwise 0)
    examples:
      sprint: {given: {pony: courier, manoeuvre: wind_sprint, load: 0}, expect: 90}

  height_change:
    summary: The height that a manoeuvre gains or loses.
    ruling: Second-hand. A climb improves your next move, which we take at once and in full.
    inputs:
      manoeuvre: flight_manoeuvre
      move: feet
      altitude: feet
    unit: ft
    signed: true
    modifiers:
      climb: {label: Climbing, when: manoeuvre == climb, add: floor(move / 2)}
      steep_climb: {label: Climbing steeply, when: manoeuvre == steep_climb, add: move}
      dive: {label: Diving, when: manoeuvre == dive, add: -move}
      buccaneer_blaze: {label: A Buccaneer Blaze, when: manoeuvre == buccaneer_blaze, add: blaze_end - altitude}
    examples:
      climb: {given: {manoeuvre: climb, move: 30, altitude: 0}, expect: 15}
      blaze: {given: {manoeuvre: buccaneer_blaze, move: 90, altitude: 60}, expect: -55}

  perform:
    label: Perform a manoeuvre
    summary: Spend its actions and make its roll. On a success it takes effect.
    text: >-
      Spend its actions and make its roll, with any steps that its entry or the GM adds. On a
      success you move, and its effect follows. On a failure the actions are wasted. You need the
      Flight rank for its level.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      altitude: feet
      weather: *weather
      harder: *harder
    steps:
      entry: manoeuvre_list(manoeuvre)
      move: {formula: "manoeuvre_move(pony, manoeuvre, load)", unit: ft}
      speed: {formula: "flight_speed(pony, load)", unit: ft}
      new_altitude: {formula: "altitude + height_change(manoeuvre, move, altitude)", unit: ft}
      check: manoeuvre_roll(pony, manoeuvre, load, weather, harder)
      critical: check.outcome in [critical_success, critical_failure]
    requires:
      light_enough: &light_enough {when: "not grounded(pony, load)", else: You are over your weight limit.}
      skilled: &skilled
        when: manoeuvre_list(manoeuvre).level <= highest_level(pony.rank)
        else: Your Flight rank is too low for that level.
      rolled: {when: entry.kind != passive, else: A passive manoeuvre needs no roll.}
      contrail: &contrail
        when: manoeuvre not in special_contrails or basic_contrail in pony.known
        else: Learn Basic Contrail first.
      room: &room
        when: manoeuvre != zig_zag or flight_speed(pony, load) >= zig_zag_room
        else: A Zig-Zag needs {{ zig_zag_room }} of movement.
      high_enough: {when: new_altitude >= 0, else: You would hit the ground.}
      blaze_height:
        when: manoeuvre != buccaneer_blaze or altitude in blaze_lowest..blaze_highest
        else: Start between {{ blaze_lowest }} and {{ blaze_highest }} up.
    results:
      actions: {label: Spent, unit: action|actions}
      moved: {unit: ft}
    then: {critical: critical, actions: entry.actions, moved: 0}
    outcomes:
      performed: {when: check.passed, then: {moved: move, altitude: new_altitude}}
      slipped:
        when: manoeuvre == hover
        text: You may spend an action moving instead.
        then:
          altitude: max(altitude - hover_drop, 0)
      no_burst:
        when: manoeuvre == aerial_dash
        then:
          moved: if check.outcome == critical_failure then floor(speed / 2) else speed
      fizzled: {when: manoeuvre == fantastic_filly_flash, then: {actions: 1}}
      failed: {text: The actions are wasted.}
    examples:
      dive:
        given: &aloft {pony: courier, manoeuvre: dive, load: 0, altitude: 100}
        dice: [70]
        expect: {outcome: performed, actions: 1, moved: 60, altitude: 40}
      failed_dive: {given: *aloft, dice: [71], expect: {outcome: failed, actions: 1, altitude: 100}}
      too_low: {given: {<<: *aloft, altitude: 59}, expect: {outcome: refused, unmet: [high_enough]}}
      hover: {given: {<<: *aloft, manoeuvre: hover}, dice: [71], expect: {outcome: slipped, actions: 0, altitude: 90}}
      dash: {given: {<<: *aloft, manoeuvre: aerial_dash}, dice: [36], expect: {outcome: no_burst, moved: 30}}
      fumbled_dash: {given: {<<: *aloft, manoeuvre: aerial_dash}, dice: [96], expect: {moved: 15}}
      flash:
        given: {<<: *aloft, pony: ace, manoeuvre: fantastic_filly_flash}
        dice: [37]
        expect: {outcome: fizzled, actions: 1}

  aerial_dodge:
    label: Aerial Dodge
    summary: An Aerial Dodge manoeuvre can take the place of a dodge action.
    ref: Flight, Air Combat and Aerial Maneuvers
    ruling: Tail Spin is a block, but our second-hand source lets it answer an attack in the same way.
    inputs: {pony: pony, manoeuvre: flight_manoeuvre, load: pounds, weather: *weather, harder: *harder}
    requires:
      defensive:
        when: manoeuvre_list(manoeuvre).kind in [dodge, block]
        else: That manoeuvre is not an Aerial Dodge.
      light_enough: *light_enough
      skilled: *skilled
      room: *room
    results:
      defence: {label: Defence in effect}
      moved: {unit: ft}
    outcomes:
      evading:
        when: manoeuvre_roll(pony, manoeuvre, load, weather, harder).passed
        then:
          defence: manoeuvre
          moved: manoeuvre_move(pony, manoeuvre, load)
      exposed: {text: The attack goes ahead as usual.}
    examples:
      barrel_roll:
        given: {pony: ace, manoeuvre: barrel_roll, load: 0}
        dice: [72]
        expect: {outcome: evading, defence: barrel_roll, moved: 45}
      exposed: {given: {pony: courier, manoeuvre: zig_zag, load: 0}, dice: [53], expect: {outcome: exposed}}
      not_a_dodge: {given: {pony: courier, manoeuvre: hover, load: 0}, expect: {outcome: refused, unmet: [defensive]}}

  level_cap:
    label: Cap on a level
    summary: The most manoeuvres that you may know of one level. The lower levels have no cap.
    ruling: Second-hand.
    inputs:
      level: {type: integer, min: 0}
      agility: {type: integer, min: 0}
    formula: if level < 2 then none else if level == 2 then agility else if level == 3 then floor(agility / 3) else 1
    examples:
      third: {given: {level: 3, agility: 8}, expect: 2}

  learn:
    label: Learn a manoeuvre
    summary: >-
      You may learn one for every {{ ranks_per_manoeuvre }} Flight ranks. Pass its roll unpractised;
      you have one try for each character level.
    ruling: The roll and the limit on tries are second-hand. A passive manoeuvre needs no roll.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: {type: integer, min: 0, default: 0, unit: lb}
      weather: *weather
      tries: {type: integer, min: 0, default: 0, label: Tries so far}
    steps:
      entry: manoeuvre_list(manoeuvre)
      held:
        label: Slots used
        formula: count(trick for trick in pony.known if manoeuvre_list(trick).level > 0)
      alike:
        label: Slots used at that level
        formula: count(trick for trick in pony.known if manoeuvre_list(trick).level == entry.level)
      cap: level_cap(entry.level, pony.agility)
    requires:
      new: {when: "not knows(pony, manoeuvre)", else: You know it already.}
      light_enough: *light_enough
      skilled: *skilled
      contrail: *contrail
      free_slot: {when: held < floor(pony.rank / ranks_per_manoeuvre), else: You know all that your rank allows.}
      under_cap: {when: cap == none or alike < cap, else: You know all that you can of that level.}
      tries_left: {when: tries < pony.level, else: Try again when you gain a level.}
    outcomes:
      learned:
        when: entry.kind == passive or manoeuvre_roll(pony, manoeuvre, load, weather).passed
        then:
          pony: >-
            with(pony, known = [trick for trick in flight_manoeuvre if trick in pony.known or trick == manoeuvre])
          tries: 0
      not_yet: {then: {tries: tries + 1}}
    examples:
      learned: {given: &pupil {pony: courier, manoeuvre: cloud_cover}, dice: [17], expect: {outcome: learned}}
      not_yet: {given: *pupil, dice: [18], expect: {outcome: not_yet, tries: 1}}
      out_of_tries: {given: {<<: *pupil, tries: 3}, expect: {outcome: refused, unmet: [tries_left]}}
      one_masterpiece: {given: {pony: ace, manoeuvre: sonic_rainboom}, expect: {outcome: refused, unmet: [under_cap]}}

# Performing manoeuvres, and learning them.

constants:
  unpractised_steps: {value: 3, type: steps, label: Harder when unpractised}
  ranks_per_manoeuvre: {value: 10, label: Flight ranks for each manoeuvre, named_only: true}

tables:
  highest_level:
    label: Highest manoeuvre level
    named_only: true
    inputs:
      rank: {type: integer, min: 0, max: 100, label: Flight rank}
    rows: {0-24: 0, 25-49: 1, 50-74: 2, 75-99: 3, 100: 4}

rules:
  knows:
    label: The manoeuvre is learned
    named_only: true
    summary: Every flier knows the level 0 manoeuvres.
    inputs: {pony: pony, manoeuvre: flight_manoeuvre}
    formula: manoeuvre_list(manoeuvre).level == 0 or manoeuvre in pony.known
    examples:
      free: {given: {pony: hauler, manoeuvre: dive}, expect: true}

  manoeuvre_roll:
    named_only: true
    summary: >-
      Roll Flight at the manoeuvre's MFD, {{ unpractised_steps }} harder if you have not learned it.
      Every flier knows level 0. Your rank limits the level that you can
      learn{{ if any_level_may_be_tried }}, and not what you may try{{ else }} or try{{ end }}.
    tells_of: [knows, rules.perform.requires.skilled]
    ref: Flight, Air Combat and Aerial Maneuvers
    ruling: >-
      The page says only that an unpractised manoeuvre is difficult; the figure is second-hand.
      Where the MFD varies we start from {{ difficulty.normal }}, and the GM adds steps.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      weather: &weather {type: weather, default: overcast}
      harder: &harder {type: integer, default: 0, signed: true, label: Other steps}
    steps:
      mfd:
        formula: manoeuvre_list(manoeuvre).mfd otherwise difficulty.normal
        label: MFD
        summary: the manoeuvre's, or {{ difficulty.normal }} where it varies.
        named_only: true
      unpractised:
        formula: if knows(pony, manoeuvre) then 0 else unpractised_steps
        label: Steps for practice
        summary: "{{ unpractised_steps }} harder if you have not learned it."
        named_only: true
    formula: flight_roll(pony, mfd, load, weather, harder + unpractised)
    formula_text: a {{ Flight_roll }} at that MFD, with the steps for practice and any others.
    examples:
      unpractised: # Normal becomes Frustrating: 70 / 4
        {given: {pony: courier, manoeuvre: cloud_cover, load: 0}, dice: [18], expect: {outcome: failure}}

  listed_steps:
    label: Steps from the list
    named_only: true
    summary: The steps that a manoeuvre's entry adds to its roll, and those for flying upside down.
    leaves_out: [listed_steps, inverted_steps, cloudbuck_steps, toss_weight, boom_steps]
    inputs:
      manoeuvre: flight_manoeuvre
      inverted: &inverted {type: boolean, default: false, label: You are upside down}
      diving: &diving {type: boolean, default: false}
      doublings: &doublings {type: integer, min: 0, default: 0, label: Doublings of your size}
      outweighed: &outweighed {type: pounds, default: 0, label: Foe's extra weight}
    unit: step|steps
    signed: true
    modifiers:
      inverted: {label: Upside down, when: inverted and manoeuvre != upside_down, add: inverted_steps}
      cloudbuck: {label: Bucking a cloud, when: manoeuvre == cloudbuck, add: cloudbuck_steps * doublings}
      seismic_toss: {label: Tossing a foe, when: manoeuvre == seismic_toss, add: floor(outweighed / toss_weight)}
      boom: {label: A diving boom, when: "diving and manoeuvre in [sonic_rainboom, sonic_radboom]", add: -boom_steps}
    examples:
      big_cloud: {given: {manoeuvre: cloudbuck, doublings: 2, inverted: true}, expect: 3}
      heavy_foe: {given: {manoeuvre: seismic_toss, outweighed: 250}, expect: 2}
      diving_boom: {given: {manoeuvre: sonic_rainboom, diving: true}, expect: -1}

  manoeuvre_move:
    named_only: true
    summary: >-
      A manoeuvre carries you your {{ flight_speed }} times its move. A Super Speed Strut goes by
      {{ ground_speed }}.
    leaves_out: [strut_multiple]
    inputs: {pony: pony, manoeuvre: flight_manoeuvre, load: pounds}
    unit: ft
    formula: >-
      if manoeuvre == super_speed_strut then strut_multiple * ground_speed(pony, load)
      else flight_speed(pony, load) * (manoeuvre_list(manoeuvre).move otherwise 0)
    examples:
      sprint: {given: {pony: courier, manoeuvre: wind_sprint, load: 0}, expect: 90}
      strut: {given: {pony: ace, manoeuvre: super_speed_strut, load: 0}, expect: 60}

  height_change:
    named_only: true
    summary: The height that a manoeuvre gains or loses.
    leaves_out: [height_change, blaze_end]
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

  defence_after:
    label: Next defence
    named_only: true
    summary: A new Aerial Dodge replaces the last, but a Zig-Zag is kept beside it.
    inputs:
      manoeuvre: flight_manoeuvre
      defence: {type: optional flight_manoeuvre, label: Defence in effect}
    steps:
      defensive: {formula: "manoeuvre_list(manoeuvre).kind in [dodge, block]", label: The manoeuvre is defensive}
    formula: if not defensive then defence else if manoeuvre == zig_zag then defence otherwise manoeuvre else manoeuvre
    examples:
      after_a_dive: {given: {manoeuvre: dive, defence: juke}, expect: juke}
      after_a_zig_zag: {given: {manoeuvre: zig_zag, defence: juke}, expect: juke}
      after_a_roll: {given: {manoeuvre: barrel_roll, defence: juke}, expect: barrel_roll}

  perform:
    label: Perform a manoeuvre
    summary: Spend its actions and make its roll. On a success it takes effect; on a failure the actions are wasted.
    text: >-
      Spend its actions and make its roll, with any steps that its entry or the GM adds. On a success
      you move, and its effect follows. On a failure the actions are wasted.
    leaves_out: [any_level_may_be_tried, special_contrails]
    ruling: >-
      {{ if any_level_may_be_tried }}The page makes an unpractised manoeuvre hard and does not forbid
      it, so anyone may try one of any level. A beginner could not otherwise Hover.{{ end }}
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      altitude: feet
      weather: *weather
      harder: *harder
      defence: &defence {type: optional flight_manoeuvre, label: Defence in effect}
      reroll_banked: &reroll_banked {type: boolean, default: false, label: A Zig-Zag reroll is in hand}
      inverted: *inverted
      diving: *diving
      doublings: *doublings
      outweighed: *outweighed
    steps:
      entry: manoeuvre_list(manoeuvre)
      move: {formula: "manoeuvre_move(pony, manoeuvre, load)", unit: ft}
      speed: {formula: "flight_speed(pony, load)", unit: ft}
      new_altitude:
        formula: "altitude + height_change(manoeuvre, move, altitude)"
        summary: your altitude after the manoeuvre's {{ height_change }}.
        unit: ft
        named_only: true
      listed: {formula: "listed_steps(manoeuvre, inverted, diving, doublings, outweighed)", label: Steps from the list}
      check:
        formula: manoeuvre_roll(pony, manoeuvre, load, weather, harder + listed)
        summary: your {{ manoeuvre_roll }}, with the {{ listed_steps }} and any that the GM adds.
        named_only: true
      critical:
        label: The roll is critical
        formula: check.outcome in [critical_success, critical_failure]
    requires:
      light_enough: &light_enough
        when: "not grounded(pony, load)"
        else: Your load is too heavy to fly with.
        when_text: your load does not ground you
      skilled: &skilled
        leaves_out: [any_level_may_be_tried]
        when: any_level_may_be_tried or manoeuvre_list(manoeuvre).level <= highest_level(pony.rank)
        else: Your Flight rank is too low for that level.
        when_text: your rank allows the manoeuvre's level
      rolled:
        when: entry.kind != passive
        else: A passive manoeuvre needs no roll.
        when_text: the manoeuvre is not passive
      contrail: &contrail
        when: manoeuvre not in special_contrails or basic_contrail in pony.known
        else: Learn Basic Contrail first.
        when_text: "you know Basic Contrail before you try one of these: {{ special_contrails }}"
      room: &room
        when: manoeuvre != zig_zag or flight_speed(pony, load) >= zig_zag_room
        else: A Zig-Zag needs {{ zig_zag_room }} of movement.
        when_text: for a Zig-Zag, your {{ flight_speed }} is at least {{ zig_zag_room }}
      high_enough:
        when: new_altitude >= 0
        else: You would hit the ground.
        when_text: you stay above the ground
      blaze_height:
        when: manoeuvre != buccaneer_blaze or altitude in blaze_lowest..blaze_highest
        else: Start between {{ blaze_lowest }} and {{ blaze_highest }} up.
        when_text: a Buccaneer Blaze starts between {{ blaze_lowest }} and {{ blaze_highest }} up
    results:
      actions: {label: Actions spent, unit: action|actions, then_text: Spend the manoeuvre's actions.}
      moved: {unit: ft, then_text: "", label: Distance moved}
      succeeded: {label: The manoeuvre was performed, then_text: ""}
      critical: {then_text: ""}
    then: {critical: critical, actions: entry.actions, moved: 0, succeeded: check.passed}
    outcomes:
      performed:
        when: check.passed
        when_text: the roll succeeds
        summary: You make its move, and its effect follows.
        then:
          moved: move
          altitude: new_altitude
          inverted: inverted or manoeuvre == upside_down
          <<: &defending
            defence: defence_after(manoeuvre, defence)
            reroll_banked: reroll_banked or defence == zig_zag or manoeuvre == zig_zag
      slipped:
        when: manoeuvre == hover
        when_text: you fail a Hover
        summary: You drop {{ hover_drop }}, or spend an action moving.
        then:
          altitude: max(altitude - hover_drop, 0)
      no_burst:
        when: manoeuvre == aerial_dash
        when_text: you fail an Aerial Dash
        summary: You move your {{ flight_speed }}, or half of it on a critical failure.
        then:
          moved: if check.outcome == critical_failure then floor(speed / 2) else speed
      fizzled:
        when: manoeuvre == fantastic_filly_flash
        when_text: you fail a Fantastic Filly Flash
        then: {actions: 1}
        summary: It costs an action.
      failed: {summary: The actions are wasted.}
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
      beginner_hovers: # Normal becomes Frustrating: 35 / 4
        given: {<<: *aloft, pony: hauler, manoeuvre: hover}
        dice: [8]
        expect: {outcome: performed, altitude: 100}
      juke: {given: {<<: *aloft, pony: ace, manoeuvre: juke}, dice: [95], expect: {defence: juke}}
      strut: {given: {<<: *aloft, pony: ace, manoeuvre: super_speed_strut}, dice: [14], expect: {moved: 60}}
      inverted_dive: {given: {<<: *aloft, inverted: true}, dice: [53], expect: {outcome: failed, succeeded: false}}

  aerial_dodge:
    label: Aerial Dodge
    summary: An Aerial Dodge manoeuvre can take the place of a dodge action.
    leaves_out: [any_level_may_be_tried]
    ref: Flight, Air Combat and Aerial Maneuvers
    ruling: Tail Spin is a block, but our second-hand source lets it answer an attack in the same way.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      weather: *weather
      harder: *harder
      defence: *defence
      reroll_banked: *reroll_banked
      inverted: *inverted
    requires:
      defensive:
        when: manoeuvre_list(manoeuvre).kind in [dodge, block]
        else: That manoeuvre is not an Aerial Dodge.
        when_text: the manoeuvre is an Aerial Dodge or Block
      light_enough: *light_enough
      skilled: *skilled
      room: *room
    results:
      defence: {label: Defence in effect}
      moved: {unit: ft, label: Distance moved}
      actions: {label: Actions spent, unit: action|actions, then_text: Spend the manoeuvre's actions.}
    then: {actions: manoeuvre_list(manoeuvre).actions}
    outcomes:
      evading:
        when: manoeuvre_roll(pony, manoeuvre, load, weather, harder + listed_steps(manoeuvre, inverted)).passed
        when_text: you pass its {{ manoeuvre_roll }}
        summary: You make its move, and keep it as your defence.
        then:
          <<: *defending
          moved: manoeuvre_move(pony, manoeuvre, load)
      exposed: {text: The attack goes ahead as usual.}
    examples:
      barrel_roll:
        given: {pony: ace, manoeuvre: barrel_roll, load: 0}
        dice: [72]
        expect: {outcome: evading, defence: barrel_roll, moved: 45}
      exposed: {given: {pony: courier, manoeuvre: zig_zag, load: 0}, dice: [53], expect: {outcome: exposed}}
      not_a_dodge: {given: {pony: courier, manoeuvre: hover, load: 0}, expect: {outcome: refused, unmet: [defensive]}}
      keeps_a_zig_zag:
        given: &weaving {pony: ace, manoeuvre: juke, load: 0, defence: zig_zag}
        dice: [96]
        expect: {outcome: exposed, defence: zig_zag, actions: 1}
      banks_a_zig_zag: {given: *weaving, dice: [95], expect: {defence: juke, reroll_banked: true}}

  level_cap:
    label: Cap on a level
    named_only: true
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
    leaves_out: [special_contrails]
    ruling: The roll and the limit on tries are second-hand. A passive manoeuvre needs no roll.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: {type: pounds, default: 0}
      weather: *weather
      tries: {type: integer, min: 0, default: 0, label: Tries so far}
    steps:
      entry: manoeuvre_list(manoeuvre)
      held:
        label: Slots used
        formula: count(trick for trick in pony.known if manoeuvre_list(trick).level > 0)
        summary: the manoeuvres above level 0 that you know.
        named_only: true
      alike:
        label: Slots used at that level
        formula: count(trick for trick in pony.known if manoeuvre_list(trick).level == entry.level)
        summary: those of this manoeuvre's level.
        named_only: true
      cap: level_cap(entry.level, pony.agility)
    requires:
      new:
        when: "not knows(pony, manoeuvre)"
        else: You know it already.
        when_text: you do not know it yet
      light_enough: *light_enough
      skilled:
        when: manoeuvre_list(manoeuvre).level <= highest_level(pony.rank)
        else: Your Flight rank is too low for that level.
        when_text: your rank allows its level
      contrail: *contrail
      free_slot:
        when: held < floor(pony.rank / ranks_per_manoeuvre)
        else: You know all that your rank allows.
        when_text: you know fewer than one for every {{ ranks_per_manoeuvre }} ranks
      under_cap:
        when: cap == none or alike < cap
        else: You know all that you can of that level.
        when_text: you are under the {{ level_cap }}
      tries_left:
        when: tries < pony.level
        else: Try again when you gain a level.
        when_text: you have made fewer tries than your level
    outcomes:
      learned:
        when: entry.kind == passive or manoeuvre_roll(pony, manoeuvre, load, weather).passed
        when_text: it is passive, or you pass its {{ manoeuvre_roll }}
        summary: You know the manoeuvre, and your tries start again from 0.
        then:
          pony: >-
            with(pony, known = [trick for trick in flight_manoeuvre if trick in pony.known or trick == manoeuvre])
          tries: 0
      not_yet: {then: {tries: tries + 1}, summary: That is one more try.}
    examples:
      learned: {given: &pupil {pony: courier, manoeuvre: cloud_cover}, dice: [17], expect: {outcome: learned}}
      not_yet: {given: *pupil, dice: [18], expect: {outcome: not_yet, tries: 1}}
      out_of_tries: {given: {<<: *pupil, tries: 3}, expect: {outcome: refused, unmet: [tries_left]}}
      one_masterpiece: {given: {pony: ace, manoeuvre: sonic_rainboom}, expect: {outcome: refused, unmet: [under_cap]}}
      beginner: {given: {pony: hauler, manoeuvre: hover}, expect: {unmet: [skilled]}}

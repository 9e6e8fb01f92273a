# The Fly skill: one table of tasks, one check, and what each task leads to.

enums:
  fly_task:
    with_the_flow:
      label: Go with the flow
      summary: Before you act, drift {{ drift_share }} × the wind's speed.
      tells_of: [wind_drift]
    fly_slowly:
      summary: Move less than {{ slow_limit }} and less than half your speed.
      tells_of: [least_flight]
    avoid_falling_damage:
      summary: >-
        {{ if breakable_falls == [dropped] }}Not after a failed check, a collision or a
        plummet.{{ else }}{{ if breakable_falls == [] }}No fall allows it.{{ else }}Only after:
        {{ breakable_falls }}.{{ end }}{{ end }}
    hover: {summary: "Stay put, then leave in any direction."}
    climb_steeply:
      tells_of: [rules.climb.steps.steep]
      summary: "Rise more than you advance, for the rest of the turn."
    dive_fast:
      summary: >-
        Descend more than your speed, up to half your free fall{{ if not drag_limits_dives }} without
        drag{{ end }}.
      tells_of: [rules.dive.steps.limit]
    stop_plummet: {label: Stop a plummet, summary: The only movement open to you while plummeting.}
    move_while_checked:
      summary: >-
        {{ if downwind_is_free }}Go any way but downwind.{{ else }}Check to move, even downwind.{{ end }}
    resist_blowing: {label: Resist being blown away, summary: Check each round aloft.}
    survive_collision:
      label: Recover from a collision
      summary: Wings only, against your size or larger. Fail and you plummet.
      tells_of: [collide]

constants:
  plummet_margin: {value: 5, label: Failure that starts a plummet}
  slow_limit: {value: 30, unit: ft}
  extra_turn_dc: {value: 10, signed: true}
  extra_turn_cost: {value: 5, unit: ft}
  squeeze_room: {value: 2, label: Spaces needed to fly freely}
  squeeze_cost: {value: 2, label: Movement multiplier when squeezing}
  squeeze_penalty: {value: -4, signed: true}
  run_multiplier: 3
  light_run_multiplier: 4
  run_on_dc: {value: 10, label: DC to keep running}
  run_rest: {value: 10, unit: round|rounds, label: Rest after running}
  damage_dc: {value: 10, label: Base DC when hit}
  drop_step: {value: 10, type: feet, label: Drop when hit}
  drop_margin: {value: 5, min: 1, label: Points of failure for each drop}
  # Rulings
  failure_drop: {value: 0, type: feet, label: Drop after a failed manoeuvre}
  extra_turns_add_up:
    value: false
    label: Each extra turn is harder than the last
    otherwise: All extra turns are equally hard.
  drag_limits_dives:
    value: true
    label: High drag shortens a fast dive
    otherwise: A dive is limited by the free fall of a creature without wings.
  dc_per_damage: {value: 1, label: DC for each point of damage}
  hits_can_plummet:
    value: false
    label: A hit can start a plummet
    otherwise: A hit costs height, and never starts a plummet.

tables:
  fly_tasks:
    ref: Fly Skill
    named_only: true
    inputs: {task: fly_task}
    columns: {dc: integer, action: action}
    rows:
      with_the_flow: {dc: 0, action: no_action}
      fly_slowly: {dc: 10, action: no_action}
      avoid_falling_damage: {dc: 10, action: no_action}
      hover: {dc: 15, action: no_action}
      climb_steeply: {dc: 20, action: no_action}
      dive_fast: {dc: 20, action: no_action}
      stop_plummet: {dc: 20, action: full_round}
      move_while_checked: {dc: 20, action: no_action}
      resist_blowing: {dc: 25, action: no_action}
      survive_collision: {dc: 25, action: no_action}

  turns:
    ref: Turn
    text: >-
      One turn a move action; a DC of 0 needs no check. Each further turn costs {{ extra_turn_cost }} and
      is at {{ extra_turn_dc }} DC{{ if extra_turns_add_up }} for each turn before it{{ end }}.
    tells_of: [rules.turn.steps.dc]
    named_only: true
    inputs:
      angle: &angle {type: degrees, min: 0, max: 180} # `*angle` below repeats this
    columns:
      dc: integer
      cost: feet
    rows:
      0-45: {dc: 0, cost: 0}
      46-90: {dc: 15, cost: 0}
      91-135: {dc: 15, cost: 0}
      136-180: {dc: 20, cost: 0}
    ruling: >-
      The source's table gives the highest DC to the last two rows, and its text only to the last. We
      follow the text, as the base game does. For the table, raise the third DC in `turns`. The source
      leaves out the angle that ends the first row, which we make free. The base game charges movement
      for a first turn too. For that, fill in the costs in `turns`.

rules:
  fly_margin:
    label: Margin on a Fly check
    text: How far {{ check_die }} + Fly beats the DC plus the wind's, with {{ squeeze_penalty }} if you are squeezing.
    named_only: true
    signed: true
    inputs:
      fly: &fly {type: integer, signed: true, label: Fly skill}
      dc: integer
      mph: &mph {type: miles_an_hour, default: 0, label: Wind}
      squeezing: &squeezed {type: boolean, default: false, label: You are squeezing}
    steps:
      penalty: {formula: if squeezing then squeeze_penalty else 0, signed: true, label: Penalty for squeezing}
    formula: roll(check_die) + fly + penalty - (dc + wind_dc(mph))
    examples:
      squeezed_in_wind: {given: {fly: 6, dc: 15, mph: 25, squeezing: true}, dice: [12], expect: -3}

  fly_check:
    ref: Fly Skill
    summary: >-
      Roll {{ check_die }} + Fly against the DC plus the wind's. Fail, and the manoeuvre does not
      happen{{ if failure_drop > 0 }}; a failed hover, slow flight, turn, climb or dive also drops you
      {{ failure_drop }}{{ end }}. On wings, fail by {{ plummet_margin }} or more and you plummet.
    tells_of: [fly_margin]
    named_only: true
    inputs: {flyer: flyer, dc: integer, mph: *mph, squeezing: *squeezed, plummeting: &in_free_fall {type: boolean, default: false, label: You are plummeting}}
    steps:
      margin:
        summary: "{{ check_die }} + Fly, less the DC with the wind's added; {{ squeeze_penalty }} if you are squeezing."
        tells_of: [fly_margin]
        formula: "fly_margin(flyer.fly, dc, mph, squeezing)"
        signed: true
        named_only: true
    outcomes:
      success: {when: margin >= 0, when_text: you make the DC}
      plummet:
        when: flyer.winged and margin <= -plummet_margin
        when_text: you fail by {{ plummet_margin }} or more, on wings
        summary: You start to fall.
        then: {plummeting: true}
      failure: {text: The manoeuvre does not happen.}
    ruling: >-
      The source gives no result for a near miss, or for a flyer without wings. We let the manoeuvre
      fail and no more. To cost height as well, set `failure_drop` to 10.
    examples:
      exactly: {given: {flyer: griffon, dc: 15}, dice: [9], expect: {outcome: success}}
      by_four: {given: {flyer: griffon, dc: 15}, dice: [5], expect: {outcome: failure}}
      by_five: {given: {flyer: griffon, dc: 15}, dice: [4], expect: {outcome: plummet}}
      no_wings: {given: {flyer: wizard, dc: 20}, dice: [1], expect: {outcome: failure}}

  start_move:
    label: Start a move
    text: Each move action brings fresh movement and a fresh first turn. Freedom to climb ends with your turn.
    inputs:
      second_move: {type: boolean, default: false, label: Any freedom to climb carries over, text: It does on your second move of a turn.}
      climbing_freely: {type: boolean, default: false, label: You are free to climb}
      turns_made: {type: integer, default: 0, min: 0, label: Turns made in this move}
      plummeting: *in_free_fall
      climbed: &climbed {type: feet, default: 0, label: Cost of earlier climbs}
    results:
      turns_made: {label: Turns made in this move}
    outcomes:
      ready:
        summary: You have fresh movement and a fresh first turn. Freedom to climb lasts only into a second move.
        then: {turns_made: 0, climbing_freely: climbing_freely and second_move, second_move: false, climbed: 0}
    examples:
      new_turn: {given: {climbing_freely: true}, expect: {outcome: ready, turns_made: 0, climbing_freely: false}}
      same_turn: {given: {climbing_freely: true, second_move: true}, expect: {climbing_freely: true}}

  go_with_the_flow:
    ref: With the Flow
    text: >-
      At the start of your turn, before any action, you may check Fly at
      DC {{ fly_tasks(with_the_flow).dc }} to let the wind carry you.
    inputs:
      <<: &aloft {flyer: flyer, mph: *mph, squeezing: *squeezed, plummeting: *in_free_fall}
      altitude: &altitude {type: feet, default: 100}
      hovered: &hovering {type: boolean, default: false, label: You are hovering}
    requires:
      flying: &flying {when: not plummeting, else: You are plummeting.}
    steps:
      check:
        label: Fly check
        summary: at DC {{ fly_tasks(with_the_flow).dc }}.
        formula: fly_check(flyer, fly_tasks(with_the_flow).dc, mph, squeezing).outcome
        named_only: true
    results:
      drift: {label: Drift downwind, unit: ft}
    outcomes:
      drifts:
        when: check == success
        when_text: you pass
        summary: The wind carries you by its {{ wind_drift }}.
        then: {drift: wind_drift(mph)}
      plummets: &plummets
        when: check == plummet
        when_text: the check makes you plummet
        summary: You start to fall.
        then: {plummeting: true, hovered: false}
      failed: {}
    examples:
      drifts: {given: {flyer: griffon, mph: 40}, dice: [1], expect: {outcome: drifts, drift: 15}}
      failed: {given: {flyer: manticore, mph: 40}, dice: [3], expect: {outcome: failed}}
      plummets: {given: {flyer: manticore, mph: 40}, dice: [2], expect: {outcome: plummets}}

  stay_aloft:
    label: Hover or fly slowly
    ref: Fly Skill; Hover
    text: >-
      If you cover less than {{ slow_limit }} and less than half your speed this turn, check Fly at DC
      {{ fly_tasks(fly_slowly).dc }}; to stay put is to hover, at DC {{ fly_tasks(hover).dc }}. Fail, and
      you {{ if failure_drop > 0 }}drop {{ failure_drop }} and {{ end }}must move that minimum or land. If
      you can do neither, you plummet.
    summary: >-
      Fail, and you {{ if failure_drop > 0 }}drop {{ failure_drop }} and {{ end }}must move on or land. If
      you can do neither, you plummet.
    inputs:
      <<: *aloft # the inputs marked `&aloft` above, and then these
      distance: {type: feet, label: Distance moved}
      way_out: {type: boolean, default: true, label: You can move on or land}
      altitude: *altitude
      hovered: *hovering
    requires: {flying: *flying}
    steps:
      minimum: {unit: ft, formula: least_flight(flyer)}
      dc:
        summary: "{{ fly_tasks(hover).dc }} to stay put, and otherwise {{ fly_tasks(fly_slowly).dc }}."
        formula: if distance == 0 then fly_tasks(hover).dc else fly_tasks(fly_slowly).dc
        named_only: true
      check:
        label: Fly check
        summary: made if you cover less than {{ slow_limit }} and less than half your speed.
        formula: if distance < minimum then fly_check(flyer, dc, mph, squeezing).outcome else success
        named_only: true
    results:
      hovered:
        then_text: If you stay put and pass, you may leave in any direction.
        tells_of: [rules.turn.steps.dc]
        leaves_out: [extra_turns_add_up, extra_turn_dc]
    then: {hovered: distance == 0 and check == success}
    outcomes:
      aloft: {when: check == success, when_text: "you pass, or need no check"}
      plummets:
        when: check == plummet or not way_out
        when_text: the check makes you plummet, or you can neither move on nor land
        summary: You start to fall.
        then: {plummeting: true}
      failed:
        text: Move your minimum or land.{{ if failure_drop > 0 }} You drop {{ failure_drop }}.{{ end }}
        then: &sink
          altitude: if failure_drop > 0 then max(0, altitude - failure_drop) else altitude
    ruling: After a near miss you must move on or land. If you can do neither, you plummet.
    examples:
      fast_enough: {given: {flyer: manticore, distance: 25}, expect: {outcome: aloft}}
      slowly: {given: {flyer: griffon, distance: 25}, dice: [4], expect: {outcome: aloft}}
      hovers: {given: {flyer: griffon, distance: 0}, dice: [9], expect: {hovered: true}}
      failed: {given: {flyer: griffon, distance: 0}, dice: [8], expect: {outcome: failed}}
      cornered:
        given: {flyer: wizard, distance: 0, way_out: false}
        dice: [5]
        expect: {outcome: plummets}

  turn:
    ref: Turn
    text: >-
      Turn during a move action, with a Fly check at the DC for the angle. Straight after hovering you need
      no check. Fail, and you{{ if failure_drop > 0 }} drop {{ failure_drop }} and{{ end }} fly straight
      on.
    leaves_out: [extra_turns_add_up, extra_turn_dc, extra_turn_cost]
    inputs:
      <<: *aloft
      angle: *angle
      turns_made: {type: integer, default: 0, min: 0, label: Turns made in this move}
      hovered: *hovering
      altitude: *altitude
    requires: {flying: *flying}
    steps:
      extras:
        label: Extra turns counted
        formula: if extra_turns_add_up then turns_made else min(turns_made, 1)
      dc:
        summary: >-
          that for the angle, at {{ extra_turn_dc }} {{ if extra_turns_add_up }}for each earlier turn in
          this move{{ else }}after the first turn of a move{{ end }}. It is 0 straight after hovering.
        formula: if hovered then 0 else turns(angle).dc + extras * extra_turn_dc
        named_only: true
      check:
        label: Fly check
        summary: made if the DC is over 0.
        formula: if dc > 0 then fly_check(flyer, dc, mph, squeezing).outcome else success
        named_only: true
    results:
      cost:
        label: Movement spent
        unit: ft
        then_text: Each turn after the first of a move costs {{ extra_turn_cost }}, on top of any cost for its angle.
      turns_made: {then_text: ""}
      hovered: {then_text: ""}
    then:
      cost: turns(angle).cost + (if turns_made > 0 then extra_turn_cost else 0)
      turns_made: turns_made + 1
      hovered: false
    outcomes:
      turned: {when: check == success, when_text: "you pass, or need no check", summary: You take the new heading.}
      plummets:
        when: check == plummet
        when_text: the check makes you plummet
        summary: You start to fall.
        then: {plummeting: true}
      failed:
        then: *sink
        summary: You fly straight on.{{ if failure_drop > 0 }} You drop {{ failure_drop }}.{{ end }}
    ruling: >-
      A third turn is no harder than a second. To add {{ extra_turn_dc }} each time, set
      `extra_turns_add_up` to true.
    examples:
      gentle: {given: {flyer: griffon, angle: 45}, expect: {outcome: turned, cost: 0}}
      from_a_hover: {given: {flyer: griffon, angle: 180, hovered: true}, expect: {outcome: turned}}
      third_turn:
        given: {flyer: griffon, angle: 90, turns_made: 2}
        dice: [19]
        expect: {outcome: turned, cost: 5, turns_made: 3}
      failed: {given: {flyer: griffon, angle: 180}, dice: [13], expect: {outcome: failed}}
      plummets: {given: {flyer: griffon, angle: 135}, dice: [4], expect: {outcome: plummets}}

  climb:
    ref: Ascend
    summary: Rising costs movement, as advancing does. No check while you advance as far as you rise.
    text: >-
      In one move action, rising costs as much movement as going forward. To rise more than you advance,
      even straight up, takes one check at DC {{ fly_tasks(climb_steeply).dc }}, which holds for the rest
      of your turn.
    leaves_out: [failure_drop, squeeze_cost]
    inputs:
      <<: *aloft
      rise: feet
      forward: {type: feet, default: 0, label: Distance forward}
      climbing_freely: {type: boolean, default: false, label: You are free to climb}
      altitude: *altitude
      hovered: *hovering
      climbed: *climbed
      extra_movement: &spurred {type: feet, default: 0, label: Extra speed from a spur}
    requires:
      flying: *flying
      movement:
        when: climbed + cost <= flyer.speed + extra_movement
        else: That is farther than one move, with any climb since the move started.
        when_text: all the climbs of one move cost no more than your speed
    steps:
      cost:
        summary: what you advance plus what you rise, × {{ squeeze_cost }} if you are squeezing.
        formula: (forward + rise) * (if squeezing then squeeze_cost else 1)
        unit: ft
        named_only: true
      steep:
        label: The climb is steep
        summary: you rise more than you advance, and have not passed this check this turn.
        formula: rise > forward and not climbing_freely
        named_only: true
      dc: fly_tasks(climb_steeply).dc
      check:
        label: Fly check
        summary: at DC {{ fly_tasks(climb_steeply).dc }}, if the climb is steep.
        formula: if steep then fly_check(flyer, dc, mph, squeezing).outcome else success
        named_only: true
    results: {climbed: {then_text: ""}}
    then: {climbed: climbed + cost}
    outcomes:
      climbs:
        when: check == success
        when_text: you pass, or need no check
        summary: You gain the height. One check holds for the rest of your turn.
        then: {altitude: altitude + rise, climbing_freely: climbing_freely or steep, hovered: false}
      plummets: *plummets
      failed: {then: *sink, summary: "You gain no height.{{ if failure_drop > 0 }} You drop {{ failure_drop }}.{{ end }}"}
    examples:
      gently: {given: {flyer: griffon, rise: 40, forward: 40}, expect: {altitude: 140}}
      straight_up:
        given: {flyer: griffon, rise: 80}
        dice: [14]
        expect: {outcome: climbs, altitude: 180, climbing_freely: true}
      failed: {given: {flyer: griffon, rise: 80}, dice: [10], expect: {outcome: failed}}
      plummets: {given: {flyer: griffon, rise: 80}, dice: [9], expect: {outcome: plummets}}
      too_far: {given: {flyer: griffon, rise: 45, forward: 40}, expect: {unmet: [movement]}}
      second_climb: {given: {flyer: griffon, rise: 10, forward: 10, climbed: 70}, expect: {unmet: [movement]}}
      spurred: {given: {flyer: griffon, rise: 45, forward: 45, extra_movement: 10}, expect: {outcome: climbs}}
      ends_a_hover: {given: {flyer: griffon, rise: 5, forward: 5, hovered: true}, expect: {hovered: false}}
      takes_off: {given: {flyer: griffon, rise: 40, forward: 40, altitude: 0}, expect: {altitude: 40}}

  dive:
    ref: Dive
    summary: >-
      Descend up to your speed each move, at no cost. Fail a faster dive by {{ plummet_margin }} and you
      plummet, wings or not.
    text: >-
      Going down is free, and may be spread through a move action as you like. To descend more than your
      speed, up to half your free fall{{ if not drag_limits_dives }} without drag{{ end }}, check Fly at DC
      {{ fly_tasks(dive_fast).dc }}. Fail by {{ plummet_margin }} or more and you plummet, wings or not,
      and your turn ends.
    leaves_out: [failure_drop, drag_limits_dives]
    inputs:
      <<: *aloft
      descent: feet
      altitude: *altitude
      hovered: *hovering
    requires:
      flying: *flying
      within_limit:
        when: descent <= limit
        else: You cannot dive so far in one move.
        when_text: you descend no more than the limit
      above_ground: {when: descent <= altitude, else: The ground is nearer than that., when_text: you stay above the ground}
    steps:
      fall: {formula: "free_fall(flyer.size, flyer.high_drag and drag_limits_dives)", unit: ft}
      limit:
        summary: >-
          your speed or half your free fall{{ if not drag_limits_dives }} without drag{{ end }}, whichever
          is more.
        formula: "max(flyer.speed, fall / 2)"
        unit: ft
        named_only: true
      dc: fly_tasks(dive_fast).dc
      margin:
        summary: >-
          that of a Fly check at DC {{ fly_tasks(dive_fast).dc }}, made if you descend more than your
          speed.
        formula: if descent > flyer.speed then fly_margin(flyer.fly, dc, mph, squeezing) else 0
        named_only: true
    outcomes:
      dives:
        when: margin >= 0
        when_text: you pass, or need no check
        summary: You lose the height.
        then: {altitude: altitude - descent, hovered: false}
      plummets:
        when: margin <= -plummet_margin
        when_text: you fail by {{ plummet_margin }} or more
        summary: You start to fall, and your turn ends.
        then: {plummeting: true, hovered: false}
      failed: {then: *sink, summary: "You do not dive.{{ if failure_drop > 0 }} You drop {{ failure_drop }}.{{ end }}"}
    ruling: >-
      The limit is never less than your speed, since the check should not make things worse. To
      reckon it from the fall of a creature without wings, set `drag_limits_dives` to false.
    examples:
      gently: {given: {flyer: griffon, descent: 80}, expect: {outcome: dives, altitude: 20}}
      fast: {given: {flyer: griffon, descent: 150, altitude: 200}, dice: [14], expect: {altitude: 50}}
      failed: {given: {flyer: wizard, descent: 90}, dice: [7], expect: {outcome: failed}}
      plummets: {given: {flyer: wizard, descent: 90}, dice: [6], expect: {outcome: plummets}}
      too_far: {given: {flyer: griffon, descent: 155, altitude: 200}, expect: {unmet: [within_limit]}}
      ends_a_hover: {given: {flyer: griffon, descent: 5, hovered: true}, expect: {hovered: false}}

  run:
    ref: Running while flying
    summary: >-
      Natural flyers, full-round: {{ run_multiplier }} × speed in a
      line{{ if light_run_multiplier != run_multiplier }} ({{ light_run_multiplier }} × if lightly
      loaded){{ end }}, for Constitution rounds. It provokes, and costs Dexterity to AC without Run.
    text: >-
      A natural flyer may spend a full round to fly {{ run_multiplier }} × its speed in a straight
      line{{ if light_run_multiplier != run_multiplier }}, or {{ light_run_multiplier }} × with a light
      load{{ end }}. That provokes attacks of opportunity and, without the Run feat, costs its Dexterity
      bonus to AC. It can keep this up for as many rounds as its Constitution score. After that it makes a
      Constitution check each round, at DC {{ run_on_dc }} plus the checks already made; on a failure it
      must rest for {{ run_rest }}.
    leaves_out: [squeeze_cost, run_on_dc, run_rest]
    inputs:
      flyer: flyer
      light_load: {type: boolean, default: true, label: You are lightly loaded}
      run_feat: {type: boolean, default: false, label: You have the Run feat}
      rounds_run: {type: integer, default: 0, min: 0}
      plummeting: *in_free_fall
      squeezing: *squeezed
      altitude: *altitude
      hovered: *hovering
      extra_movement: *spurred
    requires:
      flying: *flying
      natural: {when: flyer.natural, else: Only a natural flyer can run., when_text: you are a natural flyer}
    steps:
      overtime:
        formula: rounds_run - flyer.constitution
        label: Rounds past your limit
        summary: the rounds that you have run, less your Constitution score.
        named_only: true
      stamina: {formula: floor((flyer.constitution - 10) / 2), label: Constitution modifier}
      multiplier: if light_load then light_run_multiplier else run_multiplier
      pace:
        summary: "{{ run_multiplier }} × your speed with any spur, or {{ light_run_multiplier }} × with a light load."
        formula: multiplier * (flyer.speed + extra_movement)
        unit: ft
        named_only: true
    results:
      distance: {label: Distance forward, unit: ft}
      keeps_dexterity: {label: Keeps Dexterity bonus to AC}
      rest: {unit: round|rounds}
    outcomes:
      runs:
        when: overtime < 0 or roll(check_die) + stamina >= run_on_dc + overtime
        when_text: >-
          you are within your limit, or make a Constitution check at DC {{ run_on_dc }} plus the rounds
          past it
        summary: >-
          Spend the full round to fly your pace in a straight line, ÷ {{ squeeze_cost }} if you are squeezing.
          That provokes, and without the Run feat you lose your Dexterity bonus to AC.
        then:
          distance: if squeezing then floor(pace / squeeze_cost) else pace
          keeps_dexterity: run_feat
          rounds_run: rounds_run + 1
          hovered: false
      winded:
        summary: Rest for {{ run_rest }}.
        then: {rest: run_rest, rounds_run: 0}
    ruling: >-
      Load sets the pace here, as the source has it. The base game gives the higher pace to anyone
      not in heavy armour. For that, set `run_multiplier` to {{ light_run_multiplier }}.
    examples:
      fresh: {given: {flyer: griffon}, expect: {outcome: runs, distance: 320, keeps_dexterity: false}}
      laden: {given: {flyer: griffon, light_load: false, rounds_run: 16}, dice: [7], expect: {distance: 240}}
      winded: {given: {flyer: griffon, rounds_run: 17}, dice: [7], expect: {outcome: winded, rest: 10}}
      by_magic: {given: {flyer: wizard}, expect: {unmet: [natural]}}
      down_a_ravine: {given: {flyer: griffon, squeezing: true, hovered: true}, expect: {distance: 160, hovered: false}}

  squeeze:
    label: Fly through a gap
    ref: Squeezing while flying
    summary: >-
      Wings need a gap as wide as your space. If it is under {{ squeeze_room }} × your space, you
      are squeezing: movement costs {{ squeeze_cost }} × as much, and attacks, AC and Fly take
      {{ squeeze_penalty }}.
    inputs:
      flyer: flyer
      gap: exact_feet
      length: {type: feet, default: 5}
      squeezing: *squeezed
      plummeting: *in_free_fall
    steps:
      space: {formula: sizes(flyer.size).space, unit: ft}
    results:
      cost: {label: Movement spent, unit: ft}
      penalty: {label: "Attack, AC and Fly", signed: true}
    outcomes:
      clear:
        when: not flyer.winged or gap >= squeeze_room * space
        when_text: you have no wings, or the gap is at least {{ squeeze_room }} × your space
        then: {squeezing: false, cost: length, penalty: 0}
        summary: Fly through freely. Without wings, only the base game's limits apply.
      squeezes:
        when: gap >= space
        when_text: the gap is as wide as your space
        summary: Movement costs {{ squeeze_cost }} × as much, and attacks, AC and Fly take {{ squeeze_penalty }}.
        then: {squeezing: true, cost: squeeze_cost * length, penalty: squeeze_penalty}
      blocked: {}
    examples:
      clear: {given: {flyer: griffon, gap: 20}, expect: {outcome: clear}}
      tight: {given: {flyer: griffon, gap: 10, length: 15}, expect: {outcome: squeezes, cost: 30, penalty: -4}}
      blocked: {given: {flyer: griffon, gap: 5}, expect: {outcome: blocked}}

  altitude_lost:
    ref: Fly Skill
    text: >-
      When you are hit, check Fly at DC {{ damage_dc }}{{ if dc_per_damage != 0 }} +
      {{ if dc_per_damage != 1 }}{{ dc_per_damage }} × {{ end }}the damage{{ end }}. The drop is
      {{ drop_step }} for every {{ if hits_can_plummet }}full {{ drop_margin }} points of
      failure{{ else }}{{ drop_margin }} points of failure, or part{{ end }}.
    unit: ft
    inputs:
      fly: *fly
      damage: &damage {type: integer, min: 0}
      mph: *mph
      squeezing: *squeezed
    steps:
      dc:
        summary: >-
          {{ damage_dc }}{{ if dc_per_damage != 0 }} + {{ if dc_per_damage != 1 }}{{ dc_per_damage }} ×
          {{ end }}the damage{{ end }}.
        formula: damage_dc + dc_per_damage * damage
        named_only: true
      shortfall:
        formula: "max(0, -fly_margin(fly, dc, mph, squeezing))"
        label: Margin of failure
        summary: the points by which a Fly check misses that DC.
        named_only: true
      drops:
        formula: if hits_can_plummet then floor(shortfall / drop_margin) else ceil(shortfall / drop_margin)
        label: Number of drops
    formula: drops * drop_step
    ruling: >-
      If this check could start a plummet, its scale would never be used. So it cannot, and any
      failure costs height. For the letter of the source, set `hits_can_plummet` to true. For the
      base game's flat DC, set `dc_per_damage` to 0.
    examples:
      passes: {given: {fly: 6, damage: 8}, dice: [12], expect: 0}
      by_one: {given: {fly: 6, damage: 8}, dice: [11], expect: 10}
      by_five: {given: {fly: 6, damage: 8}, dice: [7], expect: 10}
      by_eleven: {given: {fly: 6, damage: 8}, dice: [1], expect: 30}

  take_hit:
    label: Take a hit
    text: >-
      When you take damage while flying on wings, check Fly at DC
      {{ damage_dc }}{{ if dc_per_damage != 0 }} + {{ if dc_per_damage != 1 }}{{ dc_per_damage }} ×
      {{ end }}the damage{{ end }}. Drop {{ drop_step }} for every {{ if hits_can_plummet }}full
      {{ drop_margin }} points of failure{{ else }}{{ drop_margin }} points of failure, or
      part{{ end }}.{{ if hits_can_plummet }} If you drop at all, you plummet.{{ end }} If you reach the
      ground, take {{ falling_damage }}.
    ref: Fly Skill
    summary: >-
      On wings, check Fly at DC {{ damage_dc }}{{ if dc_per_damage != 0 }} +
      {{ if dc_per_damage != 1 }}{{ dc_per_damage }} × {{ end }}the damage{{ end }}. Drop {{ drop_step }}
      for every {{ if hits_can_plummet }}full {{ drop_margin }} points of
      failure{{ else }}{{ drop_margin }} points of failure, or part{{ end }}{{ if hits_can_plummet }}; any
      drop starts a plummet{{ end }}.
    inputs: {<<: *aloft, damage: *damage, altitude: *altitude, hovered: *hovering}
    steps:
      at_risk:
        label: You are at risk
        summary: you take damage while aloft on wings, and are not already plummeting.
        formula: flyer.winged and damage > 0 and altitude > 0 and not plummeting
        named_only: true
      lost:
        label: Drop
        summary: the {{ altitude_lost }}, if you are at risk.
        formula: if at_risk then altitude_lost(flyer.fly, damage, mph, squeezing) else 0
        unit: ft
        named_only: true
    results:
      fall_damage: {label: Damage, named_only: true}
    outcomes:
      holds: {when: lost == 0, when_text: you do not drop}
      grounded:
        when: lost >= altitude
        when_text: you drop as far as the ground
        summary: You hit the ground.
        then: {altitude: 0, hovered: false, fall_damage: falling_damage(altitude)}
      drops:
        summary: You lose that height{{ if hits_can_plummet }}, and plummet{{ end }}.
        then:
          altitude: altitude - lost
          plummeting: plummeting or hits_can_plummet
          hovered: hovered and not hits_can_plummet
    ruling: To be driven into the ground is to fall from the height that you had.
    examples:
      no_wings: {given: {flyer: wizard, damage: 30}, expect: {outcome: holds}}
      drops: {given: {flyer: griffon, damage: 12}, dice: [9], expect: {outcome: drops, altitude: 80}}
      grounded:
        given: {flyer: griffon, damage: 12, altitude: 20}
        dice: [9, 3, 5]
        expect: {outcome: grounded, altitude: 0, fall_damage: 8}
      on_the_ground: {given: {flyer: griffon, damage: 30, altitude: 0}, expect: {outcome: holds}}

  collide:
    ref: Fly Skill
    text: >-
      On wings, hitting a creature or object of your size or larger is a Fly check at DC
      {{ fly_tasks(survive_collision).dc }}. Fail, and you plummet.
    inputs:
      <<: *aloft
      obstacle: {type: size, label: Size of what you hit}
      altitude: *altitude
      hovered: *hovering
    steps:
      at_risk:
        label: You are at risk
        summary: you are aloft on wings, not plummeting, and hit something of your size or larger.
        formula: flyer.winged and obstacle >= flyer.size and altitude > 0 and not plummeting
        named_only: true
      dc: fly_tasks(survive_collision).dc
    outcomes:
      plummets:
        when: at_risk and fly_margin(flyer.fly, dc, mph, squeezing) < 0
        when_text: you are at risk, and fail a Fly check at DC {{ fly_tasks(survive_collision).dc }}
        summary: You start to fall.
        then: {plummeting: true, hovered: false}
      holds: {}
    examples:
      smaller: {given: {flyer: griffon, obstacle: medium}, expect: {outcome: holds}}
      holds: {given: {flyer: griffon, obstacle: large}, dice: [19], expect: {outcome: holds}}
      plummets: {given: {flyer: griffon, obstacle: large}, dice: [18], expect: {plummeting: true}}
      on_the_ground: {given: {flyer: griffon, obstacle: huge, altitude: 0}, expect: {outcome: holds}}

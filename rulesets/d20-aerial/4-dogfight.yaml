# The positioning phase: from first sight to a place from which to strike.

enums:
  visibility:
    clear: {}
    mist: {label: Mist or light rain}
    light_fog: {label: "Light fog or cloud, heavy rain"}
    dense_fog: {label: Dense fog or cloud}
  action: [move_equivalent, standard, full_round, double_move, run]
  manoeuvre:
    match_speed: {}
    close_one: {label: Close in one range}
    close_two: {label: Close in two ranges, text: May be a charge.}
    close_three: {label: Close in three ranges}
    out_one: {label: Move out one range}
    out_two: {label: Move out two ranges}
    out_three: {label: Move out three ranges}
    shift_one: {label: Shift one angle}
    shift_above: {label: Shift two angles above}
    shift_aside: {label: Shift two angles aside}
    shift_below: {label: Shift two angles below}

constants:
  spot_dc: {value: 20, label: Spot DC}
  weather_hides_the_smallest:
    value: true
    label: Weather hides foes smaller than Tiny
    otherwise: Foes smaller than Tiny are seen at move range in any weather.
  eta_ends_at_dogfight_range: {value: false, label: ETA ends at dogfight range, otherwise: ETA ends at contact.}
  roll_at_equal_speed:
    value: false
    label: Matching an equal speed takes a roll
    otherwise: Matching an equal speed takes no roll.
  one_side_can_end_combat:
    value: false
    label: Passing your own dogfight range ends a fight
    otherwise: A fight ends only beyond both dogfight ranges.
  running_in_provokes: {value: true, otherwise: Running in does not provoke.}
  fewest_rounds_to_join: {value: 0, unit: round|rounds}

tables:
  spotting_distance: # two inputs, so each row holds rows
    ref: Spotting Distance
    ruling: Colossal in mist and Medium in light fog break the table's pattern. Both are as printed.
    named_only: true
    inputs: {visibility: visibility, size: size}
    unit: ft
    rows:
      clear: {<=tiny: 750, small: 1500, medium: 3000, large: 6000, huge: 12000, gargantuan: 18000, colossal: 21000}
      mist: {<=tiny: 375, small: 750, medium: 1500, large: 3000, huge: 6000, gargantuan: 9000, colossal: 9000}
      light_fog: {<=tiny: 300, small: 600, medium: 1050, large: 1500, huge: 3000, gargantuan: 4500, colossal: 6000}
      dense_fog: {<=tiny: 5, small: 5, medium: 15, large: 15, huge: 15, gargantuan: 30, colossal: 30}

  manoeuvres:
    label: Dogfighting manoeuvres
    ref: Dogfighting
    ruling: Two angles below is easier than one angle, as printed. A dive is fast.
    named_only: true
    inputs: {manoeuvre: manoeuvre}
    columns: {action: action, check: {type: integer, signed: true}, outward: {type: integer, signed: true, label: Ranges}, angles: integer}
    rows:
      match_speed: {action: move_equivalent, check: 0, outward: 0, angles: 0}
      close_one: {action: move_equivalent, check: 0, outward: -1, angles: 0}
      close_two: {action: double_move, check: -1, outward: -2, angles: 0}
      close_three: {action: run, check: -2, outward: -3, angles: 0}
      out_one: {action: move_equivalent, check: 1, outward: 1, angles: 0}
      out_two: {action: double_move, check: 0, outward: 2, angles: 0}
      out_three: {action: run, check: -1, outward: 3, angles: 0}
      shift_one: {action: move_equivalent, check: -1, outward: 0, angles: 1}
      shift_above: {action: run, check: -4, outward: 0, angles: 2}
      shift_aside: {action: double_move, check: -2, outward: 0, angles: 2}
      shift_below: {action: move_equivalent, check: 0, outward: 0, angles: 2}

rules:
  sight_range:
    summary: >-
      Look up the foe's size. A foe smaller than Tiny is seen only within your move
      range{{ if weather_hides_the_smallest }}, and never from farther than a Tiny one{{ end }}.
    ref: Spotting Distance
    ruling: >-
      The move range is the watcher's{{ if weather_hides_the_smallest }}, and weather hides the smallest as
      well as it hides the Tiny{{ end }}.
    named_only: true
    inputs: &sky {flyer: flyer, foe: flyer, visibility: {type: visibility, default: clear}}
    steps:
      listed:
        formula: spotting_distance(visibility, foe.size)
        label: Listed distance
        summary: the {{ spotting_distance }} for the foe's size.
        named_only: true
      near: {formula: "range_limit(flyer, move)", label: Move range, summary: the edge of your move range., named_only: true}
    formula: if foe.size >= tiny then listed else if weather_hides_the_smallest then min(near, listed) else near
    unit: ft
    formula_text: >-
      the listed distance. A foe smaller than Tiny is seen only within your move
      range{{ if weather_hides_the_smallest }}, if that is less{{ end }}.
    examples:
      fine: {given: {flyer: pegasus, foe: sorcerer, foe.size: fine}, expect: 120}
      fine_in_fog: {given: {flyer: pegasus, foe: sorcerer, foe.size: fine, visibility: dense_fog}, expect: 5}

  opening_distance:
    text: An encounter opens when either side can see the other. Where armies meet, the Games Master sets a shorter distance.
    inputs: *sky
    formula: max(sight_range(flyer, foe, visibility), sight_range(foe, flyer, visibility))
    unit: ft
    examples:
      printed: {given: {flyer: pegasus, foe: gold_dragon}, expect: 6000}

  spot:
    summary: Within sight range, roll {{ core_die }} + Spot against DC {{ spot_dc }}. Clear weather needs no roll.
    ref: Spotting Distance
    inputs:
      <<: *sky
      distance: feet
      modifier:
        type: integer
        default: 0
        signed: true
        text: Spot, with the base game's modifiers for contrast, numbers and light.
        label: Spot modifier
    outcomes:
      out_of_sight:
        when: distance > sight_range(flyer, foe, visibility)
        when_text: the foe is beyond your {{ sight_range }}
      spotted:
        when: visibility == clear or roll(core_die) + modifier >= spot_dc
        when_text: the weather is clear, or {{ core_die }} + Spot reaches DC {{ spot_dc }}
      unnoticed: {}
    examples:
      far: {given: {flyer: pegasus, foe: griffon, distance: 6001}, expect: {outcome: out_of_sight}}
      clear: {given: {flyer: pegasus, foe: griffon, distance: 6000}, expect: {outcome: spotted}}
      mist: {given: {flyer: pegasus, foe: griffon, distance: 3000, visibility: mist, modifier: 8}, dice: [11], expect: {outcome: unnoticed}}

  eta:
    label: ETA
    text: The rounds that pass before {{ if eta_ends_at_dogfight_range }}the fight begins{{ else }}two flyers meet{{ end }}.
    ref: Estimated Time of Arrival
    ruling: >-
      {{ if eta_ends_at_dogfight_range }}Rounded down, and counted to where the fight begins.{{ else }}Rounded
      down and counted to contact, as in the printed example, so the fight itself begins a little
      sooner.{{ end }}
    inputs: {distance: feet, speed: feet, other_speed: feet}
    steps:
      dogfight_range:
        unit: ft
        formula: (ranges(dogfight).speeds otherwise 0) * max(speed, other_speed)
        label: Longer dogfight range
      gap:
        unit: ft
        formula: if eta_ends_at_dogfight_range then max(0, distance - dogfight_range) else distance
    formula: floor(gap / (speed + other_speed))
    unit: round|rounds
    examples:
      printed: {given: {distance: 6000, speed: 120, other_speed: 200}, expect: 18}

  pursue:
    summary: If one side flees, the faster wins. At equal speeds oppose Dexterity, or Constitution in a long chase.
    ref: Positioning Phase
    inputs: {flyer: flyer, foe: flyer, long_chase: {type: boolean, default: false, label: It is a long chase}}
    steps:
      chaser:
        formula: ability_modifier(if long_chase then flyer.constitution otherwise 10 else flyer.dexterity)
        label: Your modifier
        summary: that of your Dexterity, or your Constitution in a long chase.
        named_only: true
      quarry:
        formula: ability_modifier(if long_chase then foe.constitution otherwise 10 else foe.dexterity)
        label: Foe's modifier
        summary: that of its Dexterity, or its Constitution in a long chase.
        named_only: true
      check:
        formula: if flyer.speed == foe.speed then opposed_check(chaser, quarry).outcome else none
        summary: at equal speeds, an {{ opposed_check }} of those modifiers.
        named_only: true
    outcomes:
      tie: &tie {when: check == tie, when_text: neither wins the check, text: Roll again.}
      caught: {when: flyer.speed > foe.speed or check == won, when_text: "you are faster, or win the check"}
      escaped: {}
    examples:
      level: {given: {flyer: griffon, foe: griffon}, dice: [9, 9], expect: {outcome: tie}}
      faster: {given: {flyer: pegasus, foe: griffon}, expect: {outcome: caught}}
      tires: {given: {flyer: chimera, foe: manticore, long_chase: yes}, dice: [10, 9], expect: {outcome: escaped}}

  engage:
    summary: Combat opens at the longer dogfight range, whose owner may act first. Start at the angle of approach.
    text: >-
      No manoeuvre counts until a flyer's dogfight range reaches its foe; that flyer may act first.
      Use no grid: place foes around the player characters. Start at the front if you meet head on,
      or at the rear if you are stalking.
    ref: Positioning Phase
    inputs: {flyer: flyer, foe: flyer, distance: feet, angle: {type: angle, default: front}}
    steps:
      own_opening:
        unit: ft
        formula: min(distance, range_limit(flyer, dogfight))
        label: Your opening distance
        summary: your dogfight range, unless you are nearer already.
        named_only: true
      foe_opening:
        unit: ft
        formula: min(distance, range_limit(foe, dogfight))
        label: Foe's opening distance
        summary: its dogfight range, unless you are nearer already.
        named_only: true
    results:
      distance: {then_text: Combat opens at the longer of the two.}
      angle: {then_text: Start at the angle of approach.}
    then: {distance: "max(own_opening, foe_opening)", angle: angle}
    outcomes:
      flyer_first: {when: own_opening > foe_opening, label: You act first, when_text: your opening distance is the longer}
      foe_first: {when: foe_opening > own_opening, label: The foe acts first, when_text: the foe's opening distance is the longer}
      together: {text: Go by initiative.}
    examples:
      stalking: {given: {flyer: pegasus, foe: griffon, distance: 6000, angle: rear}, expect: {outcome: flyer_first, distance: 480, angle: rear}}
      head_on: {given: {flyer: pegasus, foe: gold_dragon, distance: 6000}, expect: {outcome: foe_first, distance: 800, angle: front}}
      in_fog: {given: {flyer: pegasus, foe: gold_dragon, distance: 15}, expect: {outcome: together, distance: 15}}

  dogfight:
    summary: >-
      Choose a manoeuvre and make a {{ manoeuvre_check }}. Win, and you move; lose, and the foe decides how
      far. Matching speed needs a roll only against {{ if roll_at_equal_speed }}a foe as fast or
      faster{{ else }}a faster foe{{ end }}. Each angle adjoins all but its opposite, which is two angles
      away.
    text: >-
      Choose a manoeuvre, counting in your own ranges, and make a {{ manoeuvre_check }} with its modifier.
      **Win**, and you move; if that takes you out of combat, you have broken off. **Lose**, and you stay put
      unless the foe gives way. Matching speed needs a roll only against {{ if roll_at_equal_speed }}a foe as
      fast or faster{{ else }}a faster foe{{ end }}, who may make you lose pace if you fail. A shift of one
      angle goes to an adjacent angle, and of two to the opposite. Afterwards you keep your old heading unless
      you can make sharp turns.
    ref: Dogfighting
    ruling: >-
      {{ if not roll_at_equal_speed }}Equal speeds need no roll to match. {{ end }}The source has no rule for
      leaving, so we end combat by range, as it begins. The base game's *fly* spell allows no run.
    tells_of: [angles]
    inputs: &move
      flyer: flyer
      foe: flyer
      distance: feet
      angle: angle
      manoeuvre: manoeuvre
      toward: {type: optional angle, text: Where a shift of one angle goes., label: Angle chosen}
    requires:
      engaged:
        summary: Either flyer within dogfight range of the other
        when: "range_of(flyer, distance) < beyond or range_of(foe, distance) < beyond"
        else: You are too far apart to dogfight.
      flying: {when: flyer.motion != stalling, else: Recover from the stall first., when_text: you are not stalling}
      room:
        when: rank(range_of(flyer, distance)) + plan.outward >= 0
        else: You are too near to close in that far.
        when_text: you close no nearer than melee range
      adjacent:
        when: plan.angles != 1 or new_angle in angles(angle).adjacent
        else: Name an adjacent angle to shift toward.
        when_text: a shift of one angle goes to an adjacent angle
      can_run:
        summary: To run, flight that is not by spell
        when: plan.action != run or flyer.flight != spell
        else: You cannot run while flying by spell.
    steps:
      plan: manoeuvres(manoeuvre)
      new_distance:
        formula: distance_after(flyer, distance, plan.outward)
        summary: where the manoeuvre's ranges take you.
        named_only: true
      new_angle:
        formula: if plan.angles == 0 then angle else if plan.angles == 1 then toward otherwise angle else angles(angle).opposite
        summary: the adjacent angle that you name for a shift of one, or the opposite for a shift of two.
        named_only: true
      keeps_up:
        formula: flyer.speed > foe.speed or (flyer.speed == foe.speed and not roll_at_equal_speed)
        label: You are keeping up
        summary: you are faster than the foe{{ if not roll_at_equal_speed }}, or as fast{{ end }}.
        named_only: true
      check:
        formula: if manoeuvre == match_speed and keeps_up then none else manoeuvre_check(flyer, foe, angle, plan.check)
        summary: a {{ manoeuvre_check }} with the manoeuvre's modifier. Matching speed needs none if you are keeping up.
        named_only: true
    results: {action: {then_text: It takes the action listed for the manoeuvre.}}
    then: {action: plan.action}
    outcomes:
      tie: {<<: *tie}
      outpaced:
        when: check == lost and manoeuvre == match_speed
        text: The foe may make you lose pace.
        when_text: you fail to match speed
      blocked:
        when: check == lost
        text: You stay put unless the foe gives way.
        when_text: you lose the check
      broke_off:
        when: plan.outward > 0 and out_of_combat(flyer, foe, new_distance)
        then: {distance: new_distance, flyer: "after_moving(flyer, angle, angle)"}
        when_text: moving out takes you out of combat
        summary: You move to the new distance.
      moved:
        then:
          distance: new_distance
          angle: new_angle
          flyer: if manoeuvre == match_speed and foe.motion in [hovering, grounded] then flyer else after_moving(flyer, angle, new_angle)
          foe: after_foe_moves(foe, angle, new_angle)
          provokes: closing_provokes(flyer, foe, distance, new_distance, angle)
          may_turn: plan.angles > 0 and handling(flyer.manoeuvrability).sharp_turns
        summary: You take the new distance and angle. Closing may provoke, and after a shift you may turn if you make sharp turns.
    examples: # manoeuvre modifiers: pegasus +17, griffon +14, gold dragon +24
      level: {given: {flyer: griffon, foe: griffon, distance: 80, angle: front, manoeuvre: close_one}, dice: [9, 9], expect: {outcome: tie}}
      slower: {given: {flyer: griffon, foe: pegasus, distance: 80, angle: front, manoeuvre: match_speed}, dice: [12, 10], expect: {outcome: outpaced}}
      faster: {given: {flyer: pegasus, foe: griffon, distance: 80, angle: front, manoeuvre: match_speed}, expect: {outcome: moved, distance: 80}}
      held_off: {given: {flyer: pegasus, foe: gold_dragon, distance: 480, angle: front, manoeuvre: close_two}, dice: [18, 10], expect: {outcome: blocked, distance: 480}}
      runs_in: {given: {flyer: pegasus, foe: gold_dragon, distance: 480, angle: front, manoeuvre: close_three}, dice: [20, 10], expect: {outcome: moved, distance: 5, provokes: yes}}
      under: {given: {flyer: pegasus, foe: griffon, distance: 80, angle: front, manoeuvre: shift_below}, dice: [10, 10], expect: {angle: rear, may_turn: yes}}
      leaves: {given: {flyer: pegasus, foe: griffon, distance: 480, angle: front, manoeuvre: out_one}, dice: [10, 10], expect: {outcome: broke_off, distance: 600}}
      stalled: {given: {flyer: griffon, flyer.motion: stalling, foe: pegasus, distance: 80, angle: front, manoeuvre: out_one}, expect: {unmet: [flying]}}
      no_angle: {given: {flyer: pegasus, foe: griffon, distance: 80, angle: front, manoeuvre: shift_one, toward: rear}, expect: {unmet: [adjacent]}}
      over_the_top: {given: {flyer: sorcerer, flyer.motion: hovering, foe: griffon, foe.above: yes, distance: 80, angle: front, manoeuvre: shift_one, toward: top}, dice: [10, 10], expect: {flyer: {above: yes, motion: level}, foe: {above: no}}}
      off_the_top: {given: {flyer: pegasus, flyer.above: yes, foe: griffon, distance: 80, angle: top, manoeuvre: shift_one, toward: rear}, dice: [10, 10], expect: {flyer: {above: no}, foe: {above: no}}}

  give_way:
    text: A foe that blocks a manoeuvre may allow any part of it, from all to none. If that takes you out of combat, you have broken off.
    ref: Dogfighting
    inputs: {<<: *move, allowed: {type: integer, min: 0, label: Number of ranges or angles allowed}}
    requires:
      declared:
        when: allowed <= abs(plan.outward) + plan.angles
        else: That is more than the flyer tried.
        when_text: the foe allows no more than was tried
      adjacent:
        when: turned != 1 or (toward otherwise angle) in angles(angle).adjacent
        else: Name an adjacent angle to shift toward.
        when_text: a shift of one angle goes to an adjacent angle
    steps:
      plan: manoeuvres(manoeuvre)
      turned: {formula: "min(allowed, plan.angles)", label: Angles turned}
      new_distance:
        formula: distance_after(flyer, distance, clamp(plan.outward, -allowed, allowed))
        summary: where the ranges allowed take you.
        named_only: true
      new_angle:
        formula: if turned == 0 then angle else if turned == 1 then toward otherwise angle else angles(angle).opposite
        summary: the adjacent angle that you name if one is allowed, or the opposite if two are.
        named_only: true
    results: {flyer: {then_text: ""}, foe: {then_text: ""}}
    then:
      flyer: if allowed == 0 then flyer else after_moving(flyer, angle, new_angle)
      foe: after_foe_moves(foe, angle, new_angle)
    outcomes:
      broke_off:
        when: new_distance > distance and out_of_combat(flyer, foe, new_distance)
        then: {distance: new_distance}
        when_text: moving out takes you out of combat
        summary: You move to the new distance.
      moved:
        then:
          distance: new_distance
          angle: new_angle
          provokes: closing_provokes(flyer, foe, distance, new_distance, angle)
        summary: You take the new distance and angle. Closing may provoke.
    examples:
      halfway: {given: {flyer: pegasus, foe: griffon, distance: 480, angle: front, manoeuvre: close_two, allowed: 1}, expect: {outcome: moved, distance: 240}}
      let_go: {given: {flyer: pegasus, foe: griffon, distance: 480, angle: front, manoeuvre: out_two, allowed: 1}, expect: {outcome: broke_off, distance: 600}}

  lose_pace:
    summary: If you fail to match speed, the foe may put you a range out and an angle toward its rear.
    ref: Dogfighting
    tells_of: [angles]
    inputs:
      flyer: flyer
      distance: feet
      angle: angle
      to_the_right: {type: boolean, default: false, label: The right flank is chosen, text: The foe's choice of flank from the front.}
    steps:
      new_angle:
        formula: angles(angle).rearward otherwise (if to_the_right then right_flank else left_flank)
        summary: the next toward the foe's rear. From the front, the foe picks a flank.
        named_only: true
    outcomes:
      fell_behind:
        then:
          distance: distance_after(flyer, distance, 1)
          angle: new_angle
          flyer: with(flyer, above = flyer.above and new_angle == angle)
        summary: If you fail to match speed, the foe may put you a range out and at the new angle.
    examples:
      from_the_front: {given: {flyer: griffon, distance: 80, angle: front}, expect: {outcome: fell_behind, distance: 160, angle: left_flank}}
      from_the_top: {given: {flyer: griffon, flyer.above: yes, distance: 80, angle: top}, expect: {angle: rear, flyer: {above: no}}}

  out_of_combat:
    label: Out of combat
    summary: >-
      A fight ends when {{ if one_side_can_end_combat }}a flyer moves out until the foe is beyond its own
      dogfight range.{{ else }}each flyer is beyond the other's dogfight range.{{ end }}
    named_only: true
    inputs: {flyer: flyer, foe: flyer, distance: feet}
    formula: range_of(flyer, distance) == beyond and (one_side_can_end_combat or range_of(foe, distance) == beyond)

  rounds_to_join:
    label: Rounds to join another fight
    text: Use the lowest flight bonus in the fight that you want to reach.
    ref: Distance Between Melees
    ruling: The sum can fall below {{ fewest_rounds_to_join }}, which we take as the least.
    inputs: {lowest_bonus: {type: integer, signed: true, label: Lowest flight bonus there}}
    formula: max(fewest_rounds_to_join, 1d8 - 4 + lowest_bonus)
    unit: round|rounds
    examples:
      low_roll: {given: {lowest_bonus: 7}, dice: [1], expect: 4}
      at_once: {given: {lowest_bonus: 0}, dice: [2], expect: 0}

  threatens:
    summary: >-
      You provoke only a foe that threatens you. A flyer threatens its reach all round and below, but above
      only from the ground, or with a weapon or armed rider that can strike there. Stalling or held, it
      threatens nobody.
    ref: Attacks of Opportunity
    named_only: true
    inputs: {flyer: flyer, distance: feet, own_angle: {type: angle, label: Angle}}
    steps:
      top_guarded:
        formula: flyer.guards_top or flyer.motion == grounded or (flyer.rider != none and flyer.rider.armed)
        label: You are guarded above
        summary: you are on the ground, or have a weapon or armed rider that can strike upward.
        named_only: true
    formula: can_act(flyer) and distance <= melee_reach(flyer) and (own_angle != top or top_guarded)
    formula_text: you can act, and the foe is within your {{ melee_reach }}. If it is at your top, you must be guarded above.
    examples:
      above: {given: {flyer: griffon, distance: 5, own_angle: top}, expect: no}
      ridden: {given: {flyer: griffon, flyer.rider: knight, distance: 10, own_angle: top}, expect: yes}
      stalling: {given: {flyer: griffon, flyer.motion: stalling, distance: 5, own_angle: front}, expect: no}
      on_the_ground: {given: {flyer: griffon, flyer.motion: grounded, distance: 5, own_angle: top}, expect: yes}

  closing_provokes:
    summary: >-
      {{ if running_in_provokes }}Running in from dogfight range provokes if the foe can strike where you end.
      Closing from charge range never does,{{ else }}Closing from dogfight or charge range never
      provokes,{{ end }} and from move range only through threatened space.
    ref: Attacks of Opportunity
    ruling: >-
      One sentence can be read to spare the run{{ if running_in_provokes }}. The source's own example says
      that it provokes.{{ else }}, and we read it so.{{ end }}
    named_only: true
    inputs: {flyer: flyer, foe: flyer, distance: feet, new_distance: feet, angle: angle}
    steps:
      start: range_of(flyer, distance)
      runs_in:
        formula: start >= dogfight and running_in_provokes
        label: You are running in
        summary: "{{ if running_in_provokes }}you close from dogfight range or beyond{{ else }}this never counts{{ end }}."
        named_only: true
      passes_through:
        formula: start == move and new_distance < melee_reach(foe)
        label: You are passing through
        summary: you close from move range to inside the foe's reach.
        named_only: true
    formula: new_distance < distance and threatens(foe, new_distance, angle) and (runs_in or passes_through)
    formula_text: you end where the foe {{ threatens }} you, after running in or passing through.
    examples:
      past_the_jaws: {given: {flyer: pegasus, foe: gold_dragon, distance: 120, new_distance: 5, angle: front}, expect: yes}
      from_charge: {given: {flyer: pegasus, foe: gold_dragon, distance: 240, new_distance: 5, angle: front}, expect: no}

  intercept:
    summary: >-
      Win a manoeuvre check for an attack of opportunity on a foe that only moves or runs
      through your move range, at your front, flank or bottom.
    ref: Extended Attacks of Opportunity
    ruling: It counts toward your attacks of opportunity for the round.
    inputs: {flyer: flyer, foe: flyer, distance: feet, angle: angle, own_angle: {type: angle, label: Foe's angle}, only_moving: {type: boolean, default: true, label: The foe is only moving}}
    requires:
      range:
        when: range_of(flyer, distance) <= move
        else: The foe is outside your move range.
        when_text: the foe is within your move range
      angle:
        when: own_angle not in [rear, top]
        else: The foe is behind or above you.
        when_text: the foe is not at your rear or top
      passing: {when: only_moving, else: The foe is doing more than moving., when_text: the foe only moves or runs}
    steps:
      check: {formula: "manoeuvre_check(flyer, foe, angle)", summary: "make a {{ manoeuvre_check }}.", named_only: true}
    outcomes:
      tie: *tie
      intercepted: {when: check == won, then: {free_attack: true}, when_text: you win, summary: Make an attack of opportunity.}
      dodged: {}
    examples:
      level: {given: &passer {flyer: griffon, foe: griffon, distance: 60, angle: front, own_angle: bottom}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: *passer, dice: [10, 9], expect: {outcome: intercepted, free_attack: yes}}
      loses: {given: *passer, dice: [9, 10], expect: {outcome: dodged}}

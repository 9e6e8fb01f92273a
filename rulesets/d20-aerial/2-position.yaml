# Where two flyers are: `distance` is the feet between them, `angle` is the side of the foe that the
# flyer is on, and `altitude` is the feet to the ground. A rule that moves a flyer gives these back
# under the same names, ready for the next rule.

enums:
  range:
    melee: {}
    move: {}
    charge: {}
    dogfight: {}
    beyond: {label: Beyond dogfight range}
  angle:
    front: {text: Where its weapons and its rider face.}
    left_flank: {text: "Fewer natural attacks reach a flank, though a rider can cover it. A slower attacker finds it hard to hold."}
    right_flank: {text: As the left flank.}
    rear: {text: Few weapons reach here or none.}
    top: {text: "Hard to guard without a rider, who is exposed here."}
    bottom: {text: The mount sees it and the rider does not.}

constants:
  altitude_step: {value: 0.5, type: part_ranges}
  fastest_descent: {value: 2, unit: range|ranges}
  stall_dc: {value: 20, label: Stall DC}
  stall_drop: {value: 150, type: feet}
  failed_recovery_drop: {value: 300, type: feet}
  flight_bonus_aids_recovery:
    value: false
    label: The flight bonus helps you to recover from a stall
    otherwise: Recovering from a stall is a plain save.
  most_falling_dice: 20
  fall_per_die: {value: 10, type: feet, min: 1, label: Fall for each d6}

tables:
  ranges:
    summary: Each flyer measures with its own speed and reach.
    text: >-
      Ranges are rings about each flyer, measured with its own speed; the ground is ignored. Melee
      range is its reach, or its rider's if longer. Measure a spell or special attack by
      its own distance, whichever rings that crosses.
    ref: Relative Range
    named_only: true
    inputs: {range: range}
    columns: {speeds: {type: optional moves, label: Out to}, crossing: {type: text, label: To cross it}}
    rows:
      melee: {speeds: none, crossing: Already within reach}
      move: {speeds: 1, crossing: "A move, leaving a standard action"}
      charge: {speeds: 2, crossing: "A charge, or two moves and no attack"}
      dogfight: {speeds: 4, crossing: A run}
      beyond: {speeds: none, crossing: Too far for one round}

  angles:
    ref: Attack Angles
    ruling: The source never says which angles adjoin. We treat them as the faces of a cube.
    named_only: true
    inputs: {angle: angle}
    columns: {adjacent: {type: list of angle, label: Adjacent angles}, opposite: angle, rearward: {type: optional angle, label: Next angle rearward}}
    rows:
      front: {adjacent: [left_flank, right_flank, top, bottom], opposite: rear, rearward: none}
      left_flank: {adjacent: [front, rear, top, bottom], opposite: right_flank, rearward: rear}
      right_flank: {adjacent: [front, rear, top, bottom], opposite: left_flank, rearward: rear}
      rear: {adjacent: [left_flank, right_flank, top, bottom], opposite: front, rearward: rear}
      top: {adjacent: [front, rear, left_flank, right_flank], opposite: bottom, rearward: rear}
      bottom: {adjacent: [front, rear, left_flank, right_flank], opposite: top, rearward: rear}

rules:
  melee_reach:
    summary: Your reach, or your rider's if that is longer.
    named_only: true
    inputs: {flyer: flyer}
    formula: if flyer.rider == none then flyer.reach else max(flyer.reach, flyer.rider.reach)
    unit: ft
    examples:
      lance: {given: {flyer: pegasus, flyer.rider: knight}, expect: 10}

  range_limit:
    label: Range limit
    summary: Your fly speed times the range's multiple, and never less than your melee reach.
    named_only: true
    inputs: {flyer: flyer, range: range}
    steps:
      speeds:
        formula: ranges(min(range, dogfight)).speeds otherwise 0
        label: Moves to its edge
        summary: as in the table of {{ ranges }}.
        named_only: true
    formula: max(melee_reach(flyer), speeds * flyer.speed)
    unit: ft
    examples:
      pegasus: {given: {flyer: pegasus, range: dogfight}, expect: 480}
      dragon: {given: {flyer: gold_dragon, range: charge}, expect: 400}

  range_of:
    label: Range
    summary: A foe is in the nearest range whose edge it has not passed.
    named_only: true
    inputs:
      flyer: flyer
      distance: feet
    formula: >-
      if distance <= melee_reach(flyer) then melee
      else if distance <= range_limit(flyer, move) then move
      else if distance <= range_limit(flyer, charge) then charge
      else if distance <= range_limit(flyer, dogfight) then dogfight
      else beyond
    examples:
      on_the_edge: {given: {flyer: pegasus, distance: 120}, expect: move}
      just_past: {given: {flyer: pegasus, distance: 130}, expect: charge}
      far: {given: {flyer: pegasus, distance: 800}, expect: beyond}

  distance_after:
    label: Distance after moving
    text: >-
      A flyer that changes range ends at the outer edge of the new one. Past dogfight range, each
      further range is as wide as its fly speed.
    ruling: >-
      Two flyers' ranges differ, so we keep one shared distance and each reads its own range from
      it. Past dogfight range, each further range is as wide as the flyer's speed; that figure is ours.
    named_only: true
    inputs: {flyer: flyer, distance: feet, outward: {type: whole_ranges, signed: true, label: Ranges outward}}
    steps:
      edge: {label: Edge of dogfight range, unit: ft, formula: "range_limit(flyer, dogfight)"}
      start:
        label: Ranges past dogfight range
        formula: if distance > edge then ceil((distance - edge) / flyer.speed) else rank(range_of(flyer, distance)) - rank(range.dogfight)
      finish: {label: Ranges past it afterwards, formula: start + outward}
    formula: >-
      if outward == 0 then distance
      else if finish > 0 then edge + finish * flyer.speed
      else range_limit(flyer, shift(range.dogfight, finish))
    unit: ft
    examples:
      in_two: {given: {flyer: pegasus, distance: 400, outward: -2}, expect: 120}
      away: {given: {flyer: pegasus, distance: 200, outward: 3}, expect: 720}
      from_afar: {given: {flyer: pegasus, distance: 800, outward: -1}, expect: 720}

  pick_distance:
    label: Stop nearer
    summary: On changing range, you may name any nearer distance within the new range.
    ruling: This lets the source's dragon use a short breath weapon from its move range.
    inputs: {flyer: flyer, distance: feet, nearer: {type: feet, label: Nearer distance}}
    requires:
      same_range:
        when: nearer <= distance and range_of(flyer, nearer) == range_of(flyer, distance)
        else: Name a nearer distance within the same range.
        when_text: the new distance is nearer, and within the same range
    outcomes:
      placed: {then: {distance: nearer}, summary: You stop at that distance.}
    examples:
      breath: {given: {flyer: gold_dragon, distance: 200, nearer: 40}, expect: {outcome: placed, distance: 40}}

  altitude_range:
    summary: Count height in your own speeds. It changes only when you choose to climb or dive.
    text: >-
      Count height in ranges of your own speed, rounding up to the next {{ altitude_step }}, so two
      flyers side by side may differ. It changes only when you choose to climb or dive. Thin air,
      trees and canyons are for the Games Master to weigh.
    ref: Altitude Range
    ruling: We keep part ranges, rounded up.
    inputs: {flyer: flyer, altitude: feet}
    formula: ceil(altitude / flyer.speed / altitude_step) * altitude_step
    unit: range|ranges
    examples:
      pegasus: {given: {flyer: pegasus, altitude: 300}, expect: 2.5}

  change_altitude:
    label: Climb or dive
    summary: >-
      Each move descends up to {{ fastest_descent }} or climbs {{ handling(average).climb }}
      ({{ handling(perfect).climb }} if perfect). A range of height is your fly speed.
    ref: Altitude Range
    ruling: Nobody sinks unless they choose to. Extra effort means a second move. A dive gives up any place above the foe.
    tells_of: [handling]
    inputs:
      flyer: flyer
      altitude: feet
      upward: {type: part_ranges, signed: true, label: Change in height}
      moves: {type: integer, default: 1, min: 1, max: 2}
    requires:
      flying: {when: flyer.motion != stalling, else: Recover from the stall first., when_text: you are not stalling}
      climb:
        when: upward <= moves * handling(flyer.manoeuvrability).climb
        else: You cannot climb that fast.
        when_text: each move climbs at most what your {{ handling }} allows
      descent:
        when: downward <= moves * fastest_descent
        else: You cannot descend that fast.
        when_text: each move descends at most {{ fastest_descent }}
    steps:
      downward: {formula: -upward, unit: range|ranges, label: Ranges downward}
      height:
        unit: ft
        formula: max(0, altitude + trunc(upward * flyer.speed))
        label: New altitude
        summary: a range of height is your fly speed, and you stop at the ground.
        named_only: true
    results: {altitude: {then_text: ""}}
    then: {altitude: height}
    outcomes: # the first that fits is the result
      landed: {when: height == 0, then: {flyer: after_landing(flyer)}, when_text: you reach the ground, summary: You land.}
      climbed:
        when: upward > 0
        then: {flyer: "with(flyer, motion = climbing)"}
        when_text: you go up
        summary: You are climbing.
      dived:
        when: upward < 0
        then: {flyer: "with(flyer, motion = diving, above = false)"}
        when_text: you go down
        summary: You are diving, and no longer above the foe.
      levelled: {then: {flyer: "with(flyer, motion = level)"}, summary: You are flying level.}
    examples:
      lands: {given: {flyer: pegasus, altitude: 200, upward: -2}, expect: {outcome: landed, altitude: 0}}
      climbs: {given: {flyer: pegasus, altitude: 200, upward: 0.5}, expect: {outcome: climbed, altitude: 260}}
      dives: {given: {flyer: pegasus, flyer.above: yes, altitude: 200, upward: -1}, expect: {outcome: dived, altitude: 80, flyer: {above: no}}}
      takes_off: {given: {flyer: pegasus, flyer.motion: grounded, altitude: 0, upward: 0.5}, expect: {outcome: climbed, altitude: 60}}
      holds: {given: {flyer: pegasus, altitude: 200, upward: 0}, expect: {outcome: levelled, altitude: 200}}
      too_steep: {given: {flyer: pegasus, flyer.motion: stalling, altitude: 200, upward: 1}, expect: {unmet: [flying, climb]}}

  hover:
    summary: Spend a move to hang in place. You hover until you next move.
    ref: Combat Modifiers
    ruling: The source gives hovering no action. It takes the move that keeping pace would.
    inputs: {flyer: flyer}
    requires:
      needs: {summary: Handling that allows it or the Hover feat, when: can_hover(flyer), else: You cannot hover.}
    outcomes:
      hovering:
        then: {action: move_equivalent, flyer: "with(flyer, motion = hovering)"}
        summary: Spend a move to hang in place.
    examples:
      hangs: {given: {flyer: chimera}, expect: {outcome: hovering, flyer: {motion: hovering}}}
      cannot: {given: {flyer: griffon}, expect: {unmet: [needs]}}

  after_moving:
    label: After you move
    summary: Moving ends a hover. If your angle changes, you are above the foe only at its top.
    ruling: The source never says when a flyer is above another. We read it from the angle.
    named_only: true
    inputs: &turning {flyer: flyer, angle: angle, new_angle: angle}
    formula: >-
      with(flyer, motion = if flyer.motion == hovering then level else flyer.motion,
      above = if new_angle == angle then flyer.above else new_angle == top)
  after_foe_moves:
    label: After the foe moves
    summary: If the foe's angle on you changes, you are above it only when it is at your bottom.
    named_only: true
    inputs: *turning
    formula: with(flyer, above = if new_angle == angle then flyer.above else new_angle == bottom)
  facing:
    label: The foe's angle on you
    summary: >-
      When your angle changes, the foe's does too. At its top you have it at your bottom, and the other way
      about. Elsewhere you turn to face it, if you make sharp turns or have come from its top or bottom.
    ruling: The source gives each flyer an angle, and never says how one bears on the other.
    named_only: true
    tells_of: [angles]
    inputs: {flyer: flyer, angle: angle, own_angle: {type: angle, label: Foe's angle}}
    formula: >-
      if angle in [top, bottom] then angles(angle).opposite
      else if handling(flyer.manoeuvrability).sharp_turns or own_angle in [top, bottom] then front else own_angle
    examples:
      stoops: {given: {flyer: griffon, angle: top, own_angle: front}, expect: bottom}
      turns: {given: {flyer: griffon, angle: left_flank, own_angle: rear}, expect: front}
      lumbers: {given: {flyer: wyvern, angle: left_flank, own_angle: rear}, expect: rear}
  after_landing:
    label: On the ground
    summary: Reaching the ground ends any lock or evasion, and you are above nobody.
    named_only: true
    inputs: {flyer: flyer}
    formula: >-
      with(flyer, motion = grounded, above = false, locked = false, evading = false,
      dodge = if flyer.evading then max(0, flyer.dodge - evasive_dodge) else flyer.dodge)

  least_speed:
    text: >-
      A flyer that cannot hover must cover its least speed each round, a share of its fly speed
      rounded up, or else land or stall.
    inputs: {flyer: flyer}
    formula: if can_hover(flyer) then 0 else ceil(flyer.speed * flight_limits(flyer.manoeuvrability).least_speed / 100)
    unit: ft
    examples:
      griffon: {given: {flyer: griffon}, expect: 40}

  stall:
    summary: >-
      Fall {{ stall_drop }}. Each turn you can only try to recover. If you reach the ground, take
      damage for the whole fall.
    ref: Evasive Manoeuvres
    inputs: {flyer: flyer, altitude: feet}
    results:
      damage: {type: hit_points, named_only: true}
      fallen: {type: feet, label: Distance fallen}
      altitude: {named_only: true}
    outcomes:
      crashed:
        when: altitude <= stall_drop
        then: {altitude: 0, damage: falling_damage(altitude), flyer: after_landing(flyer)}
        summary: You hit the ground.
        when_text: you are no higher than {{ stall_drop }}
      falling:
        then: {altitude: altitude - stall_drop, fallen: stall_drop, flyer: "with(flyer, motion = stalling, above = false, locked = false)"}
        summary: Each turn you can only try to recover.
    examples:
      low: {given: {flyer: griffon, altitude: 30}, dice: [2, 4, 6], expect: {outcome: crashed, damage: 12}}
      high: {given: {flyer: griffon, altitude: 500}, expect: {outcome: falling, altitude: 350, fallen: 150}}

  recover:
    label: Recover from a stall
    summary: >-
      Reflex DC {{ stall_dc }} (or Ride, with
      {{ feat.aerial_mounted_combat }}){{ if flight_bonus_aids_recovery }}, adding your flight bonus{{ end }},
      or fall {{ failed_recovery_drop }} more. A flyer that can hover needs no roll.
    ref: Evasive Manoeuvres
    ruling: >-
      The save comes again every turn, as in the base game.{{ if not flight_bonus_aids_recovery }} It is a
      plain save, with no flight bonus.{{ end }}
    inputs: {flyer: flyer, altitude: feet, fallen: {type: feet, default: 0, label: Distance fallen}}
    requires:
      stalled: {when: flyer.motion == stalling, else: Only a stalling flyer needs to recover., when_text: you are stalling}
    results: {damage: {type: hit_points, named_only: true}, fallen: {label: Distance fallen}, altitude: {named_only: true}}
    outcomes:
      recovered:
        when: can_hover(flyer) or recovery_roll(flyer)
        then: {fallen: 0, flyer: "with(flyer, motion = level)"}
        when_text: you can hover, or make the {{ recovery_roll }}
        summary: You fly level again.
      crashed:
        when: altitude <= failed_recovery_drop
        then: {altitude: 0, fallen: 0, damage: falling_damage(fallen + altitude), flyer: after_landing(flyer)}
        summary: You hit the ground.
        when_text: you are no higher than {{ failed_recovery_drop }}
      falling:
        then: {altitude: altitude - failed_recovery_drop, fallen: fallen + failed_recovery_drop}
        summary: You are still stalling.
    examples:
      saves: {given: &stalled {flyer: griffon, flyer.motion: stalling, altitude: 350}, dice: [13], expect: {outcome: recovered, altitude: 350}}
      fails: {given: {<<: *stalled, fallen: 150}, dice: [12], expect: {outcome: falling, altitude: 50, fallen: 450}}
      rides: {given: {<<: *stalled, flyer.rider: knight}, dice: [10], expect: {outcome: recovered}}
      hovers: {given: {flyer: sorcerer, flyer.motion: stalling, altitude: 350}, expect: {outcome: recovered}}
      crashes: {given: {<<: *stalled, altitude: 10, fallen: 20}, dice: [2, 1, 2, 3], expect: {outcome: crashed, damage: 6}}
      level: {given: {flyer: griffon, altitude: 350}, expect: {unmet: [stalled]}}
      already_down: {given: {flyer: griffon, flyer.motion: grounded, altitude: 0}, expect: {unmet: [stalled]}}

  whole_stall:
    label: A whole stall
    text: You try to recover on each of your turns, until you fly level or hit the ground.
    leaves_out: [recovery_roll]
    inputs: {flyer: flyer, altitude: feet, fallen: {type: feet, default: 0, label: Distance fallen}}
    repeat: recover
    while: outcome == falling
    examples:
      second_try: {given: *stalled, dice: [12, 13], expect: {outcome: recovered, altitude: 50, times: 2}}

  recovery_roll:
    summary: >-
      A Reflex save at DC {{ stall_dc }}. A rider with {{ feat.aerial_mounted_combat }} may roll
      {{ core_die }} + Ride in its place.{{ if flight_bonus_aids_recovery }} Add the flight bonus to
      either.{{ end }}
    inputs: {flyer: flyer}
    steps:
      aid: if flight_bonus_aids_recovery then flight_bonus_of(flyer) else 0
    formula: >-
      if flyer.rider != none and rider_has(flyer, aerial_mounted_combat) and flyer.rider.ride > flyer.reflex
      then roll(core_die) + flyer.rider.ride + aid >= stall_dc
      else saving_throw(flyer.reflex + aid, stall_dc)

  falling_damage:
    named_only: true
    inputs: {height: feet}
    steps:
      count: {label: Falling dice, formula: "min(floor(height / fall_per_die), most_falling_dice)"}
    formula: (count)d6
    unit: hp

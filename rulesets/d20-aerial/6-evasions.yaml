# The four ways out of an attack that has missed. Here `flyer` is the one evading.

constants:
  climbing_dodge: {value: 2, signed: true}
  sharp_dive_ranges: {value: 2, type: whole_ranges}
  drop_speed_ranges: {value: 1, type: whole_ranges}
  evade_every_miss: {value: false, label: Every miss allows an evasion, otherwise: You have one evasion a round.}

rules:
  evasion_check:
    summary: >-
      While evading, after an attack misses you, win a {{ manoeuvre_check }} to do one of these. A rider needs
      {{ feat.aerial_mounted_combat }}, and may use Ride in place of the mount's Reflex.
    ref: Evasive Manoeuvres
    ruling: >-
      You have one try {{ if evade_every_miss }}for each miss{{ else }}a round{{ end }}, and losing it changes
      nothing. A rider without the feat bars the mount from trying.
    named_only: true
    inputs: {flyer: flyer, foe: flyer, angle: angle}
    steps:
      best_basis:
        formula: >-
          if flyer.rider == none then flyer.basis else if rider_has(flyer, aerial_mounted_combat) and
          flyer.rider.ride > flyer.reflex then ride else reflex
        label: Save or skill
        summary: >-
          your usual one. A rider uses the mount's Reflex, or with {{ feat.aerial_mounted_combat }}, Ride if
          that is higher.
        named_only: true
    formula: manoeuvre_check(if best_basis == reflex then on_reflex(flyer) else with(flyer, basis = best_basis), foe, angle)
    formula_text: a {{ manoeuvre_check }} with that save or skill.
    examples: # 7 + 10 + 7 against 9 + 14
      rides: {given: {flyer: griffon, flyer.rider: knight, foe: griffon, angle: front}, dice: [7, 9], expect: won}
      no_feat: {given: {flyer: griffon, flyer.rider: {ride: 10}, foe: griffon, angle: front}, dice: [7, 9], expect: lost}

  sharp_climb:
    summary: Climb one move to the foe's top, for an attack of opportunity. Your {{ evasive_dodge }} dodge falls to {{ climbing_dodge }}.
    ruling: >-
      The free attack overrides the base game's ban on such attacks during total defence. Any other
      dodge bonus stays. The source gives no height, so you gain what one move climbs.
    leaves_out: [evade_every_miss]
    inputs:
      <<: &evader
        flyer: flyer
        foe: flyer
        angle: angle
        missed: {type: boolean, default: true, label: The attack missed}
      altitude: &altitude {type: optional feet, text: Leave it out if you do not track height.}
    requires: &ready
      evading:
        when: flyer.evading
        else: Take evasive manoeuvres first{{ if not evade_every_miss }}, which allow one try{{ end }}.
        when_text: you are evading
      missed: {when: missed, else: Only a miss gives you the opening., when_text: an attack has just missed you}
      feat:
        when: flyer.rider == none or rider_has(flyer, aerial_mounted_combat)
        else: The rider needs Aerial Mounted Combat.
        when_text: a rider, if you have one, has {{ feat.aerial_mounted_combat }}
    steps: &check
      check: {formula: "evasion_check(flyer, foe, angle)", summary: "make an {{ evasion_check }}.", named_only: true}
      spent:
        formula: with(flyer, evading = evade_every_miss)
        label: Tries
        summary: "{{ if evade_every_miss }}one for each miss{{ else }}one a round{{ end }}."
        named_only: true
    results: {flyer: {then_text: ""}}
    then: {flyer: spent}
    outcomes:
      tie: &tie {when: check == tie, when_text: neither wins the check, then: {flyer: flyer}, summary: Roll again.}
      climbed:
        when: check == won
        then:
          angle: top
          free_attack: true
          altitude: if altitude == none then none else altitude + trunc(handling(flyer.manoeuvrability).climb * flyer.speed)
          flyer: with(spent, dodge = max(0, flyer.dodge - evasive_dodge) + climbing_dodge, above = true, motion = climbing)
          foe: with(foe, above = false)
        when_text: you win
        summary: Climb one move to the foe's top, for an attack of opportunity. Your {{ evasive_dodge }} dodge falls to {{ climbing_dodge }}.
      failed: {summary: You stay where you are.}
    examples:
      level: &level {given: &jinking {flyer: griffon, flyer.evading: yes, foe: griffon, angle: front}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: {<<: *jinking, foe.above: yes}, dice: [10, 9], expect: {outcome: climbed, angle: top, flyer: {dodge: 2}, foe: {above: no}}}
      loses: &loses {given: *jinking, dice: [9, 10], expect: {outcome: failed, flyer: {evading: no}}}
      novice: {given: {<<: *jinking, flyer.rider: novice}, expect: {unmet: [feat]}}
      charged_too: {given: {<<: *jinking, flyer.dodge: 6, altitude: 100}, dice: [10, 9], expect: {altitude: 140, flyer: {dodge: 4, motion: climbing}}}

  sharp_dive:
    summary: Move out and down up to {{ sharp_dive_ranges }} to the foe's bottom, without provoking.
    ruling: You lose a range of height for each that you move out, and land if that reaches the ground.
    leaves_out: [evade_every_miss]
    inputs:
      <<: &leaving
        <<: *evader
        distance: feet
        outward: {type: optional whole_ranges, min: 0, text: As far as you can if not given., label: Ranges outward}
      altitude: *altitude
    requires:
      <<: *ready
      limit:
        when: (outward otherwise 0) <= sharp_dive_ranges
        else: You cannot dive that far.
        when_text: you move out at most {{ sharp_dive_ranges }}
    steps:
      <<: *check
      height:
        unit: ft
        formula: if altitude == none then none else max(0, altitude - (outward otherwise sharp_dive_ranges) * flyer.speed)
        label: New altitude
        summary: a range lower for each that you move out, as far as the ground.
        named_only: true
    results: {provokes: {then_text: It does not provoke.}, flyer: {then_text: ""}}
    then: {flyer: spent, provokes: false}
    outcomes:
      tie: *tie
      dived:
        when: check == won
        then:
          angle: bottom
          distance: distance_after(flyer, distance, outward otherwise sharp_dive_ranges)
          altitude: height
          flyer: if height == 0 then after_landing(flyer) else with(spent, above = false, motion = diving)
          foe: with(foe, above = true)
        when_text: you win
        summary: Move out and down up to {{ sharp_dive_ranges }} to the foe's bottom.
      failed: {summary: You stay where you are.}
    examples:
      level: {given: &near {<<: *jinking, distance: 5}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: *near, dice: [10, 9], expect: {outcome: dived, angle: bottom, distance: 160}}
      loses: {given: *near, dice: [9, 10], expect: {outcome: failed, distance: 5}}
      from_a_height: {given: {<<: *near, altitude: 500}, dice: [10, 9], expect: {altitude: 340, flyer: {motion: diving}, foe: {above: yes}}}
      to_the_ground: {given: {<<: *near, altitude: 100}, dice: [10, 9], expect: {altitude: 0, flyer: {motion: grounded}}}

  drop_speed:
    summary: >-
      Move out up to {{ drop_speed_ranges }} to the foe's rear, which provokes if you start within its reach.
      A perfect flyer may stop dead and disengage.
    leaves_out: [evade_every_miss]
    inputs: {<<: *leaving, full_stop: {type: boolean, default: false, label: You are stopping dead}}
    requires:
      <<: *ready
      limit:
        when: (outward otherwise 0) <= drop_speed_ranges
        else: You cannot drop back that far.
        when_text: you move out at most {{ drop_speed_ranges }}
      perfect:
        when: not full_stop or flyer.manoeuvrability == perfect
        else: Only a perfect flyer can stop dead.
        when_text: only a perfect flyer stops dead
    steps: *check
    results: {provokes: {then_text: "If you win, it provokes a foe that {{ threatens }} you."}, flyer: {then_text: ""}}
    then: {flyer: spent, provokes: "check == won and threatens(foe, distance, angle)"}
    outcomes:
      tie: *tie
      stopped:
        when: check == won and full_stop
        then: {disengaged: true, flyer: "with(spent, motion = hovering)"}
        when_text: you win, and stop dead
        summary: You disengage, and hover.
      dropped_back:
        when: check == won
        then:
          angle: rear
          distance: distance_after(flyer, distance, outward otherwise drop_speed_ranges)
          flyer: after_moving(spent, angle, rear)
          foe: after_foe_moves(foe, angle, rear)
        when_text: you win
        summary: Move out up to {{ drop_speed_ranges }} to the foe's rear.
      failed: {summary: You stay where you are.}
    examples:
      level: {given: *near, dice: [9, 9], expect: {outcome: tie}}
      stops: {given: {<<: *near, flyer: will_o_wisp, full_stop: yes}, dice: [9, 9], expect: {outcome: stopped, disengaged: yes, flyer: {motion: hovering}}}
      wins: {given: *near, dice: [10, 9], expect: {outcome: dropped_back, angle: rear, distance: 80, provokes: yes}}
      loses: {given: *near, dice: [9, 10], expect: {outcome: failed, provokes: no}}

  voluntary_stall:
    summary: Disengage, and stall.
    leaves_out: [evade_every_miss]
    inputs: *evader
    requires: *ready
    steps: *check
    results: {flyer: {then_text: ""}}
    then: {flyer: spent}
    outcomes:
      tie: *tie
      stalled:
        when: check == won
        then: {disengaged: true, flyer: "with(spent, motion = stalling, above = false)"}
        when_text: you win
        summary: Disengage, and go on with the rule for a {{ rules.stall }}.
      failed: {summary: You stay where you are.}
    examples:
      level: *level
      wins: {given: *jinking, dice: [10, 9], expect: {outcome: stalled, disengaged: yes}}
      loses: *loses

# The four ways out of an attack that has missed. Here `flyer` is the one evading.

constants:
  climbing_dodge: {value: 2, signed: true}
  sharp_dive_ranges: {value: 2, unit: range|ranges}
  drop_speed_ranges: {value: 1, unit: range|ranges}
  evade_every_miss: false

rules:
  evasion_check:
    summary: >-
      While evading, after an attack misses you, win an opposed manoeuvre check to do one of these.
      A rider needs Aerial Mounted Combat, and may use Ride in place of the mount's Reflex.
    ref: Evasive Manoeuvres
    ruling: You have one try a round, and losing it changes nothing. A rider without the feat bars the mount from trying.
    inputs: {flyer: flyer, foe: flyer, angle: angle}
    steps:
      best_basis: >-
        if flyer.rider == none then flyer.basis
        else if rider_has(flyer, aerial_mounted_combat) and flyer.rider.ride > flyer.reflex then ride else reflex
    formula: manoeuvre_check(with(flyer, basis = best_basis), foe, angle)
    examples: # 7 + 10 + 7 against 9 + 14
      rides: {given: {flyer: griffon, flyer.rider: knight, foe: griffon, angle: front}, dice: [7, 9], expect: won}
      no_feat: {given: {flyer: griffon, flyer.rider: {ride: 10}, foe: griffon, angle: front}, dice: [7, 9], expect: lost}

  sharp_climb:
    summary: End at the foe's top with an attack of opportunity. Your dodge falls to {{ climbing_dodge }}.
    ruling: The free attack overrides the base game's ban on such attacks during total defence.
    inputs: &evader
      flyer: flyer
      foe: flyer
      angle: angle
      missed: {type: boolean, default: true, label: The attack missed}
    requires: &ready
      evading: {when: flyer.evading, else: "Take evasive manoeuvres first, which allow one try."}
      missed: {when: missed, else: Only a miss gives you the opening.}
      feat: {when: "flyer.rider == none or rider_has(flyer, aerial_mounted_combat)", else: The rider needs Aerial Mounted Combat.}
    steps: &check
      check: evasion_check(flyer, foe, angle)
      spent: with(flyer, evading = evade_every_miss)
    then: {flyer: spent}
    outcomes:
      tie: &tie {when: check == tie, text: Roll again., then: {flyer: flyer}}
      climbed:
        when: check == won
        then: {angle: top, free_attack: true, flyer: "with(spent, dodge = climbing_dodge, above = true)", foe: "with(foe, above = false)"}
      failed: {}
    examples:
      level: &level {given: &jinking {flyer: griffon, flyer.evading: yes, foe: griffon, angle: front}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: {<<: *jinking, foe.above: yes}, dice: [10, 9], expect: {outcome: climbed, angle: top, flyer: {dodge: 2}, foe: {above: no}}}
      loses: &loses {given: *jinking, dice: [9, 10], expect: {outcome: failed, flyer: {evading: no}}}
      novice: {given: {<<: *jinking, flyer.rider: novice}, expect: {unmet: [feat]}}

  sharp_dive:
    summary: Move out up to {{ sharp_dive_ranges }} to the foe's bottom, without provoking.
    inputs: &leaving
      <<: *evader
      distance: feet
      outward: {type: optional integer, min: 0, unit: range|ranges, text: As far as you can if not given.}
    requires:
      <<: *ready
      limit: {when: (outward otherwise 0) <= sharp_dive_ranges, else: You cannot dive that far.}
    steps: *check
    then: {flyer: spent, provokes: false}
    outcomes:
      tie: *tie
      dived:
        when: check == won
        then:
          angle: bottom
          distance: distance_after(flyer, distance, outward otherwise sharp_dive_ranges)
          flyer: with(spent, above = false)
      failed: {}
    examples:
      level: {given: &near {<<: *jinking, distance: 5}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: *near, dice: [10, 9], expect: {outcome: dived, angle: bottom, distance: 160}}
      loses: {given: *near, dice: [9, 10], expect: {outcome: failed, distance: 5}}

  drop_speed:
    summary: Move out up to {{ drop_speed_ranges }} to the foe's rear, which provokes. A perfect flyer may stop dead and disengage.
    inputs: {<<: *leaving, full_stop: {type: boolean, default: false}}
    requires:
      <<: *ready
      limit: {when: (outward otherwise 0) <= drop_speed_ranges, else: You cannot drop back that far.}
      perfect: {when: not full_stop or flyer.manoeuvrability == perfect, else: Only a perfect flyer can stop dead.}
    steps: *check
    then: {flyer: spent, provokes: check == won}
    outcomes:
      tie: *tie
      stopped: {when: check == won and full_stop, then: {disengaged: true}}
      dropped_back:
        when: check == won
        then: {angle: rear, distance: "distance_after(flyer, distance, outward otherwise drop_speed_ranges)"}
      failed: {}
    examples:
      level: {given: *near, dice: [9, 9], expect: {outcome: tie}}
      stops: {given: {<<: *near, flyer: will_o_wisp, full_stop: yes}, dice: [9, 9], expect: {outcome: stopped, disengaged: yes}}
      wins: {given: *near, dice: [10, 9], expect: {outcome: dropped_back, angle: rear, distance: 80, provokes: yes}}
      loses: {given: *near, dice: [9, 10], expect: {outcome: failed, provokes: no}}

  voluntary_stall:
    summary: Disengage, and stall.
    inputs: *evader
    requires: *ready
    steps: *check
    then: {flyer: spent}
    outcomes:
      tie: *tie
      stalled:
        text: Go on with the rule for a stall.
        when: check == won
        then: {disengaged: true, flyer: "with(spent, motion = stalling)"}
      failed: {}
    examples:
      level: *level
      wins: {given: *jinking, dice: [10, 9], expect: {outcome: stalled, disengaged: yes}}
      loses: *loses

# Dodging and shooting. An Aerial Dodge hands its `defence` on, and a dodge its `dodged`.

constants:
  attack_mfd: {value: normal, type: difficulty, label: MFD against a still target in the open}
  juke_steps: {value: 1, type: steps, named_only: true}

records:
  shot:
    text: An attacker, and what stands between it and the target.
    fields:
      rank: {type: integer, min: 0, max: 100, label: Weapon skill rank}
      attribute: {type: integer, min: 0, label: The skill's attribute}
      distance: feet
      increment: {type: feet, min: 1, label: Range increment}
      cover: {type: percent, max: 100, default: 0}
      obscured: {type: steps, default: 0, label: Smoke or obstruction}
      injury: {type: integer, min: 0, default: 0, label: Penalty for injuries}
      bonus: {type: integer, default: 0, signed: true, label: Other modifiers}
    presets:
      hoof_to_hoof: {rank: 35, attribute: 5, distance: 5, increment: 5}
      pistol: {rank: 50, attribute: 6, distance: 30, increment: 30}
      long_shot: {rank: 70, attribute: 6, distance: 150, increment: 60, cover: 25}

rules:
  dodge:
    summary: >-
      Spend an action and roll Agility or Flight. If your roll reached an MFD harder than
      {{ attack_mfd }}, the next attack on you starts from that MFD, and takes its usual steps and
      penalties.
    tells_of: [rules.attack_target.steps.mfd]
    ruling: >-
      Second-hand. Load and weather count when you dodge with Flight, as for any Flight roll. A
      Zig-Zag's reroll keeps the better die, and a foe's Stay on Target cancels it. Of two dodges before
      one attack, the better counts.
    inputs:
      pony: pony
      load: pounds
      on_the_wing: {type: boolean, default: true, text: Otherwise you dodge with Agility., label: You are on the wing}
      weather: &weather {type: weather, default: overcast}
      defence: &defence {type: optional flight_manoeuvre, label: Defence in effect}
      reroll_banked: {type: boolean, default: false, label: A Zig-Zag reroll is in hand}
      dodged: {type: optional difficulty, label: Dodge in hand}
      harder: {type: integer, default: 0, signed: true, label: Steps harder}
      pressed: {type: boolean, default: false, label: The foe stays on target}
    requires:
      light_enough:
        when: not (on_the_wing and grounded(pony, load))
        else: You are too heavy to fly, so dodge with Agility.
        when_text: to dodge on the wing, your load does not ground you
    steps:
      rerolls:
        label: You have a reroll
        formula: on_the_wing and (reroll_banked or defence == zig_zag)
        summary: you dodge on the wing with a Zig-Zag in hand.
        named_only: true
      roll:
        formula: >-
          if rerolls == pressed then roll(core_die)
          else if rerolls then min(roll(core_die), roll(core_die)) else max(roll(core_die), roll(core_die))
        summary: >-
          {{ core_die }}. Roll twice and keep the lower with a reroll, or the higher if a foe stays on
          target; the two cancel.
        named_only: true
      sky: weather_effect(weather)
      rungs:
        label: Rungs reached
        formula: >-
          if on_the_wing
          then rungs_reached(roll, skill_base(pony.rank, pony.agility), harder + sky.harder,
          flight_penalty(load) + sky.penalty)
          else rungs_reached(roll, attribute_base(pony.agility), harder)
        summary: the MFDs that the roll passes, by Flight with load and weather, or else by Agility.
        named_only: true
      reached:
        formula: "shift(difficulty.very_easy, rungs - 1)"
        label: Hardest MFD passed
        summary: the hardest of those MFDs.
        named_only: true
    results:
      dodged: {label: Dodge in hand}
      defence: {then_text: ""}
      reroll_banked: {then_text: ""}
      pressed: {then_text: ""}
    then:
      defence: if on_the_wing and defence == zig_zag then none else defence
      reroll_banked: reroll_banked and not on_the_wing
      pressed: false
    outcomes:
      weaving:
        when: rungs > 0
        when_text: the roll passes any MFD
        summary: Keep the hardest MFD passed, unless you hold a harder one.
        then:
          dodged: max(reached, dodged otherwise reached)
      caught_flat: {summary: This dodge does nothing.}
    examples:
      flight: {given: {pony: courier, load: 0}, dice: [35], expect: {outcome: weaving, dodged: very_hard}}
      agility: {given: {pony: courier, load: 0, on_the_wing: false}, dice: [35], expect: {dodged: hard}}
      zig_zag: {given: {pony: courier, load: 0, defence: zig_zag}, dice: [80, 17], expect: {dodged: frustrating, defence: none}}
      fumbled: {given: {pony: courier, load: 0}, dice: [96], expect: {outcome: caught_flat, dodged: none}}
      too_heavy: {given: {pony: courier, load: 151}, expect: refused}
      pressed: {given: {pony: courier, load: 0, pressed: true}, dice: [17, 35], expect: {dodged: very_hard}}
      a_slow_punch: {given: {pony: courier, load: 0, harder: -2}, dice: [70], expect: {dodged: very_hard}}
      keeps_the_better: {given: {pony: courier, load: 0, dodged: hard}, dice: [70], expect: {dodged: hard}}
      keeps_it_after_a_fumble: {given: {pony: courier, load: 0, dodged: hard}, dice: [96], expect: {dodged: hard}}

  attack_target:
    label: Target to hit
    named_only: true
    summary: >-
      Roll your weapon skill at {{ attack_mfd }}, a step harder for every further range increment.
      Weather counts, and the GM adds steps for smoke. Cover, and the GM's penalty for your injuries,
      come straight off the target.
    ref: Targeting
    ruling: >-
      The page names cover, weather, distance, smoke and injury, and gives no figures. Those for
      range, cover and weather are second-hand; smoke and injury are the GM's. That a dodge never
      makes you easier to hit is our reading. S.A.T.S. is not covered.
    inputs:
      shot: shot
      weather: *weather
      dodged: &dodged {type: optional difficulty, label: Dodge to beat}
      harder: {type: integer, default: 0, signed: true, label: Extra steps of difficulty}
    steps:
      mfd:
        formula: "max(dodged otherwise attack_mfd, attack_mfd)"
        label: MFD
        summary: "{{ attack_mfd }}, or that of the target's dodge if it is harder."
        named_only: true
      range:
        formula: "max(ceil(shot.distance / shot.increment) - 1, 0)"
        label: Steps for range
        summary: one for each range increment after the first.
        named_only: true
      sky:
        formula: weather_effect(weather).harder
        label: Steps for weather
        signed: true
        summary: as in the table of {{ weather_effect }}.
        named_only: true
      shift:
        formula: range + sky + shot.obscured + harder
        label: Steps in all
        summary: those for range and weather, and any that the GM adds for smoke.
        named_only: true
      penalty:
        formula: shot.cover + weather_effect(weather).penalty + shot.injury - shot.bonus
        summary: cover, the weather's penalty and that for your injuries, less any bonus.
        named_only: true
    formula: target_number(skill_base(shot.rank, shot.attribute), mfd, shift, penalty)
    formula_text: the {{ target_number }} for your weapon skill at that MFD, with the steps in all and the penalty.
    examples:
      sitting_duck: {given: {shot: pistol}, expect: 80}
      far_and_covered: {given: {shot: long_shot}, expect: 25} # 100 / 2 - 25
      dodging_in_fog: {given: {shot: pistol, dodged: very_hard, weather: fog}, expect: 20}
      dodging_in_the_sun: {given: {shot: pistol, dodged: very_hard, weather: sunny}, expect: 60}

  attack:
    summary: Make a {{ skill_roll }} against the {{ attack_target }}. Damage is as on the ground.
    text: >-
      Make a {{ skill_roll }} against the {{ attack_target }}. Against a Juke, roll again
      {{ juke_steps }} harder and keep the worse. Damage is as on the ground.
    ruling: That a dodge or an Aerial Dodge answers only one attack is our reading. A Zig-Zag waits for your next dodge.
    inputs:
      shot: shot
      weather: *weather
      dodged: *dodged
      defence: *defence
      harder: {type: integer, default: 0, signed: true, label: Extra steps of difficulty}
    steps:
      first:
        formula: "skill_roll(attack_target(shot, weather, dodged, harder))"
        label: First roll
        summary: a {{ skill_roll }} against the {{ attack_target }}.
        named_only: true
      second:
        label: Second roll
        formula: if defence == juke then skill_roll(attack_target(shot, weather, dodged, harder + juke_steps)) else first
        summary: against a Juke, another that is {{ juke_steps }} harder; otherwise the first.
        named_only: true
    results:
      dodged: {then_text: The target's dodge is spent.}
      defence: {then_text: "Its Aerial Dodge is spent, unless that is a Zig-Zag."}
    then:
      dodged: none
      defence: if defence == zig_zag then defence else none
    outcomes:
      critical_miss:
        when: first.outcome == critical_failure or second.outcome == critical_failure
        when_text: either roll is a critical failure
      miss:
        when: not (first.passed and second.passed)
        when_text: either roll fails
      critical_hit:
        when: first.outcome == critical_success and second.outcome == critical_success
        when_text: both rolls are critical successes
      hit: {}
    examples:
      hit: {given: {shot: pistol}, dice: [80], expect: {outcome: hit}}
      juked: {given: {shot: pistol, defence: juke}, dice: [3, 61], expect: {outcome: miss, defence: none}}
      dodge_spent:
        given: {shot: pistol, dodged: very_hard, defence: zig_zag}
        dice: [41]
        expect: {outcome: miss, dodged: none, defence: zig_zag}
      critical: {given: {shot: long_shot}, dice: [5], expect: {outcome: critical_hit}}
      fumbled: {given: {shot: hoof_to_hoof}, dice: [96], expect: {outcome: critical_miss}}
      harder: {given: {shot: pistol, harder: 2}, dice: [41], expect: {outcome: miss}} # 80 / 2
      harder_and_juked: {given: {shot: pistol, harder: 1, defence: juke}, dice: [60, 41], expect: {outcome: miss}}

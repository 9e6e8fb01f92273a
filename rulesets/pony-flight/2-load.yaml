# What weight does on foot, underground and aloft.

constants:
  free_load: {value: 100, type: pounds, label: Load that Flight ignores, named_only: true}
  load_per_point: {value: 1, min: 1, unit: lb, label: Load for each point of penalty}
  overload_step: {value: 50, unit: lb}
  other_overload_step: {value: 10, unit: lb, label: Overload step on the other page}
  walking_loss: {value: 5, type: feet}
  digging_loss: {value: 10, unit: ft, named_only: true}
  speed_grain: {value: 5, unit: ft, label: Ground speeds round down to}

rules:
  weight_limit:
    named_only: true
    text: >-
      {{ if follow_other_page }}The most that you can carry without
      slowing.{{ else }}{{ if can_fly_at_limit }}The most that you can carry and still fly.{{ else }}The
      load that grounds you.{{ end }}{{ end }}
    ruling: >-
      The figure comes from another page of the book. The flight page mixes "units" with its usual weights,
      which we take as the same.
    inputs:
      strength: &strength {type: integer, min: 0}
      carry_bonus: &carry_bonus {type: pounds_either_way, default: 0, signed: true, label: Weight limit modifier}
    unit: lb
    formula: 100 + 10 * strength + carry_bonus
    examples:
      courier: {given: {strength: 5}, expect: 150}

  drag_limit:
    summary: The most that you can drag.
    inputs: {pony: pony}
    unit: lb
    formula: 5 * weight_limit(pony.strength, pony.carry_bonus)
    examples:
      courier: {given: {pony: courier}, expect: 750}

  burden:
    named_only: true
    summary: >-
      {{ if follow_other_page }}One for each {{ other_overload_step }} or part over your
      {{ weight_limit }}.{{ else }}One at your {{ weight_limit }}, and one more for each
      {{ if part_steps_count }}{{ overload_step }} or part{{ else }}full {{ overload_step }}{{ end }}
      over it.{{ end }}
    ref: Movement Penalties due to Weight
    ruling: >-
      Only full steps count, as the game rounds down. Another page of the book counts every started
      {{ other_overload_step }} instead, and slows fliers without grounding them. We follow the
      flight page, which is the more specific.
    inputs:
      strength: *strength
      load: pounds
      carry_bonus: *carry_bonus
    steps:
      excess: {formula: "load - weight_limit(strength, carry_bonus)", label: Load over the limit, unit: lb}
    formula: >-
      if excess < 0 then 0
      else if follow_other_page then ceil(excess / other_overload_step)
      else if part_steps_count then 1 + ceil(excess / overload_step)
      else 1 + floor(excess / overload_step)
    examples:
      under: {given: {strength: 5, load: 149}, expect: 0}
      at_the_limit: {given: {strength: 5, load: 150}, expect: 1}
      nearly_a_step: {given: {strength: 5, load: 199}, expect: 1}

  ground_penalty:
    named_only: true
    summary: >-
      Lose {{ walking_loss }} an action {{ if follow_other_page }}for each {{ other_overload_step }} or
      part over your {{ weight_limit }}{{ else }}at your {{ weight_limit }}, and as much again for each
      {{ if part_steps_count }}{{ overload_step }} or part{{ else }}full {{ overload_step }}{{ end }}
      over it{{ end }}, in or out of combat.
    tells_of: [burden]
    inputs: {strength: *strength, load: pounds, carry_bonus: *carry_bonus}
    unit: ft
    formula: walking_loss * burden(strength, load, carry_bonus)
    examples:
      a_step_over: {given: {strength: 5, load: 200}, expect: 10}

  dig_penalty:
    summary: As on the ground, but {{ digging_loss }} each time.
    inputs: {strength: *strength, load: pounds, carry_bonus: *carry_bonus}
    unit: ft
    formula: digging_loss * burden(strength, load, carry_bonus)
    examples:
      a_step_over: {given: {strength: 5, load: 200}, expect: 20}

  flight_penalty:
    label: Flight penalty
    named_only: true
    summary: >-
      Each {{ load_per_point }} of load over {{ free_load }} is a point of penalty on your {{ Flight_target }}.
    inputs: {load: pounds}
    formula: floor(max(load - free_load, 0) / load_per_point)
    examples:
      laden: {given: {load: 120}, expect: 20}

  grounded:
    named_only: true
    summary: >-
      {{ if follow_other_page }}No load grounds you.{{ else }}{{ if can_fly_at_limit }}Over{{ else }}At
      or over{{ end }} your {{ weight_limit }} you cannot fly until you shed the load.{{ end }}
    ruling: >-
      The page slows walkers who are at the limit but grounds only fliers who exceed it, so a pony
      exactly at the limit can fly.
    inputs: {pony: pony, load: pounds}
    steps:
      limit: {formula: "weight_limit(pony.strength, pony.carry_bonus)", unit: lb}
    formula: not follow_other_page and (if can_fly_at_limit then load > limit else load >= limit)
    examples:
      at_the_limit: {given: {pony: courier, load: 150}, expect: false}
      over: {given: {pony: courier, load: 151}, expect: true}

  flight_speed:
    named_only: true
    text: The distance that you fly in an action, in any direction.
    leaves_out: [flight_speed, load_slows_flight, follow_other_page]
    ruling: >-
      {{ if not (load_slows_flight or follow_other_page) }}The page says that weight affects flight
      differently, so load hurts the roll and not the speed.{{ end }}
    inputs: {pony: pony, load: pounds}
    steps:
      slowed:
        unit: ft
        formula: >-
          if load_slows_flight or follow_other_page
          then ground_penalty(pony.strength, load, pony.carry_bonus) else 0
    unit: ft
    formula: if grounded(pony, load) then 0 else max(5 * pony.agility + pony.speed_bonus - slowed, 0)
    examples:
      at_the_limit: {given: {pony: courier, load: 150}, expect: 30}
      grounded: {given: {pony: courier, load: 151}, expect: 0}

  ground_speed:
    named_only: true
    summary: The distance that you walk in an action. At 0 you are stuck.
    leaves_out: [speed_grain]
    ruling: The unladen speed is second-hand.
    inputs: {pony: pony, load: pounds}
    steps:
      unladen: {label: Unladen speed, formula: speed_grain * floor(2.5 * pony.agility / speed_grain), unit: ft}
    unit: ft
    formula: max(unladen - ground_penalty(pony.strength, load, pony.carry_bonus), 0)
    examples:
      laden: {given: {pony: courier, load: 150}, expect: 10}
      stuck: {given: {pony: courier, load: 400}, expect: 0}

  sneak_speed:
    summary: Half your {{ ground_speed }} after load, rounded down to a multiple of {{ speed_grain }}.
    ruling: The flight page says only to work it out afresh. The formula is second-hand.
    inputs: {pony: pony, load: pounds}
    unit: ft
    formula: speed_grain * floor(ground_speed(pony, load) / 2 / speed_grain)
    examples:
      light: {given: {pony: ace, load: 0}, expect: 10}
      laden: {given: {pony: ace, load: 140}, expect: 5}

  dig_speed:
    summary: The distance that a digger tunnels in an action.
    ruling: The unladen speed is second-hand, and stopping at 0 is our choice.
    inputs: {pony: pony, load: pounds}
    unit: ft
    formula: max(5 * pony.agility - dig_penalty(pony.strength, load, pony.carry_bonus), 0)
    examples:
      laden: {given: {pony: courier, load: 200}, expect: 10}

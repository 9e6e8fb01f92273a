# Going up, and the ways of coming down.

constants:
  landing_mfd: {value: normal, type: difficulty, label: MFD of a forced landing}
  crippled_mfd: {value: frustrating, type: difficulty, label: MFD with a crippled wing}
  fall_step: {value: 10, unit: ft, label: Fall for each die of damage}
  fall_sides: {value: 20, label: Sides of a fall's dice}
  controlled_sides: {value: 10, label: Sides of a controlled fall's dice}
  long_fall: {value: 100, unit: ft}

rules:
  fly:
    summary: >-
      You have {{ actions_a_round }} a round. One moves you up to your {{ flight_speed }} through clear
      air, {{ if laden_flight_is_rolled }}with a {{ Flight_roll }} only if you carry more than
      {{ free_load }}{{ else }}with no roll{{ end }}. To hold still you must Hover.
    text: >-
      An action moves you up to your {{ flight_speed }} in any direction, through space that is neither
      blocked nor occupied. {{ if laden_flight_is_rolled }}With more than {{ free_load }}, pass a
      {{ Flight_roll }} or make no headway. {{ end }}To hold still you must Hover.
    ref: Flight, Air Combat and Aerial Maneuvers
    ruling: >-
      Only manoeuvres are rolled, so plain flight is not, even laden or straight up. We measure a
      slanting move as a straight line.
    inputs:
      pony: pony
      load: pounds
      altitude: feet
      across: {type: feet, default: 0, label: Distance across}
      rise: {type: feet_either_way, default: 0, signed: true, label: Change of altitude}
      blocked: {type: boolean, default: false, label: The path is blocked or occupied}
      tricky: {type: boolean, default: false, label: The GM calls for a roll}
      weather: {type: weather, default: overcast}
      inverted: &inverted {type: boolean, default: false, label: You are upside down}
    steps:
      distance:
        formula: sqrt(across * across + rise * rise)
        summary: the straight line of your move.
        unit: ft
        named_only: true
      must_roll:
        formula: tricky or (laden_flight_is_rolled and load > free_load)
        summary: >-
          the GM calls for a roll{{ if laden_flight_is_rolled }}, or you carry more than
          {{ free_load }}{{ end }}.
        label: You must roll
        named_only: true
    requires:
      light_enough:
        when: "not grounded(pony, load)"
        else: Your load is too heavy to fly with.
        when_text: your load does not ground you
      clear_path:
        when: not blocked
        else: Something is in the way.
        when_text: the path is clear
      moving:
        when: distance > 0
        else: To hold still you must Hover.
        when_text: you move
      within_speed:
        when: "distance <= flight_speed(pony, load)"
        else: That is too far for one action.
        when_text: the move is within your {{ flight_speed }}
      above_ground:
        when: altitude + rise >= 0
        else: The ground is in the way.
        when_text: you stay above the ground
    outcomes:
      faltered:
        when: must_roll and not flight_roll(pony, normal, load, weather).passed
        text: You make no headway.
        when_text: you must roll, and fail a {{ Flight_roll }} at {{ difficulty.normal }}
      landed:
        when: altitude + rise == 0 and rise < 0
        when_text: you come down to the ground
        then: {altitude: 0, inverted: false}
        summary: You are on the ground.
      flew: {then: {altitude: altitude + rise}, summary: You make the move.}
    examples:
      take_off:
        {given: {pony: courier, load: 150, altitude: 0, across: 24, rise: 18}, expect: {outcome: flew, altitude: 18}}
      touch_down:
        {given: {pony: courier, load: 0, altitude: 30, rise: -30}, expect: {outcome: landed, altitude: 0}}
      faltered:
        {given: {pony: courier, load: 0, altitude: 0, rise: 30, tricky: true}, dice: [71], expect: {outcome: faltered}}
      too_far:
        given: {pony: courier, load: 0, altitude: 0, across: 30, rise: 5}
        expect: {outcome: refused, unmet: [within_speed]}
      in_fog: # Normal becomes Hard: 70 × 3/4
        given: {pony: courier, load: 0, altitude: 0, rise: 30, tricky: true, weather: fog}
        dice: [53]
        expect: {outcome: faltered}
      right_way_up: {given: {pony: courier, load: 0, altitude: 5, rise: -5, inverted: true}, expect: {inverted: false}}

  fall_damage:
    named_only: true
    summary: >-
      A d{{ fall_sides }} for each full {{ fall_step }}, or a d{{ controlled_sides }} if controlled.
      Worn armour does not help, and more than {{ long_fall }} hits every location.
    tells_of: [fall]
    ruling: Second-hand, from the game's core rules.
    inputs:
      altitude: feet
      controlled: {type: boolean, default: false, label: The fall is controlled}
    steps:
      dice:
        formula: floor(altitude / fall_step)
        label: Falling dice
        summary: one for each full {{ fall_step }}.
        named_only: true
    formula: if controlled then (dice)d(controlled_sides) else (dice)d(fall_sides)
    formula_text: the falling dice are d{{ fall_sides }}s, or d{{ controlled_sides }}s in a controlled fall.
    examples:
      short_drop: {given: {altitude: 9}, expect: 0}
      controlled: {given: {altitude: 29, controlled: true}, dice: [10, 3], expect: 13}

  fall:
    summary: You end on the ground, with {{ fall_damage }}.
    leaves_out: [fall_step, long_fall]
    inputs:
      altitude: feet
      controlled: {type: boolean, default: false, label: The fall is controlled}
      inverted: *inverted
    results:
      damage: {then_text: "Take {{ fall_damage }}."}
      altitude: {then_text: You end on the ground.}
      inverted: {then_text: ""}
    then:
      damage: fall_damage(altitude, controlled)
      altitude: 0
      inverted: false
    outcomes:
      unhurt:
        when: altitude < fall_step
        when_text: you fall less than {{ fall_step }}
        summary: You take no harm.
        tells_of: [unhurt, fall_damage] # it is true only of a fall too short for a die
      one_location:
        when: altitude <= long_fall
        when_text: you fall no more than {{ long_fall }}
        summary: The damage hits one location.
      every_location: {summary: The damage hits every location.}
    examples:
      a_hop: {given: {altitude: 5}, expect: {outcome: unhurt, damage: 0}}
      a_roof: {given: {altitude: 30}, dice: [20, 1, 11], expect: {outcome: one_location, damage: 32, altitude: 0}}
      a_cloud:
        {given: {altitude: 101}, dice: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9], expect: {outcome: every_location, damage: 90}}

  change_load:
    summary: >-
      {{ if follow_other_page }}Load never forces a landing.{{ else }}{{ if can_fly_at_limit }}Going
      over{{ else }}Reaching{{ end }} your {{ weight_limit }} in the air forces a landing.{{ end }}
    text: >-
      {{ if follow_other_page }}Load slows you, but never forces a
      landing.{{ else }}{{ if can_fly_at_limit }}Going over{{ else }}Reaching{{ end }} your
      {{ weight_limit }} in the air forces a landing. On the ground, you cannot fly until you shed some
      weight.{{ end }}
    tells_of: [grounded]
    inputs:
      pony: pony
      load: pounds
      altitude: feet
      change: {type: pounds_either_way, signed: true, label: Change of load}
    requires:
      carried:
        when: load + change >= 0
        else: You are not carrying that much.
        when_text: you shed no more than you carry
    results: {load: {then_text: Your load changes by that much.}}
    then: {load: load + change}
    outcomes:
      can_fly:
        when: "not grounded(pony, load + change)"
        when_text: the new load does not ground you
      must_land:
        when: altitude > 0
        text: Make a forced landing.
        when_text: you are in the air
      earthbound: {text: You cannot fly until you shed some weight.}
    examples:
      shed: {given: {pony: courier, load: 170, altitude: 0, change: -20}, expect: {outcome: can_fly, load: 150}}
      anvil: {given: {pony: courier, load: 120, altitude: 30, change: 31}, expect: {outcome: must_land, load: 151}}
      loaded_up: {given: {pony: courier, load: 120, altitude: 0, change: 31}, expect: {outcome: earthbound}}
      nothing_to_shed: {given: {pony: courier, load: 0, altitude: 0, change: -1}, expect: refused}

  forced_landing:
    summary: >-
      {{ if follow_other_page }}No load forces a landing.{{ else }}Overloaded in the air, roll Flight at
      {{ landing_mfd }} with the penalty for your new load, to land {{ if safe_landing_is_a_fall }}in a
      controlled fall{{ else }}unhurt{{ end }}. If you fail, you fall.{{ end }}
    tells_of: [grounded]
    leaves_out: [long_fall, can_fly_at_limit]
    ref: Movement Penalties due to Weight
    ruling: >-
      The page gives no result for a failure; we make it an uncontrolled fall. The "current" penalty
      includes the new weight. The page names no other modifier, so weather does not count.
    inputs: {pony: pony, load: pounds, altitude: feet, inverted: *inverted}
    requires:
      aloft: &aloft
        when: altitude > 0
        else: You are on the ground.
        when_text: you are in the air
      overloaded:
        when: "grounded(pony, load)"
        else: You are light enough to fly on.
        when_text: your load grounds you
    results:
      everywhere: &everywhere {label: The damage is to every location}
      damage: {named_only: true}
    outcomes:
      landed:
        when: flight_roll(pony, landing_mfd, load).passed
        when_text: you pass a {{ Flight_roll }} at {{ landing_mfd }}
        summary: You are on the ground.
        leaves_out: [long_fall]
        then:
          damage: if safe_landing_is_a_fall then fall_damage(altitude, controlled = true) else 0
          everywhere: safe_landing_is_a_fall and altitude > long_fall
          altitude: 0
          inverted: false
      fell: &fell
        then: {damage: fall_damage(altitude), everywhere: altitude > long_fall, altitude: 0, inverted: false}
        summary: You hit the ground. More than {{ long_fall }} hits every location.
    examples:
      landed:
        given: &overloaded {pony: courier, load: 151, altitude: 30}
        dice: [19]
        expect: {outcome: landed, damage: 0, altitude: 0}
      fell: {given: *overloaded, dice: [20, 12, 7, 3], expect: {outcome: fell, damage: 22, everywhere: false}}
      at_the_limit: {given: {<<: *overloaded, load: 150}, expect: {outcome: refused, unmet: [overloaded]}}

  crippled_wing:
    summary: Roll Flight at {{ crippled_mfd }}, or fall.
    leaves_out: [long_fall]
    ruling: Second-hand, from the game's core rules.
    inputs:
      pony: pony
      load: pounds
      altitude: feet
      weather: {type: weather, default: overcast}
      inverted: *inverted
    requires:
      aloft: *aloft
      light_enough:
        when: "not grounded(pony, load)"
        else: "Your load is too heavy, and you must land."
        when_text: your load does not ground you
    results:
      everywhere: *everywhere
      damage: {named_only: true}
    outcomes:
      stayed_up:
        when: flight_roll(pony, crippled_mfd, load, weather).passed
        when_text: you pass a {{ Flight_roll }} at {{ crippled_mfd }}
        then: {damage: 0, everywhere: false}
      fell: *fell
    examples:
      stayed_up: {given: &winged {pony: courier, load: 0, altitude: 10}, dice: [17], expect: {outcome: stayed_up}}
      fell: {given: *winged, dice: [18, 14], expect: {outcome: fell, damage: 14, altitude: 0}}
      on_foot: {given: {<<: *winged, altitude: 0}, expect: refused}
      overloaded: {given: {<<: *winged, load: 151}, expect: {unmet: [light_enough]}}

# Sharing a hex. This part holds for every flier, winged or not.

constants:
  close_height: {value: 3, unit: ft, label: Height that forces Close Combat, named_only: true}
  clear_height: {value: 5, unit: ft, label: Height that passes clear, named_only: true}

rules:
  might:
    named_only: true
    summary: Physical Strength + {{ if not grapple_with_modified_agility }}unmodified {{ end }}Agility.
    ruling: Section 67 says only "Agility". We use the modified figure, as the skill does.
    inputs: {figure: figure}
    steps:
      agility: if grapple_with_modified_agility then figure.agility else figure.base_agility otherwise figure.agility
    formula: figure.strength + agility
    examples:
      guard: {given: {figure: guard}, expect: 28}

  close_combat:
    label: Close Combat
    summary: >-
      Sharing a hex within {{ close_height }} of height forces Close Combat, unless the other is stunned
      or unconscious. {{ if may_choose_to_close }}A flier may also choose it at less than
      {{ clear_height }}. {{ end }}A figure on the ground with more {{ might }} pulls the flier down,
      prone. Otherwise the flier fights from the air, and may lift the other if the GM allows the
      weight.
    ref: Section 67
    ruling: >-
      Section 67 forces Close Combat within {{ close_height }} and waives it from
      {{ clear_height }}. Between the two there is none, though melee is possible. That a
      stunned or unconscious figure pulls nobody down is our reading.
    inputs:
      flier: figure
      other: {type: figure, label: Other figure}
      apart: {type: hexes, default: 0, label: Distance apart}
      helpless: {type: boolean, default: false, label: The other is stunned or unconscious}
      by_choice: {type: boolean, default: false, label: You are choosing to close}
      control: {type: control, default: steady}
    requires:
      aloft:
        when: flier.airborne
        else: You are not in the air.
        when_text: the flier is aloft
      able:
        when: not by_choice or (control == steady and has_rank(flier, 0))
        else: Only a skilled flier who is in control can choose to close.
        when_text: a flier who chooses to close is skilled and in control
    steps:
      gap: {formula: abs(flier.height - other.height), label: Height difference, unit: ft}
      near:
        label: You are near in height
        formula: gap <= close_height or (may_choose_to_close and by_choice and gap < clear_height)
        summary: >-
          your heights differ by at most {{ close_height }}{{ if may_choose_to_close }}, or by less than
          {{ clear_height }} if you choose to close{{ end }}.
        named_only: true
      engaged:
        label: You are engaged
        formula: apart == 0 and near and (by_choice or not helpless)
        summary: >-
          you share a hex and are near in height. With a helpless figure, you must also choose to close.
        named_only: true
    outcomes:
      passes:
        when: not engaged
        text: There is no Close Combat.
        when_text: you are not engaged
      pulled_down:
        when: not other.airborne and not helpless and might(flier) < might(other)
        when_text: the other is on the ground, is not helpless and has more {{ might }}
        summary: The flier lies prone on the ground, and is no longer moving or tumbling.
        then:
          flier: with(flier, airborne = false, height = other.height, hexes = 0)
          control: steady
      stays_aloft:
        text: The flier fights from the air, and may lift the other if the GM allows the weight.
    examples:
      just_above: {given: {flier: adept, flier.height: 4, other: guard}, expect: {outcome: passes}}
      over_the_fallen: {given: {flier: adept, flier.height: 0, other: guard, helpless: true}, expect: {outcome: passes}}
      weaker: {given: {flier: adept, flier.height: 3, other: guard}, expect: {outcome: pulled_down}}
      equal: {given: {flier: adept, flier.height: 3, flier.strength: 13, other: guard}, expect: {outcome: stays_aloft}}
      both_flying: {given: {flier: adept, other: veteran}, expect: {outcome: stays_aloft}}
      on_foot: {given: {flier: guard, other: adept}, expect: refused}
      no_longer_tumbling:
        given: {flier: adept, flier.height: 3, other: guard, control: tumbling}
        expect: {outcome: pulled_down, control: steady, flier: {airborne: false, hexes: 0}}
      tumbling: {given: {flier: adept, other: veteran, by_choice: true, control: tumbling}, expect: {unmet: [able]}}
      unskilled: {given: {flier: novice, other: veteran, by_choice: true}, expect: {unmet: [able]}}

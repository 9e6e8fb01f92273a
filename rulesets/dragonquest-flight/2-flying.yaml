# A pulse in the air: whether to roll, against what, and where the flier ends up.

enums:
  action: [pass, move, land, attack, cast, other, take_off]
  control:
    steady: {text: Free to act.}
    shaken: {text: No more actions this pulse.}
    tumbling: {text: Helpless until you pass a Flight roll.}

constants:
  basic_actions: {value: [pass, move, take_off, land], type: list of action, label: Actions open to the unskilled}
  narrow_opening: {value: 5, unit: ft}
  disaster_roll: {value: 100, text: A Flight roll of this or more is a disaster., named_only: true}
  nerve_multiple: {value: 3, label: Willpower multiple}
  minor_miss: {value: 1, type: hexes, named_only: true}
  major_miss: {value: d10-5, type: dice}

records:
  manoeuvre:
    text: What the flier attempts this pulse.
    fields:
      facing_changes: {type: integer, min: 0, default: 0}
      diving: {type: boolean, default: false}
      flyby: {type: boolean, default: false, label: Includes a fly-by attack or grab}
      to_opening: {type: hexes, default: 0, label: Hexes to a narrow opening}
      run_in: {type: hexes, default: 0, label: Approach in earlier pulses}
      tricky: {type: boolean, default: false, label: Is tricky or ground-hugging}
      situation: {type: percent, default: 0, signed: true, label: GM's modifier}
    presets:
      level_flight: {}
      swoop: {diving: true, flyby: true}
      hairpin: {facing_changes: 3, tricky: true}
      through_a_window: {to_opening: 4}

rules:
  tricky_flying:
    summary: Skimming the ground, a mid-air grab, or landing on a vehicle, deck, ledge or branch.
    text: >-
      Out of combat a skilled flier rolls only to skim the ground or for something tricky: a tight
      space, a grab in mid-air, or a landing on a moving vehicle, a deck, a ledge or a branch. The
      GM adds whatever modifier fits.
    leaves_out: [one_roll_a_pulse]
    tells_of: [rolls_needed]

  left_to_the_gm:
    label: Left to the GM
    text: >-
      The spell sets flying speed. The cost of climbing and the damage of a fall are the GM's. Note
      each flier's height above the ground, and above obstacles, whenever it could matter.

  rolls_needed:
    label: Flight rolls needed
    named_only: true
    summary: >-
      Aloft in combat, roll {{ if one_roll_a_pulse }}each pulse{{ else }}for each manoeuvre{{ end }}
      unless you only Pass. Otherwise roll for {{ tricky_flying }}; the unskilled roll for everything,
      landing too. Natural fliers never roll.
    ruling: >-
      The article mixes rounds and pulses, which we take as the same. One roll, with every
      modifier, covers the pulse. The skill is for magical flight, so natural fliers do not roll.
    inputs:
      flier: figure
      action: {type: action, default: move}
      in_combat: {type: boolean, default: true, label: You are in combat}
      tricky: {type: boolean, default: false, label: The flying is tricky}
      manoeuvres: {type: integer, min: 1, default: 1, label: Manoeuvres this pulse}
    steps:
      flying:
        label: You are flying
        formula: flier.airborne or action == take_off
        summary: you are aloft or taking off.
        named_only: true
      active:
        label: You are active
        formula: flying and (action != pass or flier.hexes > 0)
        summary: you are flying, and do more than Pass.
        named_only: true
      tested:
        label: You are tested
        formula: in_combat or tricky or skill_rank(flier) == none
        summary: you are in combat, flying trickily or unskilled.
        named_only: true
    unit: roll|rolls
    formula: >-
      if flier.flies_by == wings or not (active and tested) then 0
      else if one_roll_a_pulse then 1 else manoeuvres
    formula_text: >-
      {{ if one_roll_a_pulse }}once a pulse{{ else }}for each manoeuvre{{ end }}, if you are active and
      tested. Natural fliers never roll.
    examples:
      in_combat: {given: {flier: adept, manoeuvres: 3}, expect: 1}
      passing: {given: {flier: adept, flier.hexes: 0, action: pass}, expect: 0}
      travelling: {given: {flier: adept, in_combat: false}, expect: 0}
      unskilled_landing: {given: {flier: novice, action: land, in_combat: false}, expect: 1}
      on_foot: {given: {flier: guard}, expect: 0}
      taking_off: {given: {flier: guard, action: take_off}, expect: 1}

  spell_bonus:
    named_only: true
    summary: Your Rank with the flight spell, if you cast it yourself.
    inputs: {flier: figure}
    unit: "%"
    signed: true
    formula: if flier.flies_by == own_spell then flier.spell_rank otherwise 0 else 0
    examples:
      own_spell: {given: {flier: adept}, expect: 6}
      from_a_ring: {given: {flier: adept, flier.flies_by: other_magic}, expect: 0}

  flight_target:
    label: Flight target
    named_only: true
    summary: Add all that apply. An opening is narrow at {{ narrow_opening }} wide or less.
    leaves_out: [flight_target, normal_tmr_is_ground, whole_approach_counts]
    ruling: >-
      {{ if normal_tmr_is_ground }}"Normal TMR" is the ground TMR, since nobody can pass their flying
      TMR. {{ end }}{{ if not whole_approach_counts }}The run to an opening stands for speed, so only
      this pulse's hexes count.{{ end }}
    inputs:
      flier: figure
      manoeuvre: {type: manoeuvre, default: level_flight}
    steps:
      normal_tmr:
        label: Normal TMR
        summary: your TMR {{ if normal_tmr_is_ground }}on the ground{{ else }}in the air{{ end }}.
        formula: if normal_tmr_is_ground then flier.tmr else flier.flying_tmr otherwise flier.hexes
      approach:
        unit: hex|hexes
        formula: manoeuvre.to_opening + (if whole_approach_counts then manoeuvre.run_in else 0)
    unit: "%"
    modifiers:
      ability: {add: ability(flier)}
      speed:
        label: Past normal TMR
        when: flier.hexes > normal_tmr
        leaves_out: [normal_tmr_is_ground]
        add: -1 * (flier.hexes - normal_tmr)
      turns:
        label: Extra facing changes
        when: manoeuvre.facing_changes > 1
        add: -5 * (manoeuvre.facing_changes - 1)
      diving: {when: manoeuvre.diving, add: -10}
      flyby: {label: Fly-by attack or grab, when: manoeuvre.flyby, add: -10}
      opening:
        label: Narrow opening
        when: approach > 0
        leaves_out: [whole_approach_counts]
        add: -3 * approach
      own_spell: {add: spell_bonus(flier)}
      situation: {label: GM's modifier, add: manoeuvre.situation}
    examples:
      level: {given: {flier: adept}, expect: 37} # 35 - 4 + 6
      swoop: {given: {flier: adept, manoeuvre: swoop}, expect: 17}
      hairpin: {given: {flier: veteran, manoeuvre: hairpin}, expect: 56} # 72 - 6 - 10
      window: {given: {flier: novice, manoeuvre: through_a_window}, expect: -3}

  loses_nerve:
    label: Catastrophe
    named_only: true
    summary: >-
      After a roll of {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }}, roll
      {{ nerve_multiple }} × Willpower or less, or hit something on your path, unless the GM picks
      another disaster.
    inputs: {roll: integer, willpower: {type: integer, label: Your Willpower}}
    formula: roll >= disaster_roll and roll(core_die) > nerve_multiple * willpower
    examples:
      holds: {given: {roll: 100, willpower: 14}, dice: [42], expect: false}

  miss_distance:
    label: Major miss
    named_only: true
    summary: >-
      A major failure throws you off by {{ major_miss }}{{ if least_major_miss > 0 }}, and by at
      least {{ least_major_miss }}{{ else }}{{ if least_major_miss == 0 }}, or by none if that is below
      0{{ else }}. A result below 0 throws you the other way, but counts as no less than
      {{ least_major_miss }}{{ end }}{{ end }}.
    ruling: >-
      The article's "D−5" can be zero or less. D is a d10, and we give it a floor so that a major
      miss is never smaller than a minor one. That the base game does the same is unverified.
    unit: hex|hexes
    formula: max(roll(major_miss), least_major_miss)
    examples:
      low: {dice: [2], expect: 1}
      high: {dice: [10], expect: 5}

  flight_roll:
    label: Flight roll
    named_only: true
    summary: >-
      Roll {{ core_die }}. At or under the {{ Flight_target }}, you succeed. Fail by
      {{ if edge_roll_is_minor }}no more{{ else }}less{{ end }} than your Agility, and you end
      {{ minor_miss }} off and can do no more this pulse. Anything worse{{ if disaster_always_fails }},
      or a roll of {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }},{{ end }}
      is a major failure: you can do nothing until you recover. {{ if not disaster_always_fails }}On
      {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }} you succeed unless
      there is a {{ loses_nerve }}. {{ end }}Fail on an odd roll, and you overshoot and collide with
      whatever is in the way; on an even roll, you stop short.
    text: >-
      Roll {{ core_die }} against the {{ Flight_target }}. At or under it, you **succeed**. To fail by
      {{ if edge_roll_is_minor }}no more{{ else }}less{{ end }} than your Agility is a **minor
      failure**: you miss the hex you aimed for by {{ minor_miss }}, and can do nothing more this pulse.
      Anything higher{{ if disaster_always_fails }}, and any roll of
      {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }},{{ end }} is a **major
      failure**: you roll how far you miss, and can do nothing until you recover.
      {{ if not disaster_always_fails }}On {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or
      more{{ end }} you succeed unless there is a {{ loses_nerve }}. {{ end }}An odd roll overshoots and
      hits whatever is in the way; an even roll stops short.
    ref: Rule 83.6
    ruling: >-
      A roll of exactly target + Agility is in neither printed band. We call it minor, as the game
      rolls equal or under. A {{ disaster_roll }} has its own row, so it is a major failure however
      high the target, and calls for the Willpower roll as well.
    inputs:
      target: percent
      agility: {type: integer, min: 0, label: Your Agility}
      willpower: {type: integer, min: 0, label: Your Willpower}
    steps:
      roll: {formula: roll(core_die), named_only: true}
      disaster:
        label: The roll is a disaster
        formula: roll >= disaster_roll
        summary: the dice show {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }}.
        named_only: true
    results:
      miss: {label: Distance off course, unit: hex|hexes, named_only: true}
      control: {type: control}
      overshoots: {then_text: "Fail on an odd roll, and you overshoot; on an even roll, you stop short."}
    then:
      overshoots: mod(roll, 2) == 1
    outcomes:
      catastrophe:
        when: loses_nerve(roll, willpower)
        when_text: the roll brings a {{ loses_nerve }}
        then: {miss: miss_distance(), control: tumbling}
        summary: You hit something on your path, unless the GM picks another disaster. You can do nothing until you recover.
      success:
        when: (roll <= target and not disaster) or (disaster and not disaster_always_fails)
        when_text: >-
          the roll is at or under the target{{ if disaster_always_fails }} and is no disaster{{ else }},
          or is a disaster{{ end }}
        then: {miss: 0, overshoots: false, control: steady}
        summary: You may go on acting.
      minor_failure:
        when: (if edge_roll_is_minor then roll <= target + agility else roll < target + agility) and not disaster
        when_text: >-
          the roll is no disaster, and is over the target by {{ if edge_roll_is_minor }}no
          more{{ else }}less{{ end }} than your Agility
        then: {miss: minor_miss, control: shaken}
        summary: You can do nothing more this pulse.
      major_failure:
        then: {miss: miss_distance(), control: tumbling}
        summary: You can do nothing until you recover.
    examples:
      on_the_number:
        given: &third_rank {target: 35, agility: 15, willpower: 14}
        dice: [35]
        expect: {outcome: success, miss: 0, control: steady}
      odd: {given: *third_rank, dice: [37], expect: {outcome: minor_failure, miss: 1, overshoots: true}}
      on_the_edge: {given: *third_rank, dice: [50], expect: {outcome: minor_failure, overshoots: false, control: shaken}}
      wild: {given: *third_rank, dice: [51, 9], expect: {outcome: major_failure, miss: 4, control: tumbling}}
      nerve_holds: {given: *third_rank, dice: [100, 42, 7], expect: {outcome: major_failure, miss: 2}}
      nerve_fails: {given: *third_rank, dice: [100, 43, 7], expect: {outcome: catastrophe}}

  fly:
    label: Fly for a pulse
    summary: >-
      Declare your move, up to your flying TMR, and any change of height. Fail a landing, and you are
      still in the air. The unskilled have only these actions: {{ basic_actions }}.
    text: >-
      Declare your move, up to your flying TMR, and any change of height, and make a {{ Flight_roll }}
      if you must. An overshoot that reaches an obstacle is a collision; a shortfall
      {{ if can_end_behind_start }}may even leave you{{ else }}never leaves you{{ end }} behind where
      you started. Fail a landing, and you are still in the air. The unskilled have only these actions:
      {{ basic_actions }}.
    leaves_out: [can_end_behind_start]
    ruling: >-
      {{ if can_end_behind_start }}A shortfall longer than the move leaves you behind your start, which
      is how we read "backwards". {{ end }}The article does not list an unskilled flier's basic actions,
      so the list is ours. An overshoot ends at the first thing it hits. A failure puts you off along
      your path, so you still take off, climb or descend as you declared; only a landing fails outright.
    inputs:
      flier: figure
      manoeuvre: {type: manoeuvre, default: level_flight}
      action: {type: action, default: move}
      control: {type: control, default: steady}
      in_combat: {type: boolean, default: true, label: You are in combat}
      obstacle: {type: optional hexes, min: 1, text: How far it lies past the hex aimed for.}
      rise: {type: feet_either_way, default: 0, signed: true, label: Change of height}
      surface: {type: feet, default: 0, label: Height of the landing place}
    requires:
      aloft:
        when: flier.airborne or action == take_off
        else: You are not in the air.
        when_text: you are aloft or taking off
      in_control:
        when: control != tumbling
        else: Recover first.
        when_text: you are not tumbling
      within_speed:
        when: flier.hexes <= flier.flying_tmr otherwise flier.hexes
        else: That is more than your flying TMR.
        when_text: your move is within your flying TMR
      skilled:
        when: action in basic_actions or has_rank(flier, 0)
        else: "The unskilled have only these actions: {{ basic_actions }}."
        when_text: "if unskilled, you take one of these actions: {{ basic_actions }}"
      on_foot:
        when: action != take_off or not flier.airborne
        else: You are in the air already.
        when_text: to take off, you are on the ground
      above_ground:
        when: flier.height + rise >= 0
        else: The ground is in the way.
        when_text: you stay above the ground
      downward:
        when: not manoeuvre.diving or rise <= 0
        else: A dive cannot gain height.
        when_text: a dive gains no height
      opening_in_reach:
        when: manoeuvre.to_opening <= flier.hexes
        else: The opening lies beyond your move.
        when_text: any opening lies within your move
    steps:
      tricky:
        label: The flying is tricky
        formula: manoeuvre.tricky or manoeuvre.flyby or manoeuvre.to_opening > 0
        summary: the manoeuvre is hard, a fly-by or through a narrow opening.
        named_only: true
      check:
        formula: >-
          if rolls_needed(flier, action, in_combat, tricky) == 0 then none
          else flight_roll(flight_target(flier, manoeuvre), flier.agility, flier.willpower)
        summary: your {{ Flight_roll }} against the {{ Flight_target }}, if you must make one.
        named_only: true
      drift:
        formula: if check == none then 0 else if check.overshoots then check.miss else -check.miss
        summary: how far the roll puts you past the hex aimed for, or short of it.
        unit: hex|hexes
        signed: true
        named_only: true
      reached: {formula: flier.hexes + drift, unit: hex|hexes, label: Hexes covered}
      steered:
        formula: check == none or check.outcome == success
        label: You are on course
        summary: you made the roll, or needed none.
        named_only: true
      landed:
        formula: action == land and steered
        label: The landing is made
        summary: you set out to land, and are on course.
        named_only: true
    results:
      flown:
        label: Distance flown
        unit: hex|hexes
        then_text: You fly your move, plus any drift{{ if not can_end_behind_start }}, but never end behind your start{{ end }}.
      control: {then_text: A failed roll leaves you shaken or tumbling.}
      flier: {then_text: "You change height as you declared, and stay in the air unless the landing is made."}
    then:
      flown: if can_end_behind_start then reached else max(reached, 0)
      control: if check == none then steady else check.control
      flier: with(flier, airborne = not landed, height = if landed then surface else flier.height + rise)
    outcomes:
      on_course:
        when: steered
        when_text: you are on course
      catastrophe:
        when: check.outcome == catastrophe
        text: The GM picks a collision or another disaster.
        when_text: the roll is a catastrophe
      collision:
        when: obstacle != none and drift >= obstacle
        when_text: you overshoot as far as an obstacle
        summary: You get no farther than the obstacle. Work out the collision.
        then: {flown: flier.hexes + obstacle}
      overshot:
        when: drift > 0
        when_text: you overshoot
      fell_short:
        text: "{{ if can_end_behind_start }}You may even have gone backwards.{{ end }}"
    examples:
      natural: {given: {flier: harpy}, expect: {outcome: on_course, flown: 7}}
      travelling: {given: {flier: adept, in_combat: false}, expect: {outcome: on_course}}
      window: {given: {flier: adept, manoeuvre: through_a_window, in_combat: false}, dice: [26], expect: {flown: 8}}
      on_course: {given: {flier: adept, control: shaken}, dice: [37], expect: {outcome: on_course, control: steady}}
      overshot: {given: {flier: adept, obstacle: 2}, dice: [39], expect: {outcome: overshot, flown: 10}}
      collision: {given: {flier: adept, obstacle: 2}, dice: [53, 9], expect: {outcome: collision, flown: 11}}
      backwards: {given: {flier: novice}, dice: [80, 10], expect: {outcome: fell_short, flown: -1}}
      catastrophe: {given: {flier: adept}, dice: [100, 90, 6], expect: {outcome: catastrophe, control: tumbling}}
      unskilled: {given: {flier: novice, action: attack}, expect: {outcome: refused, unmet: [skilled]}}
      lands: {given: {flier: adept, action: land}, dice: [5], expect: {flier: {airborne: false, height: 0}}}
      on_a_ledge: {given: {flier: harpy, action: land, surface: 20}, expect: {flier: {airborne: false, height: 20}}}
      misses_the_landing: {given: {flier: adept, action: land}, dice: [38], expect: {flier: {airborne: true, height: 5}}}
      climbs: {given: {flier: adept, rise: 15}, dice: [37], expect: {flier: {height: 20}}}
      takes_off:
        given: {flier: novice, flier.airborne: false, flier.height: 0, action: take_off, rise: 10}
        dice: [9]
        expect: {outcome: on_course, flier: {airborne: true, height: 10}}
      aloft_already: {given: {flier: adept, action: take_off}, expect: {unmet: [on_foot]}}
      underground: {given: {flier: adept, rise: -10}, expect: {unmet: [above_ground]}}
      diving_upward: {given: {flier: adept, manoeuvre: swoop, rise: 5}, expect: {unmet: [downward]}}
      distant_window: {given: {flier: adept, flier.hexes: 3, manoeuvre: through_a_window}, expect: {unmet: [opening_in_reach]}}

  recover:
    summary: >-
      After a major failure, roll once each later pulse against {{ ability }} and {{ spell_bonus }}
      alone. Succeed, and you may act again. A roll of
      {{ disaster_roll }}{{ if disaster_roll < max(core_die) }} or more{{ end }} risks a
      {{ loses_nerve }}, and {{ if disaster_always_fails }}always fails{{ else }}otherwise
      succeeds{{ end }}.
    ruling: >-
      The article asks only for a successful Flight roll. No manoeuvre is tried, so none of their
      modifiers count, and a failure moves nobody; else one bad roll could run away with the flier.
    inputs:
      flier: figure
      control: {type: control, default: tumbling}
    requires:
      out_of_control:
        when: control == tumbling
        else: There is nothing to recover from.
        when_text: you are tumbling
      aloft:
        when: flier.airborne
        else: You are not in the air.
        when_text: you are aloft
    steps:
      target:
        formula: ability(flier) + spell_bonus(flier)
        unit: "%"
        summary: your {{ ability }} and {{ spell_bonus }} alone.
        named_only: true
      roll: {formula: roll(core_die), named_only: true}
    outcomes:
      catastrophe:
        when: "loses_nerve(roll, flier.willpower)"
        text: The GM picks a disaster.
        when_text: the roll brings a {{ loses_nerve }}
      recovered:
        when: (roll <= target and roll < disaster_roll) or (roll >= disaster_roll and not disaster_always_fails)
        when_text: >-
          the roll is at or under the target{{ if disaster_always_fails }} and is no disaster{{ else }},
          or is a disaster{{ end }}
        then: {control: steady}
        summary: You may act again.
      still_tumbling: {text: Try again next pulse.}
    examples:
      recovered: {given: {flier: adept}, dice: [41], expect: {outcome: recovered, control: steady}}
      not_yet: {given: {flier: adept}, dice: [42], expect: {outcome: still_tumbling, control: tumbling}}
      catastrophe: {given: {flier: adept}, dice: [100, 43], expect: {outcome: catastrophe}}
      no_need: {given: {flier: adept, control: shaken}, expect: refused}
      on_foot: {given: {flier: guard}, expect: {unmet: [aloft]}}

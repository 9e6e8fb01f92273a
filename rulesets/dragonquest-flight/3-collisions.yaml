# What speed does to whoever is in the way.

constants:
  hexes_per_point: {value: 3, type: hexes, label: Hexes for a point of damage}
  rush_damage:
    value: d10-2
    type: dice
    label: Shield Rush damage
    named_only: true
    ruling: Second-hand, from a fan wiki that quotes the second edition's rule 16.5.
  least_damage:
    value: 1
    ruling: That a damage roll is never less than this is unverified.
  footing_multiple: {value: 3, label: Agility multiple}
  knock_back_per_point: {value: 1, type: hexes, label: Knock-back for a point of speed damage}

rules:
  movement_rate:
    named_only: true
    summary: >-
      {{ if rate_is_hexes_moved }}The hexes a flier moves this pulse; in a collision, the hexes it meant
      to move.{{ else }}A flier's flying TMR, however far it moves.{{ end }}
    ruling: >-
      In the base game a movement rate is in yards a minute. The article's damage rules count
      hexes, so we read it as hexes this pulse throughout.
    inputs: {flier: figure}
    unit: hex|hexes
    formula: >-
      if not flier.airborne then 0
      else if rate_is_hexes_moved then flier.hexes else flier.flying_tmr otherwise flier.hexes
    examples:
      flying: {given: {flier: adept}, expect: 9}
      running: {given: {flier: guard, flier.hexes: 4}, expect: 0}

  speed_damage:
    named_only: true
    summary: A point for every full {{ hexes_per_point }} of movement.
    ruling: Rounded down, as the article rounds elsewhere.
    inputs:
      hexes: {type: hexes, label: Movement}
    signed: true
    formula: floor(hexes / hexes_per_point)
    examples:
      eleven_hexes: {given: {hexes: 11}, expect: 3}

  impact:
    named_only: true
    summary: >-
      In a collision, count {{ if rate_is_hexes_moved }}the move that the flier meant to
      make{{ else }}the flier's flying TMR{{ end }}. Two fliers {{ if round_each_flier }}work out their
      {{ speed_damage }} separately, and add it{{ else }}add theirs
      together{{ end }}{{ if use_closing_speed }}, but on one heading they count only the difference in
      their movement{{ end }}.
    ruling: Two fliers add their movement before rounding, whichever way each is heading.
    text: >-
      {{ Speed_damage }} for the flier's {{ movement_rate }}. Two fliers {{ if round_each_flier }}work
      out their {{ speed_damage }} separately, and add it{{ else }}add theirs
      together{{ end }}{{ if use_closing_speed }}, but on one heading they count only the difference in
      their movement{{ end }}.
    inputs:
      flier: figure
      other: figure
      same_heading: {type: boolean, default: false, label: The headings are the same}
    steps:
      own: {formula: movement_rate(flier), label: Own movement, unit: hex|hexes}
      theirs: {formula: movement_rate(other), label: Other's movement, unit: hex|hexes}
    signed: true
    formula: >-
      if use_closing_speed and same_heading then speed_damage(abs(own - theirs))
      else if round_each_flier then speed_damage(own) + speed_damage(theirs)
      else speed_damage(own + theirs)
    examples:
      two_fliers: {given: {flier: novice, other: harpy, other.hexes: 5}, expect: 3}

  blow:
    label: Damage roll
    named_only: true
    summary: Roll the dice; the result is at least {{ least_damage }}.
    inputs: {dice: {type: dice, label: Damage dice}}
    formula: max(roll(dice), least_damage)
    examples:
      feeble: {given: {dice: d10-2}, dice: [1], expect: 1}

  collision:
    named_only: true
    summary: >-
      Each takes {{ rush_damage }} plus {{ speed_damage }}. One who stands rolls {{ footing_multiple }}
      × Agility or less, or falls prone and is knocked back {{ knock_back_per_point }} for each point of
      {{ speed_damage }}.
    text: >-
      Each party takes Shield Rush damage ({{ rush_damage }}) plus {{ speed_damage }}. A figure who is
      standing must roll {{ footing_multiple }} × Agility or less, or fall prone and slide
      {{ knock_back_per_point }} for each point of {{ speed_damage }}.
    ruling: Each party's damage is rolled separately, the flier's first.
    inputs:
      flier: figure
      other: {type: optional figure, label: Other figure, text: None for a wall or a tree.}
      same_heading: {type: boolean, default: false, label: The headings are the same}
      rushed: {type: boolean, default: false, label: It is a rush, text: The flier has hit with a Shield Rush.}
    steps:
      extra:
        label: Speed damage
        formula: >-
          if other == none then speed_damage(movement_rate(flier))
          else impact(flier, other, same_heading)
        summary: that of the {{ impact }}.
        named_only: true
      own_damage:
        formula: if rushed then extra else blow(rush_damage) + extra
        label: Damage to the flier
        summary: "{{ rush_damage }} plus the speed damage. After a Shield Rush, only the speed damage."
        named_only: true
      other_damage:
        formula: blow(rush_damage) + extra
        label: Damage to the other
        summary: "{{ rush_damage }} plus the speed damage."
        named_only: true
    results:
      flier_damage: {label: Damage to the flier, then_text: Each party takes its damage.}
      damage: {label: Damage to the other, then_text: ""}
      knock_back: {label: Knock-back, unit: hex|hexes, then_text: ""}
    then: {flier_damage: own_damage, damage: other_damage, knock_back: 0}
    outcomes:
      hit_object:
        when: other == none
        when_text: the flier hits an object
      mid_air:
        when: other.airborne
        label: Mid-air
        when_text: the other is flying too
      kept_footing:
        when: roll(core_die) <= footing_multiple * other.agility
        when_text: the other rolls {{ footing_multiple }} × Agility or less on {{ core_die }}
      knocked_prone:
        then: {knock_back: extra * knock_back_per_point}
        summary: The other is knocked back {{ knock_back_per_point }} for each point of speed damage.
    examples:
      wall: {given: {flier: adept}, dice: [6, 4], expect: {outcome: hit_object, flier_damage: 7, damage: 5}}
      mid_air:
        {given: {flier: adept, other: harpy}, dice: [6, 1], expect: {outcome: mid_air, flier_damage: 9, damage: 6}}
      stands:
        {given: {flier: adept, other: guard}, dice: [6, 4, 36], expect: {outcome: kept_footing, knock_back: 0}}
      falls:
        {given: {flier: adept, other: guard}, dice: [6, 4, 37], expect: {outcome: knocked_prone, knock_back: 3}}

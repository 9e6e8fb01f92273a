# Spells in the air. Here `flyer` is the caster, or the caster's mount, and `foe` is the target.

enums:
  spell_range: [close, medium, long]
  reckoning: [exact, quick, shorter]

constants:
  casting_dc: {value: 15, label: Casting DC}
  aiming_dc: {value: 10, label: Aiming DC}
  aiming_time: 2
  spell_reckoning: {value: exact, type: reckoning}
  poor_flight_hinders_saves:
    value: false
    label: A negative flight bonus counts for saves
    otherwise: A negative flight bonus is left out of saves.
  missile_uses_character_level:
    value: false
    label: Magic missile is rolled with character level
    otherwise: Magic missile is rolled with caster level.

tables:
  spell_ranges:
    named_only: true
    inputs: {spell_range: spell_range}
    columns:
      base: feet
      extra: {type: feet, signed: true}
      levels: {type: levels, label: For every}
      quick: {type: range, label: Quick reckoning}
    rows:
      close: {base: 25, extra: 5, levels: 2, quick: move}
      medium: {base: 100, extra: 10, levels: 1, quick: charge}
      long: {base: 400, extra: 40, levels: 1, quick: beyond}

rules:
  cast_spell:
    summary: In the saddle, a spell is lost unless {{ core_die }} + Concentration reaches {{ casting_dc }} + its level.
    text: >-
      Casting from a flying mount takes {{ core_die }} + Concentration against DC {{ casting_dc }} + spell level, or
      the spell is lost. A wand, rod or staff needs none, and nor does flight by spell, by item or
      by your own wings.
    ref: Magic
    inputs:
      spell_level: &spell_level {type: integer, min: 0, max: 9}
      concentration: &skill {type: integer, default: 0, signed: true}
      flight: {type: optional flight, text: "How the caster flies. If not given, as the flyer does, and with no flyer, mounted."}
      from_item: {<<: &no {type: boolean, default: false}, label: The spell is from an item}
      flyer: optional flyer
    requires:
      able:
        when: flyer == none or can_act(flyer)
        else: You cannot cast while stalling or held.
        when_text: you are not stalling or held
    steps:
      in_the_saddle:
        label: You are in the saddle
        formula: if flyer == none then (flight otherwise mounted) == mounted else flyer.motion != grounded and (flight otherwise flight_of(flyer)) == mounted
        summary: you are riding a mount in the air.
        named_only: true
    outcomes:
      cast:
        when: not in_the_saddle or from_item or roll(core_die) + concentration >= casting_dc + spell_level
        when_text: >-
          you are not in the saddle, use an item, or make {{ core_die }} + Concentration against DC
          {{ casting_dc }} + spell level
      spell_lost: {}
    examples:
      holds: {given: {spell_level: 3, concentration: 7}, dice: [11], expect: {outcome: cast}}
      slips: {given: {spell_level: 3, concentration: 7}, dice: [10], expect: {outcome: spell_lost}}
      winged: {given: {spell_level: 3, flight: natural}, expect: {outcome: cast}}
      by_spell: {given: {spell_level: 3, flyer: sorcerer}, expect: {outcome: cast}}
      riding: {given: {spell_level: 3, flyer: pegasus, flyer.rider: novice}, dice: [17], expect: {outcome: spell_lost}}
      landed: {given: {spell_level: 3, flyer: pegasus, flyer.rider: novice, flyer.motion: grounded}, expect: {outcome: cast}}
      stalling: {given: {spell_level: 3, flyer: sorcerer, flyer.motion: stalling}, expect: {unmet: [able]}}

  spell_reach:
    summary: >-
      {{ if spell_reckoning == exact }}Compare a spell's range with your own ranges.{{ else }}A spell reaches
      {{ if spell_reckoning == quick }}the range in its quick reckoning; Beyond means dogfight range, or its
      own if that is longer{{ else }}its own range or its quick reckoning, whichever is
      less{{ end }}.{{ end }} A ranged touch spell stops at move range.
    ref: Spell Range
    ruling: >-
      The source's two reckonings disagree.{{ if spell_reckoning == exact }} We use the exact one, since it
      offers the other as a short cut.{{ end }}
    named_only: true
    inputs:
      flyer: flyer
      spell_range: spell_range
      caster_level: &level {type: integer, min: 1}
      ranged_touch: {<<: *no, label: It is a ranged touch spell}
    steps:
      row: spell_ranges(spell_range)
      in_feet:
        label: Exact range
        unit: ft
        formula: row.base + row.extra * floor(caster_level / row.levels)
        summary: the spell's base range, with its extra for your caster level.
        named_only: true
      by_range:
        unit: ft
        formula: if row.quick == beyond then max(in_feet, range_limit(flyer, dogfight)) else range_limit(flyer, row.quick)
        label: Quick range
      reach:
        unit: ft
        formula: >-
          if spell_reckoning == exact then in_feet else if spell_reckoning == quick then by_range else
          min(in_feet, by_range)
    formula: if ranged_touch then min(reach, range_limit(flyer, move)) else reach
    unit: ft
    formula_text: >-
      {{ if spell_reckoning == exact }}the exact range{{ else }}{{ if spell_reckoning == quick }}the range in
      its quick reckoning{{ else }}the exact range or its quick reckoning, whichever is
      less{{ end }}{{ end }}. A ranged touch spell stops at move range.
    examples:
      fourth_level: {given: {flyer: pegasus, spell_range: medium, caster_level: 4}, expect: 140}
      third_level: {given: {flyer: pegasus, spell_range: medium, caster_level: 3}, expect: 130}
      ray: {given: {flyer: pegasus, spell_range: long, caster_level: 3, ranged_touch: yes}, expect: 120}

  aim_spell:
    summary: Multiply the casting time by {{ aiming_time }} and roll {{ core_die }} + Spellcraft against DC {{ aiming_dc }} + spell level to deny the target its flight bonus.
    ref: Aiming a Spell
    ruling: A spell of one action takes {{ aiming_time }} such actions.
    inputs: {spell_level: *spell_level, spellcraft: *skill, casting_time: {type: actions, default: 1, min: 1}}
    results: {time_taken: {type: actions, then_text: "Multiply the casting time by {{ aiming_time }}."}}
    then: {time_taken: casting_time * aiming_time}
    outcomes:
      on_target:
        when: roll(core_die) + spellcraft >= aiming_dc + spell_level
        then: {aimed: true}
        when_text: "{{ core_die }} + Spellcraft reaches DC {{ aiming_dc }} + spell level"
        summary: The target has no flight bonus on its save.
        tells_of: [rules.spell_save.steps.flight_helps]
      off_target: {then: {aimed: false}, summary: The spell is still cast.}
    examples:
      aims: {given: {spell_level: 3, spellcraft: 8}, dice: [5], expect: {outcome: on_target, aimed: yes, time_taken: 2}}
      drifts: {given: {spell_level: 3, spellcraft: 8}, dice: [4], expect: {outcome: off_target, aimed: no}}

  spell_save:
    summary: >-
      Add your flight bonus, {{ if poor_flight_hinders_saves }}even if negative{{ else }}if positive{{ end }},
      to Reflex saves against a flying caster, and once to any save against an area. A natural
      {{ sure_success }}{{ if sure_success < max(core_die) }} or more{{ end }} on Reflex negates all.
    text: >-
      While caster and target are both in aerial combat, the target adds its flight bonus to Reflex saves,
      unless the spell was aimed{{ if not poor_flight_hinders_saves }} or the bonus is negative{{ end }}. A
      natural {{ sure_success }}{{ if sure_success < max(core_die) }} or more{{ end }} on Reflex negates the
      spell entirely. An area stays put or drifts slowly: the Games Master rules on each, and as a guide the
      flight bonus counts for any save against it, but never twice.
    ref: Spell Target
    ruling: >-
      {{ if not poor_flight_hinders_saves }}The target *may* add its flight bonus, so it need not add a
      negative one.{{ end }}
    inputs:
      flyer: flyer
      foe: flyer
      dc: {type: integer, label: DC}
      aimed: {<<: *no, label: The spell is aimed}
      area: {<<: *no, label: It is an area spell}
      other_save: {type: optional integer, signed: true, text: Fortitude or Will. Leave it out for Reflex.}
    steps:
      aerial_reflex:
        formula: other_save == none and both_aloft(flyer, foe)
        label: Dodging in the air
        summary: the save is Reflex, and caster and target are both flying.
        named_only: true
      flight_helps:
        formula: not aimed and not foe.held and (aerial_reflex or (area and foe.motion != grounded))
        summary: the target is dodging in the air, or is flying in an area; but not if it is held or the spell was aimed.
        named_only: true
      bonus:
        formula: if poor_flight_hinders_saves then flight_bonus_of(foe) else max(0, flight_bonus_of(foe))
        summary: the target's flight bonus{{ if not poor_flight_hinders_saves }}, if positive{{ end }}.
        named_only: true
      natural: {formula: roll(core_die), label: Natural roll, named_only: true}
      total:
        formula: natural + (other_save otherwise foe.reflex) + (if flight_helps then bonus else 0)
        summary: the natural roll + the save, with the bonus if flight helps.
        named_only: true
    results: {aimed: {then_text: Any aim is spent.}}
    then: {aimed: false} # the aim is spent on this spell
    outcomes:
      evaded:
        when: natural >= sure_success and aerial_reflex
        text: The spell has no effect at all.
        when_text: >-
          the natural roll is {{ sure_success }}{{ if sure_success < max(core_die) }} or more{{ end }}, when
          dodging in the air
      saved:
        when: natural >= sure_success or (natural > sure_failure and total >= dc)
        when_text: >-
          the natural roll is {{ sure_success }}{{ if sure_success < max(core_die) }} or more{{ end }}, or it
          is over {{ sure_failure }} and the total reaches the DC
      failed: {}
    examples:
      twenty: {given: &fireball {flyer: sorcerer, foe: griffon, dc: 17, area: yes}, dice: [20], expect: {outcome: evaded}}
      veers: {given: *fireball, dice: [3], expect: {outcome: saved}}
      only_once: {given: *fireball, dice: [2], expect: {outcome: failed}}
      aimed: {given: {<<: *fireball, aimed: yes}, dice: [9], expect: {outcome: failed, aimed: no}}

  spell_targets:
    summary: A spell for several creatures reaches one flyer and its riders, unless you surprise a tight formation.
    ref: Spell Target
    inputs:
      most: {type: integer, min: 1, label: Most that the spell allows}
      riders: {type: integer, default: 0, min: 0}
      surprised_formation: {<<: *no, label: A tight formation is surprised}
    formula: if surprised_formation then most else min(most, 1 + riders)
    examples:
      mounted: {given: {most: 5, riders: 1}, expect: 2}

  levitate:
    summary: Raises a flyer's manoeuvrability to good.
    ref: Spell Target
    ruling: It never lowers a perfect flyer.
    inputs: {manoeuvrability: manoeuvrability}
    formula: max(manoeuvrability, good)
    examples:
      clumsy: {given: {manoeuvrability: clumsy}, expect: good}
      perfect: {given: {manoeuvrability: perfect}, expect: perfect}

  magic_missile:
    summary: >-
      A flying target opposes your {{ core_die }} +
      {{ if missile_uses_character_level }}character{{ else }}caster{{ end }} level with a Reflex manoeuvre
      check. If it wins, it is unhurt and a range farther out.
    text: >-
      The target may outfly the missiles. Roll {{ core_die }} + your
      {{ if missile_uses_character_level }}character{{ else }}caster{{ end }} level against its manoeuvre
      check, made with Reflex. If it wins, it is unhurt and ends a range farther out. It must be free to fly,
      and you must be in the air. Treat other spells that allow no save in the same way.
    ref: Spell Target
    ruling: >-
      Level means {{ if missile_uses_character_level }}character{{ else }}caster{{ end }} level. The target
      moves away from the caster, by one of its own ranges.
    tells_of: [rules.opposed_check.steps.margin]
    inputs: {flyer: flyer, foe: flyer, distance: feet, caster_level: *level, other_levels: {type: integer, default: 0, min: 0}}
    requires:
      range:
        when: distance <= spell_reach(flyer, medium, caster_level)
        else: The foe is out of the spell's range.
        when_text: the foe is within the {{ spell_reach }} of a medium spell
    steps:
      level:
        formula: caster_level + (if missile_uses_character_level then other_levels else 0)
        summary: your {{ if missile_uses_character_level }}character{{ else }}caster{{ end }} level.
        named_only: true
      missiles: {formula: "min(5, ceil(caster_level / 2))", named_only: true}
      check:
        formula: if both_aloft(flyer, foe) and can_act(foe) then opposed_check(level, manoeuvre_modifier(on_reflex(foe))).outcome else won
        summary: your level against the target's Reflex manoeuvre modifier, in an {{ opposed_check }}. You win with no roll unless both are in the air and it is free to fly.
        named_only: true
    results: {damage: {type: hit_points}}
    outcomes:
      tie: {when: check == tie, when_text: neither wins the check, text: Roll again.}
      struck:
        when: check == won
        then: {damage: (missiles)d4 + missiles}
        when_text: you win
        summary: Each missile deals d4 + 1.
      outflown:
        then:
          damage: 0
          distance: distance_after(foe, distance, 1)
          foe: with(foe, motion = if foe.motion == hovering then level else foe.motion)
        summary: The target is unhurt, and ends a range farther out.
    examples: # the manticore's manoeuvre modifier is +7
      level: {given: &volley {flyer: sorcerer, foe: manticore, distance: 100, caster_level: 7}, dice: [9, 9], expect: {outcome: tie}}
      hits: {given: *volley, dice: [10, 9, 1, 2, 3, 4], expect: {outcome: struck, damage: 14}}
      dodged: {given: *volley, dice: [9, 10], expect: {outcome: outflown, distance: 200}}
      grounded: {given: {<<: *volley, foe.motion: grounded}, dice: [1, 2, 3, 4], expect: {outcome: struck, damage: 14}}

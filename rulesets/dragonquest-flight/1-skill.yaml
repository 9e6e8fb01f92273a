# Who can fly, how well, and what it costs to get better.

measures: # kinds of number, to use as types
  hexes: {type: integer, min: 0, unit: hex|hexes}
  hexes_either_way: {type: integer, unit: hex|hexes}
  feet: {type: integer, min: 0, unit: ft, converts: {metric: 0.3 m}}
  exact_feet: {type: number, min: 0, unit: ft}
  feet_either_way: {type: integer, unit: ft}
  percent: {type: integer, unit: "%"}
  hours: {type: number, min: 0, unit: hour|hours}
  experience: {type: integer, min: 0, unit: XP}

enums:
  flight_power:
    own_spell: {label: Your own spell}
    other_magic: {label: "Item, investment or another's spell"}
    wings: {label: Natural}

constants:
  core_die: {value: d100, type: dice, label: Die for every check and strike, named_only: true}
  pulse_length: {value: 5, unit: second|seconds}
  hex_width: {value: 5, unit: ft, named_only: true}
  ability_per_rank: {value: 8, type: percent, label: Ability per Rank}
  hours_per_rank: {value: 4, unit: hour|hours, label: Hours per Rank, named_only: true}
  first_lesson: {value: 4, unit: hour|hours, named_only: true}
  drill_share: {value: 50, unit: "%", label: Share of training spent on drill, named_only: true}

records:
  figure:
    text: A character or creature, and where it is this pulse.
    fields:
      agility: {type: integer, min: 0, label: Agility, text: After armour and other modifiers.}
      perception: {type: integer, min: 0}
      willpower: {type: integer, min: 0}
      strength: {type: integer, min: 0, label: Physical Strength}
      base_agility: {type: optional integer, min: 0, label: Unmodified Agility}
      tmr: {type: hexes, label: Ground TMR}
      flying_tmr: {type: optional hexes, label: Flying TMR}
      flies_by: {type: flight_power, default: other_magic, label: Means of flight}
      rank: {type: optional integer, min: 0, max: 10, label: Flight Rank}
      spell_rank: {type: optional integer, min: 0, label: Rank with a flight spell}
      airborne: {type: boolean, default: false}
      height: {type: feet, default: 0}
      hexes: {type: hexes, default: 0, label: Move, text: The hexes it sets out to cover this pulse.}
    presets:
      adept:
        {agility: 15, perception: 8, willpower: 14, strength: 12, tmr: 5, flying_tmr: 12,
         flies_by: own_spell, rank: 3, spell_rank: 6, airborne: true, height: 5, hexes: 9}
      novice:
        {agility: 15, perception: 10, willpower: 14, strength: 14, tmr: 5, flying_tmr: 12,
         airborne: true, height: 5, hexes: 4}
      veteran:
        {agility: 18, perception: 14, willpower: 16, strength: 17, tmr: 6, flying_tmr: 15,
         rank: 7, airborne: true, height: 5, hexes: 12}
      harpy:
        {agility: 20, perception: 12, willpower: 10, strength: 13, tmr: 3, flying_tmr: 10,
         flies_by: wings, airborne: true, height: 5, hexes: 7}
      guard: {agility: 12, perception: 8, willpower: 12, strength: 16, tmr: 4}

tables:
  rank_cost:
    label: Experience cost
    named_only: true
    inputs:
      rank: {type: integer, min: 0, max: 10}
    type: experience
    rows: {0: 250, 1: 125, 2: 250, 3: 375, 4: 500, 5: 625, 6: 750, 7: 875, 8: 1000, 9: 1125, 10: 1250}

rules:
  flight_ability:
    label: Flight ability
    named_only: true
    text: A skilled flier's chance, before modifiers.
    leaves_out: [ability_per_rank]
    ref: Rule 83.6
    inputs:
      agility: {type: integer, min: 0}
      perception: {type: integer, min: 0}
      rank: {type: integer, min: 0, max: 10}
    unit: "%"
    formula: floor((agility + perception) / 2) + ability_per_rank * rank
    formula_text: the average of your Agility and Perception, rounded down, plus {{ ability_per_rank }} for each Rank.
    examples:
      third_rank: {given: {agility: 15, perception: 8, rank: 3}, expect: 35}

  unskilled_ability:
    named_only: true
    text: The chance of a flier with no Rank at all.
    leaves_out: [unskilled_ability, unskilled_use_willpower]
    ruling: >-
      The article prefers Perception to Willpower for the skill, yet prints Willpower here.
      {{ if unskilled_use_willpower }}We keep it, since nerve is what a beginner has.{{ else }}We take
      that for a slip.{{ end }}
    inputs: {flier: figure}
    steps:
      nerve: if unskilled_use_willpower then flier.willpower else flier.perception
    unit: "%"
    formula: floor((flier.agility + nerve) / 3)
    examples:
      novice: {given: {flier: novice}, expect: 9}

  skill_rank:
    label: Rank in Flight
    named_only: true
    summary: Learning a flight spell gives an Adept Rank 0. Anyone else starts unskilled.
    inputs: {flier: figure}
    formula: if flier.rank == none and flier.spell_rank != none then 0 else flier.rank
    examples:
      new_adept: {given: {flier: novice, flier.spell_rank: 2}, expect: 0}
      unskilled: {given: {flier: novice}, expect: none}

  ability:
    named_only: true
    summary: "{{ Flight_ability }} for a flier with a Rank, and {{ unskilled_ability }} for one without."
    inputs: {flier: figure}
    steps:
      rank: skill_rank(flier)
    unit: "%"
    formula: >-
      if rank == none then unskilled_ability(flier)
      else flight_ability(flier.agility, flier.perception, rank)
    examples:
      veteran: {given: {flier: veteran}, expect: 72}

  has_rank:
    label: Qualified
    named_only: true
    summary: Rank limits bind only those who are aloft by magic.
    inputs:
      flier: figure
      needed: {type: integer, min: 0, label: Rank}
    steps:
      rank: skill_rank(flier)
      exempt:
        label: You are exempt
        formula: not flier.airborne or flier.flies_by == wings
        summary: you are on the ground, or fly by nature.
        named_only: true
    formula: exempt or (rank != none and rank >= needed)
    examples:
      too_low: {given: {flier: adept, needed: 5}, expect: false}
      born_to_it: {given: {flier: harpy, needed: 5}, expect: true}

  training:
    summary: >-
      Each Rank costs experience, and {{ hours_per_rank }} aloft times the new Rank; Rank 0 takes
      {{ first_lesson }}. At least {{ drill_share }} of it is drill.
    text: >-
      Pay for every Rank on the way. Each takes {{ hours_per_rank }} aloft times the new Rank, and
      Rank 0 takes {{ first_lesson }}. At least {{ drill_share }} of the time goes on weapons and
      manoeuvres.
    inputs:
      flier: figure
      new_rank: {type: integer, min: 0, max: 10, label: New Rank}
    steps:
      first:
        formula: (skill_rank(flier) otherwise -1) + 1
        label: First Rank to buy
        summary: the one above yours, or Rank 0 if you are unskilled.
        named_only: true
      time:
        formula: sum(if rank == 0 then first_lesson else hours_per_rank * rank for rank in first..new_rank)
        unit: hour|hours
        summary: "{{ hours_per_rank }} times each Rank that you buy, and {{ first_lesson }} for Rank 0."
        named_only: true
    requires:
      higher:
        when: new_rank >= first
        else: You have that Rank already.
        when_text: the new Rank is higher than yours
    results:
      experience: {unit: XP}
      hours: {label: Time aloft, unit: hour|hours}
      drill: {label: Of which drill, unit: hour|hours}
    outcomes:
      planned:
        then:
          experience: sum(rank_cost(rank) for rank in first..new_rank)
          hours: time
          drill: ceil(time * drill_share / 100)
        summary: >-
          Pay the experience for every Rank on the way, and practise until the time is flown. At least
          {{ drill_share }} of it is drill.
    examples:
      from_nothing: {given: {flier: novice, new_rank: 10}, expect: {experience: 7125, hours: 224}}
      two_ranks:
        given: {flier: adept, new_rank: 5}
        expect: {outcome: planned, experience: 1125, hours: 36, drill: 18}
      no_gain: {given: {flier: adept, new_rank: 3}, expect: {outcome: refused, unmet: [higher]}}

  practice:
    summary: >-
      Flight spells must cover the whole time, and each needs its own cast check. When the time is
      flown, you have the new Rank.
    ruling: Backfires and other results of a cast check belong to the base game.
    inputs:
      hours: {type: hours, label: Time still to fly}
      duration: {type: hours, label: Spell's duration}
      cast_chance: percent
      flier: optional figure
      new_rank: {type: optional integer, min: 0, max: 10, label: New Rank}
    requires:
      higher:
        when: flier == none or new_rank == none or new_rank > (skill_rank(flier) otherwise -1)
        else: You have that Rank already.
        when_text: the new Rank is higher than yours
    outcomes:
      fizzled:
        when: roll(core_die) > cast_chance
        text: Cast again.
        when_text: the cast check fails
      practised:
        when: duration < hours
        when_text: the spell ends before the time is flown
        then: {hours: hours - duration}
        summary: Take its duration off the time still to fly.
      trained:
        then:
          hours: 0
          flier: if flier == none or new_rank == none then flier else with(flier, rank = new_rank)
        summary: You have the new Rank.
    examples:
      fizzled:
        {given: {hours: 4, duration: 3, cast_chance: 60}, dice: [61], expect: {outcome: fizzled, hours: 4}}
      practised:
        {given: {hours: 4, duration: 3, cast_chance: 60}, dice: [60], expect: {outcome: practised, hours: 1}}
      trained:
        {given: {hours: 1, duration: 3, cast_chance: 60}, dice: [12], expect: {outcome: trained, hours: 0}}
      promoted:
        given: {hours: 1, duration: 3, cast_chance: 60, flier: adept, new_rank: 4}
        dice: [12]
        expect: {flier: {rank: 4}}
      no_demotion:
        given: {hours: 1, duration: 3, cast_chance: 60, flier: veteran, new_rank: 2}
        expect: {unmet: [higher]}

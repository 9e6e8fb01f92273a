# Ponies, and the roll that everything else uses.

measures: # kinds of number, to use as types
  feet: {type: integer, min: 0, unit: ft, converts: {metric: 0.3 m}}
  pounds: {type: integer, min: 0, unit: lb, converts: {metric: 0.5 kg}}
  cubic_feet: {type: integer, min: 0, unit: cu ft, converts: {metric: 27 L}}
  seconds: {type: integer, min: 0, unit: second|seconds}
  rounds: {type: integer, min: 0, unit: round|rounds}
  actions: {type: integer, min: 0, unit: action|actions}
  steps: {type: integer, min: 0, unit: step|steps}
  action_points: {type: integer, min: 0, unit: AP}
  rads: {type: integer, min: 0, unit: rad|rads}
  feet_either_way: {type: integer, unit: ft}
  pounds_either_way: {type: integer, unit: lb}
  percent: {type: integer, min: 0, unit: "%"}

enums:
  difficulty:
    label: MFD
    values: [very_easy, easy, normal, hard, very_hard, frustrating, extreme]
  weather:
    [sunny, partly_cloudy, overcast, drizzle, mist, rainstorm, snowstorm, high_wind, fog, eclipse,
     hail, magic_fog, dust_storm, hurricane, blizzard, sandstorm]

constants:
  round_length: {value: 6, unit: second|seconds}
  actions_a_round: {value: 2, type: actions}
  core_die: {value: d100, type: dice, label: Die for every check and attack, named_only: true}
  best_rolls: {value: 5, label: Highest critical success}
  worst_rolls: {value: 96, label: Lowest critical failure}

records:
  pony:
    text: Anyone with the Flight skill, pony or not.
    fields:
      agility: {type: integer, min: 0}
      strength: {type: integer, min: 0}
      rank: {type: integer, min: 0, max: 100, label: Flight rank}
      level: {type: integer, min: 1, default: 1, label: Character level}
      speed_bonus: {type: feet_either_way, default: 0, signed: true, label: Flight speed modifier}
      carry_bonus: {type: pounds_either_way, default: 0, signed: true, label: Weight limit modifier}
      known: {type: list of flight_manoeuvre, default: [], label: Manoeuvres learned}
    presets:
      courier: {agility: 6, strength: 5, rank: 40, level: 3, known: [hover, aerial_dash, zig_zag]}
      hauler: {agility: 4, strength: 8, rank: 15}
      ace:
        {agility: 9, strength: 4, rank: 100, level: 20,
         known: [hover, barrel_roll, juke, tail_spin, fantastic_filly_flash, buccaneer_blaze]}

tables:
  multiplier:
    label: MFD multiplier
    named_only: true
    summary: The Modifier for Difficulty multiplies your base. A step is one rung of this ladder.
    ruling: The flight page never defines MFD. The ladder is second-hand, from the game's core rules.
    inputs:
      mfd: {type: difficulty, label: MFD}
    type: number
    unit: ×
    rows: {very_easy: 2, easy: 1.5, normal: 1, hard: 3/4, very_hard: 1/2, frustrating: 1/4, extreme: 1/10}

  weather_effect:
    label: Weather
    named_only: true
    summary: It applies to manoeuvres, Flight dodges and attacks.
    ruling: >-
      The flight page says that weather counts, and gives no figures. These are second-hand: the
      book's figures for accuracy, applied to Flight too.
    inputs: {weather: weather}
    columns:
      harder: {type: integer, default: 0, signed: true, label: Steps harder}
      penalty: {type: integer, default: 0}
    rows:
      sunny: {harder: -1}
      partly_cloudy: {harder: 0}
      overcast: {harder: 0}
      drizzle: {penalty: 5}
      mist: {penalty: 5}
      rainstorm: {harder: 1}
      snowstorm: {harder: 1}
      high_wind: {harder: 1}
      fog: {harder: 1}
      eclipse: {harder: 1}
      hail: {harder: 2}
      magic_fog: {harder: 2}
      dust_storm: {harder: 2}
      hurricane: {harder: 3}
      blizzard: {harder: 3}
      sandstorm: {harder: 3}

rules:
  skill_base:
    label: Base for a skill
    named_only: true
    text: Flight uses Agility.
    ruling: Second-hand, from the game's core rules.
    inputs:
      rank: {type: integer, min: 0, max: 100}
      attribute: {type: integer, min: 0}
    formula: rank + 5 * attribute
    examples:
      courier: {given: {rank: 40, attribute: 6}, expect: 70}

  attribute_base:
    label: Base for an attribute
    named_only: true
    text: For a roll with no skill behind it.
    ruling: Second-hand, from the game's core rules.
    inputs:
      attribute: {type: integer, min: 0}
    formula: 10 * attribute
    examples:
      six: {given: {attribute: 6}, expect: 60}

  target_number:
    named_only: true
    summary: >-
      {{ if penalty_after_mfd }}Multiply your base by the MFD, round down, then subtract
      penalties.{{ else }}Subtract penalties from your base, multiply by the MFD, then round
      down.{{ end }} {{ if ladder_ends_in_criticals }}Past {{ difficulty.extreme }} only a critical
      succeeds.{{ else }}Nothing is harder than {{ difficulty.extreme }}.{{ end }}
    leaves_out: [best_rolls]
    ruling: >-
      Flat penalties come off after the multiplication, as the core rules have it at second hand.
      That nothing is easier than {{ difficulty.very_easy }} is our choice.
    inputs:
      base: {type: integer, min: 0}
      mfd: {type: difficulty, default: normal, label: MFD}
      harder: {type: integer, default: 0, signed: true, label: Steps harder}
      penalty: {type: integer, default: 0}
    steps:
      scale:
        formula: multiplier(shift(mfd, harder))
        label: Multiplier
        summary: that of the MFD, after any steps.
        named_only: true
      off_the_ladder:
        label: The MFD is off the ladder
        formula: rank(mfd) + harder > rank(difficulty.extreme)
        summary: the steps take the MFD past {{ difficulty.extreme }}.
        named_only: true
    formula: >-
      if off_the_ladder and ladder_ends_in_criticals then best_rolls
      else if penalty_after_mfd then floor(base * scale) - penalty
      else floor((base - penalty) * scale)
    formula_text: >-
      {{ if penalty_after_mfd }}your base × the multiplier, rounded down, less any penalty{{ else }}your base
      less any penalty, × the multiplier, rounded down{{ end }}.{{ if ladder_ends_in_criticals }} Off the
      ladder, it is {{ best_rolls }}.{{ end }}
    examples:
      rounded_down: {given: {base: 70, mfd: hard}, expect: 52}
      penalty_last: {given: {base: 70, mfd: very_hard, penalty: 20}, expect: 15}
      at_the_top: {given: {base: 70, mfd: easy, harder: -3}, expect: 140}
      off_the_end: {given: {base: 145, mfd: frustrating, harder: 2}, expect: 5}

  read_die:
    label: Reading the die
    named_only: true
    summary: >-
      Roll {{ core_die }} at or under the target. A roll of {{ best_rolls }} or less is a critical
      success, and {{ worst_rolls }} or more a critical failure, whatever the
      target{{ if not hopeless_rolls_can_succeed }}; but nothing succeeds at a target of 0 or
      less{{ end }}.
    ruling: >-
      The criticals are second-hand. They hold at any target, so a hopeless roll can succeed and a
      sure one can fail.
    inputs:
      roll: integer
      target: integer
    outcomes:
      critical_success:
        when: roll <= best_rolls and (target > 0 or hopeless_rolls_can_succeed)
        when_text: >-
          the roll is {{ best_rolls }} or less{{ if not hopeless_rolls_can_succeed }}, and the target is
          above 0{{ end }}
        then: {passed: true}
        summary: You pass.
      critical_failure:
        when: roll >= worst_rolls
        when_text: the roll is {{ worst_rolls }} or more
        then: {passed: false}
        summary: You fail.
      success:
        when: roll <= target
        when_text: the roll is at or under the target
        then: {passed: true}
        summary: You pass.
      failure: {then: {passed: false}}
    examples:
      hopeless: {given: {roll: 5, target: -30}, expect: critical_success}
      sure: {given: {roll: 96, target: 140}, expect: critical_failure}
      on_the_number: {given: {roll: 70, target: 70}, expect: success}
      just_over: {given: {roll: 71, target: 70}, expect: failure}

  skill_roll:
    named_only: true
    summary: Roll {{ core_die }} against a target that you already know.
    inputs: {target: integer}
    formula: read_die(roll(core_die), target)
    examples:
      made: {given: {target: 52}, dice: [52], expect: {passed: true}}

  rungs_reached:
    named_only: true
    summary: How many MFDs on the ladder a roll would have passed, counting from the easiest.
    ruling: That a critical success reaches every MFD, and a critical failure none, is our reading.
    inputs:
      roll: integer
      base: {type: integer, min: 0}
      harder: {type: integer, default: 0, signed: true, label: Steps harder}
      penalty: {type: integer, default: 0}
    formula: count(mfd for mfd in difficulty if read_die(roll, target_number(base, mfd, harder, penalty)).passed)
    examples:
      down_to_very_hard: {given: {roll: 35, base: 70}, expect: 5}
      fumbled: {given: {roll: 96, base: 70}, expect: 0}

  opposed_roll:
    summary: Both roll, and the harder MFD reached wins. Reroll a tie.
    ruling: Second-hand, from the game's core rules.
    inputs:
      base: {type: integer, min: 0, label: Your base}
      other_base: {type: integer, min: 0, label: Other's base}
      penalty: {type: integer, default: 0}
      other_penalty: {type: integer, default: 0, label: Other's penalty}
    steps:
      yours:
        formula: rungs_reached(roll(core_die), base, penalty = penalty)
        label: Your roll
        summary: "{{ core_die }}, for the hardest MFD that it passes."
        named_only: true
      theirs:
        formula: rungs_reached(roll(core_die), other_base, penalty = other_penalty)
        label: Other's roll
        summary: "{{ core_die }}, for the hardest MFD that it passes."
        named_only: true
    outcomes:
      won:
        when: yours > theirs
        when_text: you reach the harder MFD
      lost:
        when: yours < theirs
        when_text: the other reaches the harder MFD
      tie: {text: Roll again.}
    examples:
      won: {given: &rivals {base: 70, other_base: 40}, dice: [35, 21], expect: {outcome: won}}
      lost: {given: *rivals, dice: [36, 20], expect: {outcome: lost}}
      tie: {given: *rivals, dice: [35, 20], expect: {outcome: tie}}

  flight_target:
    label: Flight target
    named_only: true
    summary: >-
      What a {{ Flight_roll }} must meet: the {{ target_number }} for your Flight base at the MFD, with
      the steps for weather and the penalties for load and weather.
    ref: Flight, Air Combat and Aerial Maneuvers
    inputs:
      agility: {type: integer, min: 0}
      rank: {type: integer, min: 0, max: 100, label: Flight rank}
      mfd: {type: difficulty, label: MFD}
      load: pounds
      weather: {type: weather, default: overcast}
      harder: {type: integer, default: 0, signed: true, label: Other steps}
    steps:
      base:
        formula: skill_base(rank, agility)
        summary: the {{ skill_base }}, from your Flight rank and Agility.
        named_only: true
      sky:
        formula: weather_effect(weather).harder
        label: Steps for weather
        signed: true
        summary: as in the table of {{ weather_effect }}.
        named_only: true
      penalty:
        formula: flight_penalty(load) + weather_effect(weather).penalty
        summary: your {{ Flight_penalty }} and the weather's.
        named_only: true
    formula: target_number(base, mfd, harder + sky, penalty)
    formula_text: the {{ target_number }} for that base and penalty, at the MFD with all its steps.
    examples:
      light: {given: {agility: 6, rank: 40, mfd: normal, load: 100}, expect: 70}
      laden: {given: {agility: 6, rank: 40, mfd: very_hard, load: 150}, expect: -15}
      in_hail: {given: {agility: 6, rank: 40, mfd: normal, load: 120, weather: hail}, expect: 15}
      in_mist: {given: {agility: 6, rank: 40, mfd: normal, load: 120, weather: mist}, expect: 45}

  flight_roll:
    label: Flight roll
    named_only: true
    summary: A {{ skill_roll }} against the {{ Flight_target }}.
    inputs:
      pony: pony
      mfd: {type: difficulty, label: MFD}
      load: pounds
      weather: {type: weather, default: overcast}
      harder: {type: integer, default: 0, signed: true, label: Steps harder}
    formula: skill_roll(flight_target(pony.agility, pony.rank, mfd, load, weather, harder))
    examples:
      laden: {given: {pony: courier, mfd: normal, load: 120}, dice: [51], expect: {outcome: failure}}

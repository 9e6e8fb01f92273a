# Every rule asks for the wind in mph and looks it up in the one table, `wind`.
# To split a band, remove its row and add two; nothing else needs to change.

constants:
  feet_per_mph: {value: 1.5, type: exact_feet, label: Distance a round for each step of wind}
  wind_step: {value: 1, min: 1, type: miles_an_hour, label: Step of wind}
  drift_share: {value: 0.25, label: Share of the wind's speed that you drift}
  blown_step: {value: 10, unit: ft, label: Distance blown for each pip}
  blown_dice: {value: 2d6, type: dice, label: Pips blown}
  blown_damage: {value: 2d6, type: dice, label: Damage when blown away}
  # Rulings
  square: {value: 5, type: exact_feet, min: 0.25}
  wind_raises_own_checks:
    value: true
    label: The wind DC applies to resisting the wind
    otherwise: The two DCs for resisting the wind are flat.
  downwind_is_free:
    value: true
    label: Checked flyers go downwind freely
    otherwise: Checked flyers must check to go downwind too.

tables:
  wind:
    ref: Wind Speed and Effects
    text: >-
      Add the DC to Fly and driving checks{{ if not wind_raises_own_checks }}, except those against the wind
      itself{{ end }}. Each size includes all smaller ones. An attack with no figure is impossible; a speed
      with none is {{ feet_per_mph }} for each {{ wind_step }}.
    tells_of: [wind_speed]
    named_only: true
    inputs:
      mph: {type: miles_an_hour, label: Wind}
    columns:
      name: text
      speed: optional feet
      dc: {type: integer, signed: true}
      ranged: {type: optional integer, signed: true}
      siege: {type: optional integer, signed: true}
      checked: {type: optional size, label: Size checked}
      blown_away: {type: optional size, label: Size blown away}
    rows:
      0-10:   {name: Light,     speed: 10,   dc: 0,  ranged: 0,    siege: 0,    checked: none,   blown_away: none}
      11-20:  {name: Moderate,  speed: 20,   dc: 0,  ranged: 0,    siege: 0,    checked: none,   blown_away: none}
      21-30:  {name: Strong,    speed: 40,   dc: 2,  ranged: -2,   siege: 0,    checked: tiny,   blown_away: none}
      31-50:  {name: Severe,    speed: 60,   dc: 4,  ranged: -4,   siege: 0,    checked: small,  blown_away: tiny}
      51-74:  {name: Storm,     speed: 90,   dc: 8,  ranged: none, siege: -4,   checked: medium, blown_away: small}
      75-174: {name: Hurricane, speed: none, dc: 12, ranged: none, siege: -8,   checked: large,  blown_away: medium}
      175+:   {name: Tornado,   speed: none, dc: 16, ranged: none, siege: none, checked: huge,   blown_away: large}
    ruling: >-
      The source's table lost its empty cells. We realigned it so that it agrees with the base
      game's. Its last band has an upper end; we treat anything faster as a tornado too.

  wind_chances:
    label: Random wind
    ref: Wind Speed and Effects
    named_only: true
    roll: d20
    inputs: # for a roll that is already made
      face: {type: integer, min: 1, max: 20, label: d20}
    columns:
      ordinary: miles_an_hour
      windy: miles_an_hour
    rows:
      1: {ordinary: 5, windy: 5}
      2-4: {ordinary: 5, windy: 15}
      5-10: {ordinary: 15, windy: 25}
      11-14: {ordinary: 15, windy: 40}
      15-16: {ordinary: 25, windy: 40}
      17: {ordinary: 25, windy: 60}
      18: {ordinary: 40, windy: 60}
      19: {ordinary: 40, windy: 60}
      20: {ordinary: 60, windy: 125}
    ruling: >-
      The source names a band; the speed is ours, from near its middle. Its two columns have no
      headings or die: we read them as d20 rolls for ordinary and windy skies. Its first column
      gives an 18 to both strong and severe wind. We chose severe, so that the odds taper. For
      strong, change that row of `wind_chances`.

rules:
  random_wind:
    label: Roll the wind
    text: Roll on the table. The GM decides whether height or season makes the sky windy.
    unit: mph
    inputs:
      windy: {type: boolean, default: false, label: The sky is windy}
    steps:
      chances: {formula: wind_chances(), label: Row rolled}
    formula: if windy then chances.windy else chances.ordinary
    examples:
      ordinary: {dice: [18], expect: 40}
      windy: {given: {windy: true}, dice: [20], expect: 125}

  wind_dc:
    text: What the wind table adds to a DC.
    named_only: true
    signed: true
    inputs:
      mph: &mph {type: miles_an_hour, label: Wind} # `*mph` below repeats this
    formula: wind(mph).dc
    ruling: >-
      It is added once to every Fly and driving check, those against the wind itself included, which
      gives the base game's odds. Set `wind_raises_own_checks` to false to leave those two DCs flat.
    examples:
      moderate: {given: {mph: 20}, expect: 0}
      storm: {given: {mph: 51}, expect: 8}

  wind_speed:
    text: >-
      How far the wind travels in a round, from the wind table. Where that gives none, it is
      {{ feet_per_mph }} for each {{ wind_step }}.
    named_only: true
    unit: ft
    inputs: {mph: *mph}
    formula: wind(mph).speed otherwise mph / wind_step * feet_per_mph
    ruling: >-
      For the two worst winds the source gives a multiplier and does not say of what. Applied to the
      wind's own speed, it comes close to every other row. To apply it to the row above, put 135 and 200
      in `wind`.
    examples:
      severe: {given: {mph: 31}, expect: 60}
      hurricane: {given: {mph: 110}, expect: 165}

  whole_squares:
    label: Rounded down to whole squares
    text: Round a distance down to whole squares of {{ square }}.
    named_only: true
    unit: ft
    inputs:
      distance: exact_feet
    formula: floor(distance / square) * square
    ruling: >-
      Movement that the wind gives is rounded down to whole squares of {{ square }}. To keep the
      fractions, set `square` to 0.25.

  wind_drift:
    label: Drift
    summary: The wind carries you {{ drift_share }} × its speed, in whole squares.
    named_only: true
    unit: ft
    inputs: {mph: *mph}
    formula: whole_squares(wind_speed(mph) * drift_share)
    examples:
      light: {given: {mph: 5}, expect: 0}
      storm: {given: {mph: 60}, expect: 20}

  resist_wind:
    label: Resist being blown away
    ref: Wind Speed and Effects
    summary: >-
      If the wind blows away your size, check Fly each round. Fail, and be blown {{ blown_dice }} ×
      {{ blown_step }} and take {{ blown_damage }} nonlethal damage.
    text: >-
      If the wind blows away your size, check Fly at DC {{ fly_tasks(resist_blowing).dc }} each
      round aloft. Fail, and you are blown {{ blown_dice }} × {{ blown_step }} and take
      {{ blown_damage }} nonlethal damage. Pass or fail, you are also checked.
    inputs:
      <<: &in_the_wind
        flyer: flyer
        mph: *mph
        squeezing: {type: boolean, default: false, label: You are squeezing}
        plummeting: {type: boolean, default: false, label: You are plummeting}
      altitude: {type: feet, default: 100}
      hovered: &hovering {type: boolean, default: false, label: You are hovering}
    steps:
      limit: wind(mph).blown_away
      exposed:
        formula: limit != none and flyer.size <= limit
        label: You are small enough
        summary: the wind blows away your size, or a larger one.
        named_only: true
      check:
        label: Fly check
        summary: at DC {{ fly_tasks(resist_blowing).dc }}, if you are small enough.
        formula: if exposed then wind_check(flyer, resist_blowing, mph, squeezing) else success
        named_only: true
    results:
      blown: {label: Distance blown, unit: ft, named_only: true}
      nonlethal: {label: Nonlethal damage, named_only: true}
    outcomes:
      holds:
        when: check == success
        when_text: you pass, or need no check
      blown_away:
        summary: The check can also make you plummet.
        then:
          blown: roll(blown_dice) * blown_step
          nonlethal: roll(blown_damage)
          plummeting: plummeting or check == plummet
          hovered: false
    examples:
      too_big: {given: {flyer: griffon, mph: 60}, expect: {outcome: holds}}
      holds: {given: {flyer: pseudodragon, mph: 40}, dice: [14], expect: {outcome: holds}}
      blown:
        given: {flyer: pseudodragon, mph: 40}
        dice: [13, 3, 4, 1, 2]
        expect: {outcome: blown_away, blown: 70, nonlethal: 3, plummeting: false}
      blown_and_falling:
        given: {flyer: eagle, mph: 60}
        dice: [20, 1, 1, 6, 6]
        expect: {outcome: blown_away, blown: 20, nonlethal: 12, plummeting: true}
      blown_from_a_hover:
        given: {flyer: pseudodragon, mph: 40, hovered: true}
        dice: [13, 1, 1, 1, 1]
        expect: {hovered: false}

  move_in_wind:
    label: Move while checked
    ref: Wind Speed and Effects
    text: >-
      If the wind checks your size, {{ if downwind_is_free }}going any way but
      downwind{{ else }}moving{{ end }} is a Fly check at DC {{ fly_tasks(move_while_checked).dc }}. Fail,
      and you may only go downwind.
    inputs:
      <<: *in_the_wind # the inputs above, and then these
      downwind: {type: boolean, default: false, label: You are going downwind}
      hovered: *hovering
    requires:
      flying: {when: not plummeting, else: You are plummeting.}
    steps:
      limit: wind(mph).checked
      exposed:
        formula: limit != none and flyer.size <= limit
        label: You are small enough
        summary: the wind checks your size, or a larger one.
        named_only: true
      hindered:
        label: You are hindered
        summary: you are small enough{{ if downwind_is_free }}, and not going downwind{{ end }}.
        formula: exposed and not (downwind and downwind_is_free)
        named_only: true
      check:
        label: Fly check
        summary: at DC {{ fly_tasks(move_while_checked).dc }}, if you are hindered.
        formula: if hindered then wind_check(flyer, move_while_checked, mph, squeezing) else success
        named_only: true
    outcomes:
      moves: {when: check == success, when_text: "you pass, or need no check"}
      plummets:
        when: check == plummet
        when_text: the check makes you plummet
        summary: You start to fall.
        then: {plummeting: true, hovered: false}
      checked: {text: You may only go downwind.}
    ruling: The base game makes no exception for going downwind. For that, set `downwind_is_free` to false.
    examples:
      downwind: {given: {flyer: eagle, mph: 40, downwind: true}, expect: {outcome: moves}}
      upwind: {given: {flyer: eagle, mph: 40}, dice: [16], expect: {outcome: moves}}
      checked: {given: {flyer: eagle, mph: 40}, dice: [12], expect: {outcome: checked}}
      plummets: {given: {flyer: eagle, mph: 40}, dice: [11], expect: {outcome: plummets}}

  wind_check:
    label: Fly check against the wind
    text: >-
      A check to resist the wind is an ordinary {{ Fly_check }}, {{ if wind_raises_own_checks }}and adds
      the wind's DC like any other{{ else }}but does not add the wind's DC{{ end }}.
    named_only: true
    inputs: {flyer: flyer, task: fly_task, mph: *mph, squeezing: {type: boolean, label: You are squeezing}}
    steps:
      counted: {formula: if wind_raises_own_checks then mph else 0, unit: mph, label: Wind}
    formula: fly_check(flyer, fly_tasks(task).dc, counted, squeezing).outcome

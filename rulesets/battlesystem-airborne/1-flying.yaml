# Movement: what a dive gives a unit, and what it then forces on it.

measures: # kinds of number, to use as types
  inches: {type: number, min: 0, unit: '"', converts: {metric: 2.5 cm}}
  whole_inches: {type: integer, unit: '"'}
  feet: {type: integer, unit: ft, converts: {metric: 0.3 m}}
  percent: {type: integer, unit: "%"}

enums:
  flight_class: {label: Manoeuvrability class, values: [a, b, c, d, e]}

constants:
  dive_step: {value: 3, min: 1, unit: '"'}
  bonus_per_step: {value: 1, unit: '"', label: Bonus for each step}
  # Rulings
  feet_per_inch: {value: 10, unit: ft, label: Scale of height}
  share_per_step: {value: 25, min: 0, unit: "%", label: Share for each step}
  flat_share: {value: none, type: optional percent, label: Share for any dive}
  round_each_step:
    value: false
    label: Required movement is rounded at each step
    otherwise: Required movement is rounded once, at the end.
  bonus_rounds_up: {value: false, label: Part of a step earns the dive bonus, otherwise: Only a full step earns the dive bonus.}
  bonus_is_forward_only:
    value: false
    label: The dive bonus cannot be spent on climbing
    otherwise: The dive bonus can be spent on climbing.
  descent_cost: {value: 0, min: 0, label: Cost of a dive as a multiple of its depth}
  deepest_dive: {value: none, type: optional inches}

records:
  unit:
    label: Flying unit
    text: The raiders are the unit in the source's example. The other samples are ours.
    fields:
      flight_class: {type: flight_class, label: Class}
      allowance: {type: whole_inches, min: 1, label: Base allowance}
      slow_fall: {type: boolean, default: false, label: The riders can fall safely}
    presets:
      raiders: {flight_class: c, allowance: 12}
      skirmishers: {flight_class: b, allowance: 18}
      heavy_wing: {flight_class: e, allowance: 24}
      ring_riders: {flight_class: c, allowance: 18, slow_fall: true}

tables:
  classes:
    label: Climbing by class
    named_only: true # other prose speaks of a class's run, and never gives it
    summary: To climb, go forward at least the height gained times your class's run.
    inputs:
      flight_class: {type: flight_class, label: Class}
    columns:
      run: {type: number, min: 0, label: Run}
      swerves: {type: boolean, label: Can turn from a wall}
    rows:
      a: {run: 0, swerves: false}
      b: {run: 0, swerves: false}
      c: {run: 1, swerves: false}
      d: {run: 1, swerves: false}
      e: {run: 1, swerves: false}
    ruling: >-
      The source limits only the clumsier classes, so the others climb straight up. It calls its
      crash unavoidable, so nobody turns away. To let a class do so, change its cell in `classes`.
    tells_of: [rules.fly.requires.slope]

rules:
  feet:
    label: Real height
    unit: ft
    inputs:
      height: inches
    formula: height * feet_per_inch
    ruling: This is the source's scale. For the one in an earlier edition, set `feet_per_inch` to 30.
    examples:
      wall: {given: {height: 3}, expect: 30}

  total_allowance:
    named_only: true
    summary: >-
      Add {{ bonus_per_step }} to the base allowance for every
      {{ if bonus_rounds_up }}{{ dive_step }} dived, or part{{ else }}full {{ dive_step }} dived{{ end }},
      this turn only.
    unit: '"'
    inputs: &diving
      allowance: {type: whole_inches, min: 0, label: Base allowance}
      dive: {type: inches, label: Height dived}
    steps:
      steps:
        label: Bonus steps
        formula: if bonus_rounds_up then ceil(dive / dive_step) else floor(dive / dive_step)
    formula: allowance + steps * bonus_per_step
    ruling: >-
      The source counts part of a step for required movement, and does not say so here. To count it
      here too, set `bonus_rounds_up` to true.
    examples:
      printed: {given: {allowance: 12, dive: 6}, expect: 14}
      part_step: {given: {allowance: 12, dive: 5}, expect: 13}

  required_movement:
    named_only: true
    summary: >-
      After a dive you must spend
      {{ if flat_share == none or round_each_step }}{{ share_per_step }} of your {{ total_allowance }}
      for every {{ dive_step }} dived, or part{{ else }}{{ flat_share }} of your {{ total_allowance }}{{ end }},
      going forward or climbing. Round down
      {{ if round_each_step }}at each step{{ else }}once, at the end{{ end }}. You never owe more than
      the whole allowance.
    text: A diving unit gathers speed, and must spend at least this much, going forward or climbing.
    leaves_out: [dive_step, share_per_step, flat_share, round_each_step]
    unit: '"'
    inputs: *diving
    steps:
      total: {formula: "total_allowance(allowance, dive)", unit: '"', label: Total allowance}
      steps: {formula: ceil(dive / dive_step), label: Steps dived}
      share:
        formula: if flat_share != none and dive > 0 then flat_share else steps * share_per_step
        unit: "%"
        summary: >-
          {{ if flat_share == none or round_each_step }}{{ share_per_step }} for each step
          dived{{ else }}{{ flat_share }} for any dive{{ end }}.
        named_only: true
      owed:
        formula: >-
          if round_each_step then steps * floor(total * share_per_step / 100)
          else floor(total * share / 100)
        unit: '"'
        label: Distance owed
    formula: min(owed, total)
    ruling: >-
      The fraction is missing from our copy of the source. Its example works only with a quarter for
      each step, rounded once at the end, or with half for any dive. For that, set `flat_share` to
      50. To round at each step, set `round_each_step` to true. A unit never owes more than it has.
      To forbid dives that would, set `deepest_dive` to 12.
    examples:
      printed: {given: {allowance: 12, dive: 6}, expect: 7}
      level: {given: {allowance: 12, dive: 0}, expect: 0}
      part_step: {given: {allowance: 12, dive: 4}, expect: 6}
      capped: {given: {allowance: 12, dive: 13}, expect: 16}

  movement_cost:
    summary: >-
      Going forward and climbing each cost their distance in allowance. Diving costs
      {{ if descent_cost == 0 }}nothing{{ else }}{{ if descent_cost != 1 }}{{ descent_cost }} times {{ end }}its
      depth{{ end }}.
    named_only: true
    unit: '"'
    inputs:
      forward: &forward {type: inches, default: 0, label: Distance forward}
      climb: &climb {type: inches, default: 0, label: Height climbed}
      dive: &dive {type: inches, default: 0, label: Height dived}
    formula: if descent_cost > 0 then forward + climb + dive * descent_cost else forward + climb
    ruling: The source's example charges nothing for the descent. To charge for it, set `descent_cost` to 1.
    examples:
      printed: {given: {forward: 4, climb: 3, dive: 6}, expect: 7}

  fly:
    label: Fly in the open
    text: >-
      A turn's move under open sky, with any dive before any climb. Spend at least your
      {{ required_movement }} and at most your {{ total_allowance }}, and go forward as far as your
      class needs for the climb.{{ if bonus_is_forward_only }}
      Climb no more than your base allowance.{{ end }}
    inputs: {unit: unit, altitude: inches, forward: *forward, climb: *climb, dive: *dive}
    requires:
      height: {when: dive <= altitude, else: The ground is nearer than that., when_text: you dive no farther than the ground}
      depth:
        summary: "{{ if deepest_dive != none }}A dive of at most {{ deepest_dive }}{{ end }}"
        when: deepest_dive == none or dive <= deepest_dive
        else: That dive is too deep.
        leaves_out: [deepest_dive]
      allowance:
        when: cost <= total
        else: That is more than the unit's allowance.
        when_text: you spend at most your {{ total_allowance }}
      momentum:
        when: cost >= required_movement(unit.allowance, dive)
        else: After that dive the unit must move farther.
        when_text: you spend at least your {{ required_movement }}
      slope:
        when: forward >= climb * classes(unit.flight_class).run
        else: The unit cannot climb so steeply.
        when_text: you go forward as far as your class needs for the climb
      bonus:
        when: not bonus_is_forward_only or climb <= unit.allowance
        else: The dive bonus cannot be spent on climbing.
        leaves_out: [bonus_is_forward_only]
        when_text: "{{ if bonus_is_forward_only }}you climb no more than your base allowance{{ end }}"
    steps:
      total: {formula: "total_allowance(unit.allowance, dive)", unit: '"', label: Total allowance}
      cost: {formula: "movement_cost(forward, climb, dive)", unit: '"'}
      reached:
        formula: altitude - dive + climb
        unit: '"'
        label: New altitude
        summary: your altitude, less the dive, plus the climb.
        named_only: true
    then: {altitude: reached}
    outcomes:
      aloft: {when: reached > 0, when_text: you end above the ground, summary: The unit is at the new altitude.}
      ground_level: {summary: The unit is at ground level.}
    ruling: >-
      The source calls the bonus forward movement, but its example adds it to the whole allowance,
      and so do we. To keep it from buying height, set `bonus_is_forward_only` to true.
    examples:
      climbs: {given: {unit: raiders, altitude: 0, forward: 6, climb: 6}, expect: {outcome: aloft, altitude: 6}}
      swoops: {given: {unit: raiders, altitude: 6, forward: 14, dive: 6}, expect: {outcome: ground_level}}
      too_steep: {given: {unit: raiders, altitude: 0, forward: 5, climb: 6}, expect: {unmet: [slope]}}
      too_short: {given: {unit: raiders, altitude: 6, forward: 6, dive: 6}, expect: {unmet: [momentum]}}

# A pass-by is `dive_to_attack`, the combat, and then `pull_up` with what the dive returned.

constants:
  # Rulings
  pass_height: {value: 0, min: 0, unit: '"', label: Height of a pass above its target}
  only_tall_walls:
    value: false
    label: Only a wall as tall as the whole climb causes a crash
    otherwise: Any wall that is reached below its top causes a crash.
  crash_takes_unit:
    value: false
    label: A crash removes the whole unit
    otherwise: A crash removes only the figures in its path.

rules:
  dive_to_attack:
    summary: >-
      With room to dive and a target within your {{ total_allowance }}, dive to
      {{ if pass_height > 0 }}{{ pass_height }} above it{{ else }}its height{{ end }} and fight. What
      is left of the {{ required_movement }} goes on the pull-up.
    text: >-
      A pass-by attack needs room both to dive and to pull up. Dive to
      {{ if pass_height > 0 }}{{ pass_height }} above {{ end }}the target, which may stand on a wall or
      tower and must be within your {{ total_allowance }}, and fight. Then pull up with what is left of
      the {{ required_movement }}.
    inputs:
      unit: unit
      altitude: inches
      approach: {type: inches, label: Distance to the target}
      target_height: {type: inches, default: 0, label: Target's height}
      way_in: {type: boolean, default: true, label: There is room to dive}
    requires:
      room: {when: way_in, else: There is no room to dive., when_text: there is room to dive}
      above:
        when: altitude >= level
        else: The unit is too low.
        when_text: you start no lower than the pass
      depth:
        summary: "{{ if deepest_dive != none }}A dive of at most {{ deepest_dive }}{{ end }}"
        when: deepest_dive == none or dive <= deepest_dive
        else: That dive is too deep.
        leaves_out: [deepest_dive]
      reach:
        when: spent <= total_allowance(unit.allowance, dive)
        else: The target is too far away.
        when_text: what you spend is within your {{ total_allowance }}
    steps:
      level:
        formula: target_height + pass_height
        unit: '"'
        label: Height of the pass
        summary: "{{ if pass_height > 0 }}{{ pass_height }} above the target{{ else }}that of the target{{ end }}."
        named_only: true
      dive: {formula: "max(0, altitude - level)", unit: '"', summary: from your altitude down to the pass., named_only: true, label: Height dived}
      spent:
        label: Movement spent
        formula: movement_cost(forward = approach, dive = dive)
        unit: '"'
        summary: the {{ movement_cost }} of that dive and the distance to the target.
        named_only: true
      owed:
        formula: max(0, required_movement(unit.allowance, dive) - spent)
        unit: '"'
        label: Movement still required
        summary: the {{ required_movement }}, less what you have spent.
        named_only: true
    results:
      remaining: {type: inches, label: Leftover movement}
      flight_class: {label: Class, then_text: ""}
      altitude: {then_text: ""}
    then: {altitude: level, remaining: owed, flight_class: unit.flight_class}
    outcomes:
      must_pull_up:
        when: owed > 0
        when_text: any movement is still required
        summary: Fight, and then spend it on the pull-up.
      free: {label: Free to stop, summary: "Fight, with no pull-up to follow."}
    ruling: The source's example dives all the way to its target. To pass above it, set `pass_height` to 1.
    examples:
      printed:
        given: {unit: raiders, altitude: 6, approach: 1}
        expect: {outcome: must_pull_up, altitude: 0, remaining: 6}
      wall_top:
        given: {unit: raiders, altitude: 6, approach: 4, target_height: 3}
        expect: {outcome: free, altitude: 3, remaining: 0}
      too_far: {given: {unit: raiders, altitude: 6, approach: 15}, expect: {unmet: [reach]}}

  battlement_cover:
    label: Benefit of battlements
    text: A pass-by comes from above, so a unit on a wall or tower gains nothing from battlements or crenellations.
    inputs:
      benefit: {type: integer, label: Usual benefit}
      pass_by: {type: boolean, default: true, label: The attack is a pass-by}
    formula: if pass_by then 0 else benefit
    examples:
      from_above: {given: {benefit: 2}, expect: 0}
      from_below: {given: {benefit: 2, pass_by: false}, expect: 2}

  pull_up:
    named_only: true
    summary: >-
      Spend what is left on the steepest climb, straight ahead: with a run of 1, half goes forward and
      half up. If that reaches an obstacle
      {{ if only_tall_walls }}as tall as the whole climb{{ else }}below its top{{ end }},
      {{ if crash_takes_unit }}the whole unit is removed{{ else }}the figures in its path are removed
      and the rest fly on{{ end }}.
    text: >-
      After the combat, spend what is left on the steepest climb, straight ahead. A unit crashes if
      it reaches an obstacle
      {{ if only_tall_walls }}as tall as the whole climb{{ else }}before it has climbed as high{{ end }}.
      {{ if crash_takes_unit }}The whole unit is removed.{{ else }}Figures in the obstacle's path are
      removed, and the rest finish the climb.{{ end }}
    inputs:
      flight_class: {type: flight_class, label: Class}
      remaining: {type: inches, label: Movement still to spend}
      distance: {type: inches, label: Distance to the obstacle}
      height: {type: inches, label: Obstacle's height}
      altitude: {type: inches, default: 0}
      figures: {type: integer, default: 1, min: 0, label: Figures in the unit}
      in_path: {type: optional integer, min: 1, label: Figures in the obstacle's path, text: "All of them, unless given."}
    steps:
      run: {formula: classes(flight_class).run, label: Run}
      climb:
        label: Height climbed
        formula: remaining / (1 + run)
        unit: '"'
        named_only: true
      forward: {formula: remaining - climb, unit: '"', label: Distance forward}
      rise: {formula: height - altitude, unit: '"', label: Height to clear}
      too_high:
        label: The obstacle is too high
        formula: if only_tall_walls then rise >= climb else rise * run > distance
        summary: >-
          {{ if only_tall_walls }}the obstacle is as tall as the whole climb{{ else }}you would reach the
          obstacle below its top{{ end }}.
        named_only: true
      struck:
        label: Figures that crash
        formula: if crash_takes_unit then figures else min(figures, in_path otherwise figures)
        summary: "{{ if crash_takes_unit }}the whole unit{{ else }}those in the obstacle's path{{ end }}."
        named_only: true
      crashes:
        label: The unit crashes
        formula: distance < forward and too_high and not classes(flight_class).swerves
        summary: the obstacle is too high, and nearer than the pull-up goes forward.
        named_only: true
      stopped: {label: The whole unit is lost, formula: crashes and struck == figures}
    results:
      moved: {type: inches, label: Distance moved, then_text: ""}
      lost: {label: Figures removed}
      remaining: {then_text: ""}
      altitude: {then_text: Any figures that do not crash finish the climb.}
    then:
      altitude: altitude + (if stopped then distance / run else climb)
      moved: if stopped then distance else forward
      remaining: 0
    outcomes:
      crash:
        when: crashes
        when_text: the unit crashes
        then: {lost: struck, figures: figures - struck}
        summary: Remove the figures that crash.
      clear:
        then: {lost: 0}
        summary: No figure is lost.
    ruling: >-
      The source gives one case, a wall as tall as the whole climb. By the same geometry a lower
      wall kills if it is nearer than it is tall, and just reaching its top is safe. For the printed
      case alone, set `only_tall_walls` to true. Only figures in its path are lost. For the whole
      unit, set `crash_takes_unit` to true.
    examples:
      printed:
        given: {flight_class: c, remaining: 6, distance: 2.5, height: 3}
        expect: {outcome: crash}
      stops_at_the_wall:
        given: {flight_class: c, remaining: 9, distance: 2.5, height: 3}
        expect: {outcome: crash, moved: 2.5, altitude: 2.5, figures: 0, remaining: 0}
      just_enough_room:
        given: {flight_class: c, remaining: 6, distance: 3, height: 9}
        expect: {outcome: clear, altitude: 3, moved: 3, remaining: 0}
      skims_the_top:
        given: {flight_class: c, remaining: 6, distance: 2, height: 2}
        expect: {outcome: clear}
      clips_a_tower:
        given: {flight_class: e, remaining: 6, distance: 1, height: 2, figures: 8, in_path: 3}
        expect: {outcome: crash, lost: 3, figures: 5, moved: 3, altitude: 3}
      straight_up:
        given: {flight_class: b, remaining: 6, distance: 0, height: 9}
        expect: {outcome: clear, altitude: 6, moved: 0}

# What is printed, and in what order.

constants: # the dives that the diagram and the cards show
  sample_dive: {value: 6, type: inches}
  sample_deep_dive: {value: 9, type: inches}

style:
  accent: "#4a4f57"

sheets:
  quick:
    title: Airborne operations at the table
    quick: true
    sections:
      diving:
        text: On the table, {{ dive_step }} of height stands for {{ feet(dive_step) }}. Fight each combat by the base game.
        show: [total_allowance, required_movement, required_grid, movement_cost, classes]
      pass_by:
        label: Pass-by attacks
        show: [dive_to_attack, battlement_cover, pull_up, dive_profile]
        in_words: [battlement_cover]
      landing:
        show: [ground_attack, vertical_envelopment, paratroop_drop]
      play:
        label: Sequence of play
        show: [scenes.assault]

  full:
    title: Airborne operations
    sections:
      units:
        show: [records.unit, classes, feet]
      moving:
        show: [total_allowance, required_movement, required_grid, movement_cost, fly]
        in_words: [movement_cost, fly]
      pass_by:
        label: Pass-by attacks
        show: [dive_to_attack, battlement_cover, pull_up, dive_profile]
        in_words: [dive_to_attack, battlement_cover, pull_up]
        keep: [forward]
      landing:
        show: [ground_attack, vertical_envelopment, paratroop_drop, paratroops_are_rare]
        in_words: [ground_attack, vertical_envelopment, paratroop_drop]
      terms:
        fold: Term
        show: &terms [point_reached, way_to, next_wall, meets_wall, way_back, wall_behind]
        in_words: *terms
      play:
        label: Playing a whole assault
        show: [scenes.assault, courtyard_odds]

  record:
    title: Airborne operations record sheet
    sections:
      assault:
        show: [scenes.assault.record]

diagrams:
  required_grid:
    label: Required movement at a glance
    draw: grid
    each: allowance in [12, 15, 18, 24]
    across: dive in [3, 6, 9, 12, 15]
    value: required_movement(allowance, dive)
  dive_profile: # the source's own example
    label: A dive and pull-up
    summary: Class {{ raiders.flight_class }} raiders, with an allowance of {{ raiders.allowance }}, dive from {{ sample_dive }}.
    draw: profile
    path:
      start:
        label: Dive
        summary: The allowance becomes {{ total_allowance(raiders.allowance, sample_dive) }}.
        x: 0
        y: sample_dive
      attack:
        summary: The whole move must be at least {{ required_movement(raiders.allowance, sample_dive) }}.
        x: 1
        y: 0
      finish:
        label: Pull up
        summary: The rest goes on the steepest climb.
        tells_of: [rules.pull_up.steps.climb]
        x: 1 + pull_up(raiders.flight_class, max(0, required_movement(raiders.allowance, sample_dive) - 1), 99, 0).moved
        y: pull_up(raiders.flight_class, max(0, required_movement(raiders.allowance, sample_dive) - 1), 99, 0).altitude
    obstacles:
      wall:
        summary: If the path meets it, the unit crashes.
        x: 5
        y: 4
  courtyard_odds:
    label: Raiders left after the sample assault
    summary: With none left, the guards hold the courtyard. The sample tactics stand in for the base game's combat, and roll no dice.
    draw: grid
    each: width in [7, 8, 9, 12]
    across: guards in [3, 6, 9, 12]
    mean: assault.courtyard
    given: {courtyard: width, guards.figures: guards}
    of: raiders.figures

cards:
  unit:
    lines:
      flight_class: {label: Class, value: unit.flight_class}
      allowance: {value: unit.allowance}
      run: {label: Climb, text: "Go forward {{ classes(unit.flight_class).run }} × the height gained"}
      one_step:
        label: Shallow dive
        text: >-
          From {{ dive_step }}: spend {{ required_movement(unit.allowance, dive_step) }} to
          {{ total_allowance(unit.allowance, dive_step) }}
      three_steps:
        label: Deep dive
        text: >-
          From {{ sample_deep_dive }}: spend {{ required_movement(unit.allowance, sample_deep_dive) }} to
          {{ total_allowance(unit.allowance, sample_deep_dive) }}
      attacks: {qualifies: [dive_to_attack, ground_attack, vertical_envelopment, paratroop_drop]}

# What the scenes need of the base game: places on a grid, and a plain attack.

constants:
  diagonal_cost: {value: 1.5, min: 1, label: Cost of a diagonal square}
  reach: {value: 10, type: feet}
  sure_hit: {value: 20, label: Lowest roll that always hits}
  sure_miss: {value: 1, label: Highest roll that always misses}
  cover_bonus: {value: 4, signed: true, label: AC behind a mount}

tables:
  compass:
    label: Moving on a grid
    text: Which way a heading takes you. A heading between two lines of the grid takes the nearer.
    named_only: true
    inputs:
      angle: {type: degrees, min: 0, max: 180, label: Off the line}
    columns:
      ahead: {type: integer, signed: true, label: Gap ahead}
      aside: {type: integer, label: Gap aside}
    rows:
      0-22: {ahead: 1, aside: 0}
      23-67: {ahead: 1, aside: 1}
      68-112: {ahead: 0, aside: 1}
      113-157: {ahead: -1, aside: 1}
      158-180: {ahead: -1, aside: 0}

rules:
  grid_step:
    label: Distance on each axis
    text: >-
      A diagonal square costs {{ diagonal_cost }} times a straight one. Round to whole squares of
      {{ square }}.
    named_only: true
    unit: ft
    inputs: &leg
      heading: {type: degrees, min: -180, max: 180}
      distance: {type: exact_feet, label: Distance forward}
    steps:
      way: compass(abs(heading))
      cost:
        formula: if way.ahead != 0 and way.aside != 0 then diagonal_cost else 1
        label: Cost of a square
        summary: "{{ diagonal_cost }} on a diagonal, and otherwise 1."
    formula: round(distance / cost / square) * square
    examples:
      diagonal: {given: {heading: 45, distance: 60}, expect: 40}

  gain_ahead:
    label: Ground made ahead
    text: The {{ grid_step }}, ahead or back as the heading lies.
    named_only: true
    unit: ft
    inputs: *leg
    formula: compass(abs(heading)).ahead * grid_step(heading, distance)
    examples:
      back: {given: {heading: -135, distance: 20}, expect: -15}

  gain_aside:
    label: Ground made to the right
    text: The {{ grid_step }}, to the right or the left as the heading lies.
    named_only: true
    unit: ft
    inputs: *leg
    formula: (if heading < 0 then -1 else 1) * compass(abs(heading)).aside * grid_step(heading, distance)
    examples:
      left: {given: {heading: -90, distance: 25}, expect: -25}

  apart:
    label: Distance apart
    text: Count squares by the shortest way, with each diagonal at {{ diagonal_cost }} times the cost.
    named_only: true
    unit: ft
    inputs:
      ahead: {type: offset, label: Gap ahead}
      aside: {type: offset, label: Gap aside}
      above: {type: offset, default: 0, label: Gap in height}
    steps:
      longest:
        summary: the greatest of the distances ahead, aside and above.
        formula: "max(abs(ahead), abs(aside), abs(above))"
        unit: ft
      shortest: {formula: "min(abs(ahead), abs(aside), abs(above))", unit: ft, summary: the least of them.}
      middle:
        summary: the one between.
        formula: abs(ahead) + abs(aside) + abs(above) - longest - shortest
        unit: ft
    formula: whole_squares(longest + middle * (diagonal_cost - 1))
    ruling: Diagonals are the base game's. Figures are points, and touch within {{ reach }}; that is ours.
    examples:
      diagonal: {given: {ahead: 20, aside: -20}, expect: 30}
      below: {given: {ahead: 10, aside: 0, above: -40}, expect: 45}

  course_to:
    label: Heading towards a place
    text: The line of the grid that leads most nearly there.
    named_only: true
    unit: °
    inputs: {ahead: {type: offset, label: Gap ahead}, aside: {type: offset, label: Gap aside}}
    steps:
      off_line:
        label: Angle off the line
        summary: the nearest line of the grid, to either side.
        unit: °
        formula: >-
          if abs(ahead) > 2 * abs(aside) then (if ahead > 0 then 0 else 180)
          else if abs(aside) > 2 * abs(ahead) then 90 else if ahead > 0 then 45 else 135
    formula: if ahead == 0 and aside == 0 then none else if aside < 0 and off_line < 180 then -off_line else off_line
    examples:
      behind_to_the_left: {given: {ahead: -30, aside: -40}, expect: -135}

  least_flight:
    label: Minimum flight distance
    summary: The lesser of {{ slow_limit }} and half your speed.
    unit: ft
    inputs: {flyer: flyer}
    formula: min(slow_limit, flyer.speed / 2)

  is_checked:
    label: Checked by the wind
    summary: The wind checks a flyer of the size in its row, or smaller.
    named_only: true
    inputs: {flyer: flyer, mph: {type: miles_an_hour, label: Wind}}
    steps:
      limit: {formula: wind(mph).checked, label: Size checked}
    formula: limit != none and flyer.size <= limit

  attack_roll:
    text: >-
      Roll {{ check_die }} + your attack bonus against the target's AC. A roll of {{ sure_hit }} or more
      always hits, and one of {{ sure_miss }} or less always misses. A hit deals the weapon's damage, and
      at least 1.
    inputs:
      attack: {type: integer, signed: true, label: Attack bonus}
      armour_class: {type: integer, label: Target's AC}
      weapon: {type: dice, label: Weapon's damage}
    steps:
      natural: {formula: roll(check_die), label: Natural roll}
    outcomes:
      hit:
        when: natural >= sure_hit or (natural > sure_miss and natural + attack >= armour_class)
        when_text: >-
          the die shows {{ sure_hit }} or more; or it shows over {{ sure_miss }}, and with your bonus makes
          the AC
        summary: Deal the weapon's damage, and at least 1.
        then: {damage: "max(1, roll(weapon))"}
      miss: {}
    ruling: >-
      This is the base game's single attack, without critical hits, so that a scene can be played to
      its end. Work out any other attack yourself, and give the scene its damage.
    examples:
      hits: {given: {attack: 6, armour_class: 15, weapon: 1d6+4}, dice: [9, 3], expect: {outcome: hit, damage: 7}}
      always_misses: {given: {attack: 20, armour_class: 15, weapon: 1d6}, dice: [1], expect: {outcome: miss}}

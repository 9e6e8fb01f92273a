# One game's wind in another's dogfight. `import` brings the two things named and all that they
# need, each with `pf_` before its name.
id: windy-dogfight
title: Windy Dogfight
version: 1.0.0
extends: d20-aerial

import:
  pf: {from: pf-flight, take: [wind, random_wind]}

remove: # these came only because the wind table's prose tells of them
  - tables.pf_wind.tells_of
  - rules.pf_wind_speed
  - constants.pf_feet_per_mph
  - constants.pf_wind_step

add:
  records.flyer.fields.wind: {type: pf_miles_an_hour, default: 0}

  rules.ranged_attack.requires.calm:
    summary: A wind in which you can shoot
    when: pf_wind(flyer.wind).ranged != none
    else: No shot can be made in this wind.

  # The fight rolls the wind as it starts, and every rule is told of it.
  scenes.fight.world.mph: {type: optional pf_miles_an_hour, label: Wind}
  scenes.fight.actions.roll_wind:
    rule: pf_random_wind
    when: mph == none
    then: {mph: result}
  scenes.fight.start.roll_wind: {}
  scenes.fight.given.flyer.wind: mph otherwise 0

change:
  rules.manoeuvre_check.steps.modifier: >-
    manoeuvre_modifier(flyer) + combat_modifier(flyer, foe, angle) + bonus - pf_wind(flyer.wind).dc
  rules.manoeuvre_check.summary: >-
    An {{ opposed_check }} of manoeuvre modifiers. The one who acts adds the combat modifiers and
    takes off the wind's DC. Against a grounded or held foe, you win with no roll.
  rules.ranged_attack.steps.penalty: >-
    range_penalty(distance, flyer.missile.increment) + (pf_wind(flyer.wind).ranged otherwise 0)
  rules.ranged_attack.summary: >-
    Take {{ increment_penalty }} for each full range increment, and the wind's penalty. Between
    flyers, a shot fails beyond move range or {{ most_increments }}. It provokes.
  # What was imported can be changed like anything else.
  tables.pf_wind.text: >-
    Whoever starts a manoeuvre check takes the DC off it, and a ranged attack adds its figure. An
    attack with no figure is impossible.

# What is printed, and in what order.

style:
  accent: "#5b3a8c"

sheets:
  quick:
    title: Pony Flight at the table
    quick: true
    sections:
      rolling:
        show: [skill_base, attribute_base, target_number, multiplier, read_die, flight_target, opposed_roll, weather_effect]
      load:
        label: Speed and load
        show: [flight_speed, weight_limit, flight_penalty, grounded, ground_penalty, dig_penalty]
      flying:
        show: [fly, perform, manoeuvre_roll, highest_level]
      combat:
        show: [aerial_dodge, dodge, attack_target]
      falling:
        label: Coming down
        show: [forced_landing, crippled_wing, fall_damage]
      manoeuvres:
        show: [manoeuvre_list]
      play:
        label: Sequence of play
        show: [scenes.air_combat]

  full:
    title: Pony Flight
    sections:
      rolling:
        show: [skill_base, attribute_base, multiplier, target_number, targets, read_die, weather_effect,
          flight_target, opposed_roll]
        in_words: [target_number, read_die, flight_target, opposed_roll]
      load:
        label: Speed and load
        show: [weight_limit, drag_limit, flight_speed, flight_penalty, grounded, load_odds, ground_speed,
          ground_penalty, sneak_speed, dig_speed, dig_penalty]
        in_words: [flight_penalty, grounded, ground_penalty, sneak_speed, dig_penalty]
      flying:
        show: [fly, perform, manoeuvre_roll, listed_steps, manoeuvre_move, height_change, manoeuvre_effect]
        in_words: [fly, perform, manoeuvre_roll, manoeuvre_move, manoeuvre_effect]
      combat:
        show: &combat [aerial_dodge, dodge, attack_target, attack]
        in_words: *combat
      falling:
        label: Coming down
        show: &falling [change_load, forced_landing, crippled_wing, fall, fall_damage]
        in_words: *falling
      learning:
        show: [knows, highest_level, level_cap, learn]
        in_words: [knows, learn]
      manoeuvres:
        show: [manoeuvre_list]
      terms:
        fold: Term
        show: &terms [skill_roll, flight_roll, rungs_reached, burden, defence_after, point_reached, gap,
          ground_covered, within_reach]
        in_words: *terms
      samples:
        show: [pony, shot]
      rulings:
        label: Readings you can switch
        show:
          [penalty_after_mfd, ladder_ends_in_criticals, hopeless_rolls_can_succeed, can_fly_at_limit,
           part_steps_count, follow_other_page, load_slows_flight, laden_flight_is_rolled,
           safe_landing_is_a_fall, any_level_may_be_tried]
      play:
        label: Playing a whole fight
        show: [scenes.air_combat, first_hit_odds]

  record:
    title: Pony Flight record sheet
    sections:
      air_combat:
        show: [scenes.air_combat.record]

diagrams:
  targets:
    label: Targets at a glance
    draw: grid
    each: mfd in difficulty
    across: base in [30, 45, 60, 75, 90, 120]
    value: target_number(base, mfd)
  load_odds:
    label: What load does to a courier's Flight roll
    summary: The chance to pass at {{ difficulty.normal }}.
    draw: chart
    each: load in [100, 110, 120, 130, 140, 150]
    chance: flight_roll(courier, normal, load)
    of: [success, critical_success]
  first_hit_odds:
    label: Chance that the courier hits first in the sample duel
    draw: chart
    each: cover in [0, 25, 50, 75]
    chance: air_combat.duel
    given: {courier.cover: cover, ace.health: 1, courier.health: 1}
    of: [courier]

cards:
  pony:
    lines:
      rank: {label: Flight rank, value: pony.rank}
      speed: {text: "Fly {{ flight_speed(pony, 0) }}, walk {{ ground_speed(pony, 0) }}"}
      weight_limit: {value: "weight_limit(pony.strength, pony.carry_bonus)"}
      targets:
        label: Flight targets
        text: >-
          Easy {{ flight_target(pony.agility, pony.rank, easy, 0) }},
          normal {{ flight_target(pony.agility, pony.rank, normal, 0) }},
          hard {{ flight_target(pony.agility, pony.rank, hard, 0) }},
          very hard {{ flight_target(pony.agility, pony.rank, very_hard, 0) }},
          frustrating {{ flight_target(pony.agility, pony.rank, frustrating, 0) }}
      highest_level: {value: highest_level(pony.rank)}
      learned: {value: pony.known}
      hover: {chance: "manoeuvre_roll(pony, hover, 0)", of: [success, critical_success]}
      crippled_wing:
        label: Fly on a crippled wing
        chance: flight_roll(pony, crippled_mfd, 0)
        of: [success, critical_success]

# What the other files share: sizes, actions, and the creature in the air.

measures: # kinds of number, to use as types
  feet: {type: integer, min: 0, unit: ft, converts: {metric: 0.3 m}}
  miles_an_hour: {type: integer, min: 0, unit: mph, converts: {metric: 1.5 km/h}}
  exact_feet: {type: number, min: 0, unit: ft}
  feet_either_way: {type: integer, unit: ft}
  offset: {type: number, unit: ft}
  degrees: {type: integer, unit: °}
  quarters: {type: integer, min: 0, unit: quarter|quarters}
  multiple: {type: number, unit: ×}

enums:
  size: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
  manoeuvrability: [clumsy, poor, average, good, perfect]
  action:
    no_action: {}
    free: {}
    immediate: {}
    move: {}
    standard: {}
    full_round: {label: Full-round}
  mode:
    flyer: {text: "One creature aloft on wings, magic, a worn glider or a whirligig."}
    rider: {text: A creature on a flying mount.}
    aeronautical: {text: Any crewed flying vehicle but an airboat.}
    airboat: {text: A crewed vehicle that floats and sails on the wind.}

constants:
  check_die: {value: d20, type: dice, label: Die for a check, named_only: true}
  class_skill_bonus: {value: 3, signed: true}
  aid_dc: {value: 10, label: Aid Another DC}
  aid_bonus: {value: 2, signed: true, label: Aid Another bonus}

requires: # what several rules ask of whoever acts; a rule may have its own as well
  flying:
    when: not plummeting
    else: Stop the plummet first.
    rules: [start_move, squeeze, mounted_round, steer, tack_or_jib, sail_untended]
  aloft:
    when: altitude > 0
    else: You are on the ground.
    rules: [resist_wind, go_with_the_flow, stay_aloft, turn, dive, run, keep_flying]

records:
  flyer:
    text: A creature that uses the Fly skill. A mount is a flyer too. The wizard is a sample of ours.
    fields:
      size: size
      speed: {type: feet, min: 5, label: Fly speed}
      fly: {type: integer, signed: true, label: Fly skill}
      winged: {type: boolean, default: true}
      high_drag: {type: boolean, default: true, text: Wings or sails slow its fall., label: Has high drag}
      natural: {type: boolean, default: true, label: Is a natural flyer}
      constitution: {type: integer, default: 10, min: 1}
    presets:
      pseudodragon: {size: tiny, speed: 60, fly: 15, constitution: 13}
      eagle: {size: small, speed: 80, fly: 8, constitution: 12}
      gargoyle: {size: medium, speed: 60, fly: 12, constitution: 16}
      griffon: {size: large, speed: 80, fly: 6, constitution: 16}
      pegasus: {size: large, speed: 120, fly: 5, constitution: 16}
      manticore: {size: large, speed: 50, fly: -3, constitution: 18}
      roc: {size: gargantuan, speed: 80, fly: 7, constitution: 17}
      wizard:
        text: Aloft on a spell.
        size: medium
        speed: 60
        fly: 9
        winged: false
        high_drag: false
        natural: false

tables:
  modes:
    label: Ways to fly
    ref: Flying
    named_only: true
    inputs: {mode: mode}
    columns:
      skills: text
      moves: {type: integer, label: Moves a round}
    rows:
      flyer: {skills: Fly, moves: 2}
      rider: {skills: Ride and Handle Animal, moves: 2}
      aeronautical: {skills: Profession (sailor), moves: 1}
      airboat: {skills: Profession (sailor), moves: 1}
    ruling: A glider that is worn makes a flyer. One with a stat block is an aeronautical.

  sizes:
    text: From the base game.
    named_only: true
    inputs: {size: size}
    columns:
      space: {type: exact_feet, label: Creature's space}
      fly: {type: integer, signed: true, label: Fly modifier}
    rows:
      fine: {space: 0.5, fly: 8}
      diminutive: {space: 1, fly: 6}
      tiny: {space: 2.5, fly: 4}
      small: {space: 5, fly: 2}
      medium: {space: 5, fly: 0}
      large: {space: 10, fly: -2}
      huge: {space: 15, fly: -4}
      gargantuan: {space: 20, fly: -6}
      colossal: {space: 30, fly: -8}

  manoeuvrability_modifier:
    text: From the base game. A stat block that names none is average.
    inputs: {manoeuvrability: manoeuvrability}
    signed: true
    rows: {clumsy: -8, poor: -4, average: 0, good: 4, perfect: 8}

rules:
  fly_skill:
    text: From the base game. A stat block prints this total, so use that where you have one.
    signed: true
    leaves_out: [fly_skill]
    inputs:
      ranks: {type: integer, default: 0, min: 0}
      dexterity: {type: integer, default: 0, signed: true, label: Dexterity modifier}
      size: {type: size, default: medium}
      manoeuvrability: {type: manoeuvrability, default: average}
      natural: {type: boolean, default: true, label: You are a natural flyer}
      class_skill: {type: boolean, default: false, label: Fly is a class skill}
    modifiers:
      ranks: {add: ranks}
      dexterity: {add: dexterity}
      class_skill:
        summary: Any ranks, if Fly is a class skill or you fly naturally
        when: ranks > 0 and (natural or class_skill)
        add: class_skill_bonus
      size: {add: sizes(size).fly}
      manoeuvrability: {summary: Natural flyer, when: natural, add: manoeuvrability_modifier(manoeuvrability)}
    examples:
      trained: {given: {ranks: 4, dexterity: 2, size: large, manoeuvrability: poor}, expect: 3}
      by_magic: {given: {ranks: 4, size: small, manoeuvrability: good, natural: false}, expect: 6}

  aid_another:
    label: Aid Another
    text: >-
      From the base game. Each helper who makes DC {{ aid_dc }} plus the wind's adds {{ aid_bonus }}
      to the check.
    named_only: true
    inputs:
      skill: {type: integer, signed: true, label: Helper's skill}
      aid: {type: integer, default: 0, min: 0, signed: true}
      mph: {type: miles_an_hour, default: 0, label: Wind}
    outcomes:
      helps:
        when: roll(check_die) + skill >= aid_dc + wind_dc(mph)
        then: {aid: aid + aid_bonus}
        when_text: "{{ check_die }} + your skill makes DC {{ aid_dc }} plus the wind's"
        summary: Add {{ aid_bonus }} to the check.
      no_help: {}
    examples:
      second_helper: {given: {skill: 4, aid: 2}, dice: [6], expect: {outcome: helps, aid: 4}}
      strong_wind: {given: {skill: 4, mph: 25}, dice: [7], expect: {outcome: no_help, aid: 0}}

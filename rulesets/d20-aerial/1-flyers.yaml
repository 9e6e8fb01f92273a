# Who is flying, and how well.
# In every rule, `flyer` is the one who acts and `foe` is the other.

measures: # kinds of number, to use as types
  feet: {type: integer, min: 0, unit: ft, converts: {metric: 0.3 m}}
  pounds: {type: integer, min: 0, unit: lb, converts: {metric: 0.5 kg}}
  hit_points: {type: integer, unit: hp}
  whole_ranges: {type: integer, unit: range|ranges}
  part_ranges: {type: number, unit: range|ranges}
  increments: {type: integer, unit: increment|increments}
  rounds: {type: integer, unit: round|rounds}
  moves: {type: integer, unit: move|moves}
  actions: {type: integer, unit: action|actions}
  levels: {type: integer, unit: level|levels}
  degrees: {type: integer, unit: °}
  percent: {type: integer, unit: "%"}

enums: # in order, so that `size < tiny` works
  size: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
  manoeuvrability: [clumsy, poor, average, good, perfect]
  motion: [level, hovering, climbing, diving, stalling, grounded]
  flight:
    natural: {label: Wings or polymorph}
    mounted: {label: Riding a mount}
    spell: {label: By spell}
    item: {label: By magic item}
  basis:
    reflex: {label: Reflex}
    ride: {label: Ride}
    handle_animal: {label: Handle Animal}
    spellcraft: {label: Spellcraft}
    use_magic_device: {label: Use Magic Device}
  feat:
    aerial_mounted_combat: {label: Aerial Mounted Combat}
    flying_mounted_combat: {label: Flying Mounted Combat}
    fly_by_attack: {label: Fly-by Attack}
    ride_by_attack: {label: Ride-by Attack}
    improved_bull_rush: {label: Improved Bull Rush}
    trample: {}
    hover: {}

constants:
  riding_feat:
    value: aerial_mounted_combat
    type: feat
    ruling: >-
      One table says Flying Mounted Combat. We take it for the feat named everywhere else, so either
      name serves for both. To part them, set `riding_feat` to `flying_mounted_combat`.
  untrained_penalty: {value: -2, signed: true}
  untrained_skills:
    value: [handle_animal]
    type: list of basis
    ruling: The penalty could be read to cover Ride as well.
  off_balance_penalty: {value: -4, signed: true}

records:
  weapon:
    text: One attack, with its wielder's bonuses counted in.
    fields:
      bonus: {type: integer, default: 0, signed: true, label: Attack bonus}
      damage: dice
      increment: {type: optional feet, min: 1, label: Range increment}
      piercing: {type: boolean, default: false}
      touch: {type: boolean, default: false, label: Is a touch attack}
      sneak_dice: {type: integer, default: 0, min: 0, max: 100, label: Sneak attack dice}
    presets: # our own samples
      lance: {bonus: 6, damage: 1d8+1, piercing: true}
      longbow: {bonus: 7, damage: 1d8, increment: 100, piercing: true}

  rider:
    fields:
      ride: {type: integer, default: 0, signed: true, label: Ride skill}
      reflex: {type: integer, default: 0, signed: true}
      ac: {type: integer, default: 10, label: AC}
      touch_ac: {type: integer, default: 10, label: Touch AC}
      reach: {type: feet, default: 5}
      armed: {type: boolean, default: true}
      skysaddle: {type: boolean, default: false, label: Has a skysaddle}
      feats: {type: list of feat, default: []}
      weapon: {type: optional weapon, text: "The rider's melee attack. If not given, the flyer's weapon stands for both."}
      other_attacks: {type: list of weapon, default: [], text: The rest of the rider's full attack.}
      hit_points: {type: hit_points, default: 10, min: 1}
      shoots: {type: boolean, default: false, text: The flyer's ranged weapon is the rider's.}
    presets: # our own samples
      novice: {ride: 2, reflex: 1, ac: 12, touch_ac: 11}
      knight: {ride: 10, reflex: 4, ac: 18, touch_ac: 13, reach: 10, feats: [aerial_mounted_combat, ride_by_attack, trample],
        weapon: lance, hit_points: 45}

  flyer:
    text: A creature or character in the air, with its rider if it has one.
    ruling: >-
      The presets keep the source's sizes and speeds, some of which a later edition changed. Their
      other figures come from the 3.5 System Reference Document; the sorcerer's, and the dragon's Spot, are ours. The
      wyvern leads with a talon, and its sting's poison stays with the base game.
    fields:
      size: size
      speed: {type: feet, min: 1, label: Fly speed}
      manoeuvrability: manoeuvrability
      reach: {type: feet, default: 5}
      reflex: {type: integer, default: 0, signed: true}
      strength: {type: integer, default: 10, min: 0}
      dexterity: {type: integer, default: 10, min: 0}
      constitution: {type: optional integer, default: 10, min: 0}
      ac: {type: integer, default: 10, label: AC}
      touch_ac: {type: integer, default: 10, label: Touch AC}
      grapple: {type: integer, default: 0, signed: true}
      weapon: {type: weapon, default: {damage: 1d3}, text: Its main melee attack.}
      missile: {type: optional weapon, label: Ranged weapon}
      claws: {type: boolean, default: false, label: Has claws or talons}
      guards_top: {type: boolean, default: false, label: Can strike upward}
      sneak_immune: {type: boolean, default: false, label: Immune to sneak attacks}
      feats: {type: list of feat, default: []}
      flight: {type: flight, default: natural}
      rider: optional rider
      basis: {type: optional basis, label: Manoeuvre basis, text: "If not chosen, Ride for a rider and Reflex for anyone else."}
      skill: {type: integer, default: 0, signed: true, text: For a basis other than Reflex or Ride.}
      other_attacks: {type: list of weapon, default: [], text: The rest of its full attack.}
      hit_points: {type: hit_points, default: 20, min: 1}
      initiative: {type: optional integer, signed: true, text: "If not given, its Dexterity modifier."}
      spot: {type: integer, default: 0, signed: true, label: Spot modifier}
      # The rest changes as the fight goes on.
      motion: {type: motion, default: level}
      above: {type: boolean, default: false, label: Flying above}
      dodge: {type: integer, default: 0, signed: true, label: Dodge bonus}
      charging: {type: boolean, default: false}
      evading: {type: boolean, default: false}
      off_balance: {type: boolean, default: false}
      locked: {type: boolean, default: false, text: It locked on its latest turn.}
      held: {type: boolean, default: false, text: A foe has carried it off.}
    presets:
      pegasus: {size: large, speed: 120, manoeuvrability: average, reflex: 6, strength: 18, dexterity: 15, constitution: 16,
        hit_points: 34, spot: 8, ac: 14, touch_ac: 11, grapple: 12, weapon: {bonus: 7, damage: 1d6+4}, feats: [fly_by_attack],
        other_attacks: [{bonus: 7, damage: 1d6+4}, {bonus: 2, damage: 1d3+2}]}
      griffon: {size: large, speed: 80, manoeuvrability: average, reflex: 7, strength: 18, dexterity: 15, constitution: 16,
        hit_points: 59, spot: 10, ac: 17, touch_ac: 11, grapple: 15, weapon: {bonus: 11, damage: 2d6+4}, claws: true,
        other_attacks: [{bonus: 8, damage: 1d4+2}, {bonus: 8, damage: 1d4+2}]}
      gold_dragon: {label: Juvenile gold dragon, size: large, speed: 200, manoeuvrability: poor, reach: 10, reflex: 10, strength: 29, constitution: 19,
        hit_points: 178, spot: 20, ac: 25, touch_ac: 9, grapple: 30, weapon: {bonus: 25, damage: 2d6+9}, claws: true,
        other_attacks: [{bonus: 20, damage: 1d8+4}, {bonus: 20, damage: 1d8+4}, {bonus: 20, damage: 1d6+4}, {bonus: 20, damage: 1d6+4}, {bonus: 20, damage: 1d8+13}]}
      chimera: {size: large, speed: 50, manoeuvrability: poor, reflex: 7, strength: 19, dexterity: 13, constitution: 17,
        hit_points: 76, spot: 9, ac: 19, grapple: 17, weapon: {bonus: 12, damage: 2d6+4}, claws: true, feats: [hover],
        other_attacks: [{bonus: 12, damage: 1d8+4}, {bonus: 12, damage: 1d8+4}, {bonus: 10, damage: 1d6+2}, {bonus: 10, damage: 1d6+2}]}
      gargoyle: {size: medium, speed: 75, manoeuvrability: average, reflex: 6, strength: 15, dexterity: 14, constitution: 18,
        hit_points: 37, spot: 4, ac: 16, touch_ac: 12, grapple: 6, weapon: {bonus: 6, damage: 1d4+2}, claws: true,
        other_attacks: [{bonus: 6, damage: 1d4+2}, {bonus: 4, damage: 1d6+1}, {bonus: 4, damage: 1d6+1}]}
      manticore: {size: huge, speed: 50, manoeuvrability: clumsy, reflex: 7, strength: 20, dexterity: 15, constitution: 19,
        hit_points: 57, spot: 9, ac: 17, touch_ac: 11, grapple: 15, weapon: {bonus: 10, damage: 2d4+5}, missile: {bonus: 8, damage: 1d8+2}, claws: true, feats: [fly_by_attack],
        other_attacks: [{bonus: 10, damage: 2d4+5}, {bonus: 8, damage: 1d8+2}]}
      will_o_wisp: {label: Will-o'-wisp, size: small, speed: 50, manoeuvrability: perfect, reflex: 12, strength: 1, dexterity: 29,
        hit_points: 40, initiative: 13, spot: 17, ac: 29, touch_ac: 29, grapple: -3, weapon: {bonus: 16, damage: 2d8, touch: true}}
      wyvern: {size: huge, speed: 60, manoeuvrability: poor, reflex: 6, strength: 19, dexterity: 12, constitution: 15,
        hit_points: 59, spot: 16, ac: 18, grapple: 15, weapon: {bonus: 10, damage: 2d6+4}, claws: true, feats: [fly_by_attack],
        other_attacks: [{bonus: 8, damage: 2d6+4}, {bonus: 8, damage: 1d6+4}, {bonus: 8, damage: 2d8+4}, {bonus: 8, damage: 1d8+2}, {bonus: 8, damage: 1d8+2}]}
      sorcerer: {label: Flying sorcerer, size: medium, speed: 90, manoeuvrability: good, reflex: 2, grapple: 3,
        weapon: {bonus: 3, damage: 1d4}, flight: spell, basis: spellcraft, skill: 10}

tables: # a table is called like a rule: size_modifier(large)
  size_modifier:
    named_only: true
    inputs: {size: size}
    signed: true
    rows: {fine: 8, diminutive: 4, tiny: 2, small: 1, medium: 0, large: -1, huge: -2, gargantuan: -4, colossal: -8}

  multiplier:
    label: Manoeuvrability multiplier
    ruling: The source leaves this table out. Its worked examples give every value.
    named_only: true
    inputs: {manoeuvrability: manoeuvrability}
    rows: {clumsy: 0.5, poor: 0.75, average: 1, good: 1.5, perfect: 2}

  handling:
    ruling: The source names only average and good as sharp turners. Perfect can do all that they can.
    named_only: true
    inputs: {manoeuvrability: manoeuvrability}
    columns: {hovers: {type: boolean, label: Allows hovering}, sharp_turns: {type: boolean, label: Allows sharp turns}, climb: {type: part_ranges, label: Climb per move}}
    rows:
      <=poor: {hovers: no, sharp_turns: no, climb: 0.5}
      average: {hovers: no, sharp_turns: yes, climb: 0.5}
      good: {hovers: yes, sharp_turns: yes, climb: 0.5}
      perfect: {hovers: yes, sharp_turns: yes, climb: 1}

  flight_limits:
    text: The base game's limits still decide what a flyer can physically do.
    named_only: true
    inputs: {manoeuvrability: manoeuvrability}
    columns:
      least_speed: percent
      backward: text
      turn: text
      up: {type: degrees, label: Steepest climb}
      down: {type: degrees, label: Steepest dive}
      level_off: {type: feet, label: Level between dive and climb}
    rows:
      clumsy: {least_speed: 50, backward: Never, turn: Very wide, up: 45, down: 45, level_off: 20}
      poor: {least_speed: 50, backward: Never, turn: Wide, up: 45, down: 45, level_off: 10}
      average: {least_speed: 50, backward: Never, turn: Fair, up: 60, down: 90, level_off: 5}
      good: {least_speed: 0, backward: At a cost, turn: Tight, up: 90, down: 90, level_off: 0}
      perfect: {least_speed: 0, backward: Freely, turn: Any, up: 90, down: 90, level_off: 0}

  turning:
    text: A dash under *At most* means no limit. The cost comes off your movement.
    inputs: {manoeuvrability: manoeuvrability}
    columns:
      turn: degrees
      flown: {type: feet, label: For each}
      on_the_spot: {type: optional degrees, label: More on the spot}
      cost: {type: optional feet, label: Cost of that or of reversing}
      most: {type: optional degrees, label: At most}
    rows:
      clumsy: {turn: 45, flown: 10, most: 45}
      poor: {turn: 45, flown: 5, most: 45}
      average: {turn: 45, flown: 5, on_the_spot: 45, cost: 5, most: 90}
      good: {turn: 90, flown: 5, on_the_spot: 90, cost: 5}
      perfect: {turn: 360, flown: 0}

  allowed_bases:
    label: Saves and skills allowed
    named_only: true
    inputs: {flight: flight}
    type: list of basis
    rows:
      natural: [reflex]
      mounted: [ride, handle_animal]
      spell: [spellcraft, reflex]
      item: [use_magic_device, spellcraft, reflex]

rules:
  overview: # a rule with only prose is guidance for the sheet
    label: How a fight goes
    summary: Each round, manoeuvre for range and angle, then attack.
    text: >-
      Use these rules when both sides fly; against a single flyer, the base game's movement is
      enough. Whatever gives you flight sets your speed and manoeuvrability. Each round has a
      **positioning phase**, which settles range and angle, and then an **attack phase**. Two
      flyers share one distance, but each has its own angle on the other.

  flight_bonus:
    ref: The Flight Bonus
    ruling: We round down the product, not the multiplier, as the printed examples need.
    named_only: true
    inputs: {size: size, speed: feet, manoeuvrability: manoeuvrability}
    steps:
      speed_factor: floor(speed / 10)
    formula: size_modifier(size) + floor(speed_factor * multiplier(manoeuvrability))
    signed: true
    examples: # these run on every check; all but the last are printed in the source
      sorcerer: {given: {size: medium, speed: 90, manoeuvrability: good}, expect: 13}
      slow_floater: {given: {size: large, speed: 20, manoeuvrability: good}, expect: 2}
      chimera: {given: {size: large, speed: 50, manoeuvrability: poor}, expect: 2}
      gargoyle: {given: {size: medium, speed: 75, manoeuvrability: average}, expect: 7}
      griffon: {given: {size: large, speed: 80, manoeuvrability: average}, expect: 7}
      gold_dragon: {given: {size: large, speed: 200, manoeuvrability: poor}, expect: 14}
      manticore: {given: {size: huge, speed: 50, manoeuvrability: clumsy}, expect: 0}
      pegasus: {given: {size: large, speed: 120, manoeuvrability: average}, expect: 11}
      will_o_wisp: {given: {size: small, speed: 50, manoeuvrability: perfect}, expect: 11}
      wyvern: {given: {size: huge, speed: 60, manoeuvrability: poor}, expect: 2}
      below_zero: {given: {size: gargantuan, speed: 50, manoeuvrability: clumsy}, expect: -2}

  choose_basis:
    label: Choose a save or skill
    summary: Choose a save or skill that suits your way of flying. It holds for the whole encounter.
    ref: The Manoeuvre Check
    inputs: {flyer: flyer, basis: {type: basis, label: Save or skill}}
    requires:
      allowed:
        when: basis in allowed_bases(flight_of(flyer))
        else: That save or skill does not go with this way of flying.
        when_text: your way of flying allows that save or skill
    outcomes:
      chosen: {then: {flyer: "with(flyer, basis = basis)"}, summary: You manoeuvre with it for the whole encounter.}
    examples:
      rider: {given: {flyer: pegasus, flyer.rider: knight, basis: ride}, expect: {outcome: chosen, flyer: {basis: ride}}}
      no_rider: {given: {flyer: pegasus, basis: ride}, expect: {unmet: [allowed]}}

  manoeuvre_modifier:
    summary: A manoeuvre check is {{ core_die }} plus these. A rider uses the mount's flight bonus.
    signed: true
    ref: The Manoeuvre Check
    named_only: true
    tells_of: [rules.opposed_check.steps.margin]
    leaves_out: [manoeuvre_modifier, riding_feat, untrained_skills]
    inputs: {flyer: flyer}
    modifiers: # those that apply are added up
      basis: {label: Chosen save or skill, add: basis_modifier(flyer)}
      flight_bonus: {add: flight_bonus_of(flyer)}
      untrained:
        label: Untrained rider
        leaves_out: [riding_feat, untrained_skills]
        summary: "{{ untrained_skills }} without {{ riding_feat }}"
        when: basis_of(flyer) in untrained_skills and not rider_has(flyer, riding_feat)
        add: untrained_penalty
      off_balance: {when: flyer.off_balance, add: off_balance_penalty}
    examples:
      pegasus: {given: {flyer: pegasus}, expect: 17}
      knight: {given: {flyer: pegasus, flyer.rider: knight}, expect: 21}
      novice: {given: {flyer: griffon, flyer.rider: novice, flyer.basis: handle_animal, flyer.skill: 4}, expect: 9}
      off_balance: {given: {flyer: sorcerer, flyer.off_balance: yes}, expect: 19}
      other_name: {given: {flyer: griffon, flyer.rider: {feats: [flying_mounted_combat]}, flyer.basis: handle_animal, flyer.skill: 4}, expect: 11}

  # Small questions that other rules ask.
  flight_bonus_of:
    label: Flight bonus
    summary: Use the flyer's own size, fly speed and manoeuvrability; a rider uses the mount's.
    named_only: true
    inputs: {flyer: flyer}
    formula: flight_bonus(flyer.size, flyer.speed, flyer.manoeuvrability)
    signed: true
  flight_of:
    label: Way of flying
    summary: Anyone who rides is mounted, whatever keeps the mount up.
    named_only: true
    inputs: {flyer: flyer}
    formula: if flyer.rider != none then mounted else flyer.flight
  basis_suits:
    label: Has a suitable save or skill
    summary: A chosen save or skill must be one that your way of flying allows.
    named_only: true
    inputs: {flyer: flyer}
    formula: flyer.basis == none or flyer.basis in allowed_bases(flight_of(flyer))
  basis_of:
    label: Save or skill in use
    summary: Unless you choose another, it is Ride for a rider and Reflex for anyone else.
    named_only: true
    inputs: {flyer: flyer}
    formula: flyer.basis otherwise (if flyer.rider == none then reflex else ride)
  basis_modifier:
    label: Chosen save or skill
    summary: Your total in that save or skill. Ride is the rider's.
    named_only: true
    inputs: {flyer: flyer}
    formula: >-
      if basis_of(flyer) == reflex then flyer.reflex
      else if basis_of(flyer) == ride and flyer.rider != none then flyer.rider.ride
      else flyer.skill
    signed: true
  ability_modifier:
    named_only: true
    inputs: {score: {type: integer, min: 0}}
    formula: floor((score - 10) / 2)
    signed: true
  rider_has:
    label: Has a rider with the feat
    summary: A feat counts for a rider only if the rider has it, and not the mount.
    named_only: true
    leaves_out: [riding_feat]
    inputs: {flyer: flyer, feat: feat}
    steps:
      either_name:
        label: It is the riding feat
        formula: riding_feat == aerial_mounted_combat and feat in [aerial_mounted_combat, flying_mounted_combat]
        summary: the feat is the riding feat, which goes by two names.
        named_only: true
        leaves_out: [riding_feat]
    formula: >-
      flyer.rider != none and (if either_name
      then aerial_mounted_combat in flyer.rider.feats or flying_mounted_combat in flyer.rider.feats
      else feat in flyer.rider.feats)
  can_hover:
    summary: >-
      A flyer can hover if it has the Hover feat, or one of these manoeuvrabilities:
      {{ [each for each in manoeuvrability if handling(each).hovers] }}.
    named_only: true
    inputs: {flyer: flyer}
    formula: handling(flyer.manoeuvrability).hovers or hover in flyer.feats
  on_reflex:
    label: Mount's own Reflex
    summary: Where a rule asks for Reflex, a mount uses its own, whatever its rider chose.
    named_only: true
    inputs: {flyer: flyer}
    formula: with(flyer, rider = none, flight = natural, basis = reflex)
  unridden:
    label: Without its rider
    summary: A mount that loses its rider flies on by its own Reflex, without the rider's weapons.
    named_only: true
    inputs: {flyer: flyer}
    formula: >-
      with(flyer, rider = none, basis = none, flight = if flyer.flight == mounted then natural else flyer.flight,
      missile = if flyer.rider != none and flyer.rider.shoots then none else flyer.missile)
  can_act:
    summary: A flyer can act unless it is stalling or held.
    inputs: {flyer: flyer}
    formula: flyer.motion != stalling and not flyer.held

# Attacking and casting from the air, the saddle or a deck.

enums:
  pace:
    single: {label: One move or less}
    double: {label: Double move}
    running: {}
  motion:
    steady: {label: "Steady, or mount moves only before or after"}
    mount_moving: {label: Mount moves before and after}
    mount_running: {label: Mount runs}
    vigorous: {label: Vigorous vehicle motion}
    violent: {label: Violent vehicle motion}
    extreme: {label: Extremely violent vehicle motion}
    plummet: {label: Plummeting}

constants:
  mount_step: {value: 5, unit: ft, label: Mount's move that allows a full attack}
  charge_attack: {value: 2, signed: true, label: Charge bonus to hit}
  charge_ac: {value: -2, signed: true, label: Charge penalty to AC}
  vehicle_penalty: {value: -2, signed: true, label: Shooting from a moving vehicle}
  # Rulings
  vehicle_hinders_one_shot:
    value: false
    label: A vehicle hinders single shots too
    otherwise: A vehicle hinders only full attacks.

tables:
  pace_penalty:
    label: Shooting from a mount
    ref: Combat while Mounted
    text: You may make a full attack. Shoot from the middle of the mount's move.
    named_only: true
    signed: true
    inputs: {pace: pace}
    rows: {single: 0, double: -4, running: -8}

  concentration_dc:
    ref: Occupants; Plummeting Condition; Combat while Mounted
    text: Add the spell's level. The GM judges a vehicle's motion.
    named_only: true
    inputs: {motion: motion}
    type: optional integer
    rows:
      steady: none
      mount_moving: 10
      mount_running: 15
      vigorous: 10
      violent: 15
      extreme: 20
      plummet: 20
    ruling: The source gives no DCs for vehicles, so those three are the base game's.

rules:
  melee_from_mount:
    label: Melee from a mount
    ref: Combat while Mounted
    summary: >-
      One attack if it moves over {{ mount_step }}. If it charges, you take {{ charge_ac }} AC, and
      {{ charge_attack }} to hit as part of the charge.
    inputs:
      moved: &moved {type: exact_feet, label: Distance moved} # `*moved` repeats this
      charging: {type: boolean, default: false, label: The mount is charging}
      joins_charge: {type: boolean, default: true, label: You are attacking as part of the charge}
      plummeting: {type: boolean, default: false, label: The mount is plummeting}
    requires:
      can_charge:
        when: not charging or (moved > 0 and not plummeting)
        else: To charge, the mount must move and must not be plummeting.
        when_text: to charge, the mount moves and is not plummeting
    results:
      attack: {signed: true}
      ac: {signed: true, label: AC}
    outcomes:
      charge:
        when: charging
        then: {attack: if joins_charge then charge_attack else 0, ac: charge_ac}
        when_text: the mount charges
        summary: One attack. You take {{ charge_ac }} AC, and {{ charge_attack }} to hit as part of the charge.
      one_attack: {when: moved > mount_step, when_text: "the mount moves over {{ mount_step }}"}
      full_attack: {}
    examples:
      charge: {given: {moved: 80, charging: true}, expect: {outcome: charge, attack: 2, ac: -2}}
      moving: {given: {moved: 10}, expect: {outcome: one_attack}}
      step: {given: {moved: 5}, expect: {outcome: full_attack}}
      standing_charge: {given: {moved: 0, charging: true}, expect: {unmet: [can_charge]}}
      falling_charge: {given: {moved: 80, charging: true, plummeting: true}, expect: {unmet: [can_charge]}}

  melee_aboard:
    ref: Occupants
    summary: If the vehicle moves at all, those aboard and those outside get one attack on each other.
    inputs:
      moved: *moved
      both_aboard: {type: boolean, default: false, label: The foe is on the same vehicle}
    outcomes:
      one_attack:
        when: moved > 0 and not both_aboard
        when_text: the vehicle moves, and only one of you is aboard
      full_attack: {}
    examples:
      passing: {given: {moved: 5}, expect: {outcome: one_attack}}
      boarders: {given: {moved: 60, both_aboard: true}, expect: {outcome: full_attack}}

  ranged_modifier:
    ref: Occupants; Wind Speed and Effects; Combat while Mounted
    named_only: true
    signed: true
    inputs: &shot
      mph: {type: miles_an_hour, default: 0, label: Wind}
      siege: {type: boolean, default: false, label: You are using a siege weapon}
      pace: {type: pace, default: single, label: Mount's pace}
      aboard: {type: boolean, default: false, label: You are on a moving vehicle}
      stable: {type: boolean, default: false, label: The vehicle is very large and stable}
      full_attack: {type: boolean, default: false, label: It is a full attack}
      squeezing: {type: boolean, default: false, label: You are squeezing}
    modifiers:
      wind: {summary: "Wind, where it allows the shot", add: "wind_penalty(mph, siege) otherwise 0"}
      mount: {label: From a mount, add: pace_penalty(pace)}
      vehicle:
        summary: >-
          {{ if vehicle_hinders_one_shot }}Any shot{{ else }}A full attack{{ end }} from an unsteady
          vehicle
        when: aboard and not stable and (full_attack or vehicle_hinders_one_shot)
        add: vehicle_penalty
      squeezing: {when: squeezing, add: squeeze_penalty}
    ruling: >-
      The source names the vehicle's penalty only for full attacks. To apply it to every shot, set
      `vehicle_hinders_one_shot` to true.
    examples:
      galloping: {given: {mph: 25, pace: running}, expect: -10}
      volley: {given: {aboard: true, full_attack: true}, expect: -2}
      stable_deck: {given: {aboard: true, full_attack: true, stable: true}, expect: 0}

  wind_penalty:
    text: The wind table's figure for a ranged or a siege weapon.
    named_only: true
    signed: true
    inputs:
      mph: {type: miles_an_hour, label: Wind}
      siege: {type: boolean, label: You are using a siege weapon}
    formula: if siege then wind(mph).siege else wind(mph).ranged

  shoot:
    text: >-
      Add the ranged modifier to your attack roll. Where the wind table gives no figure, the shot is
      impossible.
    inputs: *shot
    results:
      attack: {signed: true}
    outcomes:
      impossible:
        when: "wind_penalty(mph, siege) == none"
        when_text: the wind table gives no figure for your weapon
        text: The wind is too strong.
        tells_of: [impossible]
      allowed:
        summary: Add the {{ ranged_modifier }} to your attack roll.
        then:
          attack: ranged_modifier(mph, siege, pace, aboard, stable, full_attack, squeezing)
    examples:
      bow_in_a_storm: {given: {mph: 60}, expect: {outcome: impossible}}
      ballista_in_a_storm: {given: {mph: 60, siege: true}, expect: {outcome: allowed, attack: -4}}

  cast_spell:
    label: Cast a spell
    text: Make a concentration check at the DC for your motion plus the spell's level, or lose the spell.
    inputs:
      concentration: {type: integer, signed: true}
      spell_level: {type: integer, min: 0, max: 9}
      motion: motion
      plummeting: {type: boolean, default: false, label: You are plummeting}
    steps:
      dc:
        summary: the {{ concentration_dc }} for your motion, or that for plummeting.
        formula: if plummeting then concentration_dc(plummet) else concentration_dc(motion)
        named_only: true
    outcomes:
      cast:
        when: dc == none or roll(check_die) + concentration >= dc + spell_level
        when_text: there is no DC, or {{ check_die }} + concentration makes the DC plus the spell's level
      lost: {label: Spell lost}
    examples:
      steady: {given: {concentration: 8, spell_level: 3, motion: steady}, expect: {outcome: cast}}
      running: {given: {concentration: 8, spell_level: 3, motion: mount_running}, dice: [10], expect: {outcome: cast}}
      falling: {given: {concentration: 8, spell_level: 3, motion: plummet}, dice: [14], expect: {outcome: lost}}
      falling_steadily:
        given: {concentration: 8, spell_level: 3, motion: steady, plummeting: true}
        dice: [14]
        expect: {outcome: lost}

# A fall goes round by round: feed `altitude`, `fallen` and `plummeting` from each rule to the next.

enums:
  fall_cause:
    dropped: {label: "Jumped, pushed or dropped"}
    failed_check: {label: Failed a Fly check}
    collision: {}
    plummet: {}
    helpless: {label: Unconscious or unable to fly}

constants:
  fall_step: {value: 10, min: 1, unit: ft, label: Fall for each die}
  most_fall_dice: {value: 20, label: Most dice for a fall}
  catch_base_dc: 10
  soft_landing_margin: 5
  # Rulings
  whole_fall_counts:
    value: true
    label: The whole fall counts for damage
    otherwise: Only the last drop counts for damage.
  breakable_falls: {value: [dropped], type: list of fall_cause}
  catch_size_step: {value: 2, signed: true, label: DC for each size larger}
  missed_deck_hits:
    value: false
    label: A missed faller hits the deck
    otherwise: A missed faller falls past the deck.

records:
  catcher:
    text: Whoever reaches for a faller. The samples are ours.
    fields:
      mode: {type: mode, default: flyer}
      skill: {type: integer, signed: true, label: "Fly, Ride or driving skill"}
      size: size
      speed: {type: feet, text: "Your own, your mount's or your vehicle's."}
      free_hands: {type: integer, default: 2, min: 0}
      grapple: {type: integer, default: 0, signed: true, label: Grapple modifiers that the GM allows}
      winged: {type: boolean, default: false, label: Flying on wings}
      vehicle_dc: {type: integer, default: 0, signed: true, label: "Driving DC modifiers, wind aside"}
      plummeting: {type: boolean, default: false}
    presets:
      winged_friend: {skill: 12, size: medium, speed: 60, winged: true}
      griffon_rider: {mode: rider, skill: 9, size: medium, speed: 80, free_hands: 1}

tables:
  free_fall:
    ref: Plummeting Condition
    text: The distance fallen in a round. Wings, sails and the like give high drag.
    named_only: true
    type: feet
    inputs:
      size: size
      high_drag: {type: boolean, default: false, label: The faller has high drag}
    rows:
      <=tiny: {false: 100, true: 100}
      small: {false: 300, true: 300}
      medium+: {false: 600, true: 300}
    ruling: >-
      The source marks only the last row as halved by drag. To halve the others, change their cells
      in `free_fall`.
    examples:
      winged: {given: {size: large, high_drag: true}, expect: 300}

  hands_dc:
    label: Catching with full hands
    named_only: true
    signed: true
    inputs:
      free_hands: {type: integer, min: 0}
    rows: {0: 8, 1: 4, 2+: 0}

  deck_dc:
    label: Deck catch DC
    named_only: true
    inputs:
      room: {type: integer, min: 1, unit: ×, label: Clear deck in faller's spaces}
    rows: {1: 15, 2: 10, 3: 5, 4+: 0}

rules:
  plummeting:
    ref: Plummeting Condition
    text: >-
      You lose your Dexterity bonus to AC, threaten no squares and make no attacks of opportunity.
      Your only movement is to try to stop. It ends when you stop, are caught or hit a surface.
    tells_of: [requires.flying]

  falling_damage:
    ref: Plummeting Condition
    summary: 1d6 for every {{ fall_step }} fallen, up to {{ most_fall_dice }}d6.
    named_only: true
    inputs:
      distance: feet
    steps:
      dice: {formula: "min(floor(distance / fall_step), most_fall_dice)", label: Falling dice}
    formula: (dice)d6
    examples:
      short: {given: {distance: 35}, dice: [2, 4, 6], expect: 12}
      stumble: {given: {distance: 5}, expect: 0}

  has_high_drag:
    label: High drag
    text: Wings, sails or a large surface slow a fall. They do not slow someone who falls off.
    named_only: true
    inputs: {size: size, flyer: optional flyer, vehicle: optional vehicle}
    steps:
      flyer_drags:
        label: The flyer's drag counts
        summary: the faller is a flyer with high drag.
        formula: flyer != none and flyer.size == size and flyer.high_drag
      vehicle_drags:
        label: The vehicle's drag counts
        summary: the faller is an airboat, or a vehicle with wings or a large surface.
        formula: >-
          vehicle != none and vehicle.size == size
          and (vehicle.winged or vehicle.large_surface or vehicle.kind == airboat)
    formula: flyer_drags or vehicle_drags
    examples:
      sails: {given: {size: gargantuan, vehicle: sloop}, expect: true}
      gas_bag: {given: {size: colossal, vehicle: airship}, expect: true}
      overboard: {given: {size: medium, vehicle: sloop}, expect: false}

  plummet:
    summary: >-
      Drop half your free fall at once, then all of it at the start of each
      turn.{{ if not whole_fall_counts }} Only the last drop counts for damage.{{ end }}
    ref: Plummeting Condition
    text: >-
      Drop half your free fall as soon as you start to plummet. Then drop all of it at the start of each of
      your turns, before you act. If you hit the ground, take {{ falling_damage }} for the
      {{ if whole_fall_counts }}whole fall{{ else }}last drop only{{ end }}.
    inputs:
      size: size
      high_drag: &drag {type: optional boolean, text: "Unless given, that of the flyer or vehicle, if it is this size."}
      altitude: feet
      fallen: &fallen {type: feet, default: 0, label: Distance fallen}
      plummeting: &plummeting {type: boolean, default: true, label: The faller is plummeting}
      flyer: optional flyer
      vehicle: optional vehicle
    requires:
      falling: &falling {when: plummeting, else: Nobody is plummeting., when_text: the faller is still plummeting}
    steps:
      slowed: &slowed
        label: High drag
        summary: wings, sails or a large surface slow the fall.
        formula: high_drag otherwise has_high_drag(size, flyer, vehicle)
        named_only: true
      full: &full
        formula: free_fall(size, slowed)
        unit: ft
        label: Free fall
        summary: as in its table, for the faller's size and any high drag.
        named_only: true
      drop:
        summary: half your free fall at first, and then all of it.
        formula: if fallen == 0 then floor(full / 2) else full
        unit: ft
        named_only: true
      height:
        formula: if whole_fall_counts then fallen + altitude else altitude
        unit: ft
        label: Fall that counts
        summary: "{{ if whole_fall_counts }}all the way from where you began to plummet.{{ else }}only the last drop.{{ end }}"
        named_only: true
    results: &hurt
      fall_damage: {label: Damage, named_only: true}
    outcomes:
      impact:
        when: drop >= altitude
        when_text: the drop reaches the ground
        summary: The plummet ends.
        then: {altitude: 0, fallen: 0, plummeting: false, fall_damage: falling_damage(height)}
      falls:
        summary: You lose that height.
        then: {altitude: altitude - drop, fallen: fallen + drop}
    ruling: >-
      Damage counts the whole fall, and the ground comes before any try at stopping that turn. To
      count only the last drop, set `whole_fall_counts` to false.
    examples:
      at_once: {given: {size: medium, altitude: 1000}, expect: {outcome: falls, altitude: 700, fallen: 300}}
      on_wings: {given: {flyer: griffon, size: large, altitude: 1000}, expect: {altitude: 850}}
      thrown_rider: {given: {flyer: griffon, size: medium, altitude: 1000}, expect: {altitude: 700}}
      next_turn: {given: {size: medium, altitude: 700, fallen: 300}, expect: {altitude: 100, fallen: 900}}
      impact:
        given: {size: tiny, altitude: 10, fallen: 50}
        dice: [1, 2, 3, 4, 5, 6]
        expect: {outcome: impact, fall_damage: 21, plummeting: false}
      stopped: {given: {size: tiny, altitude: 10, plummeting: false}, expect: {unmet: [falling]}}
      glider: {given: {vehicle: glider, size: large, altitude: 1000}, expect: {altitude: 850}}
      skiff: {given: {vehicle: steam_skiff, size: huge, altitude: 1000}, expect: {altitude: 700}}

  stop_plummet:
    label: Stop your plummet
    ref: Stop Plummet
    text: >-
      {{ if fly_tasks(stop_plummet).action == full_round }}A full-round action, and a{{ else }}Make
      a{{ end }} Fly check at DC {{ fly_tasks(stop_plummet).dc }}.
    inputs:
      flyer: flyer
      aid: &aid {type: integer, default: 0, min: 0, signed: true}
      mph: &mph {type: miles_an_hour, default: 0, label: Wind}
      squeezing: &squeezed {type: boolean, default: false, label: You are squeezing}
      fallen: *fallen
      plummeting: *plummeting
    requires: {falling: *falling}
    results: {aid: {then_text: Any aid is used up.}}
    then: {aid: 0}
    outcomes:
      recovers:
        when: fly_margin(flyer.fly + aid, fly_tasks(stop_plummet).dc, mph, squeezing) >= 0
        when_text: you pass a Fly check, with any aid, at DC {{ fly_tasks(stop_plummet).dc }}
        summary: The plummet ends.
        then: {plummeting: false, fallen: 0}
      still_falling: {}
    examples:
      aided: {given: {flyer: griffon, aid: 2}, dice: [12], expect: {outcome: recovers, plummeting: false}}
      alone: {given: {flyer: griffon}, dice: [13], expect: {outcome: still_falling}}

  next_drop:
    label: Drop, and try to stop
    named_only: true
    text: >-
      Make the next drop of a {{ rules.plummet }}. After any but the first, if you are still in the air,
      try to stop.
    leaves_out: [plummet, stop_plummet]
    inputs: {flyer: flyer, altitude: feet, fallen: *fallen, mph: *mph}
    steps:
      drop:
        formula: plummet(flyer.size, flyer.high_drag, altitude, fallen)
        summary: the next drop of a {{ rules.plummet }}.
        named_only: true
    results: *hurt
    then: {altitude: drop.altitude, fallen: drop.fallen}
    outcomes:
      impact:
        when: drop.outcome == impact
        when_text: the drop reaches the ground
        then: {fall_damage: drop.fall_damage}
        summary: You hit the ground.
      recovers:
        when: fallen > 0 and stop_plummet(flyer, mph = mph).outcome == recovers
        when_text: this is not the first drop, and you stop your plummet
        then: {fallen: 0}
        summary: The plummet ends.
      still_falling: {summary: You lose that height.}
    examples:
      at_once: {given: {flyer: griffon, altitude: 1000}, expect: {outcome: still_falling, altitude: 850}}
      recovers: {given: {flyer: griffon, altitude: 850, fallen: 150}, dice: [14], expect: {outcome: recovers, altitude: 550}}
      impact: {given: {flyer: griffon, altitude: 20}, dice: [3, 4], expect: {outcome: impact, fall_damage: 7}}

  whole_fall:
    label: A whole fall
    text: With no help, you drop and try to stop until you succeed or hit the ground.
    inputs: {flyer: flyer, altitude: feet, mph: *mph}
    repeat: next_drop
    while: outcome == still_falling
    examples:
      second_try: {given: {flyer: griffon, altitude: 1000}, dice: [13, 14], expect: {outcome: recovers, altitude: 250, times: 3}}

  aid_faller:
    label: Aid a faller
    ref: Stop Plummet
    text: >-
      Aid your own mount with Ride. Aid anyone else with Fly, Handle Animal or the skill you drive by, if
      they are in reach and you can match their free fall.
    inputs:
      skill: {type: integer, signed: true, label: Helper's skill}
      size: &faller {type: size, label: Faller's size}
      high_drag: *drag
      riding: {type: boolean, default: false, label: You are riding the faller}
      in_reach: {type: boolean, default: true, label: The faller is in reach}
      movement: {type: feet, default: 0, label: Helper's movement a round}
      aid: *aid
      mph: *mph
      flyer: optional flyer
      vehicle: optional vehicle
      plummeting: *plummeting
    requires:
      near:
        when: riding or in_reach
        else: The faller is out of reach.
        when_text: you are riding the faller, or have it in reach
      keeps_up:
        when: riding or movement >= full
        else: You cannot keep up with the fall.
        when_text: you are riding the faller, or can match its free fall
      falling: *falling
    steps:
      slowed: *slowed
      full: *full
      help:
        summary: "{{ Aid_another }}. The wind does not count if you are riding the faller."
        formula: aid_another(skill, aid, if riding then 0 else mph)
        named_only: true
    outcomes:
      helps:
        when: help.outcome == helps
        when_text: you make the check
        summary: That aid counts for the faller's next try to stop.
        then: {aid: help.aid}
      no_help: {}
    examples:
      rider: {given: {skill: 5, size: large, riding: true}, dice: [5], expect: {outcome: helps, aid: 2}}
      no_help: {given: {skill: 5, size: tiny, movement: 120}, dice: [4], expect: {outcome: no_help}}
      keeps_up: {given: {skill: 5, flyer: griffon, size: large, movement: 300}, dice: [5], expect: {aid: 2}}
      too_slow: {given: {skill: 5, size: small, movement: 120}, expect: {unmet: [keeps_up]}}
      not_falling: {given: {skill: 5, size: large, riding: true, plummeting: false}, expect: {unmet: [falling]}}

  catch_dc:
    ref: Stop Another's Plummet
    named_only: true
    inputs: {catcher: catcher, size: *faller, mph: *mph}
    steps:
      larger:
        summary: how many sizes the faller is above you; count a smaller one as minus.
        formula: rank(size) - rank(catcher.size)
        label: Faller's lead in size
    modifiers:
      base: {add: catch_base_dc}
      size_difference: {add: catch_size_step * larger}
      full_hands: {add: hands_dc(catcher.free_hands)}
      vehicle: {label: Aboard a vehicle, add: catcher.vehicle_dc}
      wind: {summary: "Wind, unless you are riding", when: catcher.mode != rider, add: wind_dc(mph)}
    ruling: >-
      The source gives no scale for size. Ours is {{ catch_size_step }} for each size that the
      faller is larger, and as much off for each size smaller. Change `catch_size_step` for another.
    examples:
      large_one_handed: {given: {catcher: griffon_rider, size: large}, expect: 16}
      tiny_in_wind: {given: {catcher: winged_friend, size: tiny, mph: 25}, expect: 8}

  catch_by_hand:
    ref: Stop Another's Plummet
    summary: >-
      Full-round. End a double move, or a vehicle's one move, in reach and check Fly, Ride or driving.
      Succeed and the fall ends, with both of you grappled.
    text: >-
      A full-round action. Move into reach with a double move, or a vehicle's one move, making any
      checks that it needs. Then check Fly, Ride or your driving skill against the catch DC.
      Succeed, and the fall ends with both of you grappled. On your own wings, fail by
      {{ plummet_margin }} or more and you plummet too.
    tells_of: [modes]
    leaves_out: [plummet_margin]
    inputs:
      catcher: catcher
      size: *faller
      distance: &distance {type: feet, default: 0, label: Distance to cover}
      mph: *mph
      fallen: *fallen
      plummeting: *plummeting
      aid: *aid
    requires:
      falling: *falling
      in_range:
        when: distance <= modes(catcher.mode).moves * catcher.speed
        else: You cannot get there this round.
        when_text: you can reach the faller with a double move, or a vehicle's one move
        tells_of: [modes]
      able: {when: not catcher.plummeting, else: Stop your own plummet first., when_text: you are not plummeting yourself}
    steps:
      margin:
        summary: "{{ check_die }} + Fly, Ride or driving + any grapple modifiers, less the {{ catch_dc }}."
        formula: "roll(check_die) + catcher.skill + catcher.grapple - catch_dc(catcher, size, mph)"
        signed: true
        named_only: true
    results:
      grappled: {label: Both grappled}
    outcomes:
      caught:
        when: margin >= 0
        when_text: you make the DC
        summary: The fall ends, and you are both grappled.
        then: {plummeting: false, fallen: 0, aid: 0, grappled: true}
      both_fall:
        when: catcher.winged and margin <= -plummet_margin
        when_text: you fail by {{ plummet_margin }} or more, on your own wings
        summary: You miss, and start to plummet yourself.
        then:
          catcher: with(catcher, plummeting = true)
      missed: {}
    ruling: After a miss the fall goes on. On wings this is a Fly check like any other, with the same risk.
    examples:
      caught:
        given: {catcher: griffon_rider, size: medium, distance: 160, aid: 2}
        dice: [5]
        expect: {outcome: caught, plummeting: false, grappled: true, aid: 0}
      missed: {given: {catcher: griffon_rider, size: medium}, dice: [4], expect: {outcome: missed}}
      both_fall:
        given: {catcher: winged_friend, size: large, mph: 60}
        dice: [3]
        expect: {outcome: both_fall, catcher: {plummeting: true}}
      too_far: {given: {catcher: griffon_rider, size: medium, distance: 165}, expect: {unmet: [in_range]}}
      falling_too: {given: {catcher: winged_friend, catcher.plummeting: true, size: tiny}, expect: {unmet: [able]}}

  catch_on_deck:
    ref: Stop Another's Plummet
    summary: >-
      Full-round driving check. The faller lands prone with half damage, or none if you succeed by
      {{ soft_landing_margin }}.{{ if missed_deck_hits }} Fail, and the faller hits the deck for full
      damage.{{ end }}
    text: >-
      A full-round action, and the vehicle's move. The pilot of a Large or bigger vehicle flies its deck or
      nets under a faller within its speed, and makes a driving check. The faller lands prone and takes
      half the damage for the fall so far, or none if the check succeeds by {{ soft_landing_margin }} or
      more.{{ if missed_deck_hits }} Fail, and the faller hits the deck for full damage.{{ end }}
    inputs:
      vehicle: vehicle
      crew: crew
      size: *faller
      clear_deck: {type: exact_feet, label: Width of clear deck}
      distance: *distance
      speed: {type: exact_feet, default: 0, label: Vehicle's speed}
      mph: *mph
      fallen: *fallen
      plummeting: *plummeting
      aid: *aid
      has_moved: {type: boolean, default: false, label: The vehicle has moved}
      capsized: {type: boolean, default: false, label: The vehicle is capsized}
      vehicle_plummeting: {type: boolean, default: false, label: The vehicle is plummeting}
    requires:
      falling: *falling
      deck:
        when: vehicle.deck and vehicle.size >= large
        else: It takes a large vehicle with a deck or nets.
        when_text: a Large or bigger vehicle with a deck or nets
      controlled:
        when: under_control(vehicle, crew)
        else: It takes a pilot and half the crew.
        when_text: a pilot and half the crew
        tells_of: [under_control]
      in_range:
        when: distance <= speed
        else: You cannot get there this round.
        when_text: the faller is within the vehicle's speed
      fits: {when: room >= 1, else: The faller does not fit., when_text: the faller fits on the clear deck}
      upright: {when: not capsized, else: Right the vehicle first., when_text: the vehicle is upright}
      able: {when: not vehicle_plummeting, else: Stop the vehicle's plummet first., when_text: the vehicle is not plummeting}
      first_move: {when: not has_moved, else: It has moved this round., when_text: the vehicle has not moved this round}
    steps:
      room:
        summary: how many of the faller's spaces the clear deck is wide.
        formula: floor(clear_deck / sizes(size).space)
        named_only: true
      margin:
        summary: that of a driving check at the {{ deck_dc }}.
        formula: "driving_margin(vehicle, crew, deck_dc(room), mph)"
        signed: true
        named_only: true
    results:
      <<: *hurt
      moved: {label: Distance moved, unit: ft, then_text: ""}
      has_moved: {then_text: It takes the vehicle's move.}
    then: {has_moved: true, moved: speed}
    outcomes:
      soft_landing:
        when: margin >= soft_landing_margin
        when_text: you succeed by {{ soft_landing_margin }} or more
        summary: The faller lands prone.
        then: {plummeting: false, fallen: 0, aid: 0, prone: true, fall_damage: 0}
      hard_landing:
        when: margin >= 0
        when_text: you succeed
        summary: The faller lands prone.
        then: {plummeting: false, fallen: 0, aid: 0, prone: true, fall_damage: floor(falling_damage(fallen) / 2)}
      missed:
        summary: "{{ if missed_deck_hits }}The faller hits the deck.{{ else }}The fall goes on.{{ end }}"
        then:
          plummeting: plummeting and not missed_deck_hits
          fallen: if missed_deck_hits then 0 else fallen
          aid: if missed_deck_hits then 0 else aid
          fall_damage: if missed_deck_hits then falling_damage(fallen) else none
    ruling: >-
      The source promises modifiers and lists none, so the vehicle's usual ones apply. Part of a
      space counts for nothing. A failure misses. For a crash onto the deck, set `missed_deck_hits`
      to true.
    examples:
      soft:
        given: {vehicle: sloop, crew: able, size: medium, clear_deck: 10, fallen: 300, speed: 60}
        dice: [7]
        expect: {outcome: soft_landing, fall_damage: 0, prone: true, has_moved: true, moved: 60}
      hard:
        given: {vehicle: sloop, crew: able, size: tiny, clear_deck: 4, fallen: 50}
        dice: [11, 3, 3, 3, 3, 3]
        expect: {outcome: hard_landing, fall_damage: 7}
      missed:
        given: {vehicle: sloop, crew: able, size: large, clear_deck: 15, fallen: 150}
        dice: [6]
        expect: {outcome: missed, plummeting: true, fallen: 150}
      no_room: {given: {vehicle: sloop, crew: able, size: huge, clear_deck: 10}, expect: {unmet: [fits]}}
      in_no_state:
        given:
          {vehicle: sloop, crew: able, size: tiny, clear_deck: 10, has_moved: true, capsized: true,
           vehicle_plummeting: true}
        expect: {unmet: [upright, able, first_move]}

  break_fall:
    label: Avoid falling damage
    ref: Avoid Falling Damage
    text: >-
      {{ if breakable_falls == [] }}No check can save you from the damage of a fall.{{ else }}If
      {{ if breakable_falls == [dropped] }}you jump, or are pushed or dropped{{ else }}the cause of a fall
      allows ({{ breakable_falls }}){{ end }}, a Fly check at DC {{ fly_tasks(avoid_falling_damage).dc }}
      saves you from all the damage.{{ end }}
    inputs:
      flyer: flyer
      altitude: feet
      cause: {type: fall_cause, default: dropped}
      mph: *mph
      plummeting: {type: boolean, default: false, label: You are plummeting}
      squeezing: *squeezed
    requires:
      in_control: {when: not plummeting, else: A plummet must be stopped; it cannot be broken.}
    steps:
      dc: fly_tasks(avoid_falling_damage).dc
    results: {<<: *hurt, altitude: {then_text: You end on the ground.}}
    then: {altitude: 0}
    outcomes:
      unhurt:
        when: cause in breakable_falls and fly_margin(flyer.fly, dc, mph, squeezing) >= 0
        when_text: >-
          the cause of the fall allows it, and you pass a Fly check at DC
          {{ fly_tasks(avoid_falling_damage).dc }}
        leaves_out: [breakable_falls]
        then: {fall_damage: 0}
        summary: You land safely.
      hurt:
        summary: You land hard.
        then: {fall_damage: falling_damage(altitude)}
    ruling: >-
      The source's exceptions leave only falls that are not plummets, such as a jump or a shove. If
      every fall is a plummet at your table, empty the list `breakable_falls`.
    examples:
      pushed: {given: {flyer: griffon, altitude: 20}, dice: [4], expect: {outcome: unhurt}}
      too_late: {given: {flyer: griffon, altitude: 20, plummeting: true}, expect: {unmet: [in_control]}}
      stunned:
        given: {flyer: griffon, altitude: 20, cause: helpless}
        dice: [4, 5]
        expect: {outcome: hurt, fall_damage: 9}
      down_a_shaft: {given: {flyer: griffon, altitude: 10, squeezing: true}, dice: [7, 3], expect: {outcome: hurt}}

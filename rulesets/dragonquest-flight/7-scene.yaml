# A whole fight, pulse by pulse, along one row of hexes.

enums:
  bearing: [east, west]

constants:
  height_step: {value: 5, type: feet, min: 1, label: Step of height in a scene, named_only: true}
  steepest_change: {value: 20, type: feet, label: Most height gained or lost in a pulse, named_only: true}
  gentle_descent: {value: 5, type: feet, label: Most height lost without diving, named_only: true}
  about_face: {value: 3, label: Facing changes to turn round, named_only: true}

rules:
  hex_reached:
    named_only: true
    summary: The hex that a move along the row ends in.
    inputs: {start: integer, way: {type: bearing, label: Direction}, hexes: {type: hexes_either_way, label: Distance}}
    formula: if way == east then start + hexes else start - hexes
    examples:
      westward: {given: {start: 10, way: west, hexes: 4}, expect: 6}

  lies_between:
    label: The hex lies between
    named_only: true
    summary: A hex lies between two others, and is neither of them.
    inputs: {hex: integer, start: integer, finish: integer}
    formula: min(start, finish) < hex and hex < max(start, finish)
    examples:
      passed: {given: {hex: 7, start: 10, finish: 6}, expect: true}
      ended_there: {given: {hex: 6, start: 10, finish: 6}, expect: false}

  passes_over:
    label: The hex is on your path
    named_only: true
    summary: A move passes each hex between its start and the {{ hex_reached }}.
    inputs: {hex: integer, start: integer, way: {type: bearing, label: Direction}, hexes: {type: hexes_either_way, label: Distance}}
    steps:
      finish: hex_reached(start, way, hexes)
    formula: lies_between(hex, start, finish)
    examples:
      passed: {given: {hex: 3, start: 5, way: west, hexes: 4}, expect: true}
      ended_in: {given: {hex: 9, start: 5, way: east, hexes: 4}, expect: false}

  clear_run:
    named_only: true
    summary: The hexes from the one aimed for to the first thing beyond it, which may be the wall at the row's end.
    inputs:
      aim: {type: integer, label: Intended hex}
      way: {type: bearing, label: Direction}
      last_hex: {type: integer, min: 0}
      taken: {type: list of integer, label: Hexes with something in the way}
    steps:
      wall: {formula: if way == east then last_hex + 1 - aim else aim + 1, label: Hexes to the wall}
      ahead: {formula: "[if way == east then hex - aim else aim - hex for hex in taken]", label: Distances ahead}
      nearest: {formula: if count(gap for gap in ahead if gap > 0) == 0 then wall else min(gap for gap in ahead if gap > 0), label: Nearest distance}
    unit: hex|hexes
    formula: max(min(nearest, wall), 1)
    examples:
      a_tree: {given: {aim: 9, way: east, last_hex: 20, taken: [3, 11]}, expect: 2}
      the_wall: {given: {aim: 2, way: west, last_hex: 20, taken: [3, 11]}, expect: 3}

scenes:
  skirmish:
    text: >-
      Fliers and figures on foot fight pulse by pulse. Each moves once, and may then attack or use magic. A flier's
      move, even a hover, is its Flight roll for the pulse.
    ruling: >-
      The fight lies along one row of hexes with a wall at each end, so that every distance follows from where figures
      are. A flier steers round whatever it means to pass, and a catastrophe is a collision. Order of play, wounds,
      stunning and spells belong to the base game: the order by Agility, Endurance, armour and the penalty for a moving
      target are our stand-ins, as are the limits on climbing and what counts as a dive.

    world:
      last_hex: {type: integer, min: 1, default: 20, text: The row runs east from hex 0 to this one.}
      obstacles: {type: list of integer, default: "[]", label: Hexes with an obstacle}
      opening: {type: optional integer, label: Narrow opening, text: "Give its hex, if there is one."}
      moving_target: {type: percent, max: 0, signed: true, default: -10, label: Moving-target penalty}
    figures:
      figure:
        tracks:
          hex: {type: integer, min: 0, default: 0}
          heading: {type: bearing, default: east}
          endurance: {type: integer, min: 0, default: 20}
          armour: {type: integer, min: 0, default: 0, text: It comes off the damage of each blow and shot.}
          control: {type: control, default: steady}
          prone: {type: boolean, default: false}
          stunned: {type: boolean, default: false, text: The GM sets and clears this by the base game.}
          weapon: {type: weapon, default: if actor.flies_by == wings then claws else sword}
          ranged_weapon: optional weapon
          has_shield: {type: boolean, default: false, label: Has a shield}
          dived: {type: boolean, default: false, resets: turn, label: Dive this pulse, summary: ""}
          moves: {type: integer, min: 0, default: 1, resets: turn, label: Moves left, summary: You have one move.}
        out: endurance == 0
    between:
      engaged: {type: boolean, default: false, mutual: true, label: In Close Combat}
    order: actor.agility
    round_end: [steady]

    given:
      flier: actor
      attacker: actor
      defender: target
      control: control
      weapon: weapon
      apart: abs(hex - target.hex)
      moving_target: moving_target
      manoeuvre: manoeuvre(diving = dived)
    requires:
      awake:
        when: not stunned
        else: You are stunned.
        except: [pass, steady, arrive, part, close_combat, collide, crash]
      upright:
        when: not prone
        else: Stand up first.
        actions: [walk, take_off, ranged_attack, free_strike, cast_aloft]
      rolled:
        summary: If you are aloft by magic, you must have spent your move first.
        when: moves == 0 or not actor.airborne or actor.flies_by == wings
        else: Fly first, if only to hover, since acting aloft takes a Flight roll.
        actions: [melee_attack, shield_rush, ranged_attack, cast_aloft]
      unengaged:
        summary: You are not in Close Combat with any enemy.
        when: not any(between(actor, foe).engaged for foe in enemies)
        else: You are in Close Combat.
        actions: [ranged_attack, free_strike, cast_aloft]
      on_the_row:
        summary: The hex that you aim for lies within the row.
        when: hex_reached(hex, way, hexes) in 0..last_hex
        else: The wall at the end of the row is in the way.
        actions: &moves [fly, take_off, land, walk]
    before:
      stays_put: # a figure's move counts against attackers until its next turn
        summary: If you still have a move to spend, you count as stationary, with a move of 0.
        actions: [melee_attack, shield_rush, ranged_attack, cast_aloft, pass]
        when: moves > 0
        then: {actor.hexes: 0}

    actions:
      fly:
        summary: Move, or hover with a move of 0. In a fly-by you attack a figure that you pass, and your turn ends.
        when: actor.airborne
        else: You are not in the air.
        leaves_out: [rules.fly]
        spends: {moves: 1}
        choose:
          <<: &course
            way: {from: bearing, default: heading, label: Direction}
            hexes: {from: 0..(actor.flying_tmr otherwise actor.tmr), label: Distance, unit: hex|hexes}
          rise:
            from: "[up for up in -steepest_change..steepest_change if mod(up, height_step) == 0]"
            summary: a multiple of {{ height_step }}, at most {{ steepest_change }} up or down
          flyby: {from: "[false, true]", default: false, label: The move is a fly-by}
        given:
          <<: &flight
            flier.hexes: hexes
            manoeuvre.facing_changes: if way == heading then 0 else about_face
            manoeuvre.diving: -rise > gentle_descent
            manoeuvre.to_opening: >-
              if opening != none and passes_over(opening, hex, way, hexes + 1)
              then abs(opening - hex) else 0
            obstacle: >-
              clear_run(hex_reached(hex, way, hexes), way, last_hex, obstacles +
              [other.hex for other in enemies + allies if abs(other.height - actor.height - rise) <= close_height])
          manoeuvre.flyby: flyby
        given_text: >-
          Resolve *{{ Rules.fly }}* over the chosen distance, as a fly-by if you chose one. Turning round takes
          {{ about_face }} facing changes, and a descent of more than {{ gentle_descent }} is a dive. If your course
          enters the narrow opening, count the hexes to it. Measure the {{ clear_run }} to an obstacle, counting any
          other figure within {{ close_height }} of your intended height as one.
        tells_of: &course_rules [passes_over, lies_between]
        then: &flown {actor.hexes: hexes, heading: way, dived: -rise > gentle_descent}
        then_text: &flown_text >-
          Note the chosen distance as your move, and head in the chosen direction. Mark
          “{{ Scenes.skirmish.figures.figure.tracks.dived }}” if you chose to descend more than {{ gentle_descent }},
          and otherwise clear it.
        ends_turn: flyby or control != steady
      take_off:
        rule: fly
        when: not actor.airborne and actor.flying_tmr != none
        when_text: You have a flying TMR, and are not yet in the air.
        else: Only a flier on the ground can take off.
        spends: {moves: 1}
        choose: {<<: *course, rise: "[up for up in 0..steepest_change if mod(up, height_step) == 0]"}
        given: {<<: *flight, action: take_off}
        given_text: >-
          Resolve *{{ Rules.fly }}* over the chosen distance, as a take-off. Turning round takes {{ about_face }}
          facing changes, and a descent of more than {{ gentle_descent }} is a dive. If your course enters the narrow
          opening, count the hexes to it. Measure the {{ clear_run }} to an obstacle, counting any other figure within
          {{ close_height }} of your intended height as one.
        tells_of: *course_rules
        then: *flown
        then_text: *flown_text
        ends_turn: true
      land:
        rule: fly
        when: actor.airborne and actor.height <= steepest_change
        when_text: You are in the air, no higher than {{ steepest_change }}.
        else: You can land only from the air, and from {{ steepest_change }} or lower.
        spends: {moves: 1}
        choose:
          <<: *course
          rise: {from: "[-actor.height]", default: -actor.height, summary: all the way down to the ground}
        given: {<<: *flight, action: land}
        given_text: >-
          Resolve *{{ Rules.fly }}* over the chosen distance, as a landing. Turning round takes {{ about_face }}
          facing changes, and a descent of more than {{ gentle_descent }} is a dive. If your course enters the narrow
          opening, count the hexes to it. Measure the {{ clear_run }} to an obstacle, counting any other figure within
          {{ close_height }} of your intended height as one.
        tells_of: *course_rules
        then: *flown
        then_text: *flown_text
        ends_turn: true
      recover:
        spends: {moves: 1}
        then: {actor.hexes: 0}
        then_text: You count as stationary, with a move of 0.
        ends_turn: true
      walk:
        when: not actor.airborne
        else: You are in the air.
        spends: {moves: 1}
        choose:
          way: {from: bearing, default: heading, label: Direction}
          hexes: {from: 1..actor.tmr, label: Distance, unit: hex|hexes}
        then: {hex: "hex_reached(hex, way, hexes)", actor.hexes: hexes, heading: way}
        then_text: >-
          Go the chosen distance in the chosen direction, which becomes your heading. Note that distance as your move.
        tells_of: [hex_reached]
      stand_up:
        when: prone
        else: You are not prone.
        spends: {moves: 1}
        then: {prone: false, actor.hexes: 0}
        then_text: You are no longer prone, and count as stationary, with a move of 0.
        ends_turn: true
      melee_attack:
        choose: &restraint
          held_back:
            from: 0..held_back_per_rank * (skill_rank(actor) otherwise 0)
            summary: none, or up to {{ held_back_per_rank }} for each {{ skill_rank }}
        given_text: >-
          Resolve *{{ Rules.melee_attack }}*. You count as diving if
          “{{ Scenes.skirmish.figures.figure.tracks.dived }}” is marked.
        ends_turn: true
      shield_rush:
        when: has_shield
        else: You have no shield.
        given: {weapon: shield}
        given_text: >-
          Resolve *{{ Rules.shield_rush }}* with your {{ records.weapon.presets.shield }} as the weapon. You count as
          diving if “{{ Scenes.skirmish.figures.figure.tracks.dived }}” is marked.
        ends_turn: true
      ranged_attack:
        when: ranged_weapon != none
        else: You have nothing to shoot or throw.
        given:
          weapon: ranged_weapon
          ahead: if heading == east then target.hex >= hex else target.hex <= hex
        given_text: >-
          Resolve *{{ Rules.ranged_attack }}* with your ranged weapon. The target is ahead if it shares your hex or
          lies the way that you are heading.
        after:
          thrown:
            summary: If it was a thrown weapon, you are left with no ranged weapon.
            when: ranged_weapon != none and ranged_weapon.kind == thrown
            then: {ranged_weapon: none}
        ends_turn: true
      cast_aloft:
        label: Use magic
        summary: The spell, its range and its cast check are the base game's.
        choose: {invested: any}
        ends_turn: true
      pass:
        summary: Do nothing more this pulse. A flier who only Passes makes no roll.
        ends_turn: true

      flyby_strike:
        label: Fly-by attack
        rule: melee_attack
        offered: true
        choose: *restraint
        given: {apart: 0}
        given_text: >-
          Resolve *{{ Rules.melee_attack }}* as if you shared the target's hex. You count as diving if
          “{{ Scenes.skirmish.figures.figure.tracks.dived }}” is marked.
      free_strike:
        label: Free attack
        rule: melee_attack
        offered: true
        given: {apart: 0, free: true}
        given_text: >-
          Resolve *{{ Rules.melee_attack }}* as a free attack, and as if you shared the target's hex. You count as
          diving if “{{ Scenes.skirmish.figures.figure.tracks.dived }}” is marked.
      collide:
        label: Collide with a figure
        rule: collision
        offered: true
        given: {other: target, same_heading: heading == target.heading}
        given_text: >-
          Resolve *{{ Rules.collision }}* between you and the target, noting whether you are both heading the same
          way.
      crash:
        label: Collide with an object
        rule: collision
        offered: true
        then: {endurance: "max(endurance - result.flier_damage, 0)"}
        then_text: The damage that you take comes off your endurance, which cannot fall below 0.
      arrive:
        label: Arrival
        summary: After any move, Close Combat ends with a foe who is left behind, and may begin with one in the new hex.
        offered: true
        when: any(foe.hex == hex or between(actor, foe).engaged for foe in enemies)
        when_text: An enemy shares your hex, or is in Close Combat with you.
        after:
          leaves: {do: part, at: enemies}
          meets: {do: close_combat, at: enemies}
          is_met:
            summary: >-
              If you are not airborne, each enemy then applies *{{ Rules.close_combat }}* against you.
            when: not actor.airborne
            do: close_combat
            to: enemies
            at: actor
      part:
        label: Leave Close Combat
        offered: true
        when: engaged and (hex != target.hex or abs(actor.height - target.height) > close_height)
        when_text: >-
          You are in Close Combat with the target, but are now in different hexes or more than {{ close_height }}
          apart in height.
        then: {engaged: false}
        then_text: The two of you are no longer in Close Combat.
      close_combat:
        offered: true
        when: hex == target.hex and abs(actor.height - target.height) <= close_height and not engaged
        when_text: >-
          You share the target's hex, are within {{ close_height }} of its height, and are not yet in Close Combat
          with it.
        given: {other: target, helpless: target.stunned}
        given_text: >-
          Resolve *{{ Rules.close_combat }}* with the target as the other figure, noting whether it is stunned.
        then: {engaged: result.outcome != passes, prone: result.outcome == pulled_down}
        then_text: >-
          The two of you are in Close Combat unless the result is *{{ Rules.close_combat.outcomes.passes }}*. You end
          prone if it is *{{ Rules.close_combat.outcomes.pulled_down }}*, and upright otherwise.
      steady:
        summary: A figure that is shaken is steady again.
        label: Shake off a minor failure
        when: control == shaken
        when_text: You are shaken.
        then: {control: steady}
        then_text: You are now steady.

    after:
      # A flier's `hex` changes last, so that these entries know where its move began.
      free_attacks:
        summary: >-
          Each enemy whose hex lies between your start and the hex that you flew to may make a
          *{{ Scenes.skirmish.actions.free_strike }}* on you.
        tells_of: &path [passes_over, lies_between]
        actions: &flights [fly, take_off, land]
        offer: [free_strike]
        to: &passed "[foe for foe in enemies if passes_over(foe.hex, hex, way, result.flown otherwise 0)]"
        at: actor
      in_passing:
        summary: >-
          In a fly-by, you may make a *{{ Scenes.skirmish.actions.flyby_strike }}* on any one enemy whose hex lies
          between your start and the hex that you flew to.
        tells_of: *path
        actions: [fly]
        when: flyby
        offer: [flyby_strike]
        at: *passed
      hits_a_figure:
        summary: >-
          On {{ Rules.fly.outcomes.collision }}, apply *{{ Scenes.skirmish.actions.collide }}* against every other
          figure that is in the hex that you flew to and within {{ close_height }} of your height.
        when: result.outcome == collision
        do: collide
        at: >-
          [other for other in enemies + allies
          if other.hex == hex_reached(hex, way, result.flown otherwise 0) and abs(other.height - actor.height) <= close_height]
      hits_an_object:
        summary: >-
          On {{ Rules.fly.outcomes.collision }}, apply *{{ Scenes.skirmish.actions.crash }}* if the hex that you flew to
          has an obstacle or lies beyond either end of the row.
        when: >-
          result.outcome == collision and (hex_reached(hex, way, result.flown otherwise 0) in obstacles
          or hex_reached(hex, way, result.flown otherwise 0) not in 0..last_hex)
        do: crash
      catastrophe: {when: result.outcome == catastrophe, do: crash}
      travels:
        summary: >-
          Move your figure by the distance flown in the chosen direction, or backwards if that distance is negative.
          Stop at the end of the row if you reach it.
        tells_of: [hex_reached]
        actions: *flights
        then: {hex: "clamp(hex_reached(hex, way, result.flown otherwise 0), 0, last_hex)"}
      arrives: {actions: *moves, do: arrive}
      breaks:
        summary: If your weapon breaks, you fight on with your {{ records.weapon.presets.fists }}.
        when: result.broken == true
        then: {weapon: fists}
      wounds:
        summary: Any damage in excess of the target's armour comes off its endurance, which cannot fall below 0.
        actions: [melee_attack, flyby_strike, free_strike, ranged_attack]
        then: {target.endurance: "max(target.endurance - max((result.damage otherwise 0) - target.armour, 0), 0)"}
      bowls_over:
        summary: >-
          On {{ Rules.collision.outcomes.knocked_prone }}, the target falls prone and slides by the knock-back, the way
          that you are heading. It stops at the end of the row if it gets there.
        tells_of: [hex_reached]
        actions: &rams [collide, shield_rush]
        when: result.outcome == knocked_prone
        then:
          target.prone: true
          target.hex: clamp(hex_reached(target.hex, heading, result.knock_back otherwise 0), 0, last_hex)
      bruises:
        summary: >-
          The damage that you take comes off your endurance, and likewise for the target, with no allowance for armour.
          Endurance cannot fall below 0.
        actions: *rams
        then:
          endurance: max(endurance - (result.flier_damage otherwise 0), 0)
          target.endurance: max(target.endurance - (result.damage otherwise 0), 0)
      slides:
        summary: >-
          On {{ Rules.collision.outcomes.knocked_prone }}, the target then applies
          *{{ Scenes.skirmish.actions.arrive }}*.
        actions: *rams
        when: result.outcome == knocked_prone
        do: arrive
        to: target

    tactics:
      close_in:
        text: Make for the nearest foe, and fight. A flier who cannot use its weapon aloft lands first.
        recover: {}
        stand_up: {}
        free_strike: {}
        flyby_strike: &weakest {prefer: -target.endurance}
        melee_attack: *weakest
        land:
          when: not may_wield(actor, weapon)
          choose: {hexes: 0}
        fly: &swoop # to just above or below the foe, which is in reach and clear of Close Combat
          choose:
            way: "[east, west]"
            hexes: min(min(abs(foe.hex - hex) for foe in enemies), actor.flying_tmr otherwise actor.tmr)
            rise: "[up for up in -steepest_change..steepest_change if mod(up, height_step) == 0]"
          prefer: >-
            -min(1000 * abs(hex_reached(hex, way, hexes) - foe.hex)
            + 10 * abs(abs(actor.height + rise - foe.height) - melee_reach) for foe in enemies)
            - abs(rise) - (if way == heading then 0 else 1)
        walk: &walk
          when: all(foe.hex != hex for foe in enemies)
          choose: {way: "[east, west]", hexes: "min(min(abs(foe.hex - hex) for foe in enemies), actor.tmr)"}
          prefer: -min(abs(hex_reached(hex, way, hexes) - foe.hex) for foe in enemies)
        pass: {}
      shoot_first:
        text: Stand and shoot at a foe who is out of reach, and otherwise close in.
        recover: {}
        stand_up: {}
        free_strike: {}
        melee_attack: *weakest
        ranged_attack: {when: "ranged_weapon != none and ranged_chance(actor, target, ranged_weapon, abs(hex - target.hex), moving_target) > 0"}
        flyby_strike: {}
        land: {when: "not may_wield(actor, weapon)", choose: {hexes: 0}}
        fly: *swoop
        walk: *walk
        pass: {}
      hold_ground:
        text: Stay put, and strike whoever comes in reach.
        recover: {}
        stand_up: {}
        free_strike: {}
        flyby_strike: {}
        melee_attack: *weakest
        pass: {}

    setups:
      swoop:
        text: An Adept with a pike comes at a guard who holds the ground.
        figures:
          adept: {is: adept, tactic: close_in}
          guard: {is: guard, tactic: hold_ground}
        values: {adept.hex: 5, adept.weapon: pike, guard.hex: 11, guard.heading: west, guard.endurance: 12}
      air_duel:
        text: A veteran flier meets a harpy.
        figures:
          veteran: {is: veteran, tactic: close_in}
          harpy: {is: harpy, tactic: close_in}
        values: {veteran.hex: 2, veteran.height: 15, harpy.hex: 18, harpy.heading: west}
      gatehouse:
        text: A veteran and an Adept fly through a gate at a swordsman and an archer.
        figures:
          veteran: {is: veteran, side: raiders, tactic: close_in}
          adept: {is: adept, side: raiders, tactic: close_in}
          guard: {is: guard, side: garrison, tactic: close_in}
          archer: {is: guard, side: garrison, tactic: shoot_first}
        values:
          {opening: 4, obstacles: [13], veteran.hex: 3, veteran.armour: 4, adept.hex: 2, adept.armour: 4, adept.weapon: pike,
           guard.hex: 9, guard.heading: west, archer.hex: 17, archer.heading: west, archer.ranged_weapon: bow}

    examples:
      # The Adept's target for 9 hexes is 35 - 4 + 6 = 37.
      a_charge: # 75 - 15 - 15 to hit, and 6 + 4 + 3 damage
        <<: &pair
          figures: {adept: adept, guard: guard}
          values: {adept.hex: 2, guard.hex: 11, guard.heading: west}
        play:
          - {do: melee_attack, closed: yes}
          - {do: fly, choose: {hexes: 9}, dice: [37], expect: {adept.hex: 11, adept.moves: 0}}
          - {do: melee_attack, dice: [45, 6, 13]}
        expect: {guard.endurance: 7, adept.weapon.kind: unarmed, acting: guard}
      a_failure_is_the_fliers_own: # 75 - 20 - 9 for the guard
        <<: *pair
        play:
          - {do: fly, choose: {hexes: 9}, dice: [38], expect: {adept.hex: 10, adept.control: shaken, guard.control: steady}}
          - {do: walk, choose: {hexes: 1}}
          - {do: melee_attack, dice: [46, 1, 50]}
        expect: {adept.endurance: 15, adept.control: steady, round: 2}
      pulled_down: # Might 27 against 28, and then the guard has its whole 75
        <<: *pair
        play:
          - {do: fly, choose: {hexes: 9, rise: -5}, dice: [37], expect: {adept.airborne: false, adept.prone: true, adept.guard.engaged: true}}
          - pass
          - {do: melee_attack, dice: [75, 1, 50], expect: {outcome: hit}}
          - {do: take_off, closed: yes}
        expect: {adept.endurance: 15}
      an_obstacle_stays_where_it_is: # 6 - 2 + 3 damage
        <<: *pair
        values: {adept.hex: 2, obstacles: [12], last_hex: 30}
        play:
          - {do: fly, choose: {hexes: 9}, dice: [39, 6, 4], expect: {outcome: collision, adept.hex: 12, adept.endurance: 13}}
          - pass
          - {do: fly, choose: {hexes: 9}, dice: [39], expect: {outcome: overshot}}
        expect: {adept.hex: 22, adept.endurance: 13}
      an_overshoot_bowls_a_guard_over: # 8 hexes add 2 damage, and 37 is over 3 × 12
        <<: *pair
        play:
          - {do: fly, choose: {hexes: 8, rise: -5}, dice: [39, 6, 4, 37]}
        expect: {adept.hex: 11, adept.endurance: 14, guard.endurance: 16, guard.hex: 13, guard.prone: true}
      a_fly_by: # 35 - 7 - 10 + 6 to fly, 75 - 20 - 12 for the guard, and 1 + 4 + 4 damage
        <<: *pair
        play:
          - {do: fly, choose: {hexes: 12, flyby: true}, dice: [24], expect: {acting: guard}}
          - {do: free_strike, dice: [44], expect: {outcome: miss}}
          - {do: flyby_strike, dice: [45, 1, 50]}
        expect: {guard.endurance: 11, adept.hex: 14, acting: guard}
      tumbling:
        <<: *pair
        play:
          - {do: fly, choose: {hexes: 9}, dice: [54, 8], expect: {adept.hex: 8, adept.control: tumbling}}
          - pass
          - {do: fly, closed: yes}
          - {do: recover, dice: [41]}
        expect: {adept.control: steady, adept.hexes: 0, acting: guard}
      turning_round: # 35 - 10 + 6
        <<: *pair
        play:
          - {do: fly, choose: {way: west, hexes: 2}, dice: [32]}
        expect: {adept.hex: 1, adept.heading: west, adept.control: shaken}

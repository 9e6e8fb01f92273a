# A whole fight: whose values the rules run on, what a turn allows, and when it is over.

records:
  bomb_load:
    fields:
      left: {type: integer, min: 0, label: Bombs left}
      weapon: weapon
      weight: pounds
      grenade: {type: boolean, default: false}
    presets: # our own sample
      stones: {left: 4, weapon: {bonus: 8, damage: 1d6}, weight: 40}

  caster:
    text: A flyer or rider who knows *magic missile* and one blast, an area spell with a Reflex save for half.
    ruling: Spells are the base game's. These two stand for the rest. Where there is a rider, it is the rider who casts.
    fields:
      level: {type: integer, min: 1, label: Caster level}
      spells: {type: integer, min: 0, label: Spells left}
      concentration: {type: integer, default: 0, signed: true}
      spellcraft: {type: integer, default: 0, signed: true}
      blast: dice
      blast_level: {type: integer, default: 3, min: 0, max: 9}
      blast_range: {type: spell_range, default: long}
      blast_dc: {type: integer, label: Blast DC}
    presets: # our own sample
      evoker: {level: 7, spells: 6, concentration: 10, spellcraft: 10, blast: 7d6, blast_dc: 16}

scenes:
  fight:
    label: Aerial fight
    text: >-
      A turn is two moves. Spend one to keep pace or to change position, and then attack, which ends
      the turn; or spend both on a double move, a run or a full-round action.
    ruling: >-
      Initiative, hit points and one attack of opportunity a round are the base game's. A flyer is out
      at 0 hp, and takes its rider with it. An attack of opportunity is settled before the blow that
      provoked it lands. You are above a foe when you are higher or at its top, and closing in follows it up or down.

    world:
      visibility: {type: visibility, default: clear}
      someone_fled: {type: boolean, default: false}

    figures:
      flyer:
        tracks:
          hp: {type: hit_points, label: Hit points left, default: actor.hit_points}
          rider_hp: {type: optional hit_points, label: Rider's hit points, default: if actor.rider == none then none else actor.rider.hit_points}
          altitude: {type: feet, default: if actor.motion == grounded then 0 else 500}
          moves: {type: integer, label: Moves left, default: 2, resets: turn}
          opportunities: {type: integer, label: Attacks of opportunity left, default: 1, resets: turn}
          veer: {type: integer, label: Dodge from a charge, signed: true, default: 0, resets: round}
          fallen: {type: feet, label: Fallen in this stall, default: 0}
          rammer: {type: optional figure, label: Rammed by}
          holder: {type: optional figure, label: Held by}
          rounds_held: {type: integer, min: 0, default: 0}
          wingless: {type: boolean, label: Cannot fly, default: false}
          bombs: optional bomb_load
          magic: optional caster
        out: hp <= 0

    between:
      distance: {type: feet, mutual: true, default: "opening_distance(actor, target, visibility)"}
      angle: {type: angle, default: front, text: The side of the second that the first is on.}
      spotted: {type: boolean, default: "actor.side == target.side or distance < opening_distance(actor, target, visibility)"}
      arrives_in: {type: optional rounds, label: Rounds to join}
      locking: {type: boolean, default: false}
      rounds_locked: {type: integer, min: 0, default: 0}
      aimed: {type: boolean, label: Spell aimed, default: false}

    order: roll(core_die) + (actor.initiative otherwise ability_modifier(actor.dexterity))
    start: [choose_basis]
    turn_start: [start_turn, fall_free, keep_hold, spot]
    ends:
      driven_off: {text: The other side has fled or fallen., when: someone_fled and count(enemies) == 0, winner: actor}
      on_the_ground:
        text: Nobody is left in the air, so the base game takes over.
        when: actor.motion == grounded and all(each.motion == grounded for each in enemies) and all(each.motion == grounded for each in allies)
        at: round_end

    given:
      flyer: actor
      flyer.above: angle == top or altitude > target.altitude
      foe: target
      foe.above: target.angle == top or target.altitude > altitude
      foe.dodge: target.dodge + target.veer
      distance: distance
      angle: angle
      own_angle: target.angle
      altitude: altitude
      visibility: visibility
      rounds_locked: rounds_locked

    again: result.outcome == tie

    requires:
      seen:
        when: spotted
        else: You have not spotted it.
        actions: [approach, join, dogfight, intercept, natural_attack, charge, pass, ram, lock, carry_off, ranged_attack, strafe, bomb, cast_spell, aim_spell]
      paced:
        label: Position first
        when: moves < 2 or actor.motion in [hovering, grounded]
        else: Keep pace or change position first.
        actions: [natural_attack, carry_off, ranged_attack, strafe, bomb, cast_spell, aim_spell]
      whole_turn:
        when: moves == 2
        else: This takes your whole turn, and you have moved.
        actions: [lock, rider_action]
      apart:
        label: Not carried
        when: target.holder == none
        else: It is being carried, so go after its captor.
        actions: [dogfight, charge, pass, ram, carry_off, strafe, approach, join]
      flies:
        when: can_act(actor) and actor.motion != grounded
        else: You must be flying freely.
        actions: [approach, join, flee, fly_on]

    after:
      turns:
        label: The foe's angle follows
        actions: [pass, strafe, sharp_climb, sharp_dive, drop_speed]
        when: result.outcome in [hit, miss, strafed, climbed, dived, dropped_back]
        then: &turn {target.angle: "facing(actor, angle, target.angle)"}
      follows:
        label: Follow the foe up or down
        actions: [dogfight, carry_on, charge, pass, ram, engage]
        when: abs(altitude - target.altitude) > distance
        do: follow
      parts:
        label: Height parts you
        actions: [change_altitude, stall, plunge, recover, sharp_climb, sharp_dive, follow]
        do: part
        at: enemies
      provoked:
        label: Attack of opportunity
        except: [carry_off]
        when: result.provokes == true
        offer: [opportunity_attack]
        to: target
      wounds:
        actions: &strikes [natural_attack, charge, pass, blow, ranged_attack, shot, opportunity_attack, free_attack]
        when: result.outcome == hit and not at_rider and not actor.out
        then: {target.hp: target.hp - (result.damage otherwise 0)}
      hits_rider:
        actions: *strikes
        when: result.outcome == hit and at_rider
        offer: [knock_rider]
        else: wound_rider
        given: {damage: result.damage otherwise 0}
      rakes:
        actions: [natural_attack, charge]
        when: result.outcome == hit and not at_rider
        offer: [rake]
        given: {damage: result.damage otherwise 0, by_rider: by_rider}
      evades:
        actions: *strikes
        when: result.outcome == miss and target.evading
        offer: [sharp_climb, sharp_dive, drop_speed, voluntary_stall]
        to: target
      frees:
        label: A slain captor lets go
        actions: *strikes
        when: result.outcome == hit and target.out
        do: fall_free
        to: allies
      crashes:
        actions: [stall, plunge, recover]
        when: result.outcome == crashed
        then: {hp: hp - (result.damage otherwise 0), fallen: 0}
      disengages: {when: result.disengaged == true, do: disengage, at: enemies}
      passes_by:
        label: Interception
        actions: [dogfight, change_altitude, fly_on, end_turn]
        when: moves == 0 and actor.motion not in [grounded, hovering]
        offer: [intercept]
        to: enemies

    actions:
      # From sighting to the first exchange, and back.
      approach:
        rule: eta
        label: Approach
        text: The rounds of the ETA pass at once. A foe that has seen you may flee, and one that has not is met from the rear.
        when: out_of_combat(actor, target, distance)
        else: You are already in combat with it.
        requires:
          alone: {when: "all(out_of_combat(each, target, between(each, target).distance) for each in allies)", else: "It is in another fight, which you must join."}
          free: &free {when: "all(out_of_combat(actor, each, between(actor, each).distance) for each in enemies if each != target)", else: Break off from your own fight first.}
        given: {speed: actor.speed, other_speed: target.speed}
        after:
          runs: {when: target.spotted, offer: [flee], to: target}
          meets: {do: engage, given: {side: if target.spotted then front else rear}}
        ends_turn: range_of(actor, distance) == beyond
      join:
        label: Fly to another fight
        rule: none
        when: out_of_combat(actor, target, distance) and any(not out_of_combat(each, target, between(each, target).distance) for each in allies)
        else: It is not in a fight apart from yours.
        requires: {free: *free}
        spends: {moves: 2}
        after:
          reckons: {when: arrives_in == none, do: rounds_to_join}
          nears: {then: {arrives_in: (arrives_in otherwise 0) - 1}}
          arrives: {when: (arrives_in otherwise 0) <= 0, do: engage, given: {side: front}}
        ends_turn: true
      flee:
        text: Each foe that has seen you may give chase. If none catches you, you are out of the fight.
        when: &clear all(out_of_combat(actor, each, between(actor, each).distance) for each in enemies)
        else: Move out of combat first.
        after:
          chased: {offer: [pursue], to: enemies}
          away: {when: *clear, then: {actor.out: true, someone_fled: true}}
        ends_turn: true
      fly_on:
        text: Keep flying when there is nobody to keep pace with. You draw nearer to any foe that you have not seen.
        when: all(not between(actor, each).spotted or each.held or out_of_combat(actor, each, between(actor, each).distance) for each in enemies)
        else: You have a foe to keep pace with.
        spends: {moves: 1}
        then: {actor.motion: if actor.motion == hovering then level else actor.motion}
        after:
          nears: {do: drift, at: enemies}
        ends_turn: moves == 0

      # Position.
      dogfight:
        choose:
          manoeuvre: any
          toward: any
          stop_nearer: {from: [false, true], default: false}
        requires:
          aimless: {when: toward == none or manoeuvres(manoeuvre).angles == 1, else: Only a shift of one angle goes toward an angle that you name.}
          in_place: {when: not stop_nearer or manoeuvres(manoeuvre).outward != 0, else: You can stop nearer only on changing range.}
        spends: {moves: if manoeuvres(manoeuvre).action == move_equivalent then 1 else 2}
        after:
          turns: {when: result.outcome == moved and manoeuvres(manoeuvre).angles > 0, then: *turn}
          stops: {when: result.outcome == moved and stop_nearer, do: pick_distance}
          outpaced: {when: result.outcome == outpaced, offer: [lose_pace], to: target}
          blocked: {when: result.outcome == blocked, offer: [give_way], to: target, given: {tried: manoeuvre, heading: toward}}
        ends_turn: moves == 0
      change_altitude:
        when: not wingless
        else: You cannot fly.
        choose:
          upward: [-2, -1.5, -1, -0.5, 0.5, 1]
        requires:
          room: {when: upward > 0 or actor.motion != grounded, else: You are on the ground.}
        given: &alone {flyer: actor}
        spends: {moves: 1}
        ends_turn: moves == 0
      hover: {given: *alone, spends: {moves: 1}, ends_turn: moves == 0}
      stall:
        when: actor.motion != stalling
        else: You are stalling already.
        given: *alone
        then: {fallen: result.fallen otherwise 0}
        after:
          drops: {do: fall_free, to: enemies}
        ends_turn: true
      recover:
        ruling: It takes the whole turn, as in the base game.
        given: {flyer: actor, fallen: fallen}
        ends_turn: true

      # Attacks.
      natural_attack:
        choose: &aim {at_rider: any, by_rider: any}
        <<: &standard {spends: {moves: 1}, ends_turn: true}
      charge:
        choose: *aim
        <<: &full_round {spends: {moves: 2}, ends_turn: true}
        then: {target.veer: result.foe.dodge - target.dodge}
      pass: {choose: *aim, <<: *full_round}
      ram:
        when: moves < 2 or actor.motion == hovering or range_of(actor, distance) > melee
        else: Keep pace or change position first.
        spends: {moves: "if range_of(actor, distance) > melee then 2 else 1"}
        after:
          reels: {when: result.outcome == rammed, then: {target.rammer: actor}}
        ends_turn: true
      lock:
        choose: {at_rider: &exposed {from: "if rider_exposed(target, angle) then [false, true] else [false]", default: false}}
        given: {flyer.locked: locking, foe.locked: target.locking and can_act(target)}
        spends: {moves: 1}
        after:
          strikes: {when: result.outcome == locked, do: blow, given: {nth: 1, at_rider: at_rider}}
        ends_turn: result.outcome == locked
      carry_off:
        when: all(each.holder != actor for each in enemies)
        else: Your claws are full.
        given: {own_angle: if target.motion == grounded then bottom else target.angle}
        <<: *standard
        before:
          provoked: {when: "threatens(target, 0, angle)", offer: [opportunity_attack], to: target}
        after:
          seizes:
            when: result.outcome == seized
            then: {target.holder: actor, target.rounds_held: 0, target.altitude: altitude, target.fallen: 0, target.dodge: 0, target.veer: 0}
      ranged_attack: {choose: {at_rider: any}, <<: *standard}
      strafe:
        choose: {at_rider: *exposed}
        requires:
          increments: {when: "within_increments(actor, distance)", else: "The foe is more than {{ most_increments }} away."}
        <<: *standard
        before:
          shoots: {do: shot, given: {at_rider: at_rider}}
        after:
          shoots_again: {when: result.shots == 2, do: shot}
      bomb:
        requires:
          loaded: {when: bombs != none, else: You have nothing to drop.}
          below: {when: target.motion == grounded, else: Bombs are for a foe on the ground.}
          overhead: {when: "distance <= altitude + range_limit(actor, move)", else: Fly over it first.}
        given: {own_angle: bottom, weapon: bombs.weapon, weight: bombs.weight, grenade: bombs.grenade, touch_ac: "armour_class(target, touch = true)"}
        spends: {moves: 1, bombs.left: 1}
        then: {target.hp: target.hp - (result.damage otherwise 0)}
        ends_turn: true
      rider_action:
        given: *alone
        <<: *standard
        after:
          both_hands: {when: result.outcome == both_hands, offer: [natural_attack, ranged_attack, cast_spell, aim_spell], at: enemies, given: {by_rider: true}}
          one_hand: {when: result.outcome == one_hand, offer: [natural_attack, cast_spell, aim_spell], at: enemies, given: {by_rider: true}}
      evasive_manoeuvres:
        ruling: As in the base game's total defence, you give up your attacks of opportunity.
        <<: *full_round
        then: {opportunities: 0}

      # Magic.
      cast_spell:
        at: enemy
        when: magic != none
        else: You know no spells.
        choose: {blast: {from: [false, true], default: false}}
        requires:
          range: {when: "distance <= spell_reach(actor, if blast then magic.blast_range else medium, magic.level)", else: The foe is out of the spell's range.}
        given: {flyer: actor, spell_level: if blast then magic.blast_level else 1, concentration: magic.concentration}
        spends: {moves: 1, magic.spells: 1}
        after:
          missiles: {when: result.outcome == cast and not blast, do: magic_missile}
          blasts: {when: result.outcome == cast and blast, do: spell_save}
          spent: {then: {aimed: false}}
        ends_turn: true
      aim_spell:
        text: Spend this attack aiming a blast, and cast it with your next.
        when: magic != none and can_act(actor)
        else: You cannot cast.
        given: {spell_level: magic.blast_level, spellcraft: magic.spellcraft}
        <<: *standard
        then: {aimed: result.aimed == true}

      # Holds.
      struggle:
        when: holder == target
        else: It is not holding you.
        given: {flyer: target, foe: actor, victim_flies: not wingless, rounds_held: rounds_held}
        after:
          freed: {when: result.outcome == broke_free, do: come_down, given: {damage: result.damage otherwise 0}}
        ends_turn: true
      let_go:
        when: target.holder == actor
        else: You are not holding it.
        given: &victim {foe: target, victim_flies: not target.wingless, rounds_held: target.rounds_held}
        after: &dropped
          freed: {when: result.outcome == dropped, do: come_down, to: target, given: {damage: result.damage otherwise 0}}

      end_turn:
        when: moves < 2 or actor.motion in [hovering, grounded] or actor.held
        else: A flyer must move, hover or stall.
        spends: {moves: moves}
        ends_turn: true

      # Answers, which a flyer is offered when it has the opening.
      opportunity_attack:
        offered: true
        when: can_act(actor)
        else: You cannot strike while stalling or held.
        choose: &snap
          at_rider: *exposed
          by_rider: {from: "if actor.rider != none and actor.rider.armed then [false, true] else [false]"}
        spends: {opportunities: 1}
      intercept:
        offered: true
        when: opportunities > 0 and range_of(actor, distance) > melee
        else: You have no attack of opportunity left, or the foe is already within reach.
        ruling: It is judged where the foe ends a turn in which it only moved.
        spends: {opportunities: 1}
        after:
          strikes: {when: result.outcome == intercepted, do: free_attack}
      give_way:
        offered: true
        rule: none
        at: enemy
        inputs: {tried: manoeuvre, heading: optional angle}
        choose:
          allowed: {from: 1..abs(manoeuvres(tried).outward) + manoeuvres(tried).angles, label: Ranges or angles allowed}
        after:
          moves_on: {do: carry_on, to: target, given: {manoeuvre: tried, allowed: allowed, heading: heading}}
      lose_pace:
        offered: true
        label: Make it lose pace
        choose: {to_the_right: any}
        given: {flyer: target, flyer.above: false, angle: target.angle}
        then: {angle: "facing(target, target.angle, angle)"}
      pursue:
        offered: true
        when: spotted and out_of_combat(actor, target, distance)
        else: You have not spotted it, or have it in range already.
        after:
          meets: {when: result.outcome == caught, do: engage, given: {side: rear}}
      rake:
        offered: true
        after:
          tears: {when: result.outcome == raked, then: {target.hp: target.hp - (result.damage - damage)}}
      knock_rider:
        offered: true
        given: {altitude: target.altitude}
        after:
          falls: {when: result.outcome == fell, then: {target.rider_hp: (target.rider_hp otherwise 0) - (result.rider_damage otherwise 0)}}
          unseats: {when: result.outcome == fell, do: lose_rider, to: target}
      sharp_climb:
        offered: true
        after:
          strikes: {when: result.outcome == climbed, offer: [free_attack]}
      sharp_dive:
        offered: true
        choose: {outward: {from: 0..sharp_dive_ranges, default: sharp_dive_ranges}}
      drop_speed:
        offered: true
        choose: {outward: {from: 0..drop_speed_ranges, default: drop_speed_ranges}, full_stop: any}
      voluntary_stall:
        offered: true
        after:
          falls: {when: result.outcome == stalled, do: plunge}

      # What happens by itself.
      choose_basis:
        when: actor.basis == none and count(allowed_bases(flight_of(actor))) > 1
        choose: {basis: any}
        given: *alone
      start_turn:
        given: {flyer.locked: locking, foe.off_balance: true}
        then: {veer: 0}
        after:
          steadies: {when: target.rammer == actor, then: {target.off_balance: result.foe.off_balance, target.rammer: none}}
          outlasts: {when: rammer != none and rammer.out, then: {actor.off_balance: false, rammer: none}}
      fall_free:
        rule: let_go
        label: Fall from a captor's grip
        when: holder != none and (holder.out or holder.motion in [stalling, grounded] or holder.held)
        given: {foe: actor, victim_flies: not wingless, rounds_held: rounds_held}
        after:
          freed: {do: come_down, given: {damage: result.damage otherwise 0}}
      keep_hold:
        when: target.holder == actor
        given: *victim
        after: *dropped
      spot:
        when: not spotted
        given: {modifier: actor.spot}
        then: {spotted: result.outcome == spotted}

      # What other actions lead to.
      engage:
        offered: true
        when: out_of_combat(actor, target, distance)
        inputs: {side: angle}
        before:
          approaches: {then: {angle: side}}
        then: {target.angle: front, spotted: true, target.spotted: true, arrives_in: none, target.arrives_in: none}
      rounds_to_join:
        offered: true
        given:
          lowest_bonus: min(flight_bonus_of(target), min(flight_bonus_of(each) for each in allies if not out_of_combat(each, target, between(each, target).distance)))
        then: {arrives_in: result}
      drift:
        offered: true
        label: Draw nearer
        when: not spotted
        then: {distance: "max(abs(altitude - target.altitude), melee_reach(actor), distance - actor.speed)"}
      carry_on:
        offered: true
        rule: give_way
        label: Move as far as allowed
        inputs: {manoeuvre: manoeuvre, allowed: {type: integer, min: 0}, heading: optional angle}
        choose: {toward: {from: "if allowed == 1 and manoeuvres(manoeuvre).angles == 2 then angles(angle).adjacent else [heading]"}}
        after:
          turns: {when: manoeuvres(manoeuvre).angles > 0, then: *turn}
      pick_distance:
        offered: true
        choose: {nearer: "[10 * each for each in 1..floor(distance / 10)]"}
      follow:
        offered: true
        label: Follow the foe up or down
        then: {altitude: "clamp(altitude, target.altitude - distance, target.altitude + distance)"}
      part:
        offered: true
        label: Allow for height
        when: abs(altitude - target.altitude) > (if target.holder == actor then 0 else distance)
        after:
          carries: {when: target.holder == actor and actor.motion != stalling, then: {target.altitude: altitude}}
          widens: {then: {distance: "max(distance, abs(altitude - target.altitude))"}}
      disengage:
        offered: true
        ruling: You are a move beyond the longer dogfight range, and foes must approach again.
        when: target.holder != actor
        then: {distance: "max(distance, max(range_limit(actor, dogfight), range_limit(target, dogfight)) + actor.speed)"}
      magic_missile:
        offered: true
        when: magic != none
        given: {caster_level: magic.level}
        then: {target.hp: target.hp - (result.damage otherwise 0)}
      spell_save:
        offered: true
        label: Blast
        when: magic != none
        given: {dc: magic.blast_dc, aimed: aimed, area: true}
        after:
          burns:
            when: result.outcome != evaded and magic != none
            then: {target.hp: target.hp - floor(roll(magic.blast) / (if result.outcome == saved then 2 else 1))}
      plunge:
        offered: true
        rule: stall
        label: Stall
        given: *alone
        then: {fallen: result.fallen otherwise 0}
        after:
          drops: {do: fall_free, to: enemies}
      blow:
        offered: true
        text: A full attack is its blows in turn, so that a foe may fall or evade between them.
        inputs: {nth: integer, at_rider: boolean}
        when: range_of(actor, distance) == melee and can_act(actor) and nth <= count(full_attack_weapons(actor))
        given: {weapon: "full_attack_weapons(actor)[nth]"}
        after:
          next: {do: blow, given: {nth: nth + 1, at_rider: at_rider and target.rider != none}}
      shot: {offered: true, rule: ranged_attack, label: Shoot, choose: {at_rider: any}}
      free_attack: {offered: true, rule: opportunity_attack, label: Free attack, when: can_act(actor), choose: *snap}
      wound_rider:
        offered: true
        inputs: {damage: {type: hit_points, min: 1}}
        then: {target.rider_hp: (target.rider_hp otherwise 0) - damage}
        after:
          slain: {when: (target.rider_hp otherwise 0) <= 0, do: lose_rider, to: target}
      lose_rider:
        offered: true
        rule: unridden
        label: Lose the rider
        given: *alone
        then: {actor: result, magic: none}
      come_down:
        offered: true
        label: Come free
        inputs: {damage: hit_points}
        then: {hp: hp - damage, holder: none, altitude: if actor.motion == grounded then 0 else altitude}
        after:
          parts: {do: part, at: enemies}

    tactics:
      bold:
        text: Close by the shortest way, and strike every round.
        <<: &habits
          choose_basis: {prefer: "manoeuvre_modifier(with(actor, basis = basis))"}
          recover: {}
          struggle: {}
          opportunity_attack: {}
          free_attack: {}
          intercept: {}
          rake: {}
          knock_rider: {when: target.rider != none and not target.rider.skysaddle}
          pursue: {}
          sharp_climb: {}
          give_way: {when: "manoeuvres(tried).outward < 0 and range_of(actor, distance) > charge"}
          take_off: {do: change_altitude, when: actor.motion == grounded, choose: {upward: 0.5}}
        flee: {when: hp * 4 <= actor.hit_points}
        lose_pace: {when: actor.missile != none}
        <<: &closing
          natural_attack: {prefer: -target.hp}
          stay: {do: dogfight, when: "moves == 2 and range_of(actor, distance) == melee", choose: {manoeuvre: match_speed}}
          charge: {prefer: -target.hp}
          close_in: {do: dogfight, choose: {manoeuvre: close_one}, prefer: -distance}
          join: {}
          approach: {}
          fly_on: {}
          end_turn: {}
          keep_up: {do: dogfight, choose: {manoeuvre: match_speed}}
      skirmisher:
        text: Keep a slower foe at a distance, shoot or pass, and leave when badly hurt.
        <<: *habits
        flee: {when: &hurt hp * 4 <= actor.hit_points}
        break_off: {do: dogfight, when: *hurt, choose: {manoeuvre: [out_three, out_two, out_one]}}
        lose_pace: {}
        bomb: {}
        cast_spell: {prefer: -target.hp}
        ranged_attack: {when: "range_of(actor, distance) > melee", prefer: -target.hp}
        hold_off: {do: dogfight, when: "moves == 2 and (actor.missile != none or (magic != none and magic.spells > 0)) and range_of(actor, distance) == move", choose: {manoeuvre: match_speed}}
        pass: {prefer: -target.hp}
        <<: *closing

    setups:
      duel:
        text: A pegasus turns on a wounded griffon.
        figures:
          pegasus: {is: pegasus, tactic: bold}
          griffon: {is: griffon, tactic: bold}
        values: {pegasus.griffon.distance: 160, griffon.hp: 20}
      two_on_one:
        text: Two pegasi drive a griffon from their herd.
        figures:
          mare: {is: pegasus, side: pegasi, tactic: skirmisher}
          stallion: {is: pegasus, side: pegasi, tactic: bold}
          griffon: {is: griffon, tactic: bold}
        values: {mare.griffon.distance: 120, stallion.griffon.distance: 240, mare.stallion.distance: 120}
      riders:
        text: A knight with a lance meets an archer.
        figures:
          knight: {is: pegasus, tactic: bold}
          archer: {is: griffon, tactic: skirmisher}
        values:
          knight.rider: knight
          archer.rider: {ride: 6, reflex: 5, ac: 15, touch_ac: 13, hit_points: 22, shoots: true}
          archer.missile: longbow
          knight.archer.distance: 480
      sighting:
        text: Two hunters in the mist, who have not yet seen each other.
        figures:
          griffon: {is: griffon, tactic: bold}
          wyvern: {is: wyvern, tactic: bold}
        values: {visibility: mist}
      raid:
        text: A sorcerer guards a foot soldier from a manticore with a load of stones.
        figures:
          manticore: {is: manticore, tactic: skirmisher}
          sorcerer: {is: sorcerer, side: guards, tactic: skirmisher}
          soldier: {is: flyer, side: guards, tactic: bold}
        values:
          manticore.bombs: stones
          manticore.altitude: 100
          sorcerer.magic: evoker
          sorcerer.altitude: 100
          soldier.size: medium
          soldier.speed: 30
          soldier.manoeuvrability: clumsy
          soldier.motion: grounded
          soldier.wingless: true
          soldier.weapon: lance
          soldier.missile: longbow
          manticore.sorcerer.distance: 200
          manticore.soldier.distance: 150
          sorcerer.soldier.distance: 100

    # The first dice are initiative. Manoeuvre modifiers: pegasus +17, griffon +14, wyvern +8, dragon +24.
    examples:
      each_has_its_own_angle: # 2 + 11 + 2 misses AC 18, and then 5 + 10 misses AC 17
        <<: &two {figures: {red: griffon, blue: griffon}, dice: [20, 1]}
        figures: {griffon: griffon, wyvern: wyvern}
        values: {griffon.wyvern.distance: 5, griffon.wyvern.angle: rear}
        play:
          - {do: natural_attack, closed: yes}
          - &pace {do: dogfight, choose: {manoeuvre: match_speed}}
          - {do: charge, closed: yes}
          - {do: natural_attack, dice: [2], expect: {outcome: miss}}
          - {<<: *pace, dice: [20, 1]}
          - {do: natural_attack, dice: [5], expect: {outcome: miss, round: 2}}
      a_stall_goes_on:
        <<: *two
        figures: {pegasus: pegasus, dragon: gold_dragon}
        values: {pegasus.dragon.distance: 100, pegasus.altitude: 900, dragon.altitude: 900}
        play:
          - {do: end_turn, closed: yes}
          - {do: stall, expect: {pegasus.altitude: 750, dragon.altitude: 900, pegasus.dragon.distance: 150}}
          - *pace
          - end_turn
          - {do: charge, closed: yes}
          - {do: recover, dice: [13], expect: {pegasus.altitude: 450, pegasus.fallen: 450}}
          - *pace
          - end_turn
          - {do: recover, dice: [14], expect: {pegasus.motion: level, pegasus.fallen: 0, acting: dragon}}
      a_rake_adds_to_its_own_hit: # 6 + 6 + 9 + 2, and then 3 + 4
        <<: *two
        figures: {dragon: gold_dragon, griffon: griffon}
        values: {dragon.griffon.distance: 5, dragon.griffon.angle: rear, griffon.dragon.angle: rear}
        play:
          - *pace
          - {do: natural_attack, dice: [2, 6, 6], expect: {griffon.hp: 36}}
          - {do: rake, dice: [10, 10, 3, 4], expect: {griffon.hp: 29, acting: griffon}}
          - {do: rake, closed: yes}
      evasion_lasts_a_round: # 9 + 11 misses AC 21; from the top, 6 + 11 hits for 1 + 1 + 4 + 1
        <<: *two
        values: {red.blue.distance: 5}
        play:
          - evasive_manoeuvres
          - *pace
          - {do: natural_attack, dice: [9], expect: {outcome: miss, acting: red}}
          - {do: sharp_climb, dice: [10, 9], expect: {red.dodge: 2, red.altitude: 540, red.blue.angle: top, blue.red.angle: bottom}}
          - {do: free_attack, dice: [6, 1, 1], expect: {blue.hp: 52, red.dodge: 0, round: 2}}
      a_tie_then_giving_way:
        <<: *two
        values: {red.blue.distance: 320}
        play:
          - {do: dogfight, choose: {manoeuvre: close_two}, dice: [5, 10], expect: {outcome: blocked, acting: blue}}
          - {do: give_way, choose: {allowed: 1}, expect: {red.blue.distance: 160}}
          - {do: dogfight, choose: {manoeuvre: close_one}, dice: [9, 9, 10, 9], expect: {red.blue.distance: 80, blue.moves: 1}}
      losing_pace:
        <<: *two
        figures: {griffon: griffon, pegasus: pegasus}
        values: {griffon.pegasus.distance: 5}
        play:
          - {<<: *pace, dice: [10, 10], expect: {outcome: outpaced}}
          - {do: lose_pace, expect: {griffon.pegasus.distance: 80, griffon.pegasus.angle: left_flank}}
          - {do: natural_attack, closed: yes}
      one_opportunity_a_round:
        figures: {first: {is: pegasus, side: herd}, second: {is: pegasus, side: herd}, griffon: griffon}
        values: {first.griffon.distance: 480, second.griffon.distance: 480}
        dice: [20, 19, 1]
        play:
          - &run {do: dogfight, choose: {manoeuvre: close_three}, dice: [10, 10]}
          - {do: opportunity_attack, dice: [3, 1, 1], expect: {first.hp: 28}}
          - {<<: *run, expect: {second.hp: 34, acting: griffon, griffon.opportunities: 1}}
      interception:
        <<: *two
        values: {red.blue.distance: 80}
        play:
          - *pace
          - end_turn
          - {do: intercept, dice: [10, 9, 6, 1, 1], expect: {red.hp: 53}}
      a_lost_charge: # 5 + 11 + 2 misses AC 19, and then 4 + 11 hits AC 15
        <<: *two
        values: {red.blue.distance: 160}
        play:
          - {do: charge, dice: [9, 10, 5], expect: {outcome: miss, red.charging: yes, blue.veer: 0}}
          - *pace
          - {do: natural_attack, dice: [4, 1, 1], expect: {red.hp: 53, red.charging: no}}
      a_ram_lasts_to_the_rammers_turn:
        <<: *two
        values: {red.blue.distance: 160, red.feats: [improved_bull_rush]}
        play:
          - {do: ram, dice: [10, 10], expect: {blue.off_balance: yes, acting: blue}}
          - {do: evasive_manoeuvres, expect: {blue.off_balance: no}}
      a_lock_must_be_answered: # the bite hits for 3 + 3 + 4, and one claw for 2 + 2
        <<: *two
        values: {red.blue.distance: 5}
        play:
          - {do: lock, dice: [4, 6, 3, 3, 9, 2, 8], expect: {blue.hp: 45, acting: blue}}
          - {do: lock, dice: [4, 2, 2, 2]}
          - {do: lock, dice: [4, 2, 2, 2], expect: {red.blue.rounds_locked: 2}}
          - evasive_manoeuvres
          - {do: lock, closed: yes}
      carried_off_and_dropped:
        <<: *two
        values: {red.blue.distance: 5, blue.red.angle: bottom, red.altitude: 0, blue.altitude: 0, blue.motion: grounded, blue.wingless: yes}
        play:
          - *pace
          - carry_off
          - {do: decline, dice: [2, 10, 9], expect: {blue.holder: red}}
          - {do: natural_attack, closed: yes}
          - {do: struggle, dice: [9, 10], expect: {blue.rounds_held: 1}}
          - {do: change_altitude, choose: {upward: 0.5}, expect: {blue.altitude: 40}}
          - {do: let_go, dice: [1, 2, 3, 4], expect: {blue.hp: 49, blue.altitude: 0, blue.holder: none, red.blue.distance: 40}}
          - {do: let_go, closed: yes}
      a_rider_is_knocked_off: # Ride 2 + 2 fails DC 6, and so does Reflex 2 + 1 at DC 12
        <<: *two
        values: {red.blue.distance: 5, blue.rider: novice, blue.basis: ride, red.altitude: 20, blue.altitude: 20}
        play:
          - *pace
          - {do: natural_attack, choose: {at_rider: yes}, dice: [2, 1, 1]}
          - {do: knock_rider, dice: [2, 2, 3, 4], expect: {blue.rider: none, blue.rider_hp: 3, blue.hp: 59}}
      a_riders_strafe: # 8 + 7 + 2 hits for 1 + 2 from the rear, and 10 + 7 for 5 from the front
        <<: *two
        values: {red.blue.distance: 80, red.blue.angle: rear, red.rider: knight, red.basis: ride, red.missile: longbow}
        play:
          - *pace
          - {do: strafe, dice: [8, 1, 10, 10, 10, 5], expect: {blue.hp: 51, red.blue.angle: front}}
      bomb_and_blast: # 1 + 3 + 3 on the soldier; the manticore saves with 9 + 7, for half of 21
        setup: raid
        dice: [20, 10, 1]
        play:
          - {<<: *pace, target: soldier}
          - {do: bomb, target: soldier, dice: [10, 1, 1, 3, 3], expect: {soldier.hp: 13, manticore.bombs.left: 3}}
          - *pace
          - {do: cast_spell, choose: {blast: yes}, dice: [9, 3, 3, 3, 3, 3, 3, 3], expect: {manticore.hp: 47, sorcerer.magic.spells: 5}}
      stalking_in_the_mist: # Spot 10 + 10 sees the wyvern, which is too far off to see back
        setup: sighting
        dice: [20, 1, 10]
        play:
          - {do: approach, expect: {griffon.wyvern.distance: 320, griffon.wyvern.angle: rear, griffon.moves: 2}}
      joining_a_fight: # 1 - 4 + the wyvern's 2 is no wait at all
        figures: {late: {is: griffon, side: pride}, early: {is: griffon, side: pride}, wyvern: wyvern}
        values: {late.wyvern.distance: 1000, early.wyvern.distance: 5}
        dice: [20, 10, 1]
        play:
          - {do: approach, closed: yes}
          - {do: join, dice: [1], expect: {late.wyvern.distance: 320}}
      the_faster_gets_away:
        <<: *two
        figures: {pegasus: pegasus, griffon: griffon}
        values: {pegasus.griffon.distance: 480}
        play:
          - {do: flee, closed: yes}
          - {do: dogfight, choose: {manoeuvre: out_one}, dice: [10, 10], expect: {outcome: broke_off}}
          - flee
          - pursue
        expect: {ending: driven_off, winner: griffon}

# What a flyer can do in a fight. An action runs the rule of its name, unless it names another.

scenes:
  fight:
    actions:
      # From sighting to the first exchange, and back.
      approach:
        rule: eta
        label: Approach
        leaves_out: [eta]
        text: The rounds of the ETA pass at once.
        when: out_of_combat(actor, target, distance)
        else: You are already in combat with it.
        when_text: You are {{ out_of_combat }} with the target.
        requires:
          alone:
            summary: No ally is in combat with the target without you.
            when: not out_of_combat(actor, target, distance) or all(out_of_combat(each, target, between(each, target).distance) for each in allies)
            else: It is in another fight, which you must join.
          free: &free
            summary: You are {{ out_of_combat }} with every enemy other than the target.
            when: "all(out_of_combat(actor, each, between(actor, each).distance) for each in enemies if each != target)"
            else: Break off from your own fight first.
        given: {speed: actor.speed, other_speed: target.speed}
        after:
          runs:
            summary: If the target has spotted you, it may take *{{ Scenes.fight.actions.flee }}*.
            when: target.spotted
            offer: [flee]
            to: target
          meets:
            summary: >-
              Apply *{{ Engage }}*, approaching the target's front if it has spotted you, or its rear if it has not.
            do: engage
            given: {side: if target.spotted then front else rear}
        ends_turn: range_of(actor, distance) == beyond
      join:
        label: Fly to another fight
        rule: none
        when: out_of_combat(actor, target, distance) and any(not out_of_combat(each, target, between(each, target).distance) for each in allies)
        else: It is not in a fight apart from yours.
        when_text: You are {{ out_of_combat }} with the target, but at least one of your allies is not.
        requires: {free: *free}
        spends: {moves: 2}
        after:
          reckons:
            summary: If you are not yet counting the rounds to join the target, apply *{{ Rounds_to_join }}*.
            when: arrives_in == none
            do: rounds_to_join
          nears:
            summary: Count off one of the rounds to join the target.
            then: {arrives_in: (arrives_in otherwise 0) - 1}
          arrives:
            summary: If no rounds are left to count, apply *{{ Engage }}*, approaching the target's front.
            when: (arrives_in otherwise 0) <= 0
            do: engage
            given: {side: front}
        ends_turn: true
      flee:
        text: Try to leave for good. Only a foe that has seen you can give chase.
        when: &clear all(out_of_combat(actor, each, between(actor, each).distance) for each in enemies)
        else: Move out of combat first.
        after:
          chased: {offer: [pursue], to: enemies}
          away:
            summary: >-
              If you are still {{ out_of_combat }} with every enemy, you are out of the fight, and you mark
              “{{ Scenes.fight.world.someone_fled }}”.
            when: *clear
            then: {actor.out: true, someone_fled: true}
        ends_turn: true
      fly_on:
        text: Keep flying when there is nobody to keep pace with. You draw nearer to any foe that you have not seen.
        when: all(not between(actor, each).spotted or each.held or out_of_combat(actor, each, between(actor, each).distance) for each in enemies)
        else: You have a foe to keep pace with.
        when_text: >-
          You are {{ out_of_combat }} with every enemy that you have spotted, other than any that is held.
        spends: {moves: 1}
        then: {actor.motion: if actor.motion == hovering then level else actor.motion}
        then_text: If you are hovering, you change to level flight.
        after:
          nears: {do: drift, at: enemies}
        ends_turn: moves == 0

      # Position.
      dogfight:
        choose:
          manoeuvre: any
          toward: {from: any, label: Angle chosen}
          stop_nearer: {from: [false, true], default: false, label: You are stopping nearer}
        requires:
          aimless:
            summary: You may choose an angle only for a manoeuvre that shifts a single angle.
            when: toward == none or manoeuvres(manoeuvre).angles == 1
            else: Only a shift of one angle goes toward an angle that you name.
          in_place:
            summary: You may stop nearer only with a manoeuvre that changes range.
            when: not stop_nearer or manoeuvres(manoeuvre).outward != 0
            else: You can stop nearer only on changing range.
        spends: {moves: if manoeuvres(manoeuvre).action == move_equivalent then 1 else 2}
        after:
          turns:
            summary: &turned If your angle has shifted, work out {{ facing }} again.
            when: result.outcome == moved and manoeuvres(manoeuvre).angles > 0
            then: &turn {target.angle: "facing(actor, angle, target.angle)"}
          stops: {when: result.outcome == moved and stop_nearer, do: pick_distance}
          outpaced: {when: result.outcome == outpaced, offer: [lose_pace], to: target}
          blocked:
            summary: >-
              On {{ Rules.dogfight.outcomes.blocked }}, the target may take *{{ Scenes.fight.actions.give_way }}*
              for your manoeuvre and any angle that you chose.
            when: result.outcome == blocked
            offer: [give_way]
            to: target
            given: {tried: manoeuvre, heading: toward}
        ends_turn: moves == 0
      change_altitude:
        when: not wingless
        else: You cannot fly.
        choose:
          upward:
            from: [-2, -1.5, -1, -0.5, 0.5, 1]
            label: Change in height
            summary: up by half a range or a whole one, or down by as much as two ranges in steps of a half
        requires:
          room:
            summary: If you are grounded, you may only climb.
            when: upward > 0 or actor.motion != grounded
            else: You are on the ground.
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
        then_text: >-
          If this charge gives the target a dodge bonus, add it to the target's
          {{ scenes.fight.figures.flyer.tracks.veer }}.
      pass: {choose: *aim, <<: *full_round}
      ram:
        when: moves < 2 or actor.motion == hovering or range_of(actor, distance) > melee
        else: Keep pace or change position first.
        when_text: >-
          You have fewer than 2 {{ scenes.fight.figures.flyer.tracks.moves }}, or you are hovering, or the target is
          beyond your melee range.
        spends: {moves: "if range_of(actor, distance) > melee then 2 else 1"}
        after:
          reels:
            summary: On {{ Rules.ram.outcomes.rammed }}, note that the target was rammed by you.
            when: result.outcome == rammed
            then: {target.rammer: actor}
        ends_turn: true
      lock:
        choose:
          at_rider: &exposed
            from: "if rider_exposed(target, angle) then [false, true] else [false]"
            default: false
            label: Aiming at the rider
            summary: optional, and only if the target {{ rider_exposed }}
        given: {flyer.locked: locking, foe.locked: target.locking and can_act(target)}
        given_text: >-
          Resolve *{{ Lock }}*, counting yourself as locked if you have “{{ Scenes.fight.between.locking }}”
          marked against the target, and the target as locked if it has the same mark against you and can act.
        spends: {moves: 1}
        after:
          strikes:
            summary: >-
              On {{ Rules.lock.outcomes.locked }}, apply *{{ Blow }}* for the first of your attacks, aiming as you
              chose.
            when: result.outcome == locked
            do: blow
            given: {nth: 1, at_rider: at_rider}
        ends_turn: result.outcome == locked
      carry_off:
        when: all(each.holder != actor for each in enemies)
        else: Your claws are full.
        given: {own_angle: if target.motion == grounded then bottom else target.angle}
        given_text: >-
          Resolve *{{ Carry_off }}*, counting a grounded target as beneath you, whatever its angle on you.
        <<: *standard
        before:
          provoked:
            summary: >-
              If the target {{ threatens }} you, counting you as within its reach, it may take
              *{{ Opportunity_attack }}*.
            when: "threatens(target, 0, angle)"
            offer: [opportunity_attack]
            to: target
        after:
          seizes:
            summary: >-
              On {{ Rules.carry_off.outcomes.seized }}, the target is held by you, at your altitude. Its rounds
              held, its drop in this stall, its dodge bonus and its dodge from a charge all become zero.
            when: result.outcome == seized
            then: {target.holder: actor, target.rounds_held: 0, target.altitude: altitude, target.fallen: 0, target.dodge: 0, target.veer: 0}
      ranged_attack: {choose: {at_rider: any}, <<: *standard}
      strafe:
        choose: {at_rider: *exposed}
        requires:
          increments:
            summary: If your ranged weapon has a range increment, the target is within {{ most_increments }}.
            when: "within_increments(actor, distance)"
            else: "The foe is more than {{ most_increments }} away."
        <<: *standard
        before:
          shoots: {do: shot, given: {at_rider: at_rider}}
        after:
          shoots_again:
            summary: If the result gives you two shots in all, apply *{{ Scenes.fight.actions.shot }}* again.
            when: result.shots == 2
            do: shot
      bomb:
        requires:
          loaded: {when: bombs != none, else: You have nothing to drop.}
          below: {when: target.motion == grounded, else: Bombs are for a foe on the ground.}
          overhead:
            summary: The target is no farther away than your altitude plus your move range.
            when: "distance <= altitude + range_limit(actor, move)"
            else: Fly over it first.
        given: {own_angle: bottom, weapon: bombs.weapon, weight: bombs.weight, grenade: bombs.grenade, touch_ac: "armour_class(target, touch = true)"}
        given_text: >-
          Resolve *{{ Bomb }}* with one of your bombs, against the target's touch AC, counting the target as
          beneath you.
        spends: {moves: 1, bombs.left: 1}
        then: {target.hp: target.hp - (result.damage otherwise 0)}
        then_text: The target takes any resulting damage.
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
        then_text: You lose any attacks of opportunity that you have left.

      # Magic.
      cast_spell:
        at: enemy
        when: magic != none
        else: You know no spells.
        choose: {blast: {from: [false, true], default: false, label: The spell is a blast}}
        requires:
          range:
            summary: >-
              The target is within the {{ spell_reach }} for your caster level: a blast uses your blast range, and
              any other spell uses {{ enums.spell_range.medium }} range.
            when: "distance <= spell_reach(actor, if blast then magic.blast_range else medium, magic.level)"
            else: The foe is out of the spell's range.
        given: {flyer: actor, spell_level: if blast then magic.blast_level else 1, concentration: magic.concentration}
        given_text: >-
          Resolve *{{ Cast_spell }}* with the Concentration on your spell list, at your blast level for a blast,
          or at level 1 for any other spell.
        spends: {moves: 1, magic.spells: 1}
        after:
          missiles: {when: result.outcome == cast and not blast, do: magic_missile}
          blasts: {when: result.outcome == cast and blast, do: spell_save}
          spent:
            summary: Erase any “{{ Scenes.fight.between.aimed }}” mark that you have against the target.
            then: {aimed: false}
        ends_turn: true
      aim_spell:
        text: Spend this attack aiming a blast, and cast it with your next.
        when: magic != none and can_act(actor)
        else: You cannot cast.
        given: {spell_level: magic.blast_level, spellcraft: magic.spellcraft}
        given_text: Resolve *{{ Aim_spell }}* with the Spellcraft and the blast level on your spell list.
        <<: *standard
        then: {aimed: result.aimed == true}
        then_text: >-
          If your aim succeeds, mark “{{ Scenes.fight.between.aimed }}” against the target; if it fails, erase any
          such mark.

      # Holds.
      struggle:
        when: holder == target
        else: It is not holding you.
        given: {flyer: target, foe: actor, victim_flies: not wingless, rounds_held: rounds_held}
        given_text: >-
          Resolve *{{ Struggle }}* with the target as the captor and yourself as the victim, using your own rounds
          held and ability to fly.
        after:
          freed: {when: result.outcome == broke_free, do: come_down, given: {damage: result.damage otherwise 0}}
        ends_turn: true
      let_go:
        when: target.holder == actor
        else: You are not holding it.
        given: &victim {foe: target, victim_flies: not target.wingless, rounds_held: target.rounds_held}
        given_text: >-
          Resolve *{{ Let_go }}* with the target as the victim, using its rounds held and its ability to fly.
        after: &dropped
          freed: {when: result.outcome == dropped, do: come_down, to: target, given: {damage: result.damage otherwise 0}}

      end_turn:
        when: moves < 2 or actor.motion in [hovering, grounded] or actor.held
        else: A flyer must move, hover or stall.
        when_text: You have fewer than 2 {{ scenes.fight.figures.flyer.tracks.moves }}, or you are hovering, grounded or held.
        spends: {moves: moves}
        ends_turn: true

      # Answers, which a flyer is offered when it has the opening.
      opportunity_attack:
        offered: true
        when: can_act(actor)
        else: You cannot strike while stalling or held.
        choose: &snap
          at_rider: *exposed
          by_rider:
            from: "if actor.rider != none and actor.rider.armed then [false, true] else [false]"
            label: The rider is the attacker
            summary: optional, and only if you have an armed rider
        spends: {opportunities: 1}
      intercept:
        offered: true
        when: opportunities > 0 and range_of(actor, distance) > melee
        else: You have no attack of opportunity left, or the foe is already within reach.
        when_text: You have an attack of opportunity left, and the target is beyond your melee range.
        ruling: It is judged where the foe ends a turn in which it only moved.
        spends: {opportunities: 1}
        after:
          strikes: {when: result.outcome == intercepted, do: free_attack}
      give_way:
        offered: true
        rule: none
        at: enemy
        inputs: {tried: {type: manoeuvre, label: Blocked manoeuvre}, heading: {type: optional angle, label: The angle first chosen}}
        choose:
          allowed:
            from: 1..abs(manoeuvres(tried).outward) + manoeuvres(tried).angles
            label: Number of ranges or angles allowed
            summary: from one to as many as the blocked manoeuvre would have covered
        after:
          moves_on:
            summary: >-
              Apply *{{ Scenes.fight.actions.carry_on }}* for the target, with its blocked manoeuvre, any angle that
              it chose and the number that you allow.
            do: carry_on
            to: target
            given: {manoeuvre: tried, allowed: allowed, heading: heading}
      lose_pace:
        offered: true
        label: Make it lose pace
        choose: {to_the_right: any}
        given: {flyer: target, flyer.above: false, angle: target.angle}
        given_text: >-
          Resolve *{{ Lose_pace }}* for the target, starting from its angle on you and counting it as not flying
          above.
        after:
          turns:
            summary: Work out your angle on the target again, as under *{{ Facing }}*.
            then: {angle: "facing(target, target.angle, angle)"}
      pursue:
        offered: true
        when: spotted and out_of_combat(actor, target, distance)
        else: You have not spotted it, or have it in range already.
        when_text: You have spotted the target, and are {{ out_of_combat }} with it.
        after:
          meets:
            summary: On {{ Rules.pursue.outcomes.caught }}, apply *{{ Engage }}*, approaching the target's rear.
            when: result.outcome == caught
            do: engage
            given: {side: rear}
      rake:
        offered: true
        after:
          tears:
            summary: On {{ Rules.rake.outcomes.raked }}, the target takes the damage that the rake adds to the hit.
            when: result.outcome == raked
            then: {target.hp: target.hp - (result.damage - damage)}
      knock_rider:
        offered: true
        given: {altitude: target.altitude}
        after:
          falls:
            summary: On {{ Rules.knock_rider.outcomes.fell }}, the target's rider takes the resulting damage.
            when: result.outcome == fell
            then: {target.rider_hp: (target.rider_hp otherwise 0) - (result.rider_damage otherwise 0)}
          unseats: {when: result.outcome == fell, do: lose_rider, to: target}
      sharp_climb:
        offered: true
        after:
          strikes: {when: result.outcome == climbed, offer: [free_attack]}
      sharp_dive:
        offered: true
        choose:
          outward:
            from: 0..sharp_dive_ranges
            default: sharp_dive_ranges
            summary: from none to {{ sharp_dive_ranges }}, and the most unless you say otherwise
      drop_speed:
        offered: true
        choose:
          outward:
            from: 0..drop_speed_ranges
            default: drop_speed_ranges
            summary: from none to {{ drop_speed_ranges }}, and the most unless you say otherwise
          full_stop: any
      voluntary_stall:
        offered: true
        after:
          falls: {when: result.outcome == stalled, do: plunge}

      # What happens by itself.
      choose_basis:
        when: actor.basis == none and count(allowed_bases(flight_of(actor))) > 1
        when_text: You have no save or skill to manoeuvre with yet, and your way of flying allows more than one.
        choose: {basis: any}
        given: *alone
      start_turn:
        given: {flyer.locked: locking, foe.off_balance: true}
        given_text: >-
          Resolve *{{ Start_turn }}*, counting yourself as locked if you have “{{ Scenes.fight.between.locking }}”
          marked against the target, and counting the target as off balance.
        then: {veer: 0}
        after:
          steadies:
            summary: >-
              If the target is noted as rammed by you, erase that note, and the target is no longer off balance.
            tells_of: [rules.start_turn]
            when: target.rammer == actor
            then: {target.off_balance: result.foe.off_balance, target.rammer: none}
          outlasts:
            summary: >-
              If you are noted as rammed by a figure that is now out, erase that note, and you are no longer off
              balance.
            when: rammer != none and rammer.out
            then: {actor.off_balance: false, rammer: none}
      fall_free:
        rule: let_go
        label: Fall from a captor's grip
        when: holder != none and (holder.out or holder.motion in [stalling, grounded] or holder.held)
        when_text: You are held, and your captor is out, stalling, grounded or itself held.
        given: {foe: actor, victim_flies: not wingless, rounds_held: rounds_held}
        given_text: >-
          Resolve *{{ Let_go }}* with yourself as the victim, using your own rounds held and ability to fly.
        after:
          freed: {do: come_down, given: {damage: result.damage otherwise 0}}
      keep_hold:
        when: target.holder == actor
        given: *victim
        given_text: >-
          Resolve *{{ Keep_hold }}* with the target as the victim, using its rounds held and its ability to fly.
        after: *dropped
      spot:
        when: not spotted
        when_text: You have not spotted the target.
        given: {modifier: actor.spot}
        then: {spotted: result.outcome == spotted}
        then_text: >-
          On {{ Rules.spot.outcomes.spotted }}, you have spotted the target; on any other result, you have not.

      # What other actions lead to.
      engage:
        offered: true
        when: out_of_combat(actor, target, distance)
        when_text: You are {{ out_of_combat }} with the target.
        inputs: {side: {type: angle, label: Angle of approach}}
        before:
          approaches:
            summary: Take the angle of approach as your angle on the target.
            then: {angle: side}
        then: {target.angle: front, spotted: true, target.spotted: true, arrives_in: none, target.arrives_in: none}
        then_text: >-
          The target is at your front. Each of you has now spotted the other, and stops counting any rounds to
          join the other.
      rounds_to_join:
        offered: true
        given:
          lowest_bonus: min(flight_bonus_of(target), min(flight_bonus_of(each) for each in allies if not out_of_combat(each, target, between(each, target).distance)))
        given_text: >-
          Resolve *{{ Rounds_to_join }}* with the lowest flight bonus among the target and those of your allies
          that are in combat with it.
        then: {arrives_in: result}
        then_text: Note the result as your rounds to join the target.
      drift:
        offered: true
        label: Draw nearer
        when: not spotted
        when_text: You have not spotted the target.
        then: {distance: "max(abs(altitude - target.altitude), melee_reach(actor), distance - actor.speed)"}
        then_text: >-
          Take your fly speed off the distance, but make it no less than your melee reach, and no less than the
          difference between your altitudes.
      carry_on:
        offered: true
        rule: give_way
        label: Move as far as allowed
        inputs:
          manoeuvre: manoeuvre
          allowed: {type: integer, min: 0, label: Number of ranges or angles allowed}
          heading: {type: optional angle, label: The angle first chosen}
        choose:
          toward:
            from: "if allowed == 1 and manoeuvres(manoeuvre).angles == 2 then angles(angle).adjacent else [heading]"
            summary: >-
              any angle adjacent to your own, if you tried to shift two and are allowed one; otherwise the angle
              that you first chose, if any
        after:
          turns: {summary: *turned, when: manoeuvres(manoeuvre).angles > 0, then: *turn}
      pick_distance:
        offered: true
        choose: {nearer: "[10 * each for each in 1..floor(distance / 10)]"}
      follow:
        offered: true
        label: Follow the foe up or down
        then: {altitude: "clamp(altitude, target.altitude - distance, target.altitude + distance)"}
        then_text: >-
          If you and the target differ in altitude by more than the distance, move up or down until the difference
          equals the distance.
      part:
        offered: true
        label: Allow for height
        when: abs(altitude - target.altitude) > (if target.holder == actor then 0 else distance)
        when_text: >-
          You and the target differ in altitude by more than the distance, or by any amount if you are holding it.
        after:
          carries: {when: target.holder == actor and actor.motion != stalling, then: {target.altitude: altitude}}
          widens:
            summary: If the distance is less than the difference between your altitudes, it grows to match.
            then: {distance: "max(distance, abs(altitude - target.altitude))"}
      disengage:
        offered: true
        ruling: You are a move beyond the longer dogfight range, and foes must approach again.
        when: target.holder != actor
        then: {distance: "max(distance, max(range_limit(actor, dogfight), range_limit(target, dogfight)) + actor.speed)"}
        then_text: >-
          Add your fly speed to your dogfight range or the target's, whichever is longer. If the distance is less
          than that, it grows to match.
      magic_missile:
        offered: true
        when: magic != none
        given: {caster_level: magic.level}
        given_text: Resolve *{{ Magic_missile }}* at your caster level.
        then: {target.hp: target.hp - (result.damage otherwise 0)}
        then_text: The target takes any resulting damage.
      spell_save:
        offered: true
        label: Blast
        when: magic != none
        given: {dc: magic.blast_dc, aimed: aimed, area: true}
        given_text: >-
          Resolve *{{ Spell_save }}* for an area spell at your blast DC, counting it as aimed if you have
          “{{ Scenes.fight.between.aimed }}” marked against the target.
        after:
          burns:
            summary: >-
              Unless the result is {{ Rules.spell_save.outcomes.evaded }}, roll the damage of any blast on your
              spell list, and the target takes it. On {{ Rules.spell_save.outcomes.saved }} it takes only half,
              rounded down.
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
        text: A full attack is its blows in turn, so that a foe may fall or evade between them. This is blow number N.
        inputs: {nth: {type: integer, label: number N}, at_rider: {type: boolean, label: Aiming at the rider}}
        when: range_of(actor, distance) == melee and can_act(actor) and nth <= count(full_attack_weapons(actor))
        when_text: >-
          The target is within your melee range, you can act, and you have at least N attacks (see
          *{{ Full_attack_weapons }}*).
        given: {weapon: "full_attack_weapons(actor)[nth]"}
        given_text: >-
          Resolve *{{ Blow }}* with attack number N, in the order given under *{{ Full_attack_weapons }}*.
        after:
          next:
            summary: >-
              Apply *{{ Blow }}* again for your next attack. If you aimed at the rider, keep that aim while the
              target has one.
            do: blow
            given: {nth: nth + 1, at_rider: at_rider and target.rider != none}
      shot: {offered: true, rule: ranged_attack, label: Shoot, choose: {at_rider: any}}
      free_attack: {offered: true, rule: opportunity_attack, label: Free attack, when: can_act(actor), choose: *snap}
      wound_rider:
        offered: true
        inputs: {damage: {type: hit_points, min: 1}}
        then: {target.rider_hp: (target.rider_hp otherwise 0) - damage}
        then_text: The target's rider takes the damage.
        after:
          slain:
            summary: >-
              If the target's rider has no hit points left, apply *{{ Scenes.fight.actions.lose_rider }}* for the
              target.
            when: (target.rider_hp otherwise 0) <= 0
            do: lose_rider
            to: target
      lose_rider:
        offered: true
        rule: unridden
        label: Lose the rider
        given: *alone
        given_text: Work out your statistics again, as under *{{ Unridden }}*.
        then: {actor: result, magic: none}
        then_text: Use the new statistics from now on. You no longer have a spell list.
      come_down:
        offered: true
        label: Come free
        inputs: {damage: hit_points}
        then: {hp: hp - damage, holder: none, altitude: if actor.motion == grounded then 0 else altitude}
        then_text: >-
          You take the damage, and are no longer held by anyone. If you are grounded, your altitude becomes zero.
        after:
          parts: {do: part, at: enemies}

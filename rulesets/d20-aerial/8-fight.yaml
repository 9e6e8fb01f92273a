# A whole fight: whose values the rules run on, what a turn allows, and when it is over.
# Its actions, setups and examples are in the next files.

records:
  bomb_load:
    fields:
      left: {type: integer, min: 0, label: Bombs left}
      weapon: weapon
      weight: pounds
      grenade: {type: boolean, default: false, label: Are grenades}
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
      when its hit points are gone, and takes its rider with it. An attack of opportunity is settled before the blow that
      provoked it lands. You are above a foe when you are higher or at its top, and closing in follows it up or down.

    world:
      visibility: {type: visibility, default: clear}
      someone_fled: {type: boolean, default: false, label: Someone has fled}

    figures:
      flyer:
        tracks:
          hp: {type: hit_points, label: Hit points left, default: actor.hit_points}
          rider_hp: {type: optional hit_points, label: Rider's hit points, default: if actor.rider == none then none else actor.rider.hit_points}
          altitude: {type: feet, default: if actor.motion == grounded then 0 else 500}
          moves: {type: integer, label: Moves left, default: 2, resets: turn}
          opportunities: {type: integer, label: Attacks of opportunity left, default: 1, resets: turn}
          veer: {type: integer, label: Dodge from a charge, signed: true, default: 0, resets: round}
          fallen: {type: feet, label: Drop in this stall, default: 0}
          rammer: {type: optional figure, label: Rammed by}
          holder: {type: optional figure, label: Held by}
          rounds_held: {type: integer, min: 0, default: 0}
          wingless: {type: boolean, label: Cannot fly, default: false}
          bombs: optional bomb_load
          magic: {type: optional caster, label: Spell list}
        summary: You are out when you have no hit points left.
        out: hp <= 0

    between:
      distance: {type: feet, mutual: true, default: "opening_distance(actor, target, visibility)"}
      angle: {type: angle, default: front, text: It is the side of the second figure that the first is on.}
      spotted: {type: boolean, default: "actor.side == target.side or distance < opening_distance(actor, target, visibility)"}
      arrives_in: {type: optional rounds, label: Rounds to join}
      locking: {type: boolean, default: false}
      rounds_locked: {type: integer, min: 0, default: 0}
      aimed: {type: boolean, label: Spell aimed, default: false}

    order:
      formula: roll(core_die) + (actor.initiative otherwise ability_modifier(actor.dexterity))
      summary: >-
        Roll {{ core_die }} + your initiative, once. If you have none, add the {{ ability_modifier }} for your
        dexterity. The highest goes first, and ties go in the order listed.
    start: [choose_basis]
    turn_start: [start_turn, fall_free, keep_hold, spot]
    ends:
      driven_off:
        summary: Your side wins if someone has fled and no enemy is left.
        text: The other side has fled or fallen.
        when: someone_fled and count(enemies) == 0
        winner: actor
      on_the_ground:
        summary: The fight ends if everyone still in it is grounded.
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
        summary: You have spotted the target.
        when: spotted
        else: You have not spotted it.
        actions: [approach, join, dogfight, intercept, natural_attack, charge, pass, ram, lock, carry_off, ranged_attack, strafe, bomb, cast_spell, aim_spell]
      paced:
        label: Position first
        summary: You have already spent a move this turn, or you are hovering or grounded.
        tells_of: [scenes.fight.figures.flyer.tracks.moves]
        when: moves < 2 or actor.motion in [hovering, grounded]
        else: Keep pace or change position first.
        actions: [natural_attack, carry_off, ranged_attack, strafe, bomb, cast_spell, aim_spell]
      whole_turn:
        when: moves == 2
        else: This takes your whole turn, and you have moved.
        actions: [lock, rider_action]
      apart:
        label: Not carried
        summary: The target is not being carried.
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
        summary: If you have made the move, work out {{ facing }} again.
        actions: [pass, strafe, sharp_climb, sharp_dive, drop_speed]
        when: result.outcome in [hit, miss, strafed, climbed, dived, dropped_back]
        then: {target.angle: "facing(actor, angle, target.angle)"}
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
        summary: >-
          On {{ Rules.attack_roll.outcomes.hit }}, unless you aimed at the rider or are out, the target takes the
          resulting damage.
        actions: &strikes [natural_attack, charge, pass, blow, ranged_attack, shot, opportunity_attack, free_attack]
        when: result.outcome == hit and not at_rider and not actor.out
        then: {target.hp: target.hp - (result.damage otherwise 0)}
      hits_rider:
        summary: >-
          On {{ Rules.attack_roll.outcomes.hit }}, if you aimed at the rider, you may take *{{ Knock_rider }}*
          with the resulting damage. If you cannot or will not take it, apply
          *{{ Scenes.fight.actions.wound_rider }}* with that damage.
        actions: *strikes
        when: result.outcome == hit and at_rider
        offer: [knock_rider]
        else: wound_rider
        given: {damage: result.damage otherwise 0}
      rakes:
        summary: >-
          On {{ Rules.attack_roll.outcomes.hit }}, unless you aimed at the rider, you may take *{{ Rake }}* with
          the same attacker and that hit's damage.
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
        summary: >-
          On {{ Rules.stall.outcomes.crashed }}, you take the resulting damage, and your drop in this stall
          becomes zero.
        actions: [stall, plunge, recover]
        when: result.outcome == crashed
        then: {hp: hp - (result.damage otherwise 0), fallen: 0}
      disengages:
        summary: >-
          If the result is that you disengage, apply *{{ Scenes.fight.actions.disengage }}* against each enemy.
        when: result.disengaged == true
        do: disengage
        at: enemies
      passes_by:
        label: Interception
        summary: >-
          If you have no moves left and are neither grounded nor hovering, each enemy may take *{{ Intercept }}*.
        actions: [dogfight, change_altitude, fly_on, end_turn]
        when: moves == 0 and actor.motion not in [grounded, hovering]
        offer: [intercept]
        to: enemies

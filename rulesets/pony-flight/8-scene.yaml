# A whole fight, action by action, along one line and above it.

enums:
  bearing: [east, west]

constants:
  move_step: {value: 5, type: feet, min: 1, label: Step of distance in a scene}
  melee_reach: {value: 5, type: feet, named_only: true}
  weights: {value: [10, 25, 50, 100], type: list of pounds, label: Weights to lift or drop in a scene}
  aimed_manoeuvres:
    type: list of flight_manoeuvre
    label: Manoeuvres aimed at one foe
    value:
      [aerial_charge, dive_bomb, dust_in_the_eyes, stay_on_target, stomp, aerial_ace, falcon_punch, featherdance, seismic_toss]

rules:
  point_reached:
    named_only: true
    summary: Where a move along the line of the fight ends.
    inputs: {start: feet_either_way, way: {type: bearing, label: Direction}, across: {type: feet, label: Distance across}}
    unit: ft
    formula: if way == east then start + across else start - across
    examples:
      westward: {given: {start: 10, way: west, across: 30}, expect: -20}

  gap:
    label: Distance to the target
    named_only: true
    summary: The straight line between two ponies, rounded down.
    inputs: {across: {type: feet_either_way, label: Distance across}, rise: {type: feet_either_way, label: Difference in altitude}}
    unit: ft
    formula: floor(sqrt(across * across + rise * rise))
    examples:
      slant: {given: {across: -30, rise: 40}, expect: 50}

  ground_covered:
    named_only: true
    summary: How far across a manoeuvre's move can take you. A dive goes straight down.
    inputs: {manoeuvre: flight_manoeuvre, move: feet}
    unit: ft
    formula: if manoeuvre in [dive, buccaneer_blaze] then 0 else if manoeuvre == steep_climb then floor(move / 2) else move
    examples:
      steep: {given: {manoeuvre: steep_climb, move: 30}, expect: 15}

  within_reach:
    named_only: true
    summary: >-
      {{ flight_manoeuvre.stay_on_target }} reaches any foe, and {{ flight_manoeuvre.dive_bomb }} one that is below you
      and no more than {{ melee_reach }} to either side. By the {{ gap }}, {{ flight_manoeuvre.aerial_charge }} reaches
      as far as its move, {{ flight_manoeuvre.aerial_ace }} your {{ flight_speed }}, {{ flight_manoeuvre.featherdance }}
      half that speed, {{ flight_manoeuvre.dust_in_the_eyes }} {{ dust_reach }} and any other manoeuvre
      {{ melee_reach }}.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: pounds
      across: {type: feet_either_way, label: Distance across}
      rise: {type: feet_either_way, label: Foe's height above you}
    steps:
      distance: {formula: "gap(across, rise)", unit: ft}
      speed: {formula: "flight_speed(pony, load)", unit: ft}
    formula: >-
      if manoeuvre == stay_on_target then true
      else if manoeuvre == dive_bomb then rise < 0 and abs(across) <= melee_reach
      else if manoeuvre == aerial_charge then distance <= manoeuvre_move(pony, manoeuvre, load)
      else if manoeuvre == aerial_ace then distance <= speed
      else if manoeuvre == featherdance then distance <= speed / 2
      else if manoeuvre == dust_in_the_eyes then distance <= dust_reach
      else distance <= melee_reach
    examples:
      a_charge: {given: {pony: courier, manoeuvre: aerial_charge, load: 0, across: 90, rise: 0}, expect: true}
      a_stomp: {given: {pony: courier, manoeuvre: stomp, load: 0, across: 10, rise: 0}, expect: false}

scenes:
  air_combat:
    text: >-
      A dodge is kept until an attack meets it. A pony in the air that has not moved by the end of its turn must Hover.
    ruling: >-
      The fight lies along one line and above it, so that every distance follows from where ponies are. A manoeuvre
      longer than a round takes effect at once, and the rest is owed from your next turn. You may try one manoeuvre a
      turn that costs no action. Initiative, wounds and hit locations belong to the base game: the order by Agility,
      health, the weapons' damage, and when a wing is crippled are our stand-ins. Dust in the eyes
      spoils aim, and a Seismic Toss lifts the foe by your flight speed. What a manoeuvre does to clouds or AP, and who
      touches a contrail, is for the GM.

    world:
      weather: {type: weather, default: overcast}
    figures:
      pony:
        tracks:
          position: {type: feet_either_way, default: 0}
          altitude: {type: feet, default: 0}
          load: {type: pounds, default: 0}
          health: {type: integer, min: 0, default: 20}
          gun: {type: optional shot, default: pistol, text: "Its distance and cover come from the scene."}
          gun_damage: {type: dice, default: 2d6}
          hooves: {type: shot, default: hoof_to_hoof}
          hoof_damage: {type: dice, default: 2d6}
          cover: {type: percent, max: 100, default: 0}
          injury: {type: integer, min: 0, default: 0, label: Penalty for injuries}
          crippled: {type: boolean, default: false, label: Has a crippled wing}
          inverted: {type: boolean, default: false, label: Upside down}
          dodged: {type: optional difficulty, label: Dodge in hand}
          defence: {type: optional flight_manoeuvre, label: Defence in effect}
          reroll_banked: {type: boolean, default: false, label: Has a Zig-Zag reroll}
          pressed: {type: boolean, default: false, label: Tailed by a foe, text: "A foe's {{ flight_manoeuvre.stay_on_target }} sets this."}
          aim_harder: {type: steps, default: 0, label: Aim penalty}
          aim_turns: {type: rounds, default: 0, label: Rounds of spoiled aim}
          dust_turns: {type: rounds, default: 0, label: Rounds of dust in the eyes}
          flash_turns: {type: rounds, default: 0, label: Rounds with an extra action}
          owed: {type: actions, default: 0, label: Actions owed}
          actions_left:
            summary: >-
              You have {{ actions_a_round }}, less any that you owe, and one more while a Fantastic Filly Flash
              lasts.
            type: actions
            default: max(actions_a_round + (if flash_turns > 0 then 1 else 0) - owed, 0)
            resets: turn
          moved: {type: boolean, default: false, resets: turn, label: Counts as having moved, summary: ""}
          tried_free: {type: boolean, default: false, resets: turn, label: Free manoeuvre tried, summary: ""}
        out: health == 0
    order: actor.agility
    turn_start: [catch_up, forced_landing, crippled_wing]
    turn_end: [clear_aim]

    given:
      pony: actor
      load: load
      altitude: altitude
      weather: weather
      inverted: inverted
      defence: defence
      reroll_banked: reroll_banked
    requires:
      has_time:
        when: actions_left > 0
        else: You have no action left.
        actions: [perform, assail, wait]
      in_the_air:
        summary: You are in the air.
        when: altitude > 0
        else: You are on the ground.
        actions: [assail, aerial_dodge, hover, fall]
      one_free:
        summary: You may try only one free manoeuvre a turn.
        when: manoeuvre_list(manoeuvre).actions > 0 or not tried_free
        else: You have tried a free manoeuvre this turn.
        actions: &manoeuvres [perform, assail]
      within_hoof:
        when: gap(target.position - position, target.altitude - altitude) <= melee_reach
        else: Melee reaches only {{ melee_reach }}.
        actions: [strike, drop_weight]

    actions:
      fly:
        spends: &one {actions_left: 1}
        choose:
          across: {from: "[n for n in 0..flight_speed(actor, load) if mod(n, move_step) == 0]", label: Distance across}
          rise:
            from: "[n for n in -min(flight_speed(actor, load), altitude)..flight_speed(actor, load) if mod(n, move_step) == 0 or n == -altitude]"
            summary: >-
              up or down by a multiple of {{ move_step }}, or all the way down to the ground; at most your
              {{ flight_speed }}, and never below ground
          way: &way # asked only where it matters
            label: Direction
            from: if across > 0 then [bearing.east, bearing.west] else [bearing.east]
            summary: east or west, if you go any distance across
        given:
          blocked: >-
            any(other.position == point_reached(position, way, across) and other.altitude == altitude + rise
            for other in enemies + allies)
        given_text: >-
          Resolve *{{ Rules.fly }}*, counting the path as blocked if another pony is at the very spot where you would
          end.
        then:
          position: if result.outcome == faltered then position else point_reached(position, way, across)
          moved: true
        then_text: >-
          Unless the result is *{{ Rules.fly.outcomes.faltered }}*, go the chosen distance across in the chosen
          direction. Either way, you count as having moved.
        tells_of: [point_reached]
      walk:
        when: altitude == 0
        when_text: You are on the ground.
        else: You are in the air.
        spends: *one
        choose:
          way: {from: bearing, label: Direction}
          across: {from: "[n for n in 1..ground_speed(actor, load) if mod(n, move_step) == 0]", unit: ft, label: Distance across}
        then: {position: "point_reached(position, way, across)"}
        then_text: Go the chosen distance in the chosen direction.
        tells_of: [point_reached]
      shoot:
        rule: attack
        when: gun != none
        else: You have no gun.
        spends: *one
        given: &shooting
          <<: &aiming
            shot.distance: gap(target.position - position, target.altitude - altitude)
            shot.cover: target.cover
            shot.injury: injury - (if dust_turns > 0 then dust_penalty else 0)
            dodged: target.dodged
            defence: target.defence
            harder: aim_harder
          shot: gun
      strike:
        rule: attack
        spends: *one
        given: &striking {<<: *aiming, shot: hooves}
      dodge:
        summary: Your roll is kept against the next attack on you.
        spends: *one
        choose:
          on_the_wing: {from: any, default: "altitude > 0 and not grounded(actor, load)"}
        given: {dodged: dodged, pressed: pressed}
      aerial_dodge:
        choose:
          manoeuvre: "[each for each in flight_manoeuvre if manoeuvre_list(each).kind in [dodge, block]]"
          way:
            label: Direction
            from: if manoeuvre_move(actor, manoeuvre, load) > 0 then [bearing.east, bearing.west] else [bearing.east]
            summary: east or west, if the manoeuvre has a move
        spends: {actions_left: manoeuvre_list(manoeuvre).actions}
        after:
          travels:
            summary: If the manoeuvre moves you, go that far in the chosen direction, and you count as having moved.
            tells_of: [point_reached]
            when: (result.moved otherwise 0) > 0
            then: {position: "point_reached(position, way, result.moved otherwise 0)", moved: true}
      perform:
        summary: Any manoeuvre but a Hover, an Aerial Dodge or one that is aimed at a foe. You may stop short of its whole move.
        leaves_out: [rules.perform, actions_a_round, barnstorming_shots, storm_reach, flash_rounds, thunder_reach, spout_reach, move_step]
        choose:
          manoeuvre:
            from: >-
              [each for each in flight_manoeuvre
              if each != hover and each not in aimed_manoeuvres and manoeuvre_list(each).kind not in [passive, dodge, block]]
            summary: >-
              any but {{ flight_manoeuvre.hover }}, a passive one, an Aerial Dodge or Block, or one that is aimed at a
              foe ({{ aimed_manoeuvres }})
          across:
            label: Distance across
            from: >-
              [n for n in 0..ground_covered(manoeuvre, manoeuvre_move(actor, manoeuvre, load))
              if mod(n, move_step) == 0 or n == ground_covered(manoeuvre, manoeuvre_move(actor, manoeuvre, load))]
            default: ground_covered(manoeuvre, manoeuvre_move(actor, manoeuvre, load))
            summary: >-
              all the {{ ground_covered }} by your {{ manoeuvre_move }} (the default), any shorter multiple of
              {{ move_step }}, or none
            unit: ft
          way: *way
        spends: &listed {actions_left: "min(manoeuvre_list(manoeuvre).actions, actions_a_round)"}
        after:
          travels:
            summary: >-
              If the manoeuvre moves you, go the chosen distance across in the chosen direction, but no farther than it
              moves you. You then count as having moved.
            tells_of: [point_reached]
            when: (result.moved otherwise 0) > 0
            then: {position: "point_reached(position, way, min(across, result.moved otherwise 0))", moved: true}
          flashes:
            summary: >-
              On {{ Rules.perform.outcomes.performed }}, if the manoeuvre is
              {{ flight_manoeuvre.fantastic_filly_flash }}, roll {{ flash_rounds }} and note the result as your rounds
              with an extra action.
            when: result.outcome == performed and manoeuvre == fantastic_filly_flash
            then: {flash_turns: roll(flash_rounds)}
          storms_by:
            summary: >-
              On {{ Rules.perform.outcomes.performed }}, if the manoeuvre is {{ flight_manoeuvre.barnstorming }}, you
              may take a *{{ Scenes.air_combat.actions.passing_shot }}* at any one enemy. That shot is the first of up to
              {{ max(barnstorming_shots, 1) }}.
            tells_of: [scenes.air_combat.actions.passing_shot.after.fires_again]
            when: result.outcome == performed and manoeuvre == barnstorming
            offer: [passing_shot]
            at: enemies
            given: {shots: barnstorming_shots}
          spreads:
            summary: >-
              On Performed, apply *{{ Scenes.air_combat.actions.affect }}* against each enemy that the manoeuvre reaches.
              Parade rain reaches all below you, a dust storm {{ storm_reach }}, a toraindo {{ spout_reach }} and a
              thundering contrail {{ thunder_reach }}. No other manoeuvre spreads.
            when: result.outcome == performed and manoeuvre in [parade_rain, dust_storm, thundering_contrail, toraindo]
            do: affect
            at: >-
              [foe for foe in enemies if if manoeuvre == parade_rain then foe.altitude < altitude
              else gap(foe.position - position, foe.altitude - altitude)
              <= (if manoeuvre == dust_storm then storm_reach else if manoeuvre == toraindo then spout_reach else thunder_reach)]
            given: {manoeuvre: manoeuvre}
      assail:
        label: Aim a manoeuvre at a foe
        rule: perform
        choose: {manoeuvre: aimed_manoeuvres}
        requires:
          near:
            summary: The target is {{ within_reach }} of the manoeuvre.
            when: within_reach(actor, manoeuvre, load, target.position - position, target.altitude - altitude)
            else: The foe is out of that manoeuvre's reach.
          flier:
            summary: For {{ flight_manoeuvre.aerial_ace }}, the target must be in the air.
            when: manoeuvre != aerial_ace or target.altitude > 0
            else: Aerial Ace is for a foe in the air.
        spends: *listed
        given: {outweighed: "max(target.load - load, 0)"}
        given_text: Resolve *{{ Rules.perform }}*. The foe's extra weight is whatever load it carries beyond your own.
        after:
          strikes:
            when: result.outcome == performed and manoeuvre in [aerial_charge, dive_bomb, stomp, falcon_punch]
            do: follow_through
            given: {manoeuvre: manoeuvre}
          cannot_miss:
            summary: >-
              On {{ Rules.perform.outcomes.performed }}, if the manoeuvre is {{ flight_manoeuvre.aerial_ace }}, you end
              level with the target and {{ melee_reach }} from it: to its east if you were east of it, and otherwise to
              its west. You count as having moved. Roll your hoof damage and take it off the target's health, which
              cannot fall below 0.
            when: result.outcome == performed and manoeuvre == aerial_ace
            then:
              <<: &beside
                position: if position > target.position then target.position + melee_reach else target.position - melee_reach
                altitude: target.altitude
                moved: true
              target.health: max(target.health - roll(hoof_damage), 0)
          affects:
            when: result.outcome == performed and manoeuvre in [stay_on_target, dust_in_the_eyes, featherdance, seismic_toss]
            do: affect
            given: {manoeuvre: manoeuvre}
      hover:
        summary: On a failure you may spend an action flying, and otherwise you drop.
        rule: perform
        when: not moved
        else: You have moved this turn.
        leaves_out: [any_level_may_be_tried]
        given: {manoeuvre: hover, altitude: altitude + 0}
        given_text: >-
          Resolve *{{ Rules.perform }}* for {{ flight_manoeuvre.hover }}, but ignore any change that it makes to your
          altitude.
        then: {moved: true}
        after:
          slips:
            summary: >-
              On {{ Rules.perform.outcomes.slipped }}, you may *{{ Scenes.air_combat.actions.fly }}* at once. If you do
              not, apply *{{ Scenes.air_combat.actions.sink }}*.
            when: result.outcome == slipped
            offer: [fly]
            else: sink
      right_yourself:
        when: inverted
        else: You are the right way up.
        spends: *one
        then: {inverted: false}
      change_load:
        label: Pick up or shed a weight
        spends: *one
        choose: {change: "[-weight for weight in weights] + weights"}
      drop_weight:
        label: Drop a weight on a foe
        summary: Make a melee attack from above. On a hit the foe is carrying the weight.
        rule: attack
        when: altitude > target.altitude
        when_text: You are higher than the target.
        else: You must be above the foe.
        choose: {weight: {from: weights, unit: lb}}
        spends: {actions_left: 1, load: weight}
        given: *striking
        after:
          burdens:
            summary: >-
              On {{ Rules.attack.outcomes.critical_hit }} or {{ Rules.attack.outcomes.hit }}, apply
              *{{ Scenes.air_combat.actions.take_weight }}* for the target, with the weight that you dropped.
            when: result.outcome in [hit, critical_hit]
            do: take_weight
            to: target
            given: {change: weight}
      fall:
        label: Let yourself fall
        spends: *one
        given: {controlled: true}
        given_text: Resolve a controlled *{{ Rules.fall }}*.
      wait:
        summary: Give up the actions that you have left.
        then: {actions_left: 0}
        then_text: ""

      passing_shot:
        rule: attack
        offered: true
        when: gun != none
        inputs: {shots: integer}
        given: *shooting
        after:
          fires_again:
            summary: >-
              If you have a shot left after this one, you may take another
              *{{ Scenes.air_combat.actions.passing_shot }}* at any one enemy.
            when: shots > 1
            offer: [passing_shot]
            at: enemies
            given: {shots: shots - 1}
      follow_through:
        summary: The melee attack that a manoeuvre leads to.
        rule: attack
        offered: true
        inputs: {manoeuvre: flight_manoeuvre}
        given:
          <<: *striking
          shot.distance: melee_reach
          harder: aim_harder + (if manoeuvre == falcon_punch and target.dodged != none then punch_steps else 0)
        after:
          closes:
            summary: >-
              If the manoeuvre is {{ flight_manoeuvre.aerial_charge }} or {{ flight_manoeuvre.dive_bomb }}, you end
              level with the target and {{ melee_reach }} from it: to its east if you were east of it, and otherwise to
              its west. You count as having moved.
            when: manoeuvre in [aerial_charge, dive_bomb]
            then: *beside
      land_blow:
        label: Land the blow
        rule: manoeuvre_effect
        offered: true
        given: {altitude: altitude + 0, height: "max(altitude - target.altitude, 0)"}
        given_text: >-
          Resolve *{{ Rules.manoeuvre_effect }}*, but ignore any change that it makes to your altitude. The height is
          how far you are above the target, if at all.
        then: {target.health: "max(target.health - (result.damage otherwise base_damage), 0)"}
        then_text: >-
          Take the effect's damage, or the base damage if it gives none, off the target's health, which cannot fall
          below 0.
      affect:
        label: Take effect on a foe
        rule: manoeuvre_effect
        offered: true
        given: {pressed: target.pressed, height: "target.altitude + flight_speed(actor, load)"}
        given_text: >-
          Resolve *{{ Rules.manoeuvre_effect }}*, with the target's altitude plus your {{ flight_speed }} as the
          height. The target's “{{ Scenes.air_combat.figures.pony.tracks.pressed }}” records whether its dodge is
          rolled twice.
        after:
          spoils_aim:
            summary: >-
              If the effect has an aim penalty, the target suffers it for the effect's duration, or for a single round
              if no duration is given. If its aim is already spoiled, keep the greater penalty and the longer time.
            when: result.aim_harder != none
            then:
              target.aim_harder: max(target.aim_harder, result.aim_harder)
              target.aim_turns: max(target.aim_turns, result.rounds otherwise 1)
          blinds:
            summary: >-
              If the effect has a sight modifier, the target has dust in the eyes for the effect's duration,
              counted afresh.
            when: result.sight_modifier != none
            then: {target.dust_turns: result.rounds otherwise 0}
          slams:
            summary: >-
              If the manoeuvre is {{ flight_manoeuvre.seismic_toss }}, the target ends on the ground, the right way up.
            when: manoeuvre == seismic_toss
            then: {target.altitude: 0, target.inverted: false}
          hurts:
            summary: Any damage from the effect comes off the target's health, which cannot fall below 0.
            when: result.damage != none
            then: {target.health: "max(target.health - result.damage, 0)"}
      take_weight: {label: Take the weight, rule: change_load, offered: true}
      sink:
        offered: true
        then: {altitude: "max(altitude - hover_drop, 0)"}
        then_text: You drop {{ hover_drop }}, or to the ground if that is nearer.
      forced_landing: {offered: true, summary: "If you are aloft and overloaded, make a {{ rules.forced_landing }}."}
      crippled_wing: {offered: true, when: crippled, summary: "If you are aloft with a {{ rules.crippled_wing }}, roll for it."}
      catch_up:
        summary: Count a round off any actions owed, and off any extra action.
        label: Count off a round
        when: owed > 0 or flash_turns > 0
        when_text: You owe actions, or have rounds with an extra action left.
        then: {owed: "max(owed - actions_a_round, 0)", flash_turns: "max(flash_turns - 1, 0)"}
        then_text: >-
          Take {{ actions_a_round }} off what you owe, and one off your rounds with an extra action. Neither falls
          below 0.
      clear_aim:
        label: Recover your aim
        summary: As your turn ends, count a round off any spoiled aim or dust in the eyes.
        when: aim_turns > 0 or dust_turns > 0
        when_text: You have rounds of spoiled aim, or of dust in the eyes, still to run.
        then:
          aim_turns: max(aim_turns - 1, 0)
          aim_harder: if aim_turns > 1 then aim_harder else 0
          dust_turns: max(dust_turns - 1, 0)
        then_text: >-
          Take one off your rounds of spoiled aim and one off your rounds of dust in the eyes, to a minimum of 0. If
          no round of spoiled aim is left, clear your aim penalty.

    after:
      overruns:
        summary: >-
          If the manoeuvre is listed at no actions, mark “{{ Scenes.air_combat.figures.pony.tracks.tried_free }}”. Any
          actions that it spent beyond the cost that you paid come off your actions left, and you owe the rest.
        actions: *manoeuvres
        then:
          tried_free: tried_free or manoeuvre_list(manoeuvre).actions == 0
          actions_left: max(actions_left - max((result.actions otherwise 0) - min(manoeuvre_list(manoeuvre).actions, actions_a_round), 0), 0)
          owed: max((result.actions otherwise 0) - min(manoeuvre_list(manoeuvre).actions, actions_a_round) - actions_left, 0)
      shot_wounds:
        summary: >-
          On {{ Rules.attack.outcomes.critical_hit }} or {{ Rules.attack.outcomes.hit }}, roll your gun damage and
          take it off the target's health, which cannot fall below 0.
        actions: [shoot, passing_shot]
        when: result.outcome in [hit, critical_hit]
        then: {target.health: "max(target.health - roll(gun_damage), 0)"}
      hoof_wounds:
        summary: >-
          On {{ Rules.attack.outcomes.critical_hit }} or {{ Rules.attack.outcomes.hit }}, roll your hoof damage and
          take it off the target's health, which cannot fall below 0.
        actions: [strike]
        when: result.outcome in [hit, critical_hit]
        then: {target.health: "max(target.health - roll(hoof_damage), 0)"}
      manoeuvre_wounds:
        summary: >-
          On {{ Rules.attack.outcomes.critical_hit }} or {{ Rules.attack.outcomes.hit }}, roll your hoof damage and
          apply *{{ Scenes.air_combat.actions.land_blow }}*, with that roll as the base damage.
        actions: [follow_through]
        when: result.outcome in [hit, critical_hit]
        do: land_blow
        given: {manoeuvre: manoeuvre, base_damage: roll(hoof_damage)}
      cripples: {when: result.outcome == critical_hit, except: [drop_weight], then: {target.crippled: true}}
      overloaded: {when: result.outcome == must_land, do: forced_landing}
      hits_the_ground:
        summary: Any damage comes off your health, which cannot fall below 0.
        actions: [fall, forced_landing, crippled_wing]
        then: {health: "max(health - (result.damage otherwise 0), 0)"}

    tactics:
      gunner:
        text: Fly to within one range increment, and shoot.
        passing_shot: &weakest {prefer: -target.health}
        fly: &closes
          when: >-
            (altitude > 0 or not crippled) and min(gap(foe.position - position, foe.altitude - altitude) for foe in enemies)
            > (gun otherwise hooves).increment
          choose:
            way: "[east, west]"
            across: "[n for n in 0..flight_speed(actor, load) if mod(n, move_step) == 0]"
            rise: "[0, -move_step, move_step]"
          prefer: -min(gap(foe.position - point_reached(position, way, across), foe.altitude - altitude - rise) for foe in enemies)
        shoot: *weakest
        strike: *weakest
        walk: &walks
          choose: {way: "[east, west]"}
          prefer: -min(abs(foe.position - point_reached(position, way, across)) for foe in enemies)
        wait: {}
        hover: {}
      wary:
        text: Keep a dodge in hand, and shoot with what is left.
        passing_shot: *weakest
        dodge: {when: dodged == none and actions_left > 1}
        shoot: *weakest
        strike: *weakest
        fly: *closes
        walk: *walks
        wait: {}
        hover: {}

    setups:
      duel:
        text: A courier and an ace trade shots in the air.
        figures:
          ace: {is: ace, tactic: wary}
          courier: {is: courier, tactic: gunner}
        values: {ace.altitude: 30, ace.position: 60, courier.altitude: 30}
      laden:
        text: A courier with a heavy load meets a hauler on the ground, in the rain.
        figures:
          courier: {is: courier, tactic: gunner}
          hauler: {is: hauler, tactic: wary}
        values: {weather: drizzle, courier.altitude: 30, courier.load: 140, hauler.position: 40, hauler.load: 170}
      two_on_one:
        text: A courier and a hauler take on an ace.
        figures:
          ace: {is: ace, tactic: wary}
          courier: {is: courier, side: post, tactic: gunner}
          hauler: {is: hauler, side: post, tactic: gunner}
        values: {ace.altitude: 20, ace.position: 30, ace.health: 30, courier.altitude: 20, courier.health: 12, hauler.health: 12}

    examples:
      two_actions: # 60 ft is one step of range, so 80 × 3/4
        setup: duel
        play:
          - {do: shoot, dice: [60, 3, 4], expect: {courier.health: 13, ace.actions_left: 1}}
          - {do: shoot, dice: [61], expect: {outcome: miss}}
          - {do: shoot, closed: yes}
          - {do: hover, dice: [95]}
        expect: {ace.altitude: 30, acting: courier}
      a_dodge_is_kept_for_one_attack: # 145 / 2 reaches Very hard, and range makes it 80 / 4
        setup: duel
        play:
          - {do: dodge, dice: [72], expect: {ace.dodged: very_hard, courier.dodged: none}}
          - {do: fly, choose: {across: 5, way: west}}
          - {do: shoot, dice: [21], expect: {outcome: miss, ace.dodged: none}}
          - {do: shoot, dice: [21, 1, 1]}
        expect: {ace.health: 18}
      a_juke_is_the_targets:
        setup: duel
        play:
          - {do: aerial_dodge, choose: {manoeuvre: juke}, dice: [95]}
          - {do: shoot, dice: [61], expect: {ace.defence: juke}}
          - {do: hover, dice: [50]}
          - {do: shoot, dice: [60, 41], expect: {outcome: miss}}
        expect: {ace.defence: none}
      a_failed_hover:
        setup: laden
        play:
          - {do: hover, dice: [26], expect: {outcome: slipped, courier.altitude: 30}} # 70 - 40 - 5
          - decline
        expect: {courier.altitude: 20, courier.actions_left: 2}
      overloaded: # 165 lb is over 150, and the landing is at 70 - 65
        setup: laden
        play:
          - {do: change_load, choose: {change: 25}, dice: [6, 4, 5, 6]}
          - {do: fly, choose: {rise: 5}, closed: yes}
        expect: {courier.altitude: 0, courier.health: 5, hauler.load: 170}
      a_weight_from_above:
        setup: duel
        values: {ace.position: 0, ace.altitude: 35, ace.load: 100, courier.load: 60}
        play:
          - {do: drop_weight, choose: {weight: 100}, dice: [60, 10]} # the courier lands on 70 - 60
        expect: {ace.load: 0, ace.altitude: 35, courier.load: 160, courier.altitude: 0, courier.health: 20}
      a_crippled_wing: # the courier stays up on 70 / 4
        setup: duel
        play:
          - {do: shoot, dice: [5, 1, 1]}
          - {do: fly, choose: {across: 5, way: east}, dice: [18, 2, 3, 4]}
        expect: {courier.altitude: 0, courier.health: 9, acting: courier}
      a_long_manoeuvre: # Very hard and unpractised is past the ladder; 5 × 3 damage
        setup: duel
        values: {ace.position: 5}
        play:
          - {do: assail, choose: {manoeuvre: falcon_punch}, dice: [5, 60, 1, 2], expect: {courier.health: 5, ace.owed: 1}}
          - {do: hover, dice: [50]}
          - wait
          - {do: hover, dice: [50]}
        expect: {ace.actions_left: 1, ace.owed: 0, round: 2}
      spoiled_aim_clears: # 80 / 2 for one turn
        setup: duel
        values: {ace.position: 20}
        play:
          - {do: assail, choose: {manoeuvre: featherdance}, dice: [36]}
          - {do: fly, choose: {across: 5, way: east}}
          - {do: shoot, dice: [41], expect: {outcome: miss}}
          - {do: fly, choose: {across: 5, way: east}}
        expect: {courier.aim_harder: 0}
      a_dive_bomb: # 145 / 10, and then 2 + 10 damage
        setup: duel
        values: {ace.position: 0, ace.altitude: 40}
        play:
          - {do: assail, choose: {manoeuvre: dive_bomb}, dice: [14, 60, 1, 1]}
        expect: {courier.health: 8, ace.altitude: 30, ace.position: -5}

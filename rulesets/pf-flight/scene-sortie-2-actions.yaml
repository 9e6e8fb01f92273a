# What a figure can do in a sortie, and what happens to it.

scenes:
  sortie:
    actions:
      # A flyer's movement
      go_with_the_flow:
        by: flyer
        when: actions == 2 and not drifted
        else: Drift once, before you act.
        then: {drifted: true, upwind: upwind - (result.drift otherwise 0)}
      move_in_wind:
        label: Beat the wind
        by: flyer
        when: is_checked(actor, mph) and headway == none
        else: It is tried once a turn, and only if the wind checks you.
        then: {headway: result.outcome == moves}
      start_move:
        by: flyer
        spends: {actions: 1}
        given: {second_move: true} # `settle` takes away the freedom to climb.
        then: {moving: true, movement: actor.speed + spurred, dived: 0, pace: if flown > 0 then double else single}
      advance:
        by: flyer
        when: altitude > 0
        else: Take off first.
        choose: {distance: {from: "[n * 5 for n in 1..floor(movement / 5)]", label: Distance forward, unit: ft}}
        spends: {movement: distance * (if squeezing then squeeze_cost else 1)}
        then:
          upwind: upwind + gain_ahead(heading, distance)
          across: across + gain_aside(heading, distance)
          flown: flown + distance
          hovered: false
      turn:
        by: flyer
        choose: {angle: {from: "[45, -45, 90, -90, 135, -135, 180]", label: Turn to the right, unit: °}}
        given: {angle: abs(angle)}
        spends: {movement: turns(abs(angle)).cost + (if turns_made > 0 then extra_turn_cost else 0)}
        then: {heading: "if result.outcome == turned then heading_after(heading, angle) else heading"}
      climb:
        by: flyer
        choose:
          rise: "[n * 10 for n in 1..floor(movement / 10)]"
          forward: {from: "[n * 10 for n in 0..floor(movement / 10)]", label: Distance forward}
        given: {extra_movement: spurred}
        spends: {movement: (rise + forward) * (if squeezing then squeeze_cost else 1)}
        then:
          upwind: upwind + gain_ahead(heading, forward)
          across: across + gain_aside(heading, forward)
          flown: flown + forward + (if result.outcome == climbs then rise else 0)
      dive:
        by: flyer
        choose: {descent: "[n * 10 for n in 1..floor(altitude / 10)]"}
        when: dived == 0 or dived + descent <= actor.speed
        else: A fast dive is the only dive of its move.
        then: {dived: dived + descent, flown: flown + (if result.outcome == dives then descent else 0)}
        ends_turn: result.outcome == plummets
      run:
        by: flyer
        when: rest == 0
        else: You are winded, and must rest.
        spends: {actions: 2}
        given: {extra_movement: spurred, rounds_run: rounds_run, light_load: light_load}
        then:
          upwind: upwind + gain_ahead(heading, result.distance otherwise 0)
          across: across + gain_aside(heading, result.distance otherwise 0)
          pace: if result.outcome == runs then running else single
          rest: result.rest otherwise 0
          actions: if result.outcome == runs then 0 else 2
        ends_turn: result.outcome == runs
      squeeze:
        label: Enter or leave a gap
        by: flyer
        when: moving
        else: Start a move first.
        choose: {gap: "[5, 10, 15, 20, 30, 40, 60]"}
      collide:
        by: flyer
        when: moving and altitude > 0
        else: It happens during a move in the air.
        choose: {obstacle: any}
        then: {moving: false, movement: 0}
      stay_aloft:
        by: flyer
        when: flown < least_flight(actor) and not must_move
        else: It is checked once a turn, and only if you have not flown far enough.
        given:
          distance: flown
          way_out: >-
            flown + movement + actions * actor.speed >= least_flight(actor)
            or altitude <= actions * actor.speed + (if moving then actor.speed - dived else 0)
        then: {must_move: result.outcome == failed}
        ends_turn: result.outcome != failed
      end_turn:
        label: End your turn
        by: flyer
        when: flown >= least_flight(actor) or altitude == 0 or plummeting or must_move
        else: You have not flown far enough. Move on, land, or check to stay aloft.
        then: {plummeting: plummeting or (flown < least_flight(actor) and altitude > 0)}
        ends_turn: true

      # A flyer's attacks
      strike:
        rule: attack_roll
        by: flyer
        when: not plummeting and (passenger == none or passenger.out or ordered)
        else: A flyer cannot strike as it plummets, nor a mount without an order.
        spends: &standard {actions: 1, standard: 1}
        given:
          attack: attack + (if squeezing then squeeze_penalty else 0) + (if charging then charge_attack else 0)
          <<: &blow
            weapon: weapon
            armour_class: >-
              target.armour_class + (if target.covered then cover_bonus else 0)
              + (if target.squeezing then squeeze_penalty else 0) + (if target.charging then charge_ac else 0)
      charge:
        by: flyer
        when: actions == 2 and altitude > 0 and (passenger == none or passenger.out or ordered)
        else: It takes a whole round in the air, and a mount needs an order.
        requires:
          in_line:
            summary: >-
              You are heading for the target (see *{{ Course_to }}*), and it is more than {{ reach }} away. It is
              level with you, or below you by no more than twice your fly speed. Ignoring height, it is no
              farther off than twice the sum of your fly speed and your spur bonus.
            when: >-
              course_to(target.upwind - upwind, target.across - across) == heading and target.altitude <= altitude
              and apart(target.upwind - upwind, target.across - across, target.altitude - altitude) > reach
              and apart(target.upwind - upwind, target.across - across) <= 2 * (actor.speed + spurred)
              and altitude - target.altitude <= 2 * actor.speed
            else: The target must lie ahead and no higher, out of reach and within a double move.
        spends: {actions: 1} # The strike takes the other.
        then:
          flown: ceil(apart(target.upwind - upwind, target.across - across, target.altitude - altitude))
          upwind: target.upwind
          across: target.across
          altitude: target.altitude
          charging: true
          hovered: false
          pace: double
        after:
          braces: {when: passenger != none, then: {passenger.charging: true}}
          lances: {when: passenger != none, offer: [strike_from_saddle], to: passenger, at: target}
          strikes: {do: strike}
          spent: {then: {actions: 0, standard: 0}, summary: You lose any actions that you have left.}
      shoot:
        by: flyer
        <<: &shot
          when: ranged
          else: It has no ranged weapon.
          at: enemy
          spends: *standard
          after:
            looses:
              summary: >-
                If the shot is possible, make a *{{ Scenes.sortie.actions.loose }}* with your attack bonus plus the
                shot's modifier.
              tells_of: [rules.shoot.outcomes.allowed]
              when: result.attack != none
              do: loose
              given: {attack: attack + result.attack}
      cast_spell:
        by: flyer
        given: {motion: steady, concentration: concentration, spell_level: spell_level}
        <<: &spell
          when: spell != none
          else: It has no spell.
          spends: *standard
          after:
            harms:
              summary: >-
                If your damaging spell is cast, roll its dice. The target takes that damage, never less than 0, as
                under *{{ Scenes.sortie.actions.suffer }}*.
              when: result.outcome == cast and spell != none
              do: suffer
              to: target
              given: {damage: "max(0, roll(spell))"}

      # Falls and rescues
      stop_plummet:
        by: flyer
        spends: {actions: 2}
        ends_turn: true
      break_fall:
        label: Drop to the ground
        by: flyer
        when: altitude > 0 and altitude <= free_fall(actor.size, actor.high_drag)
        else: The ground must be within a round's free fall.
        then: {hit_points: hit_points - (result.fall_damage otherwise 0), hovered: false}
        after:
          unseats:
            summary: If you are now out, any rider of yours is down.
            when: actor.out and passenger != none
            then: {passenger.down: true}
        ends_turn: true
      aid_faller:
        by: flyer
        at: [ally, flyer]
        when: not plummeting
        else: Stop your own plummet first.
        spends: {standard: 1}
        given:
          <<: &faller {size: target.size, plummeting: target.plummeting}
          flyer: target
          aid: target.aid
          skill: actor.fly
          movement: max(2 * actor.speed, free_fall(actor.size, actor.high_drag and drag_limits_dives))
        then: {actions: 0}
      catch_by_hand:
        text: Get into reach with your own moves. The catch takes the rest of your round.
        by: flyer
        at: any
        spends: {standard: 1}
        given:
          <<: &grab {size: target.size, plummeting: target.plummeting, fallen: target.fallen, aid: target.aid}
          catcher: catcher(skill = actor.fly, size = actor.size, speed = actor.speed, free_hands = free_hands, winged = actor.winged)
          catcher.plummeting: plummeting
        then: {actions: 0}
        after: &saves
          carries_clear:
            summary: If you catch a rider, that rider is carried clear.
            when: result.outcome == caught and target.kind == rider
            then: {target.down: true}

      # A rider's turn
      mounted_round:
        label: Guide and command the mount
        by: rider
        when: not guided
        else: The mount has had its orders.
        choose: {order_attack: any}
        spends: {actions: if order_attack then 1 else 0}
        given: {injured: mount != none and mount.injured, hands_free: hands_free}
        then: {guided: true, standard: if result.outcome == mount_only then 0 else standard}
        after:
          obeys:
            summary: >-
              If you have a mount, a result of *{{ Rules.mounted_round.outcomes.both_attack }}* or
              *{{ Rules.mounted_round.outcomes.mount_only }}* orders it to attack. Any other leaves it with no such order.
            when: mount != none
            then: {mount.ordered: "result.outcome in [both_attack, mount_only]"}
      spur:
        rule: ride_check
        by: rider
        when: mount != none and mount.spurred == 0
        else: The mount has been spurred.
        spends: {actions: 1}
        given: {task: spur}
        after:
          speeds: {when: mount != none, then: {mount.spurred: result.extra_movement otherwise 0}, summary: Your mount's spur bonus becomes any extra movement from the check.}
          hurts: {when: mount != none and result.mount_damage != none, do: suffer, to: mount, given: {damage: result.mount_damage}, summary: "If the check hurts your mount, apply *{{ Scenes.sortie.actions.suffer }}* for it, with that damage."}
      take_cover:
        rule: ride_check
        by: rider
        spends: {standard: 1}
        given: {task: take_cover}
        then: {covered: result.outcome == success}
      sit_up: {by: rider, when: covered, else: You are sitting up., spends: {actions: 1}, then: {covered: false}}
      unstrap: {label: Undo the straps, by: rider, when: actor.strapped, else: They are undone., then: {actor.strapped: false}}
      aid_mount:
        label: Aid your mount
        rule: aid_faller
        by: rider
        at: [ally, flyer]
        when: target == mount
        else: That is not your mount.
        spends: *standard
        given: {<<: *faller, flyer: target, aid: target.aid, skill: actor.ride, riding: true}
      strike_from_saddle:
        label: Strike from the saddle
        rule: attack_roll
        by: rider
        spends: *standard
        given: {<<: *blow, attack: attack + (if charging then charge_attack else 0)}
      catch_from_saddle:
        label: Catch from the saddle
        rule: catch_by_hand
        by: rider
        at: any
        spends: {actions: 2, standard: 1}
        given:
          <<: *grab
          catcher: catcher(mode = mode.rider, skill = actor.ride, size = actor.size, speed = 0, free_hands = if hands_free then 2 else 1)
        after: *saves
      ride_on: {label: Let the mount act, by: rider, ends_turn: true}

      # Once the mount has moved
      shoot_from_saddle:
        label: Shoot from the saddle
        <<: *shot
        rule: shoot
        by: rider
        offered: true
        requires:
          two_hands: {when: hands_free, else: One hand is on the reins., summary: You have both hands free.}
        given: {pace: if mount == none then single else mount.pace}
      cast_from_saddle:
        label: Cast from the saddle
        <<: *spell
        rule: cast_spell
        by: rider
        offered: true
        given:
          motion: >-
            if mount == none or mount.pace == single then steady
            else if mount.pace == double then mount_moving else mount_running
          plummeting: mount != none and mount.plummeting
          concentration: concentration
          spell_level: spell_level

      # What happens by itself
      random_wind: {when: wind_shifts, given: {windy: windy}, then: {mph: result, wind_shifts: false}}
      mount_up:
        by: rider
        at: [any, flyer]
        when: target == mount and target.passenger != actor
        then: {target.passenger: actor, upwind: target.upwind, across: target.across, altitude: target.altitude}
      control_mount:
        label: Control an untrained mount
        rule: ride_check
        by: rider
        when: mount != none and not mount.trained
        given: {task: control_untrained}
        then: {actions: if result.outcome == success then 1 else 0}
      resist_wind:
        by: flyer
        when: wind(mph).blown_away != none and actor.size <= (wind(mph).blown_away otherwise fine)
        then: {upwind: upwind - (result.blown otherwise 0), hit_points: hit_points - (result.nonlethal otherwise 0)}
      plummet:
        by: flyer
        given: {size: actor.size}
      tumble:
        label: Plummet without a mount
        rule: plummet
        by: rider
        given: {size: actor.size, flyer: none}
        after:
          crashes:
            summary: If the result calls for falling damage, you lose that many hit points and are down.
            when: result.fall_damage != none
            then: {hit_points: hit_points - result.fall_damage, down: true}
      first_drop: {by: flyer, when: plummeting and fallen == 0, after: {drops: {do: plummet}}}
      first_tumble: {label: First drop without a mount, by: rider, when: plummeting and fallen == 0, after: {drops: {do: tumble}}}
      hold_on:
        label: Stay in the saddle
        rule: ride_check
        by: rider
        offered: true
        when: mount != none and not (actor.strapped and straps_hold)
        given: {task: stay_in_saddle}
        after:
          thrown: {when: result.outcome == thrown, do: fall_off}
      fall_off:
        by: rider
        offered: true
        before:
          leaves: {when: mount != none, then: {mount.passenger: none}}
        then: {mount: none, plummeting: true, covered: false}
        after:
          drops: {do: tumble}
      loose:
        label: Ranged attack roll
        rule: attack_roll
        offered: true
        given: *blow
      suffer:
        label: Take damage
        offered: true
        inputs: {damage: {type: integer, min: 0}}
        then: {hit_points: hit_points - damage, injured: true}
        after:
          buffeted: {when: actor.kind == flyer, do: take_hit, given: {damage: damage}}
          jolted: {when: actor.kind == rider, do: hold_on}
          unseats: {when: actor.out and passenger != none, do: fall_off, to: passenger}
      take_hit: {by: flyer, offered: true, when: actor.winged}
      riders_turn:
        label: Shoot or cast from the saddle
        by: flyer
        when: passenger != none and not passenger.out and passenger.standard > 0 and (passenger.ranged or passenger.spell != none)
        after:
          acts:
            summary: >-
              Any rider of yours may take *{{ Scenes.sortie.actions.shoot_from_saddle }}* or
              *{{ Scenes.sortie.actions.cast_from_saddle }}* against one enemy.
            when: passenger != none
            offer: [shoot_from_saddle, cast_from_saddle]
            to: passenger
            at: enemies
      settle:
        label: End of the turn
        by: flyer
        then:
          {actions: 0, standard: 0, moving: false, movement: 0, turns_made: 0, dived: 0, flown: 0, pace: single,
           climbing_freely: false, must_move: false, drifted: false, headway: none, ordered: false, spurred: 0,
           rounds_run: if pace == running then rounds_run else 0, rest: "max(0, rest - 1)"}

# What a figure can do in a sortie, and what happens to it.

scenes:
  sortie:
    actions:
      # A flyer's movement
      go_with_the_flow:
        by: flyer
        when: actions == 2 and not drifted
        when_text: You have exactly two actions left, and have not yet tried to drift.
        else: Drift once, before you act.
        then: {drifted: true, upwind: upwind - (result.drift otherwise 0)}
        then_text: Move downwind by any drift. Whatever the result, you have now tried to drift.
      move_in_wind:
        label: Beat the wind
        by: flyer
        when: is_checked(actor, mph) and headway == none
        when_text: The wind checks you, and you have no headway result yet.
        else: It is tried once a turn, and only if the wind checks you.
        then: {headway: result.outcome == moves}
        then_text: >-
          Record your headway result: yes on *{{ Rules.move_in_wind.outcomes.moves }}*, and no on anything else.
      start_move:
        by: flyer
        spends: {actions: 1}
        given: {second_move: true} # `settle` takes away the freedom to climb.
        given_text: Resolve *{{ Start_move }}*, keeping any freedom to climb.
        then: {moving: true, movement: actor.speed + spurred, dived: 0, pace: if flown > 0 then double else single}
        then_text: >-
          You are now in a move, with movement equal to your fly speed plus your spur bonus, and no distance dived.
          Your pace is a double move if you have already flown any distance this turn; if not, it is one move or
          less.
      advance:
        by: flyer
        when: altitude > 0
        else: Take off first.
        choose: {distance: {from: "[n * 5 for n in 1..floor(movement / 5)]", label: Distance forward, unit: ft}}
        spends: {movement: distance * (if squeezing then squeeze_cost else 1)}
        spends_text: Movement equal to the distance forward. Multiply it by {{ squeeze_cost }} if you are squeezing.
        then:
          upwind: upwind + gain_ahead(heading, distance)
          across: across + gain_aside(heading, distance)
          flown: flown + distance
          hovered: false
        then_text: >-
          Add the {{ gain_ahead }} to your upwind position, and the {{ gain_aside }} to your crosswind position. Add
          the distance forward to your distance flown this turn. You are no longer hovering.
      turn:
        by: flyer
        choose: {angle: {from: "[45, -45, 90, -90, 135, -135, 180]", label: Turn to the right, unit: °}}
        given: {angle: abs(angle)}
        given_text: Resolve *{{ Turn }}* for the size of the angle, whether it is to the left or the right.
        spends: {movement: turns(abs(angle)).cost + (if turns_made > 0 then extra_turn_cost else 0)}
        spends_text: >-
          {{ if all(turns(each).cost == 0 for each in 0..180) }}{{ extra_turn_cost }} of movement, if you have
          already turned in this move.{{ end }}
        then: {heading: "if result.outcome == turned then heading_after(heading, angle) else heading"}
        then_text: On *{{ Rules.turn.outcomes.turned }}*, change your heading by the angle that you chose.
      climb:
        by: flyer
        choose:
          rise: "[n * 10 for n in 1..floor(movement / 10)]"
          forward: {from: "[n * 10 for n in 0..floor(movement / 10)]", label: Distance forward}
        given: {extra_movement: spurred}
        given_text: Resolve *{{ Climb }}*, counting your spur bonus as extra speed.
        spends: {movement: (rise + forward) * (if squeezing then squeeze_cost else 1)}
        spends_text: Movement equal to the rise plus the distance forward. Multiply it by {{ squeeze_cost }} if you are squeezing.
        then:
          upwind: upwind + gain_ahead(heading, forward)
          across: across + gain_aside(heading, forward)
          flown: flown + forward + (if result.outcome == climbs then rise else 0)
        then_text: >-
          Whatever the result, add the {{ gain_ahead }} to your upwind position, and the {{ gain_aside }} to your
          crosswind position. Add the distance forward to your distance flown this turn; on
          *{{ Rules.climb.outcomes.climbs }}*, add the rise too.
      dive:
        by: flyer
        choose: {descent: "[n * 10 for n in 1..floor(altitude / 10)]"}
        when: dived == 0 or dived + descent <= actor.speed
        when_text: >-
          If you have already dived in this move, your dives may total no more than your fly speed, this one
          included.
        else: A fast dive is the only dive of its move.
        then: {dived: dived + descent, flown: flown + (if result.outcome == dives then descent else 0)}
        then_text: >-
          Add the descent to your distance dived in this move, whatever the result. On
          *{{ Rules.dive.outcomes.dives }}*, add it to your distance flown this turn too.
        ends_turn: result.outcome == plummets
      run:
        by: flyer
        when: rest == 0
        when_text: You owe no rounds of rest.
        else: You are winded, and must rest.
        spends: {actions: 2}
        given: {extra_movement: spurred, rounds_run: rounds_run, light_load: light_load}
        given_text: >-
          Resolve *{{ Run }}* with your load and your rounds of running, counting your spur bonus as extra speed.
        then:
          upwind: upwind + gain_ahead(heading, result.distance otherwise 0)
          across: across + gain_aside(heading, result.distance otherwise 0)
          pace: if result.outcome == runs then running else single
          rest: result.rest otherwise 0
          actions: if result.outcome == runs then 0 else 2
        then_text: >-
          For any distance that you run, add the {{ gain_ahead }} to your upwind position, and the {{ gain_aside }}
          to your crosswind position. You owe whatever rest the result calls for. On
          *{{ Rules.run.outcomes.runs }}*, your pace is running and you have no actions left; otherwise your pace is
          one move or less, and you have two actions.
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
        then_text: Your move ends, and any movement left is lost.
      stay_aloft:
        by: flyer
        when: flown < least_flight(actor) and not must_move
        when_text: >-
          You have flown less than your {{ least_flight }} this turn, and are not already forced to move on or land.
        else: It is checked once a turn, and only if you have not flown far enough.
        given:
          distance: flown
          way_out: >-
            flown + movement + actions * actor.speed >= least_flight(actor)
            or altitude <= actions * actor.speed + (if moving then actor.speed - dived else 0)
        given_text: >-
          Resolve *{{ Stay_aloft }}* for the distance that you have flown this turn. You can move on if your
          movement left, plus your fly speed for each action left, would bring that up to your {{ least_flight }}.
          You can land if your altitude is no more than your fly speed for each action left; if you are in a move,
          allow your fly speed once more, less the distance dived in it.
        then: {must_move: result.outcome == failed}
        then_text: On *{{ Rules.stay_aloft.outcomes.failed }}*, and only then, you are forced to move on or land.
        ends_turn: result.outcome != failed
      end_turn:
        label: End your turn
        by: flyer
        when: flown >= least_flight(actor) or altitude == 0 or plummeting or must_move
        when_text: >-
          You have flown at least your {{ least_flight }} this turn, or you are on the ground, plummeting, or forced
          to move on or land.
        else: You have not flown far enough. Move on, land, or check to stay aloft.
        then: {plummeting: plummeting or (flown < least_flight(actor) and altitude > 0)}
        then_text: >-
          If you are in the air and have flown less than your {{ least_flight }} this turn, you are now plummeting.
        ends_turn: true

      # A flyer's attacks
      strike:
        rule: attack_roll
        by: flyer
        when: not plummeting and (passenger == none or passenger.out or ordered)
        when_text: You are not plummeting. If you have a rider who is still in, you must have been ordered to attack.
        else: A flyer cannot strike as it plummets, nor a mount without an order.
        spends: &standard {actions: 1, standard: 1}
        given:
          attack: attack + (if squeezing then squeeze_penalty else 0) + (if charging then charge_attack else 0)
          <<: &blow
            weapon: weapon
            armour_class: >-
              target.armour_class + (if target.covered then cover_bonus else 0)
              + (if target.squeezing then squeeze_penalty else 0) + (if target.charging then charge_ac else 0)
        given_text: >-
          Resolve *{{ Attack_roll }}* with your weapon. Your attack bonus takes {{ squeeze_penalty }} if you are
          squeezing and {{ charge_attack }} if you are charging. The target's AC takes {{ cover_bonus }} if it is
          behind a mount, {{ squeeze_penalty }} if it is squeezing and {{ charge_ac }} if it is charging.
      charge:
        by: flyer
        when: actions == 2 and altitude > 0 and (passenger == none or passenger.out or ordered)
        when_text: >-
          You are in the air, with exactly two actions left. If you have a rider who is still in, you must have been
          ordered to attack.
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
        then_text: >-
          Record the {{ apart }}, rounded up, as your distance flown this turn, then move to the target's position
          and altitude. You are now charging, at the pace of a double move, and are no longer hovering.
        after:
          braces: {when: passenger != none, then: {passenger.charging: true}, summary: Any rider of yours is now charging.}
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
        given_text: Resolve *{{ Cast_spell }}* with your concentration and spell level, counting your motion as steady.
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
        when_text: You are in the air, and no higher than your {{ free_fall }}.
        else: The ground must be within a round's free fall.
        then: {hit_points: hit_points - (result.fall_damage otherwise 0), hovered: false}
        then_text: Take any falling damage off your hit points. You are no longer hovering.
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
        given_text: >-
          Resolve *{{ Aid_faller }}* with your Fly skill, and the target as the faller; the aid is the target's.
          Your movement a round is twice your fly speed or your {{ free_fall }}{{ if not drag_limits_dives }}
          without high drag{{ end }}, whichever is greater.
        then: {actions: 0}
        then_text: You lose any actions that you have left.
      catch_by_hand:
        text: Get into reach with your own moves. The catch takes the rest of your round.
        by: flyer
        at: any
        spends: {standard: 1}
        given:
          <<: &grab {size: target.size, plummeting: target.plummeting, fallen: target.fallen, aid: target.aid}
          catcher: catcher(skill = actor.fly, size = actor.size, speed = actor.speed, free_hands = free_hands, winged = actor.winged)
          catcher.plummeting: plummeting
        given_text: >-
          Resolve *{{ Catch_by_hand }}* with you as the catcher, using your Fly skill and fly speed. The target is
          the faller, and the aid is the target's.
        then: {actions: 0}
        then_text: You lose any actions that you have left.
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
        when_text: You have not yet given your orders.
        else: The mount has had its orders.
        choose: {order_attack: any}
        spends: {actions: if order_attack then 1 else 0}
        given: {injured: mount != none and mount.injured, hands_free: hands_free}
        given_text: >-
          Resolve *{{ Mounted_round }}*, allowing for whether your mount is injured and whether both your hands are
          free.
        then: {guided: true, standard: if result.outcome == mount_only then 0 else standard}
        then_text: >-
          Your orders are now given. On *{{ Rules.mounted_round.outcomes.mount_only }}*, you have no standard action
          left.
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
        when_text: You have a mount, and it has no spur bonus yet.
        else: The mount has been spurred.
        spends: {actions: 1}
        given: {task: spur}
        given_text: Make a *{{ Ride_check }}* to spur your mount.
        after:
          speeds: {when: mount != none, then: {mount.spurred: result.extra_movement otherwise 0}, summary: Your mount's spur bonus becomes any extra movement from the check.}
          hurts: {when: mount != none and result.mount_damage != none, do: suffer, to: mount, given: {damage: result.mount_damage}, summary: "If the check hurts your mount, apply *{{ Scenes.sortie.actions.suffer }}* for it, with that damage."}
      take_cover:
        rule: ride_check
        by: rider
        spends: {standard: 1}
        given: {task: take_cover}
        given_text: Make a *{{ Ride_check }}* to take cover.
        then: {covered: result.outcome == success}
        then_text: You are behind your mount only if you succeed.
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
        given_text: >-
          Resolve *{{ Aid_faller }}* with your Ride skill, as the faller's rider. The target is the faller, and the
          aid is the target's.
      strike_from_saddle:
        label: Strike from the saddle
        rule: attack_roll
        by: rider
        spends: *standard
        given: {<<: *blow, attack: attack + (if charging then charge_attack else 0)}
        given_text: >-
          Resolve *{{ Attack_roll }}* with your weapon. Your attack bonus takes {{ charge_attack }} if you are
          charging. The target's AC takes {{ cover_bonus }} if it is behind a mount, {{ squeeze_penalty }} if it is
          squeezing and {{ charge_ac }} if it is charging.
      catch_from_saddle:
        label: Catch from the saddle
        rule: catch_by_hand
        by: rider
        at: any
        spends: {actions: 2, standard: 1}
        given:
          <<: *grab
          catcher: catcher(mode = mode.rider, skill = actor.ride, size = actor.size, speed = 0, free_hands = if hands_free then 2 else 1)
        given_text: >-
          Resolve *{{ Catch_by_hand }}* with you as a riding catcher, using your Ride skill and no speed. You
          have one hand for it, unless both are free. The target is the faller, and the aid is the target's.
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
        given_text: Resolve *{{ Shoot }}* at your mount's pace. With no mount, the pace is one move or less.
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
        given_text: >-
          Resolve *{{ Cast_spell }}* with your concentration and spell level. Your mount's pace sets the motion:
          steady for one move or less (or with no mount), moving before and after for a double move, and otherwise
          running. You count as plummeting if your mount is.

      # What happens by itself
      random_wind:
        when: wind_shifts
        when_text: The wind is due to be rolled again.
        given: {windy: windy}
        then: {mph: result, wind_shifts: false}
        then_text: The result is the new wind, and no further roll is due.
      mount_up:
        by: rider
        at: [any, flyer]
        when: target == mount and target.passenger != actor
        when_text: The target is your mount, but does not yet have you as its rider.
        then: {target.passenger: actor, upwind: target.upwind, across: target.across, altitude: target.altitude}
        then_text: You become the target's rider, and move to its position and altitude.
      control_mount:
        label: Control an untrained mount
        rule: ride_check
        by: rider
        when: mount != none and not mount.trained
        given: {task: control_untrained}
        given_text: Make a *{{ Ride_check }}* to control an untrained mount.
        then: {actions: if result.outcome == success then 1 else 0}
        then_text: You have one action left if you succeed, and none if you do not.
      resist_wind:
        by: flyer
        when: wind(mph).blown_away != none and actor.size <= (wind(mph).blown_away otherwise fine)
        when_text: The wind is strong enough to blow away a flyer of your size (see *{{ Wind }}*).
        then: {upwind: upwind - (result.blown otherwise 0), hit_points: hit_points - (result.nonlethal otherwise 0)}
        then_text: Move downwind by any distance that you are blown, and take any nonlethal damage off your hit points.
      plummet:
        by: flyer
        given: {size: actor.size}
      tumble:
        label: Plummet without a mount
        rule: plummet
        by: rider
        given: {size: actor.size, flyer: none}
        given_text: Resolve *{{ Rules.plummet }}* for your own size, with no flyer to slow you.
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
        given_text: Make a *{{ Ride_check }}* to stay in the saddle.
        after:
          thrown:
            summary: If you are thrown, apply *{{ Scenes.sortie.actions.fall_off }}*.
            when: result.outcome == thrown
            do: fall_off
      fall_off:
        by: rider
        offered: true
        before:
          leaves: {when: mount != none, then: {mount.passenger: none}, summary: "If you have a mount, it loses its rider."}
        then: {mount: none, plummeting: true, covered: false}
        then_text: You are now plummeting, with no mount to ride or shelter behind.
        after:
          drops: {do: tumble}
      loose:
        label: Ranged attack roll
        rule: attack_roll
        offered: true
        given: *blow
        given_text: >-
          Resolve *{{ Attack_roll }}* with your weapon. The target's AC takes {{ cover_bonus }} if it is behind a
          mount, {{ squeeze_penalty }} if it is squeezing and {{ charge_ac }} if it is charging.
      suffer:
        label: Take damage
        offered: true
        inputs: {damage: {type: integer, min: 0}}
        then: {hit_points: hit_points - damage, injured: true}
        then_text: Take the damage off your hit points. You are now injured.
        after:
          buffeted: {when: actor.kind == flyer, do: take_hit, given: {damage: damage}}
          jolted: {when: actor.kind == rider, do: hold_on}
          unseats:
            summary: If you are now out, apply *{{ Scenes.sortie.actions.fall_off }}* for any rider of yours.
            when: actor.out and passenger != none
            do: fall_off
            to: passenger
      take_hit: {by: flyer, offered: true, when: actor.winged}
      riders_turn:
        label: Shoot or cast from the saddle
        by: flyer
        when: passenger != none and not passenger.out and passenger.standard > 0 and (passenger.ranged or passenger.spell != none)
        when_text: >-
          You have a rider who is still in, has a standard action left, and has a ranged weapon or a damaging spell.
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
        then_text: >-
          Your move ends, and you lose any actions, standard actions, movement and spur bonus that are left. Clear
          your turns made, your distances dived and flown, your try at drifting and your headway result. You are no
          longer free to climb, forced to move on or land, or ordered to attack. Unless your pace is running, clear
          your rounds of running; then set your pace to one move or less. If you owe any rest, you owe one round
          less.

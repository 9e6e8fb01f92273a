# Flyers and riders in a wind: a fight, a crossing, or a fall and its rescue.

scenes:
  sortie:
    text: >-
      Each flyer has two actions a turn. A move action buys its speed in movement, to spend on advancing,
      climbing and turning. A rider gives orders just before the mount's turn, and may attack during it.
      A heading is the angle to the right of straight upwind.
    ruling: >-
      Hit points, AC, attacks and initiative are the base game's, and their figures here are ours: put in
      those of your stat blocks. Nonlethal damage counts with the rest. Full attacks and attacks of opportunity
      are left to the GM. A failed climb or dive uses up what it would have cost. Whoever crashes or leaves
      the map is out. A flyer that is caught is let go, and a rider is carried clear.
    world:
      windy: {type: boolean, default: false, label: Windy sky}
      mph: {type: miles_an_hour, default: random_wind(windy), label: Wind}
      wind_shifts: {type: boolean, default: false, label: Roll the wind again next turn}
      edge: {type: feet, default: 1000, label: Edge of the map}
      finish: {type: optional feet, label: Finish line upwind}
      casualty: {type: optional figure, text: The scene ends with this figure's fall.}
    figures:
      flyer:
        tracks:
          <<: &creature
            hit_points: {type: integer, default: 20}
            armour_class: {type: integer, default: 15, label: AC}
            attack: {type: integer, default: 6, signed: true}
            weapon: {type: dice, default: 1d6+4}
            ranged: {type: boolean, default: false, label: Ranged weapon}
            spell: {type: optional dice, label: Damage of its spell}
            spell_level: {type: integer, min: 0, max: 9, default: 0}
            concentration: {type: integer, default: 0, signed: true}
            upwind: {type: offset, default: 0}
            across: {type: offset, default: 0}
            altitude: {type: feet, default: 100}
            plummeting: &no {type: boolean, default: false}
            fallen: {type: feet, default: 0, label: Fallen so far}
            aid: {type: integer, min: 0, default: 0, signed: true}
            squeezing: *no
            injured: *no
            charging: {type: boolean, default: false, resets: turn}
            covered: {type: boolean, default: false, label: Behind a mount}
            passenger: {type: optional figure, label: Rider}
            down: {type: boolean, default: false, label: Crashed or carried clear}
            actions: {type: integer, min: 0, default: 2, resets: turn}
            standard: {type: integer, min: 0, default: 1, resets: turn, label: Standard action}
          initiative: {type: integer, default: d20}
          heading: {type: degrees, min: -180, max: 180, default: 0}
          moving: {type: boolean, default: false, label: In a move}
          movement: {type: feet, default: 0, label: Movement left}
          turns_made: {type: integer, min: 0, default: 0, label: Turns in this move}
          dived: {type: feet, default: 0, label: Dived in this move}
          flown: {type: feet, default: 0, label: Flown this turn}
          pace: {type: pace, default: single}
          climbing_freely: *no
          hovered: *no
          must_move: {type: boolean, default: false, label: Must move on or land}
          drifted: *no
          headway: {type: optional boolean, label: Headway against the wind}
          rounds_run: {type: integer, min: 0, default: 0}
          rest: {type: integer, min: 0, default: 0, label: Rounds of rest owed}
          light_load: {type: boolean, default: true}
          free_hands: {type: integer, min: 0, default: 2}
          trained: {type: boolean, default: true, label: Trained for combat}
          ordered: {type: boolean, default: false, label: Ordered to attack}
          spurred: {type: feet, default: 0}
        out: hit_points <= 0 or down or abs(upwind) > edge or abs(across) > edge
        order: initiative
      rider:
        tracks:
          <<: *creature
          mount: optional figure
          guided: {type: boolean, default: false, resets: turn, label: Orders given}
          hands_free: {type: boolean, default: false, resets: turn, label: Both hands free}
        out: hit_points <= 0 or down or abs(upwind) > edge or abs(across) > edge
        order: if mount == none then 0 else mount.initiative + 0.5
    given:
      flyer: actor
      rider: actor
      mph: mph
      altitude: altitude
      plummeting: plummeting
      fallen: fallen
      hovered: hovered
      squeezing: squeezing
      turns_made: turns_made
      climbing_freely: climbing_freely
      aid: aid

    requires:
      in_a_move: {when: moving, else: Start a move first., actions: [advance, turn, climb, dive]}
      headway:
        when: not is_checked(actor, mph) or headway == true or (abs(heading) == 180 and (downwind_is_free or headway != none))
        else: The wind checks you. Beat it first, or go downwind.
        actions: [advance, climb, run, charge]
      in_reach:
        when: apart(target.upwind - upwind, target.across - across, target.altitude - altitude) <= reach
        else: The target is out of reach.
        actions: [strike, strike_from_saddle, catch_by_hand, catch_from_saddle, aid_faller]
      in_control: {when: not plummeting, else: Stop the plummet first., actions: [advance, collide, charge]}
      in_saddle:
        when: mount != none and not mount.plummeting
        else: It takes a mount that is flying.
        actions: [mounted_round, spur, take_cover, strike_from_saddle, catch_from_saddle]
      sitting_up:
        when: not covered
        else: Sit up first.
        actions: [strike_from_saddle, shoot_from_saddle, cast_from_saddle, catch_from_saddle, take_cover]
    after:
      wounds: {when: result.damage != none, do: suffer, to: target, given: {damage: result.damage}}
      carries:
        when: passenger != none
        actions: [advance, climb, dive, run, go_with_the_flow, resist_wind, take_hit, turn, stay_aloft, plummet, charge,
          break_fall]
        then: {passenger.upwind: upwind, passenger.across: across, passenger.altitude: altitude}
      lands_with_rider:
        when: result.fall_damage != none and passenger != none
        actions: [plummet, take_hit]
        then: {passenger.hit_points: passenger.hit_points - result.fall_damage, passenger.down: true}
      lands:
        when: result.fall_damage != none
        actions: [plummet, take_hit]
        then: {hit_points: hit_points - result.fall_damage, down: true, aid: 0}
      move_ends:
        actions: [strike, shoot, cast_spell, catch_by_hand, aid_faller]
        then: {moving: false, movement: 0}
      jolts:
        when: plummeting and fallen == 0 and passenger != none
        actions: &risky [resist_wind, go_with_the_flow, move_in_wind, turn, climb, dive, stay_aloft, end_turn, collide, take_hit, catch_by_hand]
        do: hold_on
        to: passenger
      falls: {when: plummeting and fallen == 0, actions: *risky, do: plummet}
      passes:
        when: passenger != none
        actions: [advance, climb, dive]
        offer: [strike_from_saddle]
        to: passenger
        at: enemies
      reaches:
        when: passenger != none
        actions: [advance, climb, dive]
        offer: [catch_from_saddle]
        to: passenger
        at: allies

    start: [mount_up, first_drop, first_tumble]
    turn_start: [random_wind, mount_up, first_drop, first_tumble, plummet, tumble, resist_wind, control_mount]
    turn_end: [riders_turn, settle]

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
        choose: {distance: {from: "[n * 5 for n in 1..floor(movement / 5)]", unit: ft}}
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
          forward: "[n * 10 for n in 0..floor(movement / 10)]"
        given: {flyer.speed: actor.speed + spurred}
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
        given: {flyer.speed: actor.speed + spurred, rounds_run: rounds_run, light_load: light_load}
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
          spent: {then: {actions: 0, standard: 0}}
      shoot:
        by: flyer
        <<: &shot
          when: ranged
          else: It has no ranged weapon.
          at: enemy
          spends: *standard
          after:
            looses: {when: result.attack != none, do: loose, given: {attack: attack + result.attack}}
      cast_spell:
        by: flyer
        given: {motion: steady, concentration: concentration, spell_level: spell_level}
        <<: &spell
          when: spell != none
          else: It has no spell.
          spends: *standard
          after:
            harms: {when: result.outcome == cast and spell != none, do: suffer, to: target, given: {damage: "max(0, roll(spell))"}}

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
          unseats: {when: actor.out and passenger != none, then: {passenger.down: true}}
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
          carries_clear: {when: result.outcome == caught and target.kind == rider, then: {target.down: true}}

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
          obeys: {when: mount != none, then: {mount.ordered: "result.outcome in [both_attack, mount_only]"}}
      spur:
        rule: ride_check
        by: rider
        when: mount != none and mount.spurred == 0
        else: The mount has been spurred.
        spends: {actions: 1}
        given: {task: spur}
        after:
          speeds: {when: mount != none, then: {mount.spurred: result.extra_movement otherwise 0}}
          hurts: {when: mount != none and result.mount_damage != none, do: suffer, to: mount, given: {damage: result.mount_damage}}
      take_cover:
        rule: ride_check
        by: rider
        spends: {standard: 1}
        given: {task: take_cover}
        then: {covered: result.outcome == success}
      sit_up: {by: rider, when: covered, else: You are sitting up., spends: {actions: 1}, then: {covered: false}}
      unstrap: {label: Undo the straps, by: rider, when: actor.strapped, else: They are undone., then: {actor.strapped: false}}
      aid_mount:
        rule: aid_faller
        by: rider
        at: [ally, flyer]
        when: target == mount
        else: That is not your mount.
        spends: *standard
        given: {<<: *faller, flyer: target, aid: target.aid, skill: actor.ride, riding: true}
      strike_from_saddle:
        rule: attack_roll
        by: rider
        spends: *standard
        given: {<<: *blow, attack: attack + (if charging then charge_attack else 0)}
      catch_from_saddle:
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
        <<: *shot
        rule: shoot
        by: rider
        offered: true
        requires:
          two_hands: {when: hands_free, else: One hand is on the reins.}
        given: {pace: if mount == none then single else mount.pace}
      cast_from_saddle:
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
          crashes: {when: result.fall_damage != none, then: {hit_points: hit_points - result.fall_damage, down: true}}
      first_drop: {by: flyer, when: plummeting and fallen == 0, after: {drops: {do: plummet}}}
      first_tumble: {by: rider, when: plummeting and fallen == 0, after: {drops: {do: tumble}}}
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

    ends:
      saved: {when: casualty != none and not casualty.plummeting and casualty.altitude > 0, winner: actor}
      lost: {when: casualty != none and casualty.out}
      crossed: {label: Crossed the line, when: finish != none and upwind >= finish, winner: actor}

    tactics:
      hunter:
        stop_plummet: {}
        strike: {prefer: -target.hit_points}
        move_in_wind: {}
        dive: {when: any(e.altitude <= altitude - descent and not e.plummeting for e in enemies) and dived + descent <= actor.speed, prefer: descent}
        turn: # It hovers sooner than risk a sharp turn.
          when: >-
            turns_made == 0 and (hovered or abs(angle) <= 90)
            and any(course_to(e.upwind - upwind, e.across - across) == heading_after(heading, angle) for e in enemies)
        close_in:
          do: advance
          when: >-
            min(apart(e.upwind - upwind - gain_ahead(heading, distance), e.across - across - gain_aside(heading, distance)) for e in enemies)
            < min(apart(e.upwind - upwind, e.across - across) for e in enemies)
          prefer: -min(apart(e.upwind - upwind - gain_ahead(heading, distance), e.across - across - gain_aside(heading, distance)) for e in enemies)
        <<: &stay_up
          fly_on: {do: advance, when: flown < least_flight(actor) and flown + distance >= least_flight(actor) and (must_move or flown > 0)}
          move_on: {do: start_move, when: must_move and flown < least_flight(actor) and headway != false}
        start_move: {when: not moving and standard > 0}
        stay_aloft: {}
        end_turn: {}
      lancer: # A rider orders the mount to attack, unless someone needs catching.
        catch_from_saddle: {}
        aid_mount: {}
        mounted_round: {choose: {order_attack: casualty == none}}
        strike_from_saddle: {}
        shoot_from_saddle: {}
        cast_from_saddle: {}
        ride_on: {}
      courier: # Straight for the finish line.
        stop_plummet: {}
        move_in_wind: {}
        run: {}
        advance: {prefer: distance}
        start_move: {when: headway != false}
        stay_aloft: {}
        end_turn: {}
      rescuer: # Dives or flies ahead to whoever is falling.
        stop_plummet: {}
        catch_by_hand: {}
        move_in_wind: {}
        dive: {when: casualty != none and casualty.altitude <= altitude - descent, prefer: descent}
        advance:
          when: >-
            casualty != none and course_to(casualty.upwind - upwind, casualty.across - across) == heading
            and distance <= apart(casualty.upwind - upwind, casualty.across - across)
          prefer: distance
        <<: *stay_up
        start_move: {}
        stay_aloft: {}
        end_turn: {}

    setups:
      duel:
        text: A griffon and a gargoyle meet in a strong wind.
        figures:
          griffon: {is: griffon, tactic: hunter}
          gargoyle: {is: gargoyle, tactic: hunter}
        values:
          {mph: 25, edge: 150, griffon.initiative: 12, griffon.upwind: -50, griffon.hit_points: 15, griffon.weapon: 8, griffon.attack: 8,
           gargoyle.initiative: 10, gargoyle.upwind: 50, gargoyle.heading: 180, gargoyle.hit_points: 15, gargoyle.weapon: 5}
      joust:
        text: A knight on a pegasus against a manticore.
        figures:
          knight: {is: knight, side: riders, tactic: lancer}
          pegasus: {is: pegasus, side: riders, tactic: hunter}
          manticore: {is: manticore, tactic: hunter}
        values:
          {mph: 15, edge: 150, knight.mount: pegasus, knight.weapon: 10, knight.attack: 8,
           pegasus.initiative: 12, pegasus.upwind: -50, pegasus.hit_points: 15, pegasus.weapon: 5,
           manticore.initiative: 10, manticore.upwind: 50, manticore.heading: 180, manticore.hit_points: 40, manticore.weapon: 10,
           manticore.attack: 10}
      crossing:
        text: A pseudodragon races a wizard upwind. It is the faster, but the wind checks it.
        figures:
          pseudodragon: {is: pseudodragon, tactic: courier}
          wizard: {is: wizard, tactic: courier}
        values: {mph: 25, finish: 600, pseudodragon.initiative: 10, pseudodragon.altitude: 300, wizard.initiative: 12}
      fall:
        text: A griffon plummets from a height. Its rider helps it to pull out.
        figures:
          knight: {is: knight, side: riders, tactic: lancer}
          griffon: {is: griffon, side: riders, tactic: hunter}
        values: {mph: 5, casualty: griffon, knight.mount: griffon, griffon.initiative: 12, griffon.altitude: 1000, griffon.plummeting: true}
      rescue:
        text: A thrown rider falls towards a gargoyle and a knight on a griffon.
        figures:
          gargoyle: {is: gargoyle, side: friends, tactic: rescuer}
          knight: {is: knight, side: friends, tactic: lancer}
          griffon: {is: griffon, side: friends, tactic: rescuer}
          novice: {is: novice, side: friends, tactic: lancer}
        values:
          {mph: 25, casualty: novice, novice.altitude: 800, novice.plummeting: true, knight.mount: griffon,
           gargoyle.initiative: 12, gargoyle.altitude: 700, gargoyle.upwind: -60,
           griffon.initiative: 10, griffon.altitude: 600, griffon.upwind: -100}

    examples:
      one_move_one_budget:
        figures: &alone {griffon: {is: griffon}}
        values: &calm {mph: 5, griffon.initiative: 1}
        play:
          - {do: advance, choose: {distance: 5}, closed: yes}
          - start_move
          - {do: climb, choose: {rise: 80}, dice: [14], expect: {griffon.altitude: 180, griffon.movement: 0}}
          - {do: climb, choose: {rise: 80}, closed: yes}
          - start_move
          - {do: climb, choose: {rise: 80}}
          - {do: start_move, closed: yes}
        expect: {griffon.altitude: 260}
      a_hover_forgets_the_run_and_the_turn:
        figures: *alone
        values: *calm
        play:
          - {do: run, expect: {griffon.upwind: 320, griffon.rounds_run: 1}}
          - start_move
          - {do: turn, choose: {angle: 45}, expect: {griffon.turns_made: 1}}
          - {do: stay_aloft, dice: [9]}
        expect: {griffon.rounds_run: 0, griffon.turns_made: 0, griffon.hovered: true}
      a_failed_hover_must_move_on:
        figures: *alone
        values: *calm
        play:
          - {do: end_turn, closed: yes}
          - {do: stay_aloft, dice: [8], expect: {round: 1}}
          - start_move
          - {do: advance, choose: {distance: 30}}
          - end_turn
        expect: {round: 2, griffon.plummeting: false}
      a_rolled_wind_stays: # 18 is a severe wind, so a right angle is DC 19.
        figures: *alone
        values: {griffon.initiative: 1}
        dice: [18]
        play: [start_move, {do: turn, choose: {angle: 90}, dice: [12], expect: {outcome: failed}}]
        expect: {mph: 40, griffon.heading: 0}
      a_griffon_falls_as_a_griffon: # 150 ft at once, and 300 ft as its turn starts.
        figures: *alone
        values: {<<: *calm, griffon.altitude: 1000}
        play:
          - start_move
          - {do: turn, choose: {angle: 180}, dice: [9], expect: {griffon.altitude: 850}}
          - end_turn
        expect: {griffon.altitude: 550, griffon.fallen: 450}
      a_rider_aids_one_try:
        setup: fall
        play:
          - {do: aid_mount, dice: [1], expect: {griffon.aid: 2}}
          - ride_on
          - {do: stop_plummet, dice: [11], expect: {outcome: still_falling, griffon.aid: 0}}
          - {do: aid_mount, dice: [1]}
          - ride_on
          - {do: stop_plummet, dice: [12]}
        expect: {ending: saved, griffon.altitude: 250, knight.altitude: 250}
      a_spur_lasts_one_round:
        setup: joust
        values: {manticore.upwind: 150}
        play:
          - {do: spur, dice: [6, 2, 20], expect: {pegasus.hit_points: 13}}
          - ride_on
          - {do: start_move, expect: {pegasus.movement: 130}}
          - {do: advance, choose: {distance: 130}, expect: {knight.upwind: 80}}
          - end_turn
        expect: {pegasus.spurred: 0}
      a_thrown_rider_falls_alone:
        figures: {gargoyle: {is: gargoyle}, novice: {is: novice, side: griffon}, griffon: {is: griffon}}
        values:
          {<<: *calm, gargoyle.initiative: 9, gargoyle.altitude: 1500, griffon.altitude: 1500, novice.mount: griffon,
           novice.strapped: false}
        play:
          - {do: strike, target: novice, dice: [15, 1, 2], expect: {novice.altitude: 1200, novice.hit_points: 15}}
          - {do: stay_aloft, dice: [10]}
          - {do: mounted_round, closed: yes}
          - ride_on
          - start_move
          - {do: turn, choose: {angle: 90}, dice: [9]}
        expect: {griffon.heading: 90, griffon.plummeting: false, novice.plummeting: true, novice.altitude: 600}
      a_charge_helps_and_exposes_both: # The knight needs 5 and the pegasus 7; the manticore then needs 3.
        setup: joust
        play:
          - {do: mounted_round, dice: [10, 10, 10]}
          - ride_on
          - charge
          - {do: strike_from_saddle, dice: [5, 20, 7, 20], expect: {manticore.hit_points: 25, knight.upwind: 50}}
          - end_turn
          - {do: strike, target: knight, dice: [3]}
        expect: {knight.hit_points: 10}
      a_shot_waits_for_the_mount: # +8, less 4 for a double move, needs 11.
        setup: joust
        values: {knight.ranged: true}
        play:
          - {do: mounted_round, choose: {order_attack: false}, dice: [10]}
          - ride_on
          - start_move
          - {do: advance, choose: {distance: 20}}
          - start_move
          - {do: advance, choose: {distance: 20}}
          - end_turn
          - {do: shoot_from_saddle, dice: [10]}
        expect: {manticore.hit_points: 40, acting: manticore}
      blown_away_and_checked: # A severe wind makes the DCs 29 and 24.
        figures: {imp: {is: pseudodragon}}
        values: {mph: 40, imp.initiative: 1}
        dice: [13, 3, 4, 1, 2]
        play:
          - start_move
          - {do: advance, choose: {distance: 30}, closed: yes}
          - {do: move_in_wind, dice: [9]}
          - {do: advance, choose: {distance: 30}}
        expect: {imp.upwind: -40, imp.hit_points: 17}
      caught_in_a_dive: # The rider has fallen to 500 ft. A strong wind makes the dive DC 22 and the catch DC 12.
        setup: rescue
        values: {gargoyle.altitude: 650}
        play:
          - start_move
          - {do: advance, choose: {distance: 60}}
          - {do: catch_by_hand, target: novice, closed: yes}
          - {do: dive, choose: {descent: 150}, dice: [10]}
          - {do: catch_by_hand, target: novice, dice: [1]}
        expect: {ending: saved, winner: friends}

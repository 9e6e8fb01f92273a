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
            attack: {type: integer, default: 6, signed: true, label: Attack bonus}
            weapon: {type: dice, default: 1d6+4}
            ranged: {type: boolean, default: false, label: Has a ranged weapon}
            spell: {type: optional dice, label: Damaging spell, text: "If there is one, note its damage dice."}
            spell_level: {type: integer, min: 0, max: 9, default: 0}
            concentration: {type: integer, default: 0, signed: true}
            upwind: {type: offset, default: 0, label: Upwind position}
            across: {type: offset, default: 0, label: Crosswind position}
            altitude: {type: feet, default: 100}
            plummeting: &no {type: boolean, default: false}
            fallen: {type: feet, default: 0, label: Distance fallen}
            aid: {type: integer, min: 0, default: 0, signed: true}
            squeezing: *no
            injured: *no
            charging: {type: boolean, default: false, resets: turn, summary: "", text: It is cleared as your turn starts.}
            covered: {type: boolean, default: false, label: Behind a mount}
            passenger: {type: optional figure, label: Rider}
            down: {type: boolean, default: false, label: Down or carried clear}
            actions: {type: integer, min: 0, default: 2, resets: turn, label: Actions left, summary: You have two actions.}
            standard: {type: integer, min: 0, default: 1, resets: turn, label: Standard actions left, summary: Only one of your actions may be a standard action.}
          initiative: {type: integer, default: d20}
          heading: {type: degrees, min: -180, max: 180, default: 0}
          moving: {type: boolean, default: false, label: In a move}
          movement: {type: feet, default: 0, label: Movement left}
          turns_made: {type: integer, min: 0, default: 0, label: Turns made in this move}
          dived: {type: feet, default: 0, label: Distance dived in this move}
          flown: {type: feet, default: 0, label: Distance flown this turn}
          pace: {type: pace, default: single}
          climbing_freely: {<<: *no, label: Free to climb}
          hovered: {<<: *no, label: Hovering}
          must_move: {type: boolean, default: false, label: Forced to move on or land}
          drifted: {<<: *no, label: Drift tried}
          headway: {type: optional boolean, label: Headway result}
          rounds_run: {type: integer, min: 0, default: 0, label: Rounds of running}
          rest: {type: integer, min: 0, default: 0, label: Rounds of rest owed}
          light_load: {type: boolean, default: true}
          free_hands: {type: integer, min: 0, default: 2}
          trained: {type: boolean, default: true, label: Trained for combat}
          ordered: {type: boolean, default: false, label: Ordered to attack}
          spurred: {type: feet, default: 0, label: Spur bonus}
        summary: &out You are out if you have no hit points left, are down or carried clear, or have left the map.
        out: hit_points <= 0 or down or abs(upwind) > edge or abs(across) > edge
        order: initiative
      rider:
        tracks:
          <<: *creature
          mount: optional figure
          guided: {type: boolean, default: false, resets: turn, label: Orders given, summary: "", text: It is cleared as your turn starts.}
          hands_free: {type: boolean, default: false, resets: turn, label: Both hands free, summary: "", text: It is cleared as your turn starts.}
        summary: *out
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
        else: >-
          The wind checks you. {{ if downwind_is_free }}Beat it first, or go downwind{{ else }}Check first; if
          you fail, you may only go downwind{{ end }}.
        actions: [advance, climb, run, charge]
        summary: >-
          If the wind checks you, {{ if downwind_is_free }}beat it first or go straight
          downwind{{ else }}check first; if you fail, you may only go straight downwind{{ end }}.
      in_reach:
        when: apart(target.upwind - upwind, target.across - across, target.altitude - altitude) <= reach
        else: The target is out of reach.
        summary: The target is within {{ reach }} of you.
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
      wounds:
        summary: If the result deals damage, the target takes it, as under *{{ Scenes.sortie.actions.suffer }}*.
        when: result.damage != none
        do: suffer
        to: target
        given: {damage: result.damage}
      carries:
        summary: If you have a rider, move your rider to your position and altitude.
        when: passenger != none
        actions: [advance, climb, dive, run, go_with_the_flow, resist_wind, take_hit, turn, stay_aloft, plummet, charge,
          break_fall]
        then: {passenger.upwind: upwind, passenger.across: across, passenger.altitude: altitude}
      lands_with_rider:
        summary: If the result calls for falling damage, any rider of yours takes it in full and is down.
        when: result.fall_damage != none and passenger != none
        actions: [plummet, take_hit]
        then: {passenger.hit_points: passenger.hit_points - result.fall_damage, passenger.down: true}
      lands:
        summary: If the result calls for falling damage, you lose that many hit points, lose any aid, and are down.
        when: result.fall_damage != none
        actions: [plummet, take_hit]
        then: {hit_points: hit_points - result.fall_damage, down: true, aid: 0}
      move_ends:
        summary: Your move ends, and any movement left is lost.
        actions: [strike, shoot, cast_spell, catch_by_hand, aid_faller]
        then: {moving: false, movement: 0}
      jolts:
        summary: >-
          If you are plummeting but have yet to drop, apply *{{ Scenes.sortie.actions.hold_on }}* for any rider
          of yours.
        when: plummeting and fallen == 0 and passenger != none
        actions: &risky [resist_wind, go_with_the_flow, move_in_wind, turn, climb, dive, stay_aloft, end_turn, collide, take_hit, catch_by_hand]
        do: hold_on
        to: passenger
      falls:
        summary: If you are plummeting but have yet to drop, apply *{{ Scenes.sortie.actions.plummet }}* at once.
        when: plummeting and fallen == 0
        actions: *risky
        do: plummet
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

    ends:
      saved:
        summary: >-
          If a casualty is in the air and not plummeting, the first figure listed that is still in wins for
          its side.
        when: casualty != none and not casualty.plummeting and casualty.altitude > 0
        winner: actor
      lost: {summary: The casualty is out., when: casualty != none and casualty.out}
      crossed:
        label: Crossed the line
        summary: Your side wins if there is a finish line upwind, and you reach it.
        when: finish != none and upwind >= finish
        winner: actor

# A whole assault, along one line across a courtyard.

measures:
  point: {type: number, unit: '"'} # east of the courtyard's first wall

enums:
  bearing: [east, west]
  stance:
    flying: {}
    landed: {label: Grounded}
    dismounted: {text: "On foot after a drop, with no way back into the air."}

rules:
  point_reached:
    summary: Where a move along the line of the assault ends.
    inputs:
      start: {type: point, label: Position}
      way: {type: bearing, label: Direction}
      distance: {type: inches, label: Distance forward}
    unit: '"'
    formula: if way == east then start + distance else start - distance
    examples:
      westward: {given: {start: 4, way: west, distance: 6}, expect: -2}

  way_to:
    label: Direction of travel
    summary: The way that leads from one point to another. A unit that is there already keeps its heading.
    inputs: {start: point, finish: point, heading: bearing}
    formula: if finish > start then bearing.east else if finish < start then bearing.west else heading
    examples:
      back: {given: {start: 4, finish: 1, heading: east}, expect: west}

  next_wall:
    label: Distance to the next wall
    summary: Measure to the first wall of the courtyard that lies ahead, if any. A unit at a wall is inside it.
    inputs: {start: {type: point, label: Position}, way: {type: bearing, label: Heading}, courtyard: inches}
    steps:
      along: {formula: if way == east then start else courtyard - start, unit: '"', label: Distance past the first wall}
    unit: '"'
    formula: if along < 0 then -along else if along <= courtyard then courtyard - along else none
    examples:
      outside: {given: {start: -5, way: east, courtyard: 8}, expect: 5}
      inside: {given: {start: 3, way: west, courtyard: 8}, expect: 3}
      leaving: {given: {start: 9, way: east, courtyard: 8}, expect: none}

  meets_wall:
    label: A wall is in the way
    summary: A move meets a wall that it gets to while it is lower than the top.
    inputs:
      start: point
      way: {type: bearing, label: Direction}
      distance: inches
      altitude: inches
      courtyard: inches
      wall_height: inches
      climb: {type: inches, default: 0}
      run: {type: number, min: 0, default: 0}
    steps:
      gap: {formula: "next_wall(start, way, courtyard) otherwise distance + 1", unit: '"', label: Distance to the wall}
      inside: {formula: start >= 0 and start <= courtyard, label: The start is inside}
      gained: {formula: "if run == 0 then climb else min(climb, gap / run)", unit: '"', label: Height gained by then}
    formula: (gap < distance or (gap == distance and not inside)) and altitude + gained < wall_height
    examples:
      too_low: {given: &at_the_wall {start: -2, way: east, distance: 6, altitude: 1, courtyard: 8, wall_height: 3}, expect: true}
      climbs_over: {given: {<<: *at_the_wall, climb: 4, run: 1}, expect: false}

  way_back:
    summary: The opposite of a unit's heading.
    inputs: {heading: bearing}
    formula: if heading == east then bearing.west else bearing.east
    examples:
      from_the_east: {given: {heading: east}, expect: west}

  wall_behind:
    label: A wall is behind the loser
    summary: A wall stands within the room that the loser of a {{ vertical_envelopment }} needs to withdraw.
    inputs:
      loser: side
      position: point
      heading: bearing
      withdrawal: {type: inches, label: Withdrawal distance}
      altitude: inches
      target_height: {type: inches, label: Target's height}
      courtyard: inches
      wall_height: inches
    steps:
      way: if loser == defender then heading else way_back(heading)
      height: {formula: if loser == defender then target_height else altitude, unit: '"', label: Loser's height}
    formula: meets_wall(position, way, withdrawal, height, courtyard, wall_height)
    examples:
      hemmed_in:
        given: &cornered {loser: defender, position: 6, heading: east, withdrawal: 4, altitude: 0, target_height: 0, courtyard: 8, wall_height: 3}
        expect: true
      room_behind: {given: {<<: *cornered, loser: attacker}, expect: false}

scenes:
  assault:
    text: >-
      Flying units attack the garrison of a walled courtyard. Fight each combat by the base game, and note what it
      cost each side.
    ruling: >-
      The assault runs along one line across the courtyard, so that every distance follows from where units are. A unit
      that comes down needs the allowance to reach its target, and owes no more movement. The order of play, the ceiling,
      the distances of a march and a withdrawal, and the losses that the tactics enter are our stand-ins for the base game.

    world:
      courtyard: {type: inches, default: 8, label: Width of the courtyard, text: One wall is at 0 and the other is this far east.}
      wall_height: {type: inches, default: 3}
      in_path: {type: optional integer, min: 1, label: Figures that a wall catches, text: "With no number given, it catches them all."}
      ceiling: {type: inches, default: 12, text: No unit chooses to climb higher.}
      march: {type: inches, default: 6, label: Marching distance}
      withdrawal: {type: inches, default: 4, label: Withdrawal distance}
    figures:
      unit:
        summary: A flying unit is out when it has no figures left.
        tracks:
          figures: &strength {type: integer, min: 0, default: 8}
          position: {type: point, default: -6}
          altitude: {type: inches, default: 6}
          heading: {type: bearing, default: east}
          stance: {type: stance, default: flying}
          remaining: {type: inches, default: 0, label: Movement still to spend}
        out: figures == 0
      garrison:
        summary: A garrison is out when it has no figures left, once its attacker has pulled up.
        tracks:
          figures: *strength
          position: {type: point, default: courtyard / 2}
          altitude: {type: inches, default: 0, label: Height, text: "That of the wall, for a unit on top of it."}
          room: {type: integer, min: 0, default: 6, label: Landing room, text: This many figures can land beside it.}
          range: {type: inches, default: 0, label: Missile range}
        # It stays until its attacker has pulled up, since that crash could still lose the assault.
        out: figures == 0 and not any(foe.kind == unit and foe.remaining > 0 for foe in enemies)

    given:
      unit: actor
      figures: figures
      altitude: altitude
      room: target.room
      landing_height: target.altitude
      remaining: remaining
    requires:
      aloft:
        summary: You are in the air.
        when: stance == flying
        else: The unit is not in the air.
        actions: [pass_by, ground_attack, envelop, paratroop_drop]
      in_reach:
        summary: The target is no higher than you, and reaching it costs no more than your {{ total_allowance }}.
        when: >-
          altitude >= target.altitude and movement_cost(forward = abs(target.position - position), dive = altitude - target.altitude)
          <= total_allowance(actor.allowance, altitude - target.altitude)
        else: The target is too far away, or higher than the unit.
        actions: [ground_attack, envelop]
      way_in:
        summary: No wall between you and the target rises above your altitude.
        when: >-
          not meets_wall(position, way_to(position, target.position, heading), abs(target.position - position),
          altitude, courtyard, wall_height)
        else: A wall is in the way. Climb first.
        actions: &attacks [pass_by, ground_attack, envelop, paratroop_drop]
    before:
      closes: {summary: Turn towards the target., actions: *attacks, then: {heading: "way_to(position, target.position, heading)"}}

    actions:
      fly:
        by: unit
        choose:
          way: {from: bearing, default: heading, label: Direction}
          dive: 0..floor(altitude)
          climb:
            from: 0..max(floor(ceiling - altitude + dive), 0)
            summary: none, or up to the height left between the bottom of your dive and the ceiling, rounded down
          forward: {from: "0..floor(total_allowance(actor.allowance, dive))", label: Distance forward}
        requires:
          mounted: {when: stance != dismounted, else: The riders have left their mounts.}
          clear:
            summary: You meet no wall while you are lower than its top.
            when: >-
              not meets_wall(position, way, forward, if climb > 0 then altitude - dive else altitude, courtyard, wall_height,
              climb, classes(actor.flight_class).run)
            else: A wall is in the way.
        then: {position: "point_reached(position, way, forward)", heading: way, stance: flying}
        then_text: >-
          Go the chosen distance forward in the chosen direction, which becomes your heading. You now count as flying.
        tells_of: [point_reached]
        ends_turn: true
      pass_by:
        label: Pass-by attack
        summary: Dive, fight and pull up. The target gains nothing from battlements.
        leaves_out: [pass_height, deepest_dive]
        by: unit
        at: [enemy, garrison]
        rule: dive_to_attack
        given: {approach: abs(target.position - position), target_height: target.altitude}
        given_text: >-
          Resolve *{{ Rules.dive_to_attack }}*, using the target's height and its distance from you along the line.
        then: {position: target.position, remaining: result.remaining otherwise 0}
        then_text: Move to the target's position, and note any leftover movement as your movement still to spend.
        after:
          fights: &fights {do: combat}
          pulls_up: {do: pull_up}
        ends_turn: true
      ground_attack:
        by: unit
        at: [enemy, garrison]
        then: {position: target.position, stance: landed}
        then_text: Move to the target's position. You are now grounded.
        after: {fights: *fights}
        ends_turn: true
      envelop:
        label: Vertical envelopment
        by: unit
        at: [enemy, garrison]
        then: {position: target.position}
        then_text: Move to the target's position.
        after: &envelops
          fights: *fights
          dislodges: {do: dislodge}
        ends_turn: true
      paratroop_drop:
        by: unit
        at: [enemy, garrison]
        when: abs(target.position - position) <= actor.allowance and altitude >= target.altitude
        when_text: The target is no higher than you, and within your base allowance along the line.
        else: The unit cannot get above its target this turn.
        then: {position: target.position, stance: dismounted}
        then_text: Move to the target's position. You are now dismounted.
        after: *envelops
        ends_turn: true
      advance:
        label: Advance on foot
        summary: Move towards a foe on the ground, and fight if you reach it. Stairs, gates and ladders are the base game's.
        requires:
          on_foot: {when: "not any(each.kind == unit and each.stance == flying for each in [actor])", else: The unit is in the air., summary: You are not in the air.}
          foe_on_foot: {when: "not any(each.kind == unit and each.stance == flying for each in [target])", else: The target is in the air., summary: The target is not in the air.}
        then:
          position: clamp(target.position, position - march, position + march)
          altitude: if abs(target.position - position) <= march then target.altitude else altitude
        then_text: >-
          Move towards the target by the marching distance, stopping at its position if you get there. If you do, you
          also end at its height.
        after:
          fights:
            summary: If you are now at the target's position, apply *{{ Scenes.assault.actions.combat }}*.
            when: position == target.position
            do: combat
        ends_turn: true
      shoot:
        by: garrison
        when: range > 0 and abs(target.position - position) <= range and abs(target.altitude - altitude) <= range
        when_text: You have a missile range, and the target is within it both along the line and in height.
        else: The target is out of range.
        choose: &slain
          slain: {from: 0..target.figures, label: Losses inflicted}
        then: {target.figures: target.figures - slain}
        then_text: Remove the losses inflicted from the target's figures.
        ends_turn: true
      hold:
        ends_turn: true

      combat:
        summary: Fight by the base game, and enter each side's losses.
        offered: true
        choose:
          <<: *slain
          lost: {from: 0..figures, label: Losses suffered}
        then: {target.figures: target.figures - slain, figures: figures - lost}
        then_text: Remove the losses inflicted from the target's figures, and the losses suffered from your own.
      pull_up:
        by: unit
        offered: true
        when: remaining > 0
        when_text: You have movement still to spend.
        given:
          flight_class: actor.flight_class
          distance: next_wall(position, heading, courtyard) otherwise remaining
          height: wall_height
          in_path: in_path
        given_text: >-
          Resolve *{{ Rules.pull_up }}* with the next wall ahead as the obstacle, using the wall height and the
          figures that a wall catches. If no wall lies ahead, the distance to the obstacle is your movement still to
          spend.
        then: {position: "point_reached(position, heading, result.moved)"}
        then_text: Go forward along your heading as far as the pull-up takes you.
        tells_of: [point_reached]
      dislodge:
        summary: The loser of the combat must give up the spot.
        by: unit
        at: [enemy, garrison]
        offered: true
        rule: vertical_envelopment
        choose:
          loser: any
          blocked:
            from: any
            default: wall_behind(loser, position, heading, withdrawal, altitude, target.altitude, courtyard, wall_height)
        given: {defenders: target.figures}
        after:
          takes_the_spot: {when: loser == defender and stance == flying, then: {stance: landed}}
          defender_withdraws:
            summary: >-
              On {{ Rules.vertical_envelopment.outcomes.defender_withdraws }}, the target falls back from your position
              by the withdrawal distance, the way that you are heading. It ends at ground level.
            when: result.outcome == defender_withdraws
            then: {target.position: "point_reached(position, heading, withdrawal)", target.altitude: 0}
          attacker_withdraws:
            summary: >-
              On {{ Rules.vertical_envelopment.outcomes.attacker_withdraws }}, you fall back by the withdrawal distance,
              the way that you came. Unless you are flying, you end at ground level.
            when: result.outcome == attacker_withdraws
            then:
              position: point_reached(position, way_back(heading), withdrawal)
              altitude: if stance == flying then altitude else 0

    tactics:
      harry:
        text: Make pass-by attacks where the pull-up is safe, and otherwise land to fight.
        combat: &combat # one figure slain for every three that attack, and one lost for every four that defend
          choose: {slain: "min(ceil(figures / 3), target.figures)", lost: "min(floor(target.figures / 4), figures)"}
        dislodge: &dislodge
          choose: {loser: if figures >= target.figures then defender else attacker}
        pass_by:
          when: >-
            pull_up(actor.flight_class, dive_to_attack(actor, altitude, abs(target.position - position), target.altitude).remaining otherwise 0,
            next_wall(target.position, way_to(position, target.position, heading), courtyard) otherwise 1000,
            wall_height, target.altitude).outcome == clear
        ground_attack: {prefer: target.room}
        advance: &advance {prefer: -abs(target.position - position)}
        fly: &approach # as near as it can, and then as high as the wall
          choose: {way: "[east, west]", climb: "[0, ceil(max(wall_height - altitude, 0))]", forward: 0..actor.allowance}
          prefer: >-
            100 * min(altitude + climb, wall_height)
            - min(abs(point_reached(position, way, forward) - foe.position) for foe in enemies)
        hold: {}
      storm:
        text: Come down on the garrison, by a drop if the riders can.
        combat: *combat
        dislodge: *dislodge
        paratroop_drop: {}
        envelop: {}
        advance: *advance
        fly: *approach
        hold: {}
      defend:
        text: Fight whoever has landed, and otherwise shoot.
        combat: *combat
        advance: *advance
        shoot:
          choose: {slain: "min(ceil(figures / 12), target.figures)"}
        hold: {}

    setups:
      courtyard:
        text: The source's example. A pass-by from here ends in the far wall.
        figures:
          raiders: {is: raiders, tactic: harry}
          guards: {is: garrison, tactic: defend}
        values: {raiders.position: 4.5, guards.position: 5.5, guards.figures: 6}
      battlements:
        text: Skirmishers strike at archers on the wall.
        figures:
          skirmishers: {is: skirmishers, tactic: harry}
          archers: {is: garrison, tactic: defend}
        values:
          {skirmishers.position: -24, archers.figures: 6, archers.position: 0, archers.altitude: 3, archers.range: 12,
           archers.room: 2}
      drop:
        text: Paratroops and a heavy wing fall on a wide courtyard.
        figures:
          riders: {is: ring_riders, side: attackers, tactic: storm}
          wing: {is: heavy_wing, side: attackers, tactic: harry}
          guards: {is: garrison, side: castle, tactic: defend}
          archers: {is: garrison, side: castle, tactic: defend}
        values:
          {courtyard: 16, wing.position: -20, guards.figures: 9, guards.room: 7, archers.position: 16, archers.altitude: 3,
           archers.range: 12, archers.room: 2}

    examples:
      the_printed_crash: # 7" owed and 1" flown, so 3" forward, with the wall 2.5" away
        setup: courtyard
        play:
          - {do: pass_by, expect: {raiders.altitude: 0, raiders.remaining: 6}}
          - {do: combat, choose: {slain: 2, lost: 1}}
        expect: {raiders.figures: 0, guards.figures: 4, winner: guards}
      a_crash_after_victory:
        setup: courtyard
        play: [pass_by, {do: combat, choose: {slain: 6, lost: 0}}]
        expect: {ending: all_out}
      room_to_pull_up:
        setup: courtyard
        values: {courtyard: 8.5}
        play: [pass_by, {do: combat, choose: {slain: 2, lost: 1}}]
        expect: {raiders.figures: 7, raiders.altitude: 3, raiders.position: 8.5, raiders.remaining: 0, acting: guards}
      a_climb_is_made_once:
        setup: courtyard
        values: {raiders.altitude: 0, raiders.position: -20}
        play:
          - {do: fly, choose: {forward: 6, climb: 6}}
          - hold
          - {do: fly, choose: {forward: 6}}
        expect: {raiders.altitude: 6, raiders.position: -8}
      too_low_for_the_wall:
        setup: courtyard
        values: {raiders.altitude: 1, raiders.position: -1}
        play:
          - {do: ground_attack, closed: yes}
          - {do: fly, choose: {forward: 6, climb: 6}, closed: yes}
      a_crowded_landing:
        setup: courtyard
        play: [ground_attack, {do: combat, choose: {slain: 1, lost: 1}}]
        expect: {raiders.figures: 5, raiders.altitude: 0, raiders.stance: landed, guards.figures: 5}
      nowhere_to_withdraw: # 2.5" to the wall, and 4" needed
        setup: courtyard
        play: [envelop, {do: combat, choose: {slain: 1, lost: 1}}, {do: dislodge, choose: {loser: defender}}]
        expect: {guards.figures: 0, winner: raiders}
      a_drop:
        setup: drop
        play:
          - {do: paratroop_drop, target: guards, expect: {riders.figures: 7, riders.stance: dismounted}}
          - {do: combat, choose: {slain: 2, lost: 0}}
          - {do: dislodge, choose: {loser: defender}}
        expect: {riders.position: 8, riders.altitude: 0, guards.position: 12, guards.figures: 7}

# Coming down among walls. Each rule returns `figures` for the next.

enums:
  side:
    attacker: {label: The attacker}
    defender: {label: The defender}

rules:
  ground_attack:
    summary: Land, then attack. Figures with no room are removed; once one has moved, all must follow.
    text: >-
      Set the flyers down beside their target, and fight. Every figure needs room, and those that
      find none are removed. The flyers hold formation, so once you have moved one figure you cannot
      call the attack off.
    inputs:
      figures: &figures {type: integer, min: 0, label: Figures in the unit} # `*figures` below repeats this
      room: &room {type: integer, min: 0, label: Figures that fit}
      call_off: {type: boolean, default: false, label: The attack is called off}
      begun: {type: boolean, default: false, label: The landing has started}
      altitude: &altitude {type: inches, default: 0}
      landing_height: &landing_height {type: inches, default: 0, text: The height of a wall or roof that is landed on.}
    steps: &landing
      landed:
        formula: min(figures, room)
        label: Figures that land
        summary: as many as there is room for.
        named_only: true
    results:
      lost: {label: Figures removed}
      begun: {then_text: ""}
      call_off: {then_text: ""}
      altitude: {then_text: ""}
    then:
      <<: &landed {figures: landed, lost: figures - landed, altitude: landing_height}
      begun: false
      call_off: false
    outcomes:
      called_off:
        when: call_off and not begun
        when_text: you call it off before any figure has moved
        summary: The unit stays where it is.
        then: {figures: figures, lost: 0, altitude: altitude}
      all_land: &all_land {when: landed == figures, when_text: every figure lands, summary: Set them down.}
      some_lost: {when: landed > 0, when_text: only some land, summary: "Set those down, and remove the rest."}
      all_lost: {summary: Remove the unit.}
    examples:
      in_time: {given: {figures: 8, room: 5, call_off: true, altitude: 6}, expect: {outcome: called_off, figures: 8, altitude: 6}}
      too_late:
        given: {figures: 8, room: 5, call_off: true, begun: true}
        expect: {outcome: some_lost, figures: 5, lost: 3, begun: false}
      room_for_all: {given: {figures: 8, room: 8, altitude: 6}, expect: {outcome: all_land, lost: 0, altitude: 0}}
      on_a_tower: {given: {figures: 2, room: 2, altitude: 6, landing_height: 4}, expect: {altitude: 4}}
      no_room: {given: {figures: 8, room: 0}, expect: {outcome: all_lost, figures: 0}}

  vertical_envelopment:
    summary: Come down on a unit and fight. The loser must give up the spot; if walls or buildings hem it in, it is removed.
    text: >-
      Come down on a unit and fight by the base game; the loser must then give up the spot. If walls
      or buildings leave it nowhere to withdraw, the whole unit is removed.
    inputs:
      figures: {type: integer, min: 0, label: Attacking figures}
      defenders: {type: integer, min: 0, label: Defending figures}
      loser: side
      blocked: {type: boolean, default: false, label: The loser is hemmed in}
      altitude: *altitude
      landing_height: *landing_height
    outcomes:
      defender_removed:
        when: loser == defender and blocked
        when_text: the defender loses, and is hemmed in
        summary: Remove the defender. The attacker lands in its place.
        then: {defenders: 0, altitude: landing_height}
        label: Defender trapped
      defender_withdraws:
        when: loser == defender
        when_text: the defender loses
        summary: The attacker lands in its place.
        then: {altitude: landing_height}
      attacker_removed:
        when: blocked
        when_text: the loser is hemmed in
        summary: Remove the whole unit.
        then: {figures: 0}
        label: Attacker trapped
      attacker_withdraws: {}
    examples:
      trapped:
        given: {figures: 6, defenders: 9, loser: defender, blocked: true}
        expect: {outcome: defender_removed, figures: 6, defenders: 0}
      driven_off:
        given: {figures: 6, defenders: 9, loser: defender, altitude: 6}
        expect: {outcome: defender_withdraws, defenders: 9, altitude: 0}
      cornered:
        given: {figures: 6, defenders: 9, loser: attacker, blocked: true}
        expect: {outcome: attacker_removed, figures: 0}
      repulsed:
        given: {figures: 6, defenders: 9, loser: attacker}
        expect: {outcome: attacker_withdraws, figures: 6}

  paratroop_drop:
    summary: >-
      Riders who can all fall safely may dismount anywhere in the move. Those with no room to land are
      removed, and the rest attack as a {{ vertical_envelopment }}.
    text: >-
      Riders who all have a ring of feather falling, or like magic, may jump from anywhere along the
      flight and float down unhurt. Those with no room to land are removed, and the rest attack as a
      {{ vertical_envelopment }}.
    inputs: {unit: unit, figures: *figures, room: *room, altitude: *altitude, landing_height: *landing_height}
    requires:
      magic: {when: unit.slow_fall, else: Every rider needs a way to fall safely., when_text: every rider can fall safely}
    steps: *landing
    results: {lost: {label: Figures removed}, altitude: {then_text: "Those that land attack as a {{ vertical_envelopment }}."}}
    then: *landed
    outcomes:
      all_land: *all_land
      figures_lost: {summary: "Set down those that land, and remove the rest."}
    ruling: >-
      The source gives no more detail. We ask for room to land, as for any unit. The mounts are left
      to the referee.
    examples:
      all_land: {given: {unit: ring_riders, figures: 6, room: 10, altitude: 9}, expect: {outcome: all_land, figures: 6, altitude: 0}}
      crowded: {given: {unit: ring_riders, figures: 6, room: 4}, expect: {outcome: figures_lost, lost: 2}}
      no_rings: {given: {unit: raiders, figures: 6, room: 10}, expect: {unmet: [magic]}}

  paratroops_are_rare:
    text: Drops belong in worlds rich in magic, and are rare even there. A wise defender still plans for one.

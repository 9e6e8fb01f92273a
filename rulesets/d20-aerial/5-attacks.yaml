# The thirteen attacks. They share a shape: `requires` gives the range, the angle and what the
# attack needs, and `then` gives the action that it takes. To write your own, copy the nearest.

constants:
  most_increments: {value: 2, unit: increment|increments}
  charge_dodge: {value: 2, signed: true}
  charge_provokes_from_below:
    value: true
    label: A charge from below provokes
    otherwise: A charge from below does not provoke.
  lost_charge_falls_short:
    value: false
    label: A charge that loses its check falls short
    otherwise: A charge that loses its check still arrives.
  pass_bonus: {value: 2, signed: true}
  rake_damage: {value: 2d6, type: dice}
  lock_dc: {value: 18, label: Lock DC}
  shortest_lock: {value: 1, unit: round|rounds}
  lock_needs_both: {value: true, label: A lock goes on only if both flyers lock, otherwise: One flyer can keep up a lock alone.}
  evasive_dodge: {value: 4, signed: true}
  saddle_dc: {value: 5, label: Saddle DC}
  flight_bonus_steadies_rider:
    value: false
    label: The mount's flight bonus steadies its rider
    otherwise: The mount's flight bonus makes its rider's save harder.
  knees_dc: {value: 5, label: DC to guide with knees}
  strafe_shot_needs_win:
    value: true
    label: A strafing rider must win to shoot again
    otherwise: A strafing rider always shoots again.
  carry_strength: 18
  hold_dc: {value: 10, label: Hold DC}
  hold_is_opposed:
    value: false
    label: The victim opposes the check to keep hold
    otherwise: The check to keep hold has a fixed DC.
  skid_dice: {value: 1d6, type: dice}
  skid_step: {value: 10, unit: ft}
  skid_per_die: {value: 10, type: feet, min: 1, label: Skid that costs a die}
  weight_per_die: {value: 200, type: pounds, min: 1, label: Weight for each d6}
  bombs_have_a_ceiling: {value: false, otherwise: Bombs can be dropped from any height.}
  bomb_dice_by_altitude_range:
    value: false
    label: A bomb gains dice by ranges of height
    otherwise: A bomb gains dice by the drop for its weight.

tables:
  drop_per_die:
    label: Drop for each d6
    named_only: true
    inputs: {weight: pounds}
    type: optional integer
    unit: ft
    rows: {0: none, 1-5: 70, 6-10: 60, 11-30: 50, 31-50: 40, 51-100: 30, 101-200: 20, 201+: 10}
    text: "{{ if bomb_dice_by_altitude_range }}Bombs go by ranges of height, and do not use this table.{{ end }}"

rules:
  attack_phase:
    summary: An attack is a standard action unless it says otherwise. Angles are the foe's.
    text: >-
      Keeping pace takes your move, so an attack is a standard action unless it says otherwise. A rider may
      take a full round as the Ride skill allows. Angles are the foe's. You may aim at a rider for no penalty.
    ref: Attack Phase
    ruling: >-
      The source calls every attack a standard action, then gives some a full round; the entry wins.
      The mount hides its rider from below.

  natural_attack:
    summary: One melee attack, the mount's or the rider's.
    ref: Natural Attacks
    ruling: Any weapon serves at any angle, since the source gives none an arc. Mount and rider share one melee range.
    inputs: &striking
      <<: &aimed
        <<: &engaged
          flyer: flyer
          foe: flyer
          distance: feet
          angle: angle
        at_rider: &at_rider {type: boolean, default: false, label: Aiming at the rider}
      by_rider: &by_rider {type: boolean, default: false, label: The rider is the attacker}
    requires:
      range: &in_melee {when: "range_of(flyer, distance) == melee", else: The foe is out of reach.}
      rider: &rider_exposed
        when: not at_rider or rider_exposed(foe, angle)
        else: No rider is exposed at this angle.
        when_text: any rider that you aim at is exposed
    steps:
      attack:
        formula: to_hit(flyer, foe, angle, melee_weapon(flyer, by_rider), at_rider)
        summary: an {{ to_hit }} with the mount's or the rider's melee weapon.
        named_only: true
    results:
      damage: {type: hit_points}
      action: {then_text: It is a standard action.}
      provokes: {then_text: "It provokes if the foe {{ provokes_from_below }}."}
      attack: {then_text: ""}
    then: {action: standard, attack: attack, provokes: "provokes_from_below(foe, distance, angle)"}
    outcomes: &hit_or_miss
      hit:
        when: attack == hit
        then: {damage: "damage_roll(flyer, foe, angle, melee_weapon(flyer, by_rider))"}
        when_text: the roll succeeds
        summary: Make a {{ damage_roll }}.
      miss: &miss {then: {damage: 0}, summary: No damage.}
    examples: # 16 + 7 + 2 against AC 25, for 3 + 4 + 2
      rear: {given: {flyer: pegasus, foe: gold_dragon, distance: 5, angle: rear}, dice: [16, 3], expect: {outcome: hit, damage: 9}}
      below: {given: {flyer: pegasus, foe: gold_dragon, distance: 5, angle: bottom}, dice: [15], expect: {outcome: miss, provokes: yes}}
      far: {given: {flyer: pegasus, foe: gold_dragon, distance: 10, angle: rear, at_rider: yes}, expect: {unmet: [range, rider]}}
      lance: {given: {flyer: pegasus, flyer.rider: knight, foe: griffon, distance: 10, angle: front, by_rider: yes}, dice: [11, 8], expect: {outcome: hit, damage: 9}}
      nobody_rides: {given: {flyer: pegasus, foe: griffon, distance: 5, angle: front, by_rider: yes}, expect: {unmet: [striker]}}

  charge:
    summary: >-
      Full round. Manoeuvre check, then close and attack at {{ charge_bonus }}. If you lose,
      {{ if lost_charge_falls_short }}you stay where you are, and {{ end }}the foe has {{ charge_dodge }}
      dodge this round. If you lose or it is grounded, you have {{ charge_penalty }} AC until your next
      turn.{{ if not charge_provokes_from_below }} It does not provoke from below.{{ end }}
    ref: Charge
    ruling: >-
      Closing from charge range does not provoke{{ if charge_provokes_from_below }}, but striking at the
      bottom still does{{ end }}. The foe's dodge bonus ends with the round or at its own turn, whichever
      comes first. {{ if lost_charge_falls_short }}A charge that loses its check is blocked like any other
      closing.{{ else }}A charge that loses its check still arrives, since the source lists what losing costs
      and stopping short is not there.{{ end }}
    inputs: *striking
    requires:
      range: &in_charge_range {when: "range_of(flyer, distance) <= charge", else: The foe is beyond your charge range.}
      rider: *rider_exposed
    steps:
      check: {formula: "manoeuvre_check(flyer, foe, angle)", summary: "make a {{ manoeuvre_check }}.", named_only: true}
      target:
        formula: if check == lost then with(foe, dodge = foe.dodge + charge_dodge) else foe
        label: If you lose
        summary: the foe has {{ charge_dodge }} dodge this round.
        named_only: true
      arrives:
        formula: check == won or (check == lost and not lost_charge_falls_short)
        summary: "{{ if lost_charge_falls_short }}only if you win.{{ else }}whether you win or lose.{{ end }}"
        label: You arrive
        named_only: true
      attack:
        formula: if not arrives then none else to_hit(flyer, target, angle, melee_weapon(flyer, by_rider), at_rider, charge_bonus)
        summary: an {{ to_hit }} at {{ charge_bonus }}, if you arrive.
        named_only: true
      contact: &contact
        label: Distance at contact
        unit: ft
        formula: "min(distance, melee_reach(flyer))"
        summary: your melee reach, unless you are nearer already.
        named_only: true
    results:
      damage: {type: hit_points}
      action: {then_text: It takes a full round.}
      flyer:
        then_text: If you lose or the foe is grounded, you have {{ charge_penalty }} AC until your next turn.
        tells_of: [rules.armour_class.modifiers.charging]
      provokes: {then_text: "Closing can provoke{{ if charge_provokes_from_below }}, and so can striking from below{{ end }}."}
      attack: {then_text: ""}
      foe: {then_text: ""}
      distance: {then_text: ""}
    then:
      action: full_round
      attack: attack
      distance: if arrives then contact else distance
      flyer: with(after_moving(flyer, angle, angle), charging = flyer.charging or check == lost or foe.motion == grounded)
      foe: target
      provokes: >-
        arrives and (closing_provokes(flyer, foe, distance, contact, angle)
        or (charge_provokes_from_below and provokes_from_below(foe, contact, angle)))
    outcomes:
      tie:
        when: check == tie
        when_text: neither wins the check
        summary: Roll again.
        then: {distance: distance, flyer: flyer, provokes: false}
      <<: *hit_or_miss
    examples: # the griffon attacks at 11 + 2, against AC 17
      level: {given: &griffons {flyer: griffon, foe: griffon, distance: 80, angle: front}, dice: [9, 9], expect: {outcome: tie, distance: 80}}
      wins: {given: *griffons, dice: [10, 9, 4, 3, 3], expect: {outcome: hit, damage: 10, distance: 5, flyer: {charging: no}}}
      loses: {given: *griffons, dice: [9, 10, 5], expect: {outcome: miss, flyer: {charging: yes}, foe: {dodge: 2}}}
      past_the_jaws: {given: {<<: *griffons, foe: gold_dragon}, dice: [1, 1, 1], expect: {provokes: yes}}
      stalling: {given: {<<: *griffons, flyer.motion: stalling}, expect: {unmet: [flying]}}
      grounded_foe: {given: {<<: *griffons, foe.motion: grounded}, dice: [4, 3, 3], expect: {outcome: hit, damage: 10, flyer: {charging: yes}, foe: {dodge: 0}}}

  pass:
    summary: >-
      Full round. Attack at {{ charge_bonus }} ({{ pass_bonus }} more if mount and rider both
      qualify) for {{ charge_penalty }} AC until your next turn. End at move range at the foe's
      rear, without provoking it.
    ref: Pass
    ruling: This is the base game's charge, so it has no opposed check.
    inputs: *striking
    requires:
      range: {when: "range_of(flyer, distance) == move", else: A pass starts from move range only.}
      angle: {when: angle == front, else: A pass starts from the foe's front.}
      needs:
        summary: Fly-by Attack, or a rider with Aerial Mounted Combat and Ride-by Attack
        when: mount_qualifies or rider_qualifies
        else: You need Fly-by Attack, or a rider with Aerial Mounted Combat and Ride-by Attack.
      rider: *rider_exposed
    steps:
      mount_qualifies:
        label: The mount qualifies
        formula: fly_by_attack in flyer.feats
        summary: you have {{ feat.fly_by_attack }}.
      rider_qualifies:
        label: The rider qualifies
        formula: rider_has(flyer, aerial_mounted_combat) and rider_has(flyer, ride_by_attack)
        summary: your rider has {{ feat.aerial_mounted_combat }} and {{ feat.ride_by_attack }}.
      competence:
        formula: if mount_qualifies and rider_qualifies then pass_bonus else 0
        label: Bonus for both
        summary: "{{ pass_bonus }} if mount and rider both qualify."
        named_only: true
      attack:
        formula: to_hit(flyer, foe, angle, melee_weapon(flyer, by_rider), at_rider, charge_bonus + competence)
        summary: an {{ to_hit }} at {{ charge_bonus }}, with any bonus for both.
        named_only: true
    results:
      damage: {type: hit_points}
      action: {then_text: It takes a full round.}
      distance: {then_text: End at move range.}
      angle: {then_text: You are then at the foe's rear.}
      flyer:
        then_text: You have {{ charge_penalty }} AC until your next turn.
        tells_of: [rules.armour_class.modifiers.charging]
      provokes: {then_text: It does not provoke.}
      attack: {then_text: ""}
      foe: {then_text: ""}
    then:
      action: full_round
      attack: attack
      distance: range_limit(flyer, move)
      angle: rear
      flyer: with(after_moving(flyer, angle, rear), charging = true)
      foe: after_foe_moves(foe, angle, rear)
      provokes: false
    outcomes: *hit_or_miss
    examples:
      together: {given: {flyer: pegasus, flyer.rider: knight, foe: griffon, distance: 60, angle: front}, dice: [6, 2], expect: {outcome: hit, damage: 6}}
      alone: {given: {flyer: pegasus, foe: griffon, distance: 60, angle: front}, dice: [7], expect: {outcome: miss, distance: 120, angle: rear}}
      no_feat: {given: *griffons, expect: {unmet: [needs]}}

  rake:
    summary: After a hit, manoeuvre check. Win for {{ rake_damage }} more damage. Lose at a flank and you provoke.
    ref: Rake
    ruling: From beyond melee range, the hit must come from a charge.
    inputs: {<<: *engaged, damage: &dealt {type: hit_points, min: 1, label: Damage of the hit}, by_rider: *by_rider}
    requires:
      range: *in_charge_range
      angle: {when: "angle in [left_flank, right_flank, rear]", else: Rake from a flank or the rear.}
      needs:
        summary: Claws or a piercing weapon
        when: flyer.claws or flyer.weapon.piercing or (flyer.rider != none and melee_weapon(flyer, by_rider).piercing)
        else: You need claws or a piercing weapon.
    steps: &opposed
      check: {formula: "manoeuvre_check(flyer, foe, angle)", summary: "make a {{ manoeuvre_check }}.", named_only: true}
    results: {action: {then_text: "It is a standard action, and follows a hit."}, provokes: {then_text: ""}}
    then: {action: standard, provokes: false}
    outcomes:
      tie: &tie {when: check == tie, when_text: neither wins the check, summary: Roll again.}
      raked:
        when: check == won
        then: {damage: damage + roll(rake_damage)}
        when_text: you win
        summary: Deal {{ rake_damage }} more damage.
      shaken_off: {then: {provokes: angle != rear and can_act(foe)}, summary: "You provoke, unless you are at the rear."}
    examples:
      level: {given: &flank {flyer: griffon, foe: griffon, distance: 5, angle: left_flank, damage: 10}, dice: [9, 9], expect: {outcome: tie, damage: 10}}
      wins: {given: *flank, dice: [10, 9, 3, 4], expect: {outcome: raked, damage: 17}}
      loses: {given: *flank, dice: [9, 10], expect: {outcome: shaken_off, damage: 10, provokes: yes}}
      lance: {given: {<<: *flank, flyer: pegasus, flyer.rider: knight, by_rider: yes}, dice: [10, 9, 3, 4], expect: {outcome: raked, damage: 17}}

  ram:
    summary: >-
      Bull rush (full round if you charge). Win, and the foe is off balance until your next turn:
      {{ off_balance_penalty }} on manoeuvre checks, and no Dexterity or dodge bonus to AC. It
      provokes from below, or without Improved Bull Rush.
    text: >-
      Close to melee and bull rush the foe: an opposed check of your rush against its resistance. If
      you win, it is off balance until your next turn: it has {{ off_balance_penalty }} on manoeuvre
      checks, and no Dexterity or dodge bonus to AC. From outside melee range this is a charge, and
      takes a full round. It provokes a foe that can strike at that angle, unless you have Improved
      Bull Rush and are not below it.
    ref: Ram
    ruling: >-
      The size limit bars anything larger still, as in the base game. From beyond melee range a ram is
      a charge. The source gives no push, so the foe stays where it is. Bodies meet, so a longer reach
      is no shelter from the foe's attack of opportunity.
    inputs: {<<: *engaged, stable: {<<: &no {type: boolean, default: false}, label: The foe is very stable}}
    requires:
      range: *in_charge_range
      needs:
        summary: Improved Bull Rush, or a rider with Trample
        when: improved or rider_has(flyer, trample)
        else: You need Improved Bull Rush, or a rider with Trample.
      size: {summary: A foe at most one size larger, when: sizes_larger < 2, else: The foe is too big to ram.}
    steps:
      improved:
        label: You are trained to rush
        formula: improved_bull_rush in flyer.feats
        summary: you have {{ feat.improved_bull_rush }}.
      sizes_larger:
        label: Foe's lead in size
        summary: how many sizes the foe is above you; count a smaller foe as minus.
        formula: rank(foe.size) - rank(flyer.size)
      charges:
        label: The ram is a charge
        summary: you start outside melee range.
        formula: range_of(flyer, distance) > melee
        named_only: true
      contact: *contact
      push: {formula: 0, unit: range|ranges}
      rush:
        formula: ability_modifier(flyer.strength) + (if improved then 4 else 0) + (if charges then charge_bonus else 0)
        named_only: true
      resistance: {formula: ability_modifier(foe.strength) + 4 * sizes_larger + (if stable then 4 else 0), named_only: true}
      check:
        formula: opposed_check(rush, resistance).outcome
        summary: an {{ opposed_check }} of your rush against the foe's resistance.
        named_only: true
    results:
      action: {then_text: "It takes a full round if it is a charge, and otherwise a standard action."}
      flyer:
        then_text: Charging gives you {{ charge_penalty }} AC until your next turn.
        tells_of: [rules.armour_class.modifiers.charging]
      provokes: {then_text: "It provokes from below, or if you are not trained to rush."}
      distance: {then_text: ""}
    then:
      action: if charges then full_round else standard
      distance: contact
      flyer: with(after_moving(flyer, angle, angle), charging = flyer.charging or charges)
      provokes: (not improved or angle == bottom) and threatens(foe, 0, angle)
    outcomes:
      tie: {<<: *tie, then: {distance: distance, flyer: flyer, provokes: false}}
      rammed:
        when: check == won
        then: {foe: "with(foe, off_balance = true)", distance: "distance_after(foe, contact, push)"}
        when_text: you win
        summary: The foe is off balance until your next turn.
      resisted: {summary: The foe is unshaken.}
    examples: # both have Strength +4, and the charge adds 2
      level: {given: {flyer: pegasus, flyer.rider: knight, foe: griffon, distance: 5, angle: front}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: &rush {flyer: pegasus, flyer.rider: knight, foe: griffon, distance: 200, angle: front}, dice: [9, 10], expect: {outcome: rammed, foe: {off_balance: yes}}}
      loses: {given: *rush, dice: [7, 10], expect: {outcome: resisted, distance: 10}}
      from_below: {given: {<<: *rush, angle: bottom}, dice: [15, 5], expect: {outcome: rammed, provokes: yes}}
      too_big: {given: {flyer: gargoyle, foe: wyvern, distance: 5, angle: front}, expect: {unmet: [needs, size]}}

  lock:
    summary: >-
      Begin the round in melee. Manoeuvre check ({{ core_die }}) DC {{ lock_dc }}, unopposed, for all attacks
      of mount and rider (full round); fail, and spend a move or stall. Lasts up to your Constitution modifier
      in rounds, at least {{ shortest_lock }}{{ if lock_needs_both }}, if the foe locks too{{ end }}. A
      hoverer has no roll or limit.
    ref: Lock
    ruling: >-
      Roll every round. Anyone can lock for {{ shortest_lock }}, and a creature with no Constitution never
      tires. {{ if lock_needs_both }}Going on needs the foe to lock too. {{ end }}A lock pins nobody: do
      anything else with a turn, and it is over.
    inputs: {<<: *engaged, rounds_locked: &rounds {type: integer, default: 0, min: 0}, foe_locks: {<<: *no, label: The foe is locking too}}
    requires:
      range: *in_melee
      angle: {when: "angle in [front, rear, top]", else: "Lock from the front, rear or top."}
      stamina:
        when: tireless or rounds_locked < longest
        else: You are too tired to keep the lock.
        when_text: you are tireless, or have not yet had your longest lock
      answered:
        when: rounds_locked == 0 or foe_locks or foe.locked or hovers or not lock_needs_both
        else: The foe has not locked with you.
        leaves_out: [lock_needs_both]
        when_text: "{{ if lock_needs_both }}to go on, the foe locks too, unless you can hover{{ end }}"
    steps:
      hovers: can_hover(flyer)
      tireless:
        label: You are tireless
        formula: hovers or flyer.constitution == none
        summary: you can hover, or have no Constitution.
        named_only: true
      longest:
        formula: max(shortest_lock, ability_modifier(flyer.constitution otherwise 10))
        label: Longest lock
        unit: round|rounds
        summary: your Constitution modifier in rounds, and at least {{ shortest_lock }}.
        named_only: true
      modifier:
        formula: manoeuvre_modifier(flyer) + combat_modifier(flyer, foe, angle)
        summary: your {{ manoeuvre_modifier }} and the {{ combat_modifier }}.
        named_only: true
    outcomes:
      locked:
        when: hovers or roll(core_die) + modifier >= lock_dc
        then: {action: full_round, rounds_locked: rounds_locked + 1, flyer: "with(flyer, locked = true)"}
        when_text: you can hover, or {{ core_die }} + modifier reaches DC {{ lock_dc }}
        summary: Take a full round to make all your attacks and all your rider's.
      faltered:
        then: {action: move_equivalent, rounds_locked: 0, flyer: "with(flyer, locked = false)"}
        summary: Spend a move to keep flying, or stall.
    examples:
      holds: {given: &close {flyer: griffon, foe: griffon, distance: 5, angle: front}, dice: [4], expect: {outcome: locked, rounds_locked: 1, flyer: {locked: yes}}}
      answered: {given: {<<: *close, rounds_locked: 1, foe.locked: yes}, dice: [4], expect: {outcome: locked, rounds_locked: 2}}
      slips: {given: *close, dice: [3], expect: {outcome: faltered}}
      spent: {given: {<<: *close, rounds_locked: 3}, expect: {unmet: [stamina, answered]}}
      hovering: {given: {<<: *close, flyer: will_o_wisp, rounds_locked: 9}, expect: {outcome: locked}}

  carry_off:
    summary: >-
      Touch attack, then grapple, which provokes. Hold the foe for your Strength modifier in rounds;
      after that, see *{{ Keep_hold }}*. It can only struggle, with an opposed grapple check each round.
    ref: Carry Off
    ruling: The source sets no weight, so we ask that you can lift the victim. The touch attack and size limit are the base game's.
    leaves_out: [carry_strength]
    inputs:
      <<: *engaged
      own_angle: &beneath {type: angle, default: bottom, label: Foe's angle}
      too_heavy: {<<: *no, label: The foe is too heavy}
      grabbed: {<<: *no, text: The touch attack has hit already., label: The foe is grabbed}
    requires:
      range: *in_melee
      angle: &foe_beneath {summary: Target beneath you, when: own_angle == bottom, else: The target must be beneath you.}
      needs:
        summary: Claws, and Strength {{ carry_strength }}
        when: flyer.claws and flyer.strength >= carry_strength
        else: You need claws or talons, and Strength {{ carry_strength }}.
      load:
        summary: A foe you can lift, at most one size larger
        when: not too_heavy and rank(foe.size) - rank(flyer.size) < 2
        else: The foe is too big or heavy to lift.
    steps:
      attack:
        formula: if grabbed then none else to_hit(flyer, foe, angle, with(flyer.weapon, touch = true))
        summary: a touch attack, which is not rolled again after a tie.
        named_only: true
      touched:
        label: The foe is touched
        formula: grabbed or attack == hit
        summary: the touch attack has hit.
        named_only: true
      check:
        formula: if touched then opposed_check(flyer.grapple, foe.grapple).outcome else none
        summary: an {{ opposed_check }} of grapple modifiers, once you have touched the foe.
        named_only: true
    results:
      action: {then_text: It is a standard action.}
      provokes: {then_text: It provokes.}
      grabbed: {then_text: ""}
      attack: {then_text: ""}
    then: {action: standard, provokes: "not grabbed and threatens(foe, 0, angle)", grabbed: false, attack: attack}
    outcomes:
      miss: {when: not touched, when_text: the touch attack misses, summary: Nothing happens.}
      tie: {<<: *tie, then: {grabbed: true}}
      seized:
        when: check == won
        then:
          rounds_held: 0
          free_rounds: ability_modifier(flyer.strength)
          foe: with(foe, held = true, motion = level, above = false, locked = false, evading = false, dodge = 0)
        when_text: you win
        summary: You hold the foe for your Strength modifier in rounds with no check.
      resisted: {summary: The foe stays free.}
    examples:
      misses: {given: *close, dice: [1], expect: {outcome: miss, provokes: yes}}
      level: {given: *close, dice: [2, 9, 9], expect: {outcome: tie, grabbed: yes}}
      again: {given: {<<: *close, grabbed: yes}, dice: [10, 9], expect: {outcome: seized, free_rounds: 4, provokes: no, foe: {held: yes}}}
      loses: {given: *close, dice: [2, 9, 10], expect: {outcome: resisted}}

  knock_rider:
    summary: >-
      After a hit on the rider, deal no damage. Without a skysaddle, the rider falls unless it makes
      {{ core_die }} + Ride (DC = damage) or else Reflex (DC {{ saddle_dc }}
      {{ if flight_bonus_steadies_rider }}−{{ else }}+{{ end }} mount's flight bonus).
    text: >-
      After any hit on a rider, deal no damage. The rider keeps its seat with {{ core_die }} + Ride (DC = the damage),
      or failing that a Reflex save (DC {{ saddle_dc }}
      {{ if flight_bonus_steadies_rider }}−{{ else }}+{{ end }} the mount's flight bonus). Otherwise it falls,
      unless it has a skysaddle; the Games Master rules on whether that snaps.
    ref: Knock Rider
    ruling: >-
      {{ if not flight_bonus_steadies_rider }}A better mount makes the save harder, as printed. {{ end }}It
      reaches as far as the attack that hit.
    inputs: {foe: flyer, angle: angle, damage: *dealt, altitude: feet}
    requires:
      angle: {when: angle != bottom, else: The mount hides its rider from below.}
      needs: {summary: A foe with a rider, when: foe.rider != none, else: The foe has no rider.}
    steps:
      jolt:
        formula: if flight_bonus_steadies_rider then -flight_bonus_of(foe) else flight_bonus_of(foe)
        summary: "{{ if flight_bonus_steadies_rider }}minus {{ end }}the mount's flight bonus."
        named_only: true
    results:
      rider_damage: {type: hit_points, then_text: "", label: Damage to the rider}
      action: {then_text: "It is a standard action, and takes the place of the damage of a hit on the rider."}
    then: {action: standard, rider_damage: 0}
    outcomes:
      seated:
        when: roll(core_die) + foe.rider.ride >= damage
        when_text: the rider makes a Ride check, with the damage as its DC
      clung_on:
        when: saving_throw(foe.rider.reflex, saddle_dc + jolt)
        when_text: the rider makes a Reflex save at DC {{ saddle_dc }} + the jolt
      strapped_in:
        when: foe.rider.skysaddle
        text: The Games Master rules on whether the skysaddle snaps.
        when_text: the rider has a skysaddle
      fell:
        then: {rider_damage: falling_damage(altitude), foe: unridden(foe)}
        summary: The rider takes {{ falling_damage }}, and the mount flies on alone.
    examples: # Ride +2 against DC 12, then Reflex +1 against DC 5 + 7
      rides: {given: &jolted {foe: griffon, foe.rider: novice, angle: top, damage: 12, altitude: 20}, dice: [10], expect: {outcome: seated, rider_damage: 0}}
      saves: {given: *jolted, dice: [9, 11], expect: {outcome: clung_on}}
      saddle: {given: {<<: *jolted, foe.rider: {skysaddle: yes}}, dice: [9, 10], expect: {outcome: strapped_in}}
      falls: {given: *jolted, dice: [9, 10, 3, 4], expect: {outcome: fell, rider_damage: 7}}

  ranged_attack:
    summary: >-
      Take {{ increment_penalty }} for each full range increment. Between flyers, a shot fails beyond
      move range or {{ most_increments }}. It provokes.
    ref: Ranged Attacks
    ruling: Both limits bind only attack rolls between flyers, and the move range is the attacker's.
    inputs: *aimed
    requires:
      range:
        summary: Move range, if both fly
        when: range_of(flyer, distance) <= move or not both_aloft(flyer, foe)
        else: The foe is beyond your move range.
      needs: {summary: A ranged weapon, when: flyer.missile != none, else: You have no ranged weapon.}
      increments:
        when: within_increments(flyer, distance) or not both_aloft(flyer, foe)
        else: The foe is more than {{ most_increments }} away.
        when_text: between flyers, the foe is within {{ most_increments }}
      rider: *rider_exposed
    steps:
      penalty:
        formula: range_penalty(distance, flyer.missile.increment)
        summary: "{{ increment_penalty }} for each full range increment."
        named_only: true
      attack:
        formula: to_hit(flyer, foe, angle, flyer.missile, at_rider, penalty)
        summary: an {{ to_hit }} with your ranged weapon, plus the penalty.
        named_only: true
    results:
      damage: {type: hit_points}
      action: {then_text: It is a standard action.}
      provokes: {then_text: It provokes.}
      attack: {then_text: ""}
    then: {action: standard, attack: attack, provokes: "threatens(foe, distance, angle)"}
    outcomes:
      hit:
        when: attack == hit
        then: {damage: "damage_roll(flyer, foe, angle, flyer.missile)"}
        when_text: the roll succeeds
        summary: Make a {{ damage_roll }}.
      miss: *miss
    examples: # the longbow has +7, and -2 at this distance, against AC 17
      hits: {given: &archer {flyer: pegasus, flyer.missile: longbow, foe: griffon, distance: 120, angle: front}, dice: [12, 5], expect: {outcome: hit, damage: 5}}
      misses: {given: *archer, dice: [11], expect: {outcome: miss}}
      far: {given: {<<: *archer, distance: 201}, expect: {unmet: [range, increments]}}

  strafe:
    summary: >-
      Manoeuvre check, and shoot. Win to cross to the opposite angle{{ if strafe_shot_needs_win }}, and a
      rider shoots once more.{{ else }}. Win or lose, a rider shoots once more.{{ end }}
    ref: Strafe
    ruling: >-
      Two angles on is always the opposite one. A lost check leaves {{ if strafe_shot_needs_win }}the usual
      shot{{ else }}every shot{{ end }}.
    inputs: {<<: *engaged, shoots_over_flanks: {type: boolean, default: true}}
    requires:
      range: {when: "range_of(flyer, distance) <= move", else: The foe is beyond your move range.}
      angle: {when: "angle in [left_flank, right_flank, top, rear]", else: "Strafe from a flank, the top or the rear."}
      needs:
        summary: A ranged weapon that shoots over your flanks
        when: flyer.missile != none and shoots_over_flanks
        else: You need a ranged weapon that shoots over your flanks.
    steps: *opposed
    results:
      shots:
        label: Ranged attacks
        then_text: >-
          Shoot once{{ if strafe_shot_needs_win }}. If you win, a rider shoots once more{{ else }}, or twice
          with a rider{{ end }}.
      action: {then_text: It is a standard action.}
    then:
      action: standard
      shots: if flyer.rider != none and (check == won or not strafe_shot_needs_win) then 2 else 1
    outcomes:
      tie: {<<: *tie, then: {shots: 0}}
      strafed:
        when: check == won
        then:
          angle: angles(angle).opposite
          flyer: after_moving(flyer, angle, angles(angle).opposite)
          foe: after_foe_moves(foe, angle, angles(angle).opposite)
        when_text: you win
        summary: Cross to the opposite angle.
      held: {summary: You keep your angle.}
    examples:
      level: {given: &alongside {flyer: griffon, flyer.rider: knight, flyer.missile: longbow, foe: griffon, foe.rider: knight, distance: 80, angle: left_flank}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: *alongside, dice: [10, 9], expect: {outcome: strafed, angle: right_flank, shots: 2}}
      loses: {given: *alongside, dice: [9, 10], expect: {outcome: held, angle: left_flank, shots: 1}}
      over_and_under: {given: {<<: *alongside, angle: top, flyer.above: yes}, dice: [10, 9], expect: {angle: bottom, flyer: {above: no}, foe: {above: yes}}}

  bomb:
    summary: >-
      Ranged touch attack on the ground; the increment is your speed.{{ if bombs_have_a_ceiling }} You must be
      within {{ most_increments }}.{{ end }} A solid bomb adds falling dice, and skids {{ skid_dice }} ×
      {{ skid_step }} if you are moving.
    text: >-
      Drop something on a target on the ground, as a ranged touch attack whose increment is your
      speed.{{ if bombs_have_a_ceiling }} You must be within {{ most_increments }}.{{ end }} A solid bomb adds
      dice for its fall, and skids {{ skid_dice }} × {{ skid_step }} along your heading if you are moving. A
      grenade splashes along your heading.
    ref: Bomb
    ruling: >-
      The limits on shots between flyers {{ if bombs_have_a_ceiling }}bind bombs only in height.{{ else }}do
      not bind bombs.{{ end }}
    leaves_out: [range_penalty]
    inputs:
      flyer: flyer
      altitude: feet
      weapon: weapon
      weight: pounds
      touch_ac: {type: integer, default: 10, label: Target's touch AC}
      grenade: {<<: *no, label: The bomb is a grenade}
      own_angle: *beneath
    requires:
      angle: *foe_beneath
      ceiling:
        when: not bombs_have_a_ceiling or altitude <= most_increments * flyer.speed
        else: You are too high.
        leaves_out: [bombs_have_a_ceiling, most_increments]
        when_text: "{{ if bombs_have_a_ceiling }}you are within {{ most_increments }} of the ground{{ end }}"
    steps:
      attack:
        formula: attack_roll(weapon.bonus + range_penalty(altitude, flyer.speed), touch_ac).outcome
        summary: a ranged touch attack, whose increment is your speed.
        leaves_out: [range_penalty]
        named_only: true
      falling_dice:
        formula: if grenade then 0 else bomb_dice(flyer, altitude, weight)
        label: Extra dice
        summary: the {{ bomb_dice }} of a solid bomb. A grenade has none.
        named_only: true
    results:
      damage: {type: hit_points}
      skid:
        type: feet
        then_text: A solid bomb skids {{ skid_dice }} × {{ skid_step }} along your heading, unless you are hovering.
      action: {then_text: It is a standard action.}
      splashes_ahead: {then_text: A grenade splashes along your heading.}
      attack: {then_text: ""}
      falling_dice: {then_text: ""}
    then:
      action: standard
      attack: attack
      falling_dice: falling_dice
      skid: if grenade or flyer.motion == hovering then 0 else roll(skid_dice) * skid_step
      splashes_ahead: grenade
    outcomes:
      hit:
        when: attack == hit
        then: {damage: "max(1, roll(weapon.damage) + (falling_dice)d6)"}
        when_text: the roll succeeds
        summary: Roll its damage, and a d6 for each of the extra dice.
      miss: *miss
    examples: # -2 for one increment, and 40 lb gains a die every 40 ft
      hits: {given: &rock {flyer: griffon, altitude: 100, weapon: {damage: 1d6}, weight: 40}, dice: [12, 3, 3, 3, 3], expect: {outcome: hit, damage: 9, skid: 30}}
      misses: {given: *rock, dice: [11, 6], expect: {outcome: miss, skid: 60, falling_dice: 2}}

  rider_action:
    summary: >-
      Full round. Guide with your knees ({{ core_die }} + Ride, DC {{ knees_dc }}) to act with both hands. Mounted
      feats need Aerial Mounted Combat.
    ref: Rider Action
    inputs: {flyer: flyer}
    requires:
      needs: {summary: A rider, when: flyer.rider != none, else: There is no rider.}
    results:
      action: {then_text: It takes a full round.}
      mounted_feats: {then_text: "Mounted feats need {{ feat.aerial_mounted_combat }}."}
    then: {action: full_round, mounted_feats: "rider_has(flyer, aerial_mounted_combat)"}
    outcomes:
      both_hands:
        when: roll(core_die) + flyer.rider.ride >= knees_dc
        text: Attack, cast or use an item as the Ride skill allows.
        when_text: "{{ core_die }} + Ride reaches DC {{ knees_dc }}"
      one_hand: {text: The other is on the reins.}
    examples:
      knight: {given: {flyer: griffon, flyer.rider: knight}, dice: [1], expect: {outcome: both_hands, mounted_feats: yes}}
      novice: {given: {flyer: griffon, flyer.rider: novice}, dice: [2], expect: {outcome: one_hand, mounted_feats: no}}

  evasive_manoeuvres:
    summary: >-
      Full round. {{ evasive_dodge }} dodge for mount and rider for a round. After
      {{ if evade_every_miss }}each miss, you may try an evasion.{{ else }}a miss, you may try one
      evasion.{{ end }}
    ref: Evasive Manoeuvres
    ruling: Evading keeps you flying, so you do not stall. Dodge bonuses add up, as in the base game.
    inputs: {flyer: flyer, distance: feet}
    requires:
      range: *in_charge_range
    outcomes:
      evading:
        then:
          action: full_round
          flyer: >-
            with(flyer, dodge = if flyer.evading then max(flyer.dodge, evasive_dodge) else flyer.dodge + evasive_dodge,
            evading = true, motion = if flyer.motion == hovering then level else flyer.motion)
        summary: Take a full round for {{ evasive_dodge }} dodge, for mount and rider, until your next turn.
    examples:
      jinks: {given: {flyer: griffon, distance: 160}, expect: {outcome: evading, flyer: {dodge: 4, evading: yes}}}
      stacks: {given: {flyer: griffon, flyer.dodge: 2, distance: 160}, expect: {flyer: {dodge: 6}}}

  # What follows from an attack.
  full_attack:
    text: Once you have locked, make each of your attacks and then each of your rider's.
    ref: Lock
    tells_of: [full_attack_weapons]
    inputs: *aimed
    requires:
      range: *in_melee
      locked: {when: flyer.locked, else: Lock with the foe first., when_text: you have locked with the foe}
      rider: *rider_exposed
    steps:
      dealt:
        label: Damage of all the blows
        unit: hp
        formula: sum(blow(flyer, foe, angle, each, at_rider).damage for each in full_attack_weapons(flyer))
        summary: make {{ blow }} with each of your attacks and your rider's, and add them up.
        named_only: true
    results: {damage: {type: hit_points}, provokes: {then_text: "It provokes if the foe {{ provokes_from_below }}."}}
    then: {damage: dealt, provokes: "provokes_from_below(foe, distance, angle)"}
    outcomes:
      hit: {when: dealt > 0, when_text: any blow hits, summary: Deal that damage.}
      miss: {summary: No damage.}
    examples: # against AC 17: the bite hits for 3 + 3 + 4, one claw for 2 + 2, and the lance for 5 + 1
      together: {given: &grappling {<<: *close, flyer.locked: yes, flyer.rider: knight}, dice: [6, 3, 3, 9, 2, 8, 11, 5], expect: {outcome: hit, damage: 20}}
      all_miss: {given: *grappling, dice: [5, 8, 8, 10], expect: {outcome: miss, damage: 0}}
      not_locked: {given: *close, expect: {unmet: [locked]}}

  blow:
    label: One blow
    text: Each blow of a full attack has its own attack roll and damage roll.
    named_only: true
    inputs: {flyer: flyer, foe: flyer, angle: angle, weapon: weapon, at_rider: *at_rider}
    steps:
      attack:
        formula: to_hit(flyer, foe, angle, weapon, at_rider)
        summary: an {{ to_hit }} with the weapon.
        named_only: true
    results: {damage: {type: hit_points}, attack: {then_text: ""}}
    then: {attack: attack}
    outcomes:
      hit:
        when: attack == hit
        then: {damage: "damage_roll(flyer, foe, angle, weapon)"}
        when_text: the roll succeeds
        summary: Make a {{ damage_roll }}.
      miss: *miss
    examples:
      hits: {given: &swipe {flyer: griffon, foe: pegasus, angle: front, weapon: lance}, dice: [8, 4], expect: {outcome: hit, damage: 5}}
      misses: {given: *swipe, dice: [7], expect: {outcome: miss}}

  opportunity_attack:
    label: Attack of opportunity
    text: Make one melee attack when a foe provokes you, or when a manoeuvre gives you a free attack. If you are stalling or held, it misses with no roll.
    inputs: {flyer: flyer, foe: flyer, angle: angle, by_rider: *by_rider, at_rider: *at_rider}
    steps:
      attack:
        formula: if can_act(flyer) then to_hit(flyer, foe, angle, melee_weapon(flyer, by_rider), at_rider) else miss
        summary: an {{ to_hit }} with your melee weapon. If you are stalling or held, it misses with no roll.
        named_only: true
        tells_of: [can_act]
    results: {damage: {type: hit_points}, attack: {then_text: ""}}
    then: {attack: attack}
    outcomes: *hit_or_miss
    examples:
      hits: {given: &snap {flyer: griffon, foe: pegasus, angle: front}, dice: [3, 1, 2], expect: {outcome: hit, damage: 7}}
      misses: {given: *snap, dice: [2], expect: {outcome: miss}}
      stalling: {given: {<<: *snap, flyer.motion: stalling}, expect: {outcome: miss, damage: 0}}

  keep_hold:
    summary: >-
      After your Strength modifier in rounds, roll {{ core_die }} + Strength {{ if hold_is_opposed }}against the
      victim's grapple check{{ else }}against DC {{ hold_dc }}{{ end }} each round, with −1 on the first, −2 on the
      second, and so on. Fail or stall, and you drop the victim.
    ref: Carry Off
    ruling: >-
      The source gives no DC{{ if hold_is_opposed }}, so the victim opposes the check.{{ else }}; this one is
      ours.{{ end }}
    inputs: {flyer: flyer, foe: flyer, altitude: feet, rounds_held: *rounds, victim_flies: &flies {<<: *no, label: The victim can fly}}
    steps:
      strength:
        formula: ability_modifier(flyer.strength)
        label: Strength modifier
        summary: that of your Strength score.
        named_only: true
      extra_rounds:
        formula: rounds_held + 1 - strength
        summary: how many rounds the hold has gone past your Strength modifier, counting this one.
        named_only: true
    results: {damage: {type: hit_points}}
    outcomes:
      holding:
        when: >-
          can_act(flyer) and (extra_rounds <= 0
          or roll(core_die) + strength - extra_rounds >= (if hold_is_opposed then roll(core_die) + foe.grapple else hold_dc))
        then: {rounds_held: rounds_held + 1}
        when_text: >-
          you can act, and have no extra rounds or make {{ core_die }} + Strength modifier − extra rounds
          against {{ if hold_is_opposed }}the victim's grapple check{{ else }}DC {{ hold_dc }}{{ end }}
        summary: The hold lasts another round.
      dropped:
        then: &let_go
          damage: if victim_flies then 0 else falling_damage(altitude)
          rounds_held: 0
          foe: with(if victim_flies and altitude > 0 then foe else after_landing(foe), held = false)
        summary: The victim is free. If it cannot fly, it takes {{ falling_damage }}.
    examples:
      free: {given: {flyer: griffon, foe: sorcerer, altitude: 20, rounds_held: 3}, expect: {outcome: holding, rounds_held: 4}}
      tires: {given: {flyer: griffon, foe: sorcerer, altitude: 20, rounds_held: 5}, dice: [7, 3, 4], expect: {outcome: dropped, damage: 7, rounds_held: 0, foe: {motion: grounded}}}
      stalls: {given: {flyer: griffon, flyer.motion: stalling, foe: sorcerer, foe.held: yes, altitude: 20, victim_flies: yes}, expect: {outcome: dropped, damage: 0, foe: {held: no, motion: level}}}

  let_go:
    text: You may drop a victim at any time on your turn. One that cannot fly then falls.
    ref: Carry Off
    inputs: {foe: flyer, altitude: feet, victim_flies: *flies, rounds_held: *rounds}
    requires:
      held: {when: foe.held, else: Nobody holds it., when_text: you are holding the foe}
    results: {damage: {type: hit_points}}
    outcomes:
      dropped: {then: *let_go, summary: "The victim is free. If it cannot fly, it takes {{ falling_damage }}."}
    examples:
      falls: {given: {foe: sorcerer, foe.held: yes, altitude: 20}, dice: [3, 4], expect: {outcome: dropped, damage: 7, foe: {held: no}}}

  struggle:
    text: A victim may try an opposed grapple check each round. One that cannot fly then falls.
    ref: Carry Off
    inputs: {flyer: flyer, foe: flyer, altitude: feet, victim_flies: *flies, rounds_held: *rounds}
    steps:
      check:
        formula: opposed_check(foe.grapple, flyer.grapple).outcome
        summary: the victim makes an {{ opposed_check }} of grapple modifiers.
        named_only: true
    results: {damage: {type: hit_points}}
    outcomes:
      tie: *tie
      broke_free:
        when: check == won
        then: *let_go
        when_text: the victim wins
        summary: The victim is free. If it cannot fly, it takes {{ falling_damage }}.
      held: {}
    examples:
      level: {given: &carried {flyer: griffon, foe: wyvern, foe.held: yes, altitude: 10}, dice: [9, 9], expect: {outcome: tie}}
      wins: {given: *carried, dice: [10, 9, 4], expect: {outcome: broke_free, damage: 4, foe: {held: no, motion: grounded}}}
      loses: {given: *carried, dice: [9, 10], expect: {outcome: held}}

  bomb_dice:
    label: Falling dice
    summary: >-
      A solid bomb adds a d6 for each full {{ if bomb_dice_by_altitude_range }}range of
      height{{ else }}drop{{ end }} that it falls, and then one for each full {{ weight_per_die }} past the
      first, up to {{ most_falling_dice }} in all.
    text: >-
      A solid bomb adds a d6 for each full {{ if bomb_dice_by_altitude_range }}range of
      height{{ else }}drop{{ end }} that it falls.
    ref: Bomb
    ruling: >-
      An altitude increment is {{ if bomb_dice_by_altitude_range }}an altitude range.{{ else }}the base game's
      drop for the bomb's weight, not an altitude range.{{ end }}
    named_only: true
    inputs: {flyer: flyer, altitude: feet, weight: pounds}
    steps:
      drop:
        label: Drop
        unit: ft
        formula: if bomb_dice_by_altitude_range then flyer.speed else drop_per_die(weight)
      drops:
        summary: the altitude ÷ {{ if bomb_dice_by_altitude_range }}your speed{{ else }}the drop for its weight{{ end }}, rounded down.
        formula: if drop == none then 0 else floor(altitude / drop)
      for_bulk:
        label: Dice for bulk
        formula: if drops > 0 then max(0, floor(weight / weight_per_die) - 1) else 0
    formula: min(drops + for_bulk, most_falling_dice)
    examples:
      boulder: {given: {flyer: wyvern, altitude: 30, weight: 400}, expect: 4}

  skid_damage:
    summary: A skidding bomb hits whatever is in its path, and loses dice as it goes.
    text: >-
      A skidding bomb hits whatever is in its path, for its own damage plus a d6 for each of the
      dice left. If they fall below zero, roll that many and subtract them.
    ref: Bomb
    inputs: {weapon: weapon, falling_dice: {type: integer, min: 0, max: 100}, skid: {type: feet, max: 1000, label: Distance skidded}}
    steps:
      dice_left: falling_dice - floor(skid / skid_per_die)
    formula: max(0, roll(weapon.damage) + (if dice_left >= 0 then (dice_left)d6 else -(abs(dice_left))d6))
    unit: hp
    examples:
      near: {given: {weapon: {damage: 1d6}, falling_dice: 2, skid: 10}, dice: [3, 4], expect: 7}
      spent: {given: {weapon: {damage: 1d6}, falling_dice: 2, skid: 30}, dice: [3, 4], expect: 0}

  melee_weapon:
    summary: A rider strikes with its own weapon if it has one listed, and otherwise with the flyer's.
    named_only: true
    inputs: {flyer: flyer, by_rider: *by_rider}
    formula: if by_rider and flyer.rider != none then flyer.rider.weapon otherwise flyer.weapon else flyer.weapon
  full_attack_weapons:
    label: All your attacks
    summary: Your main attack and the rest, and then those of an armed rider who has a weapon.
    named_only: true
    inputs: {flyer: flyer}
    formula: >-
      [flyer.weapon] + flyer.other_attacks + (if flyer.rider == none or not flyer.rider.armed or flyer.rider.weapon == none
      then [] else [flyer.rider.weapon] + flyer.rider.other_attacks)
  rider_exposed:
    label: Has an exposed rider
    summary: You may aim at a rider from any angle but the bottom.
    named_only: true
    inputs: {foe: flyer, angle: angle}
    formula: foe.rider != none and angle != bottom
  provokes_from_below:
    label: Threatens you from above
    summary: A melee attack from a flying foe's bottom provokes, if you are within its reach.
    named_only: true
    inputs: {foe: flyer, distance: feet, angle: angle}
    formula: angle == bottom and foe.motion != grounded and threatens(foe, distance, angle)
  within_increments:
    summary: A weapon with a range increment reaches {{ most_increments }} in the air.
    inputs: {flyer: flyer, distance: feet}
    steps:
      increment:
        unit: ft
        formula: if flyer.missile == none then none else flyer.missile.increment
        summary: that of your ranged weapon, if it has one.
        named_only: true
    formula: increment == none or distance <= most_increments * increment

# Fights played by hand, which run on every check.

scenes:
  fight:
    # The first dice are initiative. Manoeuvre modifiers: pegasus +17, griffon +14, wyvern +8, dragon +24.
    examples:
      each_has_its_own_angle: # 2 + 11 + 2 misses AC 18, and then 5 + 10 misses AC 17
        <<: &two {figures: {red: griffon, blue: griffon}, dice: [20, 1]}
        figures: {griffon: griffon, wyvern: wyvern}
        values: {griffon.wyvern.distance: 5, griffon.wyvern.angle: rear}
        play:
          - {do: natural_attack, closed: yes}
          - &pace {do: dogfight, choose: {manoeuvre: match_speed}}
          - {do: charge, closed: yes}
          - {do: natural_attack, dice: [2], expect: {outcome: miss}}
          - {<<: *pace, dice: [20, 1]}
          - {do: natural_attack, dice: [5], expect: {outcome: miss, round: 2}}
      a_stall_goes_on:
        <<: *two
        figures: {pegasus: pegasus, dragon: gold_dragon}
        values: {pegasus.dragon.distance: 100, pegasus.altitude: 900, dragon.altitude: 900}
        play:
          - {do: end_turn, closed: yes}
          - {do: stall, expect: {pegasus.altitude: 750, dragon.altitude: 900, pegasus.dragon.distance: 150}}
          - *pace
          - end_turn
          - {do: charge, closed: yes}
          - {do: recover, dice: [13], expect: {pegasus.altitude: 450, pegasus.fallen: 450}}
          - *pace
          - end_turn
          - {do: recover, dice: [14], expect: {pegasus.motion: level, pegasus.fallen: 0, acting: dragon}}
      a_rake_adds_to_its_own_hit: # 6 + 6 + 9 + 2, and then 3 + 4
        <<: *two
        figures: {dragon: gold_dragon, griffon: griffon}
        values: {dragon.griffon.distance: 5, dragon.griffon.angle: rear, griffon.dragon.angle: rear}
        play:
          - *pace
          - {do: natural_attack, dice: [2, 6, 6], expect: {griffon.hp: 36}}
          - {do: rake, dice: [10, 10, 3, 4], expect: {griffon.hp: 29, acting: griffon}}
          - {do: rake, closed: yes}
      evasion_lasts_a_round: # 9 + 11 misses AC 21; from the top, 6 + 11 hits for 1 + 1 + 4 + 1
        <<: *two
        values: {red.blue.distance: 5}
        play:
          - evasive_manoeuvres
          - *pace
          - {do: natural_attack, dice: [9], expect: {outcome: miss, acting: red}}
          - {do: sharp_climb, dice: [10, 9], expect: {red.dodge: 2, red.altitude: 540, red.blue.angle: top, blue.red.angle: bottom}}
          - {do: free_attack, dice: [6, 1, 1], expect: {blue.hp: 52, red.dodge: 0, round: 2}}
      a_tie_then_giving_way:
        <<: *two
        values: {red.blue.distance: 320}
        play:
          - {do: dogfight, choose: {manoeuvre: close_two}, dice: [5, 10], expect: {outcome: blocked, acting: blue}}
          - {do: give_way, choose: {allowed: 1}, expect: {red.blue.distance: 160}}
          - {do: dogfight, choose: {manoeuvre: close_one}, dice: [9, 9, 10, 9], expect: {red.blue.distance: 80, blue.moves: 1}}
      losing_pace:
        <<: *two
        figures: {griffon: griffon, pegasus: pegasus}
        values: {griffon.pegasus.distance: 5}
        play:
          - {<<: *pace, dice: [10, 10], expect: {outcome: outpaced}}
          - {do: lose_pace, expect: {griffon.pegasus.distance: 80, griffon.pegasus.angle: left_flank}}
          - {do: natural_attack, closed: yes}
      one_opportunity_a_round:
        figures: {first: {is: pegasus, side: herd}, second: {is: pegasus, side: herd}, griffon: griffon}
        values: {first.griffon.distance: 480, second.griffon.distance: 480}
        dice: [20, 19, 1]
        play:
          - &run {do: dogfight, choose: {manoeuvre: close_three}, dice: [10, 10]}
          - {do: opportunity_attack, dice: [3, 1, 1], expect: {first.hp: 28}}
          - {<<: *run, expect: {second.hp: 34, acting: griffon, griffon.opportunities: 1}}
      interception:
        <<: *two
        values: {red.blue.distance: 80}
        play:
          - *pace
          - end_turn
          - {do: intercept, dice: [10, 9, 6, 1, 1], expect: {red.hp: 53}}
      a_lost_charge: # 5 + 11 + 2 misses AC 19, and then 4 + 11 hits AC 15
        <<: *two
        values: {red.blue.distance: 160}
        play:
          - {do: charge, dice: [9, 10, 5], expect: {outcome: miss, red.charging: yes, blue.veer: 0}}
          - *pace
          - {do: natural_attack, dice: [4, 1, 1], expect: {red.hp: 53, red.charging: no}}
      a_ram_lasts_to_the_rammers_turn:
        <<: *two
        values: {red.blue.distance: 160, red.feats: [improved_bull_rush]}
        play:
          - {do: ram, dice: [10, 10], expect: {blue.off_balance: yes, acting: blue}}
          - {do: evasive_manoeuvres, expect: {blue.off_balance: no}}
      a_lock_must_be_answered: # the bite hits for 3 + 3 + 4, and one claw for 2 + 2
        <<: *two
        values: {red.blue.distance: 5}
        play:
          - {do: lock, dice: [4, 6, 3, 3, 9, 2, 8], expect: {blue.hp: 45, acting: blue}}
          - {do: lock, dice: [4, 2, 2, 2]}
          - {do: lock, dice: [4, 2, 2, 2], expect: {red.blue.rounds_locked: 2}}
          - evasive_manoeuvres
          - {do: lock, closed: yes}
      carried_off_and_dropped:
        <<: *two
        values: {red.blue.distance: 5, blue.red.angle: bottom, red.altitude: 0, blue.altitude: 0, blue.motion: grounded, blue.wingless: yes}
        play:
          - *pace
          - carry_off
          - {do: decline, dice: [2, 10, 9], expect: {blue.holder: red}}
          - {do: natural_attack, closed: yes}
          - {do: struggle, dice: [9, 10], expect: {blue.rounds_held: 1}}
          - {do: change_altitude, choose: {upward: 0.5}, expect: {blue.altitude: 40}}
          - {do: let_go, dice: [1, 2, 3, 4], expect: {blue.hp: 49, blue.altitude: 0, blue.holder: none, red.blue.distance: 40}}
          - {do: let_go, closed: yes}
      a_rider_is_knocked_off: # Ride 2 + 2 fails DC 6, and so does Reflex 2 + 1 at DC 12
        <<: *two
        values: {red.blue.distance: 5, blue.rider: novice, blue.basis: ride, red.altitude: 20, blue.altitude: 20}
        play:
          - *pace
          - {do: natural_attack, choose: {at_rider: yes}, dice: [2, 1, 1]}
          - {do: knock_rider, dice: [2, 2, 3, 4], expect: {blue.rider: none, blue.rider_hp: 3, blue.hp: 59}}
      a_riders_strafe: # 8 + 7 + 2 hits for 1 + 2 from the rear, and 10 + 7 for 5 from the front
        <<: *two
        values: {red.blue.distance: 80, red.blue.angle: rear, red.rider: knight, red.basis: ride, red.missile: longbow}
        play:
          - *pace
          - {do: strafe, dice: [8, 1, 10, 10, 10, 5], expect: {blue.hp: 51, red.blue.angle: front}}
      bomb_and_blast: # 1 + 3 + 3 on the soldier; the manticore saves with 9 + 7, for half of 21
        setup: raid
        dice: [20, 10, 1]
        play:
          - {<<: *pace, target: soldier}
          - {do: bomb, target: soldier, dice: [10, 1, 1, 3, 3], expect: {soldier.hp: 13, manticore.bombs.left: 3}}
          - *pace
          - {do: cast_spell, choose: {blast: yes}, dice: [9, 3, 3, 3, 3, 3, 3, 3], expect: {manticore.hp: 47, sorcerer.magic.spells: 5}}
      stalking_in_the_mist: # Spot 10 + 10 sees the wyvern, which is too far off to see back
        setup: sighting
        dice: [20, 1, 10]
        play:
          - {do: approach, expect: {griffon.wyvern.distance: 320, griffon.wyvern.angle: rear, griffon.moves: 2}}
      joining_a_fight: # 1 - 4 + the wyvern's 2 is no wait at all
        figures: {late: {is: griffon, side: pride}, early: {is: griffon, side: pride}, wyvern: wyvern}
        values: {late.wyvern.distance: 1000, early.wyvern.distance: 5}
        dice: [20, 10, 1]
        play:
          - {do: approach, closed: yes}
          - {do: join, dice: [1], expect: {late.wyvern.distance: 320}}
      the_faster_gets_away:
        <<: *two
        figures: {pegasus: pegasus, griffon: griffon}
        values: {pegasus.griffon.distance: 480}
        play:
          - {do: flee, closed: yes}
          - {do: dogfight, choose: {manoeuvre: out_one}, dice: [10, 10], expect: {outcome: broke_off}}
          - flee
          - pursue
        expect: {ending: driven_off, winner: griffon}

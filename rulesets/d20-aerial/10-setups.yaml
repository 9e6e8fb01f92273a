# How flyers play when nobody chooses for them, and some fights to start from. All of it is ours.

scenes:
  fight:
    tactics:
      bold:
        text: Close by the shortest way, and strike every round.
        <<: &habits
          choose_basis: {prefer: "manoeuvre_modifier(with(actor, basis = basis))"}
          recover: {}
          struggle: {}
          opportunity_attack: {}
          free_attack: {}
          intercept: {}
          rake: {}
          knock_rider: {when: target.rider != none and not target.rider.skysaddle}
          pursue: {}
          sharp_climb: {}
          pick_distance: {prefer: -nearer}
          carry_on: {}
          give_way: {when: "manoeuvres(tried).outward < 0 and range_of(actor, distance) > charge"}
          take_off: {do: change_altitude, when: actor.motion == grounded, choose: {upward: 0.5}}
        flee: {when: hp * 4 <= actor.hit_points}
        lose_pace: {when: actor.missile != none}
        <<: &closing
          natural_attack: {prefer: -target.hp}
          stay: {do: dogfight, when: "moves == 2 and range_of(actor, distance) == melee", choose: {manoeuvre: match_speed}}
          charge: {prefer: -target.hp}
          close_in: {do: dogfight, choose: {manoeuvre: close_one}, prefer: -distance}
          join: {}
          approach: {}
          fly_on: {}
          end_turn: {}
          keep_up: {do: dogfight, choose: {manoeuvre: match_speed}}
      skirmisher:
        text: Keep a slower foe at a distance, shoot or pass, and leave when badly hurt.
        <<: *habits
        flee: {when: &hurt hp * 4 <= actor.hit_points}
        break_off: {do: dogfight, when: *hurt, choose: {manoeuvre: [out_three, out_two, out_one]}}
        lose_pace: {}
        bomb: {}
        cast_spell: {prefer: -target.hp}
        ranged_attack: {when: "range_of(actor, distance) > melee", prefer: -target.hp}
        hold_off: {do: dogfight, when: "moves == 2 and (actor.missile != none or (magic != none and magic.spells > 0)) and range_of(actor, distance) == move", choose: {manoeuvre: match_speed}}
        pass: {prefer: -target.hp}
        <<: *closing

    setups:
      duel:
        text: A pegasus turns on a griffon.
        figures:
          pegasus: {is: pegasus, tactic: bold}
          griffon: {is: griffon, tactic: bold}
        values: {pegasus.griffon.distance: 160}
      two_on_one:
        text: Two pegasi drive a griffon from their herd.
        figures:
          mare: {is: pegasus, side: pegasi, tactic: skirmisher}
          stallion: {is: pegasus, side: pegasi, tactic: bold}
          griffon: {is: griffon, tactic: bold}
        values: {mare.griffon.distance: 120, stallion.griffon.distance: 240, mare.stallion.distance: 120}
      riders:
        text: A knight with a lance meets an archer.
        figures:
          knight: {is: pegasus, tactic: bold}
          archer: {is: griffon, tactic: skirmisher}
        values:
          knight.rider: knight
          archer.rider: {ride: 6, reflex: 5, ac: 15, touch_ac: 13, hit_points: 22, shoots: true}
          archer.missile: longbow
          knight.archer.distance: 480
      sighting:
        text: Two hunters in the mist, who have not yet seen each other.
        figures:
          griffon: {is: griffon, tactic: bold}
          wyvern: {is: wyvern, tactic: bold}
        values: {visibility: mist}
      raid:
        text: A sorcerer guards a foot soldier from a manticore with a load of stones.
        figures:
          manticore: {is: manticore, tactic: skirmisher}
          sorcerer: {is: sorcerer, side: guards, tactic: skirmisher}
          soldier: {is: flyer, side: guards, tactic: bold}
        values:
          manticore.bombs: stones
          manticore.altitude: 100
          sorcerer.magic: evoker
          sorcerer.altitude: 100
          soldier.size: medium
          soldier.speed: 30
          soldier.manoeuvrability: clumsy
          soldier.motion: grounded
          soldier.wingless: true
          soldier.weapon: lance
          soldier.missile: longbow
          manticore.sorcerer.distance: 200
          manticore.soldier.distance: 150
          sorcerer.soldier.distance: 100

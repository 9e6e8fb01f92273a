# What a manoeuvre does besides moving you. All of these figures are second-hand.

constants:
  # Level 1
  cloudbuck_steps: {value: 1, type: steps, label: Cloudbuck steps for each doubling}
  breeze_volume: {value: 10, type: cubic_feet, label: Summer Breeze's air for each rank}
  inverted_steps: {value: 1, type: steps, label: Harder when upside down}
  # Level 2
  barrel_locations: {value: 2, label: Locations that share a Barrel Roll's damage}
  contrail_time: {value: 30, type: seconds}
  bomb_drop: {value: 1, type: feet, min: 1, label: Dive-Bomb's drop for a point of damage}
  dust_reach: {value: 10, type: feet, label: Reach of Dust in the Eyes, named_only: true}
  dust_penalty: {value: -50, signed: true, label: Penalty from Dust in the Eyes, named_only: true}
  dust_time: {value: 3, type: rounds, label: Duration of Dust in the Eyes}
  shine_reach: {value: 50, type: feet, label: Reach of Inner Shine}
  rain_steps: {value: 1, type: steps, label: Harder to aim in Parade Rain}
  rain_time: {value: 2, type: rounds, label: Duration of Parade Rain}
  stomp_multiple: 1.5
  head_stomp_multiple: {value: 2, label: Stomp multiple to the head}
  strut_multiple: {value: 3, label: Super Speed Strut's multiple of ground speed}
  # Level 3
  barnstorming_shots: 2
  dizzying_mfd: {value: very_hard, type: difficulty, label: MFD to resist a Dizzying Contrail}
  storm_reach: {value: 30, type: feet, label: Reach of a Dust Storm}
  storm_steps: {value: 2, type: steps, label: Harder to see and aim in a Dust Storm}
  punch_multiple: {value: 5, label: Falcon Punch multiple}
  punch_steps: {value: 2, type: steps, label: Easier to dodge a Falcon Punch, named_only: true}
  flash_rounds: {value: 1d4, type: dice, label: Rounds of a Fantastic Filly Flash}
  feather_steps: {value: 2, type: steps, label: Harder to aim after a Featherdance}
  flame_damage: {value: 4d8, type: dice, label: Flaming Contrail damage}
  fog_width: {value: 10, type: feet, label: Width of a Fog Bank}
  fog_penalty: {value: -25, signed: true, label: Penalty from a Fog Bank}
  fog_time: {value: 5, type: rounds, label: Duration of a Fog Bank}
  fortress_width: {value: 10, type: feet}
  fortress_threshold: {value: 15, label: Fortress DT}
  recoil_distance: {value: 1, type: feet, label: Recoil for each point of damage}
  thunder_damage: {value: 4d12, type: dice, label: Thundering Contrail damage}
  thunder_reach: {value: 10, type: feet, label: Reach of a Thundering Contrail}
  wake_cost: {value: 2, label: Movement multiple in a wake}
  # Level 4
  toss_sides: {value: 20, label: Sides of a Seismic Toss's dice}
  toss_height: {value: 5, type: feet, min: 1, label: Seismic Toss's height for each die}
  toss_weight: {value: 100, type: pounds, min: 1, label: Seismic Toss's weight for each step}
  blitz_points: {value: 100, type: action_points, label: Attacks in a Shadowbolt Blitz}
  radboom_dose: {value: 800, type: rads, label: Least dose for a Sonic Radboom}
  boom_reach: {value: 5280, type: feet, label: Cloud cleared by a Sonic Rainboom}
  boom_steps: {value: 1, type: steps, label: Easier to boom in a dive}
  spout_reach: {value: 15, type: feet, label: Radius of a Toraindo}
  spout_sides: {value: 20, label: Sides of a Toraindo's dice}

rules:
  manoeuvre_effect:
    label: A manoeuvre's effect
    summary: Once a manoeuvre is performed, work out the figures that its entry in the list gives.
    leaves_out: # the list quotes each of these
      [breeze_volume, barrel_locations, contrail_time, bomb_drop, dust_reach, dust_penalty, dust_time,
       shine_reach, rain_steps, rain_time, stomp_multiple, head_stomp_multiple, barnstorming_shots,
       dizzying_mfd, storm_reach, storm_steps, punch_multiple, punch_steps, flash_rounds, feather_steps,
       flame_damage, fog_width, fog_penalty, fog_time, fortress_width, fortress_threshold, recoil_distance,
       thunder_damage, thunder_reach, wake_cost, toss_sides, toss_height, blitz_points, boom_reach,
       spout_reach, spout_sides]
    ruling: >-
      Fractions are rounded down, as elsewhere in the game. An effect on another creature is theirs to
      apply, as steps or a penalty on their roll.
    inputs:
      pony: pony
      manoeuvre: flight_manoeuvre
      load: {type: pounds, default: 0}
      altitude: {type: feet, default: 0}
      succeeded: {type: boolean, default: true, label: The manoeuvre was performed}
      inverted: {type: boolean, default: false, label: You are upside down}
      height: {type: feet, default: 0, label: Height}
      base_damage: {type: integer, min: 0, default: 0, label: Base damage, text: That of the blow or shot.}
      to_the_head: {type: boolean, default: false, label: The blow is to the head}
      non_lethal: {type: integer, min: 0, default: 0, label: Non-lethal wounds}
      pressed: {type: boolean, default: false, label: The foe's dodge is rolled twice}
    requires:
      performed:
        when: succeeded or manoeuvre_list(manoeuvre).kind == passive
        else: Perform the manoeuvre first.
        when_text: you have performed the manoeuvre, or it is passive
      high_enough:
        when: manoeuvre != dive_bomb or height <= altitude
        else: You would hit the ground.
        when_text: a Dive-Bomb stays above the ground
    steps:
      speed: {formula: "flight_speed(pony, load)", unit: ft}
    results:
      reach: {type: feet}
      width: {type: feet, label: Width of the cube}
      moved: {type: feet, label: Distance moved}
      volume: {type: cubic_feet, label: Air cleared}
      rounds: {type: rounds, label: Duration}
      seconds: {type: seconds, label: Duration of the trail}
      aim_harder: {type: steps, label: Aim penalty}
      sight_harder: {type: steps, label: Harder to see}
      dodge_easier: {type: steps, label: Easier to dodge}
      aim_modifier: {signed: true}
      sight_modifier: {signed: true}
      resist_mfd: {label: MFD to resist}
      threshold: {label: DT against energy weapons}
      points: {type: action_points, label: Attacks to make}
      movement_cost: {label: Movement multiple in your wake}
    outcomes:
      push: {when: manoeuvre == push, then: {reach: "ground_speed(pony, load)"}}
      summer_breeze: {when: manoeuvre == summer_breeze, then: {volume: breeze_volume * pony.rank}}
      upside_down: {when: manoeuvre == upside_down, then: {inverted: true}, summary: You are inverted.}
      barrel_roll: {when: manoeuvre == barrel_roll, then: {locations: barrel_locations}}
      basic_contrail: {when: manoeuvre == basic_contrail, then: {seconds: contrail_time}}
      dive_bomb:
        label: Dive-Bomb
        when: manoeuvre == dive_bomb
        then: {altitude: altitude - height, moved: height, damage: base_damage + floor(height / bomb_drop)}
      dust_in_the_eyes:
        when: manoeuvre == dust_in_the_eyes
        then: {reach: dust_reach, sight_modifier: dust_penalty, rounds: dust_time}
      inner_shine: {when: manoeuvre == inner_shine, then: {reach: shine_reach}}
      parade_rain: {when: manoeuvre == parade_rain, then: {aim_harder: rain_steps, rounds: rain_time}}
      second_wind:
        when: manoeuvre == second_wind
        then: {non_lethal: floor(non_lethal / 2)}
        summary: Halve your non-lethal wounds, or regain all your AP.
      stay_on_target: {when: manoeuvre == stay_on_target, then: {pressed: true}}
      stomp:
        when: manoeuvre == stomp
        then: {damage: floor(base_damage * (if to_the_head then head_stomp_multiple else stomp_multiple))}
      aerial_ace: {when: manoeuvre == aerial_ace, then: {reach: speed}}
      barnstorming: {when: manoeuvre == barnstorming, then: {shots: barnstorming_shots}}
      dizzying_contrail: {when: manoeuvre == dizzying_contrail, then: {resist_mfd: dizzying_mfd}}
      dust_storm:
        when: manoeuvre == dust_storm
        then: {reach: storm_reach, aim_harder: storm_steps, sight_harder: storm_steps}
      falcon_punch:
        when: manoeuvre == falcon_punch
        then: {damage: base_damage * punch_multiple, dodge_easier: punch_steps}
      fantastic_filly_flash: {when: manoeuvre == fantastic_filly_flash, then: {rounds: roll(flash_rounds)}}
      featherdance: {when: manoeuvre == featherdance, then: {reach: floor(speed / 2), aim_harder: feather_steps}}
      flaming_contrail: {when: manoeuvre == flaming_contrail, then: {damage: roll(flame_damage)}}
      fog_bank:
        when: manoeuvre == fog_bank
        then: {width: fog_width, aim_modifier: fog_penalty, rounds: fog_time}
      fortress_of_the_fantastic:
        when: manoeuvre == fortress_of_the_fantastic
        then: {width: fortress_width, threshold: fortress_threshold}
      recoil_manipulation: {when: manoeuvre == recoil_manipulation, then: {moved: base_damage * recoil_distance}}
      thundering_contrail:
        when: manoeuvre == thundering_contrail
        then: {reach: thunder_reach, damage: roll(thunder_damage)}
      vortex_shedding: {when: manoeuvre == vortex_shedding, then: {movement_cost: wake_cost}}
      seismic_toss:
        when: manoeuvre == seismic_toss
        then: {damage: (floor(height / toss_height))d(toss_sides)}
      shadowbolt_blitz: {when: manoeuvre == shadowbolt_blitz, then: {points: blitz_points}}
      sonic_boom: {when: "manoeuvre in [sonic_rainboom, sonic_radboom]", then: {reach: boom_reach}}
      toraindo:
        when: manoeuvre == toraindo
        then: {reach: spout_reach, damage: (floor(pony.agility / 2))d(spout_sides)}
      as_listed: {text: There is no figure to work out.}
    examples:
      push: {given: {pony: ace, manoeuvre: push}, expect: {reach: 20}}
      summer_breeze: {given: {pony: ace, manoeuvre: summer_breeze}, expect: {volume: 1000}}
      upside_down: {given: {pony: ace, manoeuvre: upside_down}, expect: {inverted: true}}
      barrel_roll: {given: {pony: ace, manoeuvre: barrel_roll}, expect: {locations: 2}}
      basic_contrail: {given: {pony: ace, manoeuvre: basic_contrail, succeeded: false}, expect: {seconds: 30}}
      dive_bomb:
        {given: {pony: ace, manoeuvre: dive_bomb, altitude: 50, height: 30, base_damage: 7}, expect: {altitude: 20, damage: 37}}
      dust_in_the_eyes:
        {given: {pony: ace, manoeuvre: dust_in_the_eyes}, expect: {reach: 10, sight_modifier: -50, rounds: 3}}
      inner_shine: {given: {pony: ace, manoeuvre: inner_shine}, expect: {reach: 50}}
      parade_rain: {given: {pony: ace, manoeuvre: parade_rain}, expect: {aim_harder: 1, rounds: 2}}
      second_wind: {given: {pony: ace, manoeuvre: second_wind, non_lethal: 6}, expect: {non_lethal: 3}}
      stay_on_target: {given: {pony: ace, manoeuvre: stay_on_target}, expect: {pressed: true}}
      stomp: {given: {pony: ace, manoeuvre: stomp, base_damage: 9}, expect: {damage: 13}}
      aerial_ace: {given: {pony: ace, manoeuvre: aerial_ace}, expect: {reach: 45}}
      barnstorming: {given: {pony: ace, manoeuvre: barnstorming}, expect: {shots: 2}}
      dizzying_contrail: {given: {pony: ace, manoeuvre: dizzying_contrail}, expect: {resist_mfd: very_hard}}
      dust_storm: {given: {pony: ace, manoeuvre: dust_storm}, expect: {reach: 30, aim_harder: 2, sight_harder: 2}}
      falcon_punch:
        {given: {pony: ace, manoeuvre: falcon_punch, base_damage: 9}, expect: {damage: 45, dodge_easier: 2}}
      fantastic_filly_flash: {given: {pony: ace, manoeuvre: fantastic_filly_flash}, dice: [3], expect: {rounds: 3}}
      featherdance: {given: {pony: ace, manoeuvre: featherdance}, expect: {reach: 22, aim_harder: 2}}
      flaming_contrail: {given: {pony: ace, manoeuvre: flaming_contrail}, dice: [8, 1, 2, 3], expect: {damage: 14}}
      fog_bank: {given: {pony: ace, manoeuvre: fog_bank}, expect: {width: 10, aim_modifier: -25, rounds: 5}}
      fortress_of_the_fantastic:
        {given: {pony: ace, manoeuvre: fortress_of_the_fantastic}, expect: {width: 10, threshold: 15}}
      recoil_manipulation: {given: {pony: ace, manoeuvre: recoil_manipulation, base_damage: 17}, expect: {moved: 17}}
      thundering_contrail:
        {given: {pony: ace, manoeuvre: thundering_contrail}, dice: [12, 1, 2, 3], expect: {reach: 10, damage: 18}}
      vortex_shedding: {given: {pony: ace, manoeuvre: vortex_shedding}, expect: {movement_cost: 2}}
      seismic_toss: {given: {pony: ace, manoeuvre: seismic_toss, height: 14}, dice: [20, 3], expect: {damage: 23}}
      shadowbolt_blitz: {given: {pony: ace, manoeuvre: shadowbolt_blitz}, expect: {points: 100}}
      sonic_rainboom: {given: {pony: ace, manoeuvre: sonic_rainboom}, expect: {reach: 5280}}
      toraindo: {given: {pony: ace, manoeuvre: toraindo}, dice: [20, 1, 2, 3], expect: {reach: 15, damage: 26}}
      cloud_cover: {given: {pony: ace, manoeuvre: cloud_cover}, expect: {outcome: as_listed}}
      head_stomp: {given: {pony: ace, manoeuvre: stomp, base_damage: 9, to_the_head: true}, expect: {damage: 18}}
      not_performed: {given: {pony: ace, manoeuvre: stomp, succeeded: false}, expect: {unmet: [performed]}}
      into_the_ground: {given: {pony: ace, manoeuvre: dive_bomb, height: 5}, expect: {unmet: [high_enough]}}

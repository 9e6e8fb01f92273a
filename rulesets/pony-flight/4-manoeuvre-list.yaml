# To add a manoeuvre, give it a name and an effect here, and a row in the table below.
# The figures of the effects are in 4-manoeuvres-effects.yaml.

enums:
  manoeuvre_kind:
    passive: {}
    varies: {label: MFD varies}
    dodge: {label: Aerial Dodge}
    block: {label: Aerial Block}

  flight_manoeuvre:
    label: Manoeuvre
    ruling: The effects are second-hand and abridged. Those on other creatures use the base game's rules.
    values:
      # Level 0
      climb: {summary: "Fly a move across, and rise half as far.", tells_of: [rules.height_change.modifiers.climb]}
      steep_climb:
        summary: Fly a move upward, and travel half as far across.
        tells_of: [rules.height_change.modifiers.steep_climb]
      cloud_computing: {summary: Work a computer made of cloud.}
      cloud_walking: {summary: Dense cloud bears your weight.}
      dive: {summary: "Lose at least the whole move in height.", tells_of: [rules.height_change.modifiers.dive]}
      wind_sprint: {summary: A flat-out run in the air.}
      # Level 1
      aerial_charge: {summary: "Move, then attack in melee."}
      aerial_dash:
        summary: A failure still moves your speed, and a critical failure half of it.
        tells_of: [rules.perform.outcomes.no_burst]
        leaves_out: [rules.perform.steps.check, rules.perform.steps.critical]
      cloudbuck:
        summary: Clear a cloud; {{ cloudbuck_steps }} harder each time its size doubles yours.
        tells_of: [rules.listed_steps.modifiers.cloudbuck]
      cloud_cover: {summary: Make a cloud to hide in.}
      cloud_sculpture: {summary: Shape a cloud; the MFD reached is its quality.}
      downdraft: {summary: Send a gust at whatever is below.}
      hover:
        summary: Hold still. On a failure, drop {{ hover_drop }} or spend an action moving.
        tells_of: [rules.perform.outcomes.slipped]
        leaves_out: [rules.perform.steps.check, rules.perform.steps.critical]
      push: {summary: Shove an object as far as your ground speed., tells_of: [rules.manoeuvre_effect.outcomes.push]}
      rainblow_dry: {label: Rainblow-Dry, summary: Dry something off.}
      summer_breeze:
        summary: Clear {{ breeze_volume }} of air for each Flight rank.
        tells_of: [rules.manoeuvre_effect.outcomes.summer_breeze]
      upside_down:
        summary: While you stay inverted, other manoeuvres are {{ inverted_steps }} harder.
        tells_of: [rules.listed_steps.modifiers.inverted]
      zig_zag:
        label: Zig-Zag
        summary: Reroll your next Flight dodge once. Needs {{ zig_zag_room }} of movement.
        tells_of: [rules.perform.requires.room]
      # Level 2
      aileron_roll: {summary: Choose where the next hit lands.}
      barrel_roll: {summary: "Share the damage among at least {{ barrel_locations }} locations."}
      basic_contrail: {summary: "Leave a trail that lasts {{ contrail_time }}. Other contrails need this one."}
      cloudbuck_contrails: {label: Cloudbuck (contrails), summary: Break up a cloud that someone made.}
      cloudbuck_rainfall: {label: Cloudbuck (rainfall), summary: Kick the rain out of a cloud.}
      dive_bomb:
        label: Dive-Bomb
        summary: >-
          Your next melee attack does +1 damage for each {{ bomb_drop }} dropped.
        tells_of: [rules.manoeuvre_effect.outcomes.dive_bomb]
      dust_in_the_eyes:
        summary: >-
          A foe within {{ dust_reach }} is at {{ dust_penalty }} to see for {{ dust_time }}.
      inner_shine: {summary: "Dazzle foes and aid allies within {{ shine_reach }}."}
      parade_rain: {summary: "Foes below you aim {{ rain_steps }} harder for {{ rain_time }}."}
      second_wind:
        summary: Regain all your AP, or shake off half your non-lethal wounds.
        tells_of: [rules.manoeuvre_effect.outcomes.second_wind]
      stay_on_target: {summary: A dodging foe rolls twice and the worse roll counts.}
      stomp:
        summary: Unarmed damage × {{ stomp_multiple }}, or × {{ head_stomp_multiple }} to the head.
        tells_of: [rules.manoeuvre_effect.outcomes.stomp]
      super_speed_strut: {summary: "Move at {{ strut_multiple }} × your ground speed."}
      # Level 3
      aerial_ace:
        summary: Your melee attack cannot miss a flier that one move would reach.
        tells_of: [rules.manoeuvre_effect.outcomes.aerial_ace]
      barnstorming: {summary: "Fire {{ barnstorming_shots }} shots during the move."}
      dizzying_contrail: {summary: "Those who see it roll Endurance at {{ dizzying_mfd }}, or lose an action."}
      dust_storm: {summary: "Within {{ storm_reach }}, sight and aim are {{ storm_steps }} harder."}
      falcon_punch:
        summary: Melee damage × {{ punch_multiple }}; {{ punch_steps }} easier to dodge.
        tells_of: [rules.manoeuvre_effect.outcomes.falcon_punch]
      fantastic_filly_flash:
        summary: >-
          An extra action a round; roll {{ flash_rounds }} for how long. A failure costs an action.
      featherdance:
        summary: One foe within half your speed aims {{ feather_steps }} harder.
        tells_of: [rules.manoeuvre_effect.outcomes.featherdance]
      flaming_contrail: {summary: "Whatever touches it takes {{ flame_damage }} and burns."}
      fog_bank: {summary: "A {{ fog_width }} cube gives {{ fog_penalty }} to aim for {{ fog_time }}."}
      fortress_of_the_fantastic:
        summary: >-
          A {{ fortress_width }} cube of cloud with DT {{ fortress_threshold }} against energy weapons.
      juke:
        summary: The attacker rolls again, {{ juke_steps }} harder, and keeps the worse.
        tells_of: [rules.attack.steps.second]
      recoil_manipulation:
        summary: Fly back {{ recoil_distance }} for each point of your gun's damage.
        tells_of: [rules.manoeuvre_effect.outcomes.recoil_manipulation]
      tail_spin: {summary: Bat aside a missile that flies slowly.}
      thundering_contrail:
        summary: >-
          Each round, {{ thunder_damage }} to all within {{ thunder_reach }} of the trail.
      vortex_shedding: {summary: "Flying through your wake costs others {{ wake_cost }} × the movement."}
      # Level 4
      buccaneer_blaze:
        summary: Dive from between {{ blaze_lowest }} and {{ blaze_highest }}, ending in a flash and fire.
      pink_cloud_contrail: {summary: A toxic trail. Canterlot ghouls only.}
      seismic_toss:
        summary: >-
          Lift and slam a foe for a d{{ toss_sides }} per {{ toss_height }}; a step harder per {{ toss_weight }} it outweighs you.
        tells_of: [rules.manoeuvre_effect.outcomes.seismic_toss, rules.listed_steps.modifiers.seismic_toss]
      shadowbolt_blitz: {summary: "Make {{ blitz_points }} of attacks."}
      sonic_radboom: {summary: "A radioactive Rainboom. Alicorns and ghouls with {{ radboom_dose }} or more only."}
      sonic_rainboom:
        summary: >-
          Fly straight, then a blast clears cloud for {{ boom_reach }}; {{ boom_steps }} easier in a dive.
      toraindo:
        summary: >-
          A waterspout of {{ spout_reach }} radius does half your Agility in d{{ spout_sides }}s a turn. Roll each round.
        tells_of: [rules.manoeuvre_effect.outcomes.toraindo]

constants:
  hover_drop: {value: 10, type: feet, named_only: true}
  zig_zag_room: {value: 15, unit: ft, named_only: true}
  blaze_lowest: {value: 20, type: feet, named_only: true}
  blaze_highest: {value: 60, type: feet, named_only: true}
  blaze_end: {value: 5, type: feet, label: Altitude after a Buccaneer Blaze}
  special_contrails:
    type: list of flight_manoeuvre
    value: [dizzying_contrail, flaming_contrail, thundering_contrail, pink_cloud_contrail]

tables:
  manoeuvre_list:
    label: Manoeuvre list
    named_only: true
    summary: This list is second-hand. Each move is a multiple of your flight speed.
    ruling: >-
      The flight page points to this list without giving it, so it is second-hand and may follow
      another edition. Where our source's action count and its description differ (Stay on Target,
      Fantastic Filly Flash, Fortress of the Fantastic), we follow the description.
    inputs: {manoeuvre: flight_manoeuvre}
    columns:
      level: integer
      mfd: {type: optional difficulty, label: MFD}
      actions: {type: integer, default: 1}
      move: {type: optional integer, unit: ×}
      kind: optional manoeuvre_kind
    rows:
      climb: {level: 0, mfd: normal, move: 1}
      steep_climb: {level: 0, mfd: hard, move: 1}
      cloud_computing: {level: 0, actions: 0, kind: passive}
      cloud_walking: {level: 0, actions: 0, kind: passive}
      dive: {level: 0, mfd: normal, move: 2}
      wind_sprint: {level: 0, mfd: normal, actions: 2, move: 3}

      aerial_charge: {level: 1, mfd: normal, actions: 2, move: 3}
      aerial_dash: {level: 1, mfd: very_hard, move: 2}
      cloudbuck: {level: 1, mfd: very_easy}
      cloud_cover: {level: 1, mfd: normal}
      cloud_sculpture: {level: 1, kind: varies}
      downdraft: {level: 1, mfd: hard}
      hover: {level: 1, mfd: normal, actions: 0}
      push: {level: 1, mfd: normal}
      rainblow_dry: {level: 1, mfd: normal}
      summer_breeze: {level: 1, mfd: very_hard}
      upside_down: {level: 1, mfd: hard}
      zig_zag: {level: 1, mfd: hard, kind: dodge}

      aileron_roll: {level: 2, mfd: hard, kind: dodge}
      barrel_roll: {level: 2, mfd: very_hard, move: 1, kind: dodge}
      basic_contrail: {level: 2, actions: 0, kind: passive}
      cloudbuck_contrails: {level: 2, kind: varies}
      cloudbuck_rainfall: {level: 2, mfd: normal}
      dive_bomb: {level: 2, mfd: hard}
      dust_in_the_eyes: {level: 2, mfd: very_hard}
      inner_shine: {level: 2, mfd: very_hard}
      parade_rain: {level: 2, mfd: hard, actions: 2}
      second_wind: {level: 2, mfd: hard}
      stay_on_target: {level: 2, mfd: very_hard, actions: 0}
      stomp: {level: 2, mfd: hard}
      super_speed_strut: {level: 2, mfd: hard}

      aerial_ace: {level: 3, mfd: hard}
      barnstorming: {level: 3, mfd: very_hard, actions: 2, move: 3}
      dizzying_contrail: {level: 3, mfd: very_hard}
      dust_storm: {level: 3, mfd: very_hard}
      falcon_punch: {level: 3, mfd: very_hard, actions: 3}
      fantastic_filly_flash: {level: 3, mfd: frustrating, actions: 0}
      featherdance: {level: 3, mfd: normal}
      flaming_contrail: {level: 3, mfd: very_hard}
      fog_bank: {level: 3, mfd: hard}
      fortress_of_the_fantastic: {level: 3, mfd: normal, actions: 2}
      juke: {level: 3, mfd: hard, kind: dodge}
      recoil_manipulation: {level: 3, mfd: very_hard}
      tail_spin: {level: 3, mfd: very_hard, kind: block}
      thundering_contrail: {level: 3, mfd: very_hard}
      vortex_shedding: {level: 3, actions: 0, kind: passive}

      buccaneer_blaze: {level: 4, mfd: frustrating, actions: 2, move: 2}
      pink_cloud_contrail: {level: 4, mfd: very_hard}
      seismic_toss: {level: 4, mfd: normal, actions: 4}
      shadowbolt_blitz: {level: 4, mfd: frustrating}
      sonic_radboom: {level: 4, mfd: extreme, actions: 3, move: 5}
      sonic_rainboom: {level: 4, mfd: extreme, actions: 3, move: 5}
      toraindo: {level: 4, mfd: frustrating}

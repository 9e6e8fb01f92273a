enums:
  ride_task:
    stay_in_saddle:
      summary: "{{ if straps_hold }}Straps make it certain.{{ else }}Roll even if you are strapped in.{{ end }}"
    guide_with_knees: {summary: Fail and the reins take one hand.}
    fight_with_mount: {label: Fight with a trained mount, summary: Attack in a round when it does.}
    take_cover: {summary: It takes a move action to sit up again.}
    spur:
      summary: It moves {{ spur_bonus }} and takes {{ spur_damage }} damage.
      tells_of: [rules.ride_check.outcomes.spurred]
      leaves_out: [rules.ride_check.steps.passed]
    control_untrained:
      label: Control an untrained mount
      summary: Each round of combat. Fail and it takes the full round.
  command:
    known_trick: {label: A known trick}
    push: {label: A push to an unknown trick}

constants:
  spur_bonus: {value: 10, signed: true, unit: ft}
  spur_damage: {value: 1d3, type: dice}
  injured_dc: {value: 2, signed: true, label: DC for an injured animal}
  # Rulings
  straps_hold:
    value: true
    label: Straps always hold
    otherwise: A strapped rider must still roll to stay in the saddle.

records:
  rider:
    text: The samples are ours.
    fields:
      ride: {type: integer, signed: true, label: Ride skill}
      handle_animal: {type: integer, signed: true, label: Handle Animal skill}
      strapped: {type: boolean, default: true, label: Strapped in}
      size: {type: size, default: medium}
      high_drag: {type: boolean, default: false, label: Has high drag}
    presets:
      novice: {ride: 2, handle_animal: 0}
      knight: {ride: 9, handle_animal: 6}

tables:
  ride_tasks:
    ref: Ride Skill
    named_only: true
    inputs: {task: ride_task}
    columns: {dc: integer, action: action}
    rows:
      stay_in_saddle: {dc: 5, action: no_action}
      guide_with_knees: {dc: 5, action: free}
      fight_with_mount: {dc: 10, action: free}
      take_cover: {dc: 15, action: immediate}
      spur: {dc: 15, action: move}
      control_untrained: {dc: 20, action: move}

  commands:
    label: Handle Animal
    ref: Handle Animal Skill
    text: An injured animal is at {{ injured_dc }} DC.
    tells_of: [rules.handle_animal.steps.dc]
    named_only: true
    inputs: {command: command}
    columns: {dc: integer, action: action}
    rows:
      known_trick: {dc: 10, action: move}
      push: {dc: 20, action: full_round}
    ruling: >-
      The source says that the action varies; these are the base game's. The base game pushes at DC
      25. For that, change the cell in `commands`.

rules:
  mounts:
    ref: Mounted on Flyer
    text: >-
      The mount is a flyer and acts on your initiative; order its actions and yours as you
      like.{{ if straps_hold }} Straps hold you in the saddle; undoing them is a free action.{{ else }}
      Undoing your straps is a free action.{{ end }}
    ruling: The source also advises a gas bag, but gives no rules for one.

  ride_passes:
    label: The Ride check is passed
    text: Roll {{ check_die }} + Ride against the task's DC. Wind does not count.
    named_only: true
    inputs: {rider: rider, task: ride_task}
    formula: roll(check_die) + rider.ride >= ride_tasks(task).dc

  ride_check:
    text: >-
      Roll {{ check_die }} + Ride against the task's DC. A rider who fails to stay in the saddle
      plummets{{ if straps_hold }}; one who is strapped in cannot fail{{ end }}.
    ref: Ride Skill
    leaves_out: [spur_bonus, spur_damage]
    tells_of: [ride_passes]
    inputs:
      rider: rider
      task: ride_task
      plummeting: {type: boolean, default: false, label: The rider is plummeting}
    requires:
      in_saddle:
        when: not plummeting or task == stay_in_saddle
        else: While you plummet you can only hold on.
        when_text: while you plummet, you try only to stay in the saddle
    steps:
      held:
        formula: task == stay_in_saddle and rider.strapped and straps_hold
        label: You are held by straps
        summary: >-
          {{ if straps_hold }}you are strapped in, and need only stay in the
          saddle.{{ else }}never.{{ end }}
        named_only: true
      passed:
        label: The check is passed
        summary: you are held, or your Ride check makes the task's DC.
        formula: held or ride_passes(rider, task)
        named_only: true
    results:
      extra_movement: {unit: ft, signed: true}
      mount_damage: {label: Damage to the mount}
    outcomes:
      spurred:
        when: passed and task == spur
        when_text: you pass a check to spur
        summary: The mount moves {{ spur_bonus }} and takes {{ spur_damage }} damage.
        then: {extra_movement: spur_bonus, mount_damage: roll(spur_damage)}
      success: {when: passed, when_text: you pass any other}
      thrown:
        when: task == stay_in_saddle
        when_text: you fail to stay in the saddle
        summary: You plummet without your mount.
        then: {plummeting: true}
      hand_on_reins:
        when: task == guide_with_knees
        when_text: you fail to guide with your knees
        text: You lose the use of one hand this round.
      round_lost:
        when: task == control_untrained
        when_text: you fail to control an untrained mount
        text: The mount takes your whole round.
      failure: {}
    ruling: >-
      A rider who is strapped in cannot fall out. To roll all the same, set `straps_hold` to false. One
      who plummets, with the mount or without, can only try to stay in the saddle.
    examples:
      strapped: {given: {rider: novice, task: stay_in_saddle}, expect: {outcome: success}}
      spurred:
        given: {rider: knight, task: spur}
        dice: [6, 2]
        expect: {outcome: spurred, extra_movement: 10, mount_damage: 2}
      thrown:
        given: {rider: novice, rider.strapped: false, task: stay_in_saddle}
        dice: [2]
        expect: {outcome: thrown, plummeting: true}
      reins: {given: {rider: novice, task: guide_with_knees}, dice: [2], expect: {outcome: hand_on_reins}}
      unruly: {given: {rider: novice, task: control_untrained}, dice: [17], expect: {outcome: round_lost}}
      exposed: {given: {rider: novice, task: take_cover}, dice: [12], expect: {outcome: failure}}
      falling: {given: {rider: knight, task: spur, plummeting: true}, expect: {unmet: [in_saddle]}}

  handle_animal:
    label: Command a mount
    text: Roll {{ check_die }} + Handle Animal against the command's DC, or the mount ignores you.
    ref: Handle Animal Skill
    named_only: true
    inputs:
      rider: rider
      command: {type: command, default: known_trick}
      injured: &injured {type: boolean, default: false, label: The mount is injured} # `*injured` repeats this
    steps:
      dc:
        summary: that of the command, at {{ injured_dc }} if the mount is injured.
        formula: commands(command).dc + (if injured then injured_dc else 0)
        named_only: true
    outcomes:
      obeys: {when: roll(check_die) + rider.handle_animal >= dc, when_text: "{{ check_die }} + Handle Animal makes the DC"}
      ignores: {}
    examples:
      obeys: {given: {rider: knight}, dice: [4], expect: {outcome: obeys}}
      hurt: {given: {rider: knight, command: push, injured: true}, dice: [15], expect: {outcome: ignores}}

  mounted_round:
    label: A round in the saddle
    ref: Combat while Mounted
    summary: Guide with your knees; command the attack or charge; check Ride only if you both attack.
    text: >-
      First guide the mount with your knees. Then command it, if you want it to attack or charge. If
      it does, you need a Ride check to attack as well; nothing else that you do needs one.
    inputs:
      rider: rider
      order_attack: {type: boolean, default: true, label: You are ordering the mount to attack}
      rider_attacks: {type: boolean, default: true, label: You are attacking}
      injured: *injured
      hands_free: {type: boolean, default: true, label: Both hands are free}
      plummeting: {type: boolean, default: false, label: The mount is plummeting}
    steps:
      knees:
        formula: "ride_passes(rider, guide_with_knees)"
        label: The mount is guided by the knees
        summary: you pass a Ride check to guide with your knees.
        named_only: true
      mount_attacks:
        label: The mount is attacking
        summary: you order it to, and it obeys.
        formula: order_attack and handle_animal(rider, known_trick, injured).outcome == obeys
        named_only: true
    results:
      hands_free: {label: Both hands are free, then_text: "Unless it is guided by the knees, the reins take one hand."}
    then: {hands_free: knees}
    outcomes:
      both_attack:
        when: mount_attacks and rider_attacks and ride_passes(rider, fight_with_mount)
        when_text: the mount attacks, and you pass a Ride check to attack with it
      mount_only: {label: Only the mount attacks, when: mount_attacks, when_text: the mount attacks}
      rider_only: {label: Only you attack, when: rider_attacks, when_text: you attack}
      no_attack: {}
    examples:
      both: {given: {rider: novice}, dice: [3, 10, 8], expect: {outcome: both_attack, hands_free: true}}
      mount: {given: {rider: novice}, dice: [2, 10, 7], expect: {outcome: mount_only, hands_free: false}}
      rider: {given: {rider: novice}, dice: [3, 9], expect: {outcome: rider_only}}
      neither:
        given: {rider: novice, order_attack: false, rider_attacks: false}
        dice: [3]
        expect: {outcome: no_attack}

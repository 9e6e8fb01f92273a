# A whole game in one file. Try:
#   skywright check night-job.yaml
#   skywright run night-job.yaml act thief=magpie approach=sneak --explain
#   skywright odds night-job.yaml act thief=magpie --vary approach
#   skywright scene start job.json night-job.yaml job.full_crew
#   skywright build night-job.yaml
id: night-job
title: The Night Job
version: 1.0.0
text: Get in, take the prize, and get out before the alarm clock fills.

measures: # kinds of number
  rating: {type: integer, min: 0, max: 4, unit: die|dice}
  ticks: {type: integer, min: 0, unit: tick|ticks}

enums: # sets of values, from least to most
  approach: [sneak, talk, force]
  risk: [safe, risky, desperate]
  harm: [unhurt, bruised, wounded, down]
  gear: [soft_shoes, disguise, crowbar]

constants: # the numbers that a house rule is likeliest to change
  hit_face: {value: 5, label: Lowest face that hits}
  clean_hits: {value: 2, label: Hits for a clean job}
  clock_size: {value: 8, type: ticks}
  max_stress: {value: 6, label: Most stress}
  push_cost: {value: 2, unit: stress}

records:
  thief:
    fields:
      sneak: rating
      talk: rating
      force: rating
      gear: {type: list of gear, default: []}
      stress: {type: integer, default: 0, min: 0, max: 6}
      harm: {type: harm, default: unhurt}
    presets:
      magpie: {sneak: 3, talk: 1, force: 0, gear: [soft_shoes]}
      duchess: {sneak: 1, talk: 3, force: 1, gear: [disguise]}
      ox: {sneak: 0, talk: 1, force: 3, gear: [crowbar]}

tables:
  tool:
    label: The right tool
    inputs: {approach: approach}
    rows: {sneak: soft_shoes, talk: disguise, force: crowbar}
  trouble:
    inputs:
      risk: risk
      d: {type: integer, min: 1, max: 6, label: d6}
    columns: {event: text, noise: ticks, hurts: boolean}
    rows:
      safe:
        1-4: {event: A floorboard creaks, noise: 1, hurts: no}
        5-6: {event: A dog barks, noise: 2, hurts: no}
      risky:
        1-3: {event: A lamp is lit, noise: 2, hurts: no}
        4-6: {event: A guard lashes out, noise: 2, hurts: yes}
      desperate:
        1-2: {event: A whistle blows, noise: 3, hurts: no}
        3-6: {event: The watch piles in, noise: 3, hurts: yes}

rules:
  skill:
    text: Your rating in the approach that you take.
    inputs: {thief: thief, approach: approach}
    unit: die|dice
    formula: >
      if approach == sneak then thief.sneak
      else if approach == talk then thief.talk
      else thief.force

  pool:
    label: Dice pool
    inputs:
      thief: thief
      approach: approach
      pushing: {type: boolean, default: no}
    unit: die|dice
    modifiers:
      skill:
        add: skill(thief, approach)
      right_tool:
        when: tool(approach) in thief.gear
        add: +1
      pushing: {when: pushing, add: +2}
      wounded: {when: thief.harm >= wounded, add: -1}
    examples:
      equipped: {given: {thief: magpie, approach: sneak}, expect: 4}
      hopeless: {given: {thief: ox, thief.harm: wounded, approach: sneak}, expect: -1}

  act:
    text: >
      Roll your pool, and never less than one die. Each {{ hit_face }} or more is a hit,
      and each 6 earns another die. Pushing costs {{ push_cost }}.
    inputs:
      thief: thief
      approach: approach
      pushing: {type: boolean, default: no}
      clock: {type: ticks, default: 0, label: Alarm clock}
    requires:
      standing: {when: thief.harm < down, else: You are down.}
      quiet: {when: clock < clock_size, else: The alarm has been raised.}
      nerve: {when: stress <= max_stress, else: You have too much stress to push.}
    steps:
      stress: thief.stress + (if pushing then push_cost else 0)
      size:
        label: Dice rolled
        formula: max(1, pool(thief, approach, pushing))
      hits: count(face >= hit_face for face in faces((size)d6!))
    then: # whatever the outcome; a field named like an input is its next value
      thief: with(thief, stress = stress)
    outcomes: # the first that fits is the result
      clean:
        when: hits >= clean_hits
        text: You do it, and no one is the wiser.
      messy:
        when: hits > 0
        text: You do it, but the clock ticks.
        then:
          clock: clock + 1
      botched:
        text: You fail. Face the consequences.
    examples:
      a_six_explodes:
        given: {thief: ox, approach: talk}
        dice: [6, 5]
        expect: {outcome: clean, clock: 0}
      pushed:
        given: {thief: ox, approach: talk, pushing: yes, clock: 3}
        dice: [1, 5, 2]
        expect: {outcome: messy, clock: 4, thief: {stress: 2}}
      frayed:
        given: {thief: ox, thief.stress: 5, approach: talk, pushing: yes}
        expect: {outcome: refused, unmet: [nerve]}

  consequences:
    text: After a botch, roll a d6 for trouble. The alarm goes up at {{ clock_size }}.
    inputs:
      thief: thief
      risk: risk
      clock: {type: ticks, default: 0, label: Alarm clock}
    steps:
      trouble: trouble(risk, d6)
    then:
      event: trouble.event
      clock: min(clock + trouble.noise, clock_size)
      thief: with(thief, harm = if trouble.hurts then shift(thief.harm, 1) else thief.harm)
    outcomes:
      alarm:
        when: clock + trouble.noise >= clock_size
        text: The job is off. Run.
      still_hidden:
        text: Carry on.
    examples:
      struck:
        given: {thief: duchess, risk: risky, clock: 2}
        dice: [4]
        expect: {outcome: still_hidden, clock: 4, thief: {harm: bruised}}
      whistle:
        given: {thief: duchess, risk: desperate, clock: 7}
        dice: [1]
        expect: {outcome: alarm, clock: 8, event: A whistle blows}

  winning:
    text: The referee sets three obstacles. Get past them all before the alarm, and the prize is yours.

scenes: # whose values the rules run on, in what order, and when it is over
  job:
    text: The crew take turns at the obstacles, against one clock.
    world: # one value for everyone
      clock: {type: ticks, default: 0, label: Alarm clock}
      obstacles: {type: integer, min: 0, default: 3, label: Obstacles left}
      risk: {type: risk, default: risky}
    figures:
      thief: {out: actor.harm == down} # each has the record of this name
    given: {thief: actor, clock: clock, risk: risk} # a rule takes these from here, and hands them back
    actions:
      act: # runs the rule of this name
        choose: {approach: any, pushing: any}
        after:
          gets_past: {when: result.outcome != botched, then: {obstacles: obstacles - 1}}
          goes_wrong: {when: result.outcome == botched, do: consequences}
        ends_turn: true
      consequences: {offered: true}
    ends:
      alarm: {when: clock >= clock_size}
      prize: {when: obstacles == 0, winner: actor}
    tactics:
      steady: # push when the clock is half full, and always lead with your best
        hurry: {do: act, when: 2 * clock >= clock_size, choose: {pushing: yes}, prefer: "pool(actor, approach)"}
        act: {prefer: "pool(actor, approach)"}
    setups:
      full_crew:
        figures:
          magpie: {is: magpie, side: crew, tactic: steady}
          duchess: {is: duchess, side: crew, tactic: steady}
          ox: {is: ox, side: crew, tactic: steady}
    examples:
      a_botch:
        setup: full_crew
        play: [{do: act, choose: {approach: force}, dice: [1, 4]}]
        expect: {clock: 2, obstacles: 3, magpie.harm: bruised, acting: duchess}

sheets:
  player:
    title: The Night Job
    sections:
      taking_action: {show: [act, pool, tool]}
      when_it_goes_wrong: {show: [consequences, trouble]}
      the_crew: {show: [thief, winning]}

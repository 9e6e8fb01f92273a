id: dragonquest-flight
title: DragonQuest Flight Skill
version: 1.1.0
text: >-
  A skill for characters who fly by magic, with the aerial combat that goes with it. This is an
  unofficial statement of game mechanics in our own words. Rolls are {{ core_die }}, and succeed at or under
  the target. A pulse lasts {{ pulse_length }} and a hex is {{ hex_width }} across. The sample
  figures and weapons are ours.
source:
  title: Flight Skill for DragonQuest
  license: None stated; only mechanics and figures are used
  credit: >-
    Mechanics from the fan article "Flight Skill for DragonQuest" and the rulebook's section 67,
    which it quotes. Base-game figures are second-hand, from the DragonQuest wiki at dq-nz.org and
    "DragonQuest Combat Summary" at dragonquestrules.wordpress.com. DragonQuest belongs to its
    owners, who have not endorsed this.

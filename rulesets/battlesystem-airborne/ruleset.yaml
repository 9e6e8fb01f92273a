id: battlesystem-airborne
title: Airborne Operations
version: 1.1.0
text: >-
  Flying units against a castle, for BATTLESYSTEM miniatures games: dives, pull-ups, landings in
  tight spaces and drops from above. This is an unofficial statement of the mechanics, in our own
  words. Distances are measured on the table, where {{ dive_step }} of height stands for
  {{ feet(dive_step) }}. Nothing here
  rolls dice: fight each combat by the base game, which also gives a unit's class and allowance.
source:
  title: Airborne Operations
  license: None stated. Only mechanics and figures are used.
  credit: >-
    Mechanics from "Airborne Operations", a siege supplement to pages 72–73 of TSR's BATTLESYSTEM
    rules. Unofficial, and not endorsed by the owners of that game.

id: pf-flight
title: Flight, Mounts and Air Vehicles
version: 1.0.0
text: >-
  House rules for wind, falling, flying creatures, their riders, and vehicles of the air. This is an
  unofficial statement of the mechanics, in our own words. A check is d20 + skill, and succeeds if it
  equals or beats the DC. Distances are in feet, and speeds in feet a round. Attacks, conditions and
  spells work as in the base game.
source:
  title: Flying
  license: >-
    The house rules state no author or licence, so only their mechanics and figures are used. Figures
    from the base game are Open Game Content under the Open Game License 1.0a.
  credit: >-
    Mechanics from "Flying", an unsigned page of house rules. The base game's figures, and those of
    the named creatures, the airship and the glider, are Open Game Content.
    Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
    System Reference Document. Copyright 2000, Wizards of the Coast, Inc.; Authors Jonathan Tweet,
    Monte Cook, Skip Williams, based on material by E. Gary Gygax and Dave Arneson.
    Pathfinder Roleplaying Game Reference Document. © 2011, Paizo Publishing, LLC; Author: Paizo
    Publishing, LLC.
    Pathfinder Roleplaying Game Core Rulebook. © 2009, Paizo Publishing, LLC; Author: Jason Bulmahn,
    based on material by Jonathan Tweet, Monte Cook, and Skip Williams.
    Pathfinder Roleplaying Game Bestiary. © 2009, Paizo Publishing, LLC; Author: Jason Bulmahn, based
    on material by Jonathan Tweet, Monte Cook, and Skip Williams.
    Pathfinder Roleplaying Game Ultimate Combat. © 2011, Paizo Publishing, LLC; Authors: Dennis Baker,
    Jesse Benner, Benjamin Bruck, Jason Bulmahn, Brian J. Cortijo, Jim Groves, Tim Hitchcock, Richard
    A. Hunt, Colin McComb, Jason Nelson, Tom Phillips, Patrick Renie, Sean K Reynolds, and Russ Taylor.

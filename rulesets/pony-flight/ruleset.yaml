id: pony-flight
title: Pony Flight
version: 1.1.0
text: >-
  Flight, load and air combat for the fan-made Fallout: Equestria roleplaying game. This is an
  unofficial statement of game mechanics in our own words. A round lasts {{ round_length }} and
  gives {{ actions_a_round }}. Whatever is not here works in the air as it does on the ground. The
  sample ponies are ours.
source:
  title: "Fallout: Equestria RPG, Flight, Air Combat and Aerial Maneuvers"
  license: None stated; only mechanics and figures are used
  credit: >-
    Mechanics from a fan-made tabletop rulebook for Fallout: Equestria, hosted on
    doclecture.net. The dice, weather, falls and manoeuvres are second-hand, from V-Cancrosa's
    FoE-CharacterSheet on GitHub, which may follow another edition. The settings belong to their
    owners, who have not endorsed this.

"""The duel of scenes.yaml in Icepool, in the way that the argument names."""

import json
import sys
import time

from icepool import Die, d6, d20


def attack(bonus, armour, dice):
    hits = d20.map(lambda swing: swing == 20 or (swing > 1 and swing + bonus >= armour))
    return hits.if_else(dice @ d6 + 4, 0)


def played():
    """Both hit points as one state, which is how any fight can be put. It stops at 30 rounds."""

    def fight_round(a, b, light, heavy):
        if a <= 0 or b <= 0:
            return a, b
        if light >= b:
            return 1, 0
        return (0, 1) if heavy >= a else (a - heavy, b - light)

    end = Die([(34, 59)]).map(
        fight_round, attack(7, 17, 1), attack(11, 14, 2), star=True, repeat=30
    )
    return end.probability((1, 0))


def raced():
    """Each side's time to win, which only a fight with no interplay allows. It stops at 30 rounds."""
    light = attack(7, 17, 1).time_to_sum(59, 30, dnf=32)
    heavy = attack(11, 14, 2).time_to_sum(34, 30, dnf=31)
    return (light <= heavy).probability(True)


start = time.perf_counter()
chance = float({"played": played, "raced": raced}[sys.argv[1]]())
print(json.dumps({"time": (time.perf_counter() - start) * 1000, "chance": chance}))

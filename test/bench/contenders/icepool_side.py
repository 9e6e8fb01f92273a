"""Answers one question with Icepool. The code comes on standard input, and sets `answer`."""

import json
import math
import sys
import time
from fractions import Fraction

import icepool

# This stands for a die that exploded past Skywright's cut-off. Results that hold it are left out.
LOST = 10**6


def exploding(die, faces, count, value=lambda face: face):
    """One die of a term of `count`, followed as deep as Skywright follows it."""
    chance = sum(die.probability(face) for face in faces)
    result = icepool.Die([LOST])
    for _ in range(math.floor(math.log(count / 1e-12) / -math.log(chance)) + 1):
        later = result
        result = die.map(lambda face: (later + value(face)).clip(max_outcome=LOST) if face in faces else value(face))
    return result


code = compile(sys.stdin.read(), "question", "exec")
names = {**{name: getattr(icepool, name) for name in icepool.__all__}, "icepool": icepool, "exploding": exploding, "LOST": LOST}
names.update({f"d{sides}": icepool.d(sides) for sides in (4, 6, 8, 10, 12, 20)})
for builtin in ("map", "reduce", "sum", "min", "max", "all", "any", "sorted"):
    names.pop(builtin, None)
used, start = time.process_time(), time.perf_counter()
exec(code, names)
elapsed = min(time.perf_counter() - start, time.process_time() - used)

answer = names["answer"]
fractions = {}
for outcome, ways in answer.items():
    if ways and not (isinstance(outcome, int) and outcome >= LOST):
        chance = Fraction(ways, answer.denominator())
        fractions[json.dumps(outcome, separators=(",", ":"))] = f"{chance.numerator}/{chance.denominator}"
print(json.dumps({"time": elapsed * 1000, "fractions": fractions}))

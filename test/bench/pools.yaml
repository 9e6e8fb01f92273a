# Questions for the `pools` benchmark. Each has a rule, and Python that asks Icepool the same.
# `from` names the notebook of Icepool's that it is taken or adapted from. Many of those answer a
# forum's question, and those that start with `c0` are its tutorial.

shared:
  constants:
    ranks:
      type: list of integer
      value: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 14, 14, 14, 14]

questions:
  ability_total:
    from: adnd
    formula: sum(4d6dl1 for i in 1..6)
    icepool: answer = 6 @ d6.highest(4, 3)
  best_six_of_twelve:
    from: adnd
    formula: sum(highest([3d6 for i in 1..12], 6))
    icepool: answer = (3 @ d6).highest(12, 6)
  best_of_twelve_sums:
    from: adnd
    formula: max(sum(3d6 for i in 1..6) for j in 1..12)
    icepool: answer = (6 @ (3 @ d6)).highest(12)
  third_highest_score:
    from: snake_draft
    formula: highest([4d6dl1 for i in 1..6], 3)[3]
    icepool: answer = d6.highest(4, 3).pool(6)[-3]
  party_gap:
    from: rolling_for_stats_in_groups
    steps: {best: "[max(4d6dl1 for i in 1..6) for j in 1..4]"}
    formula: max(best) - min(best)
    icepool: answer = d6.highest(4, 3).highest(6).pool(4)[-1, ..., 1].sum()
  cortex:
    from: cortex_prime
    formula: sum(highest([f for f in [d12, d10, d8, d8, d6] if f > 1], 2))
    icepool: answer = Pool([d(s).map(lambda f:0 if f == 1 else f) for s in (12, 10, 8, 8, 6)]).highest(2).sum()
  mixed_best:
    from: cortex_prime
    formula: max(d6, d6, d8, d8, d10, d10, d12)
    icepool: answer = d_pool([6, 6, 8, 8, 10, 10, 12]).highest(1).sum()
  mixed_best_three:
    from: cortex_prime
    formula: sum(highest(faces(3d12) + faces(3d10) + faces(2d8) + faces(2d6), 3))
    icepool: answer = d_pool([12, 12, 12, 10, 10, 10, 8, 8, 6, 6]).highest(3).sum()
  largest_set:
    from: all_matching_sets
    steps: {pool: faces(10d10)}
    formula: max(count(f == v for f in pool) for v in 1..10)
    icepool: answer = d10.pool(10).largest_count()
  all_sets:
    from: all_matching_sets
    steps: {pool: faces(10d10), sets: "[count(f == v for f in pool) for v in 1..10]"}
    formula: highest([n for n in sets if n >= 2], 5)
    icepool: answer = d10.pool(10).all_counts(filter=2)
  set_score:
    from: broken_compass
    steps: {pool: faces(9d6), sets: "[count(f == v for f in pool) for v in 1..6]"}
    formula: sum([0, 0, 1, 3, 9, 27, 81][min(n, 6) + 1] for n in sets)
    icepool: |
      answer = d6.pool(9).all_counts().map(lambda sets: sum(3 ** (min(n, 6) - 2) for n in sets if n > 1), star=False)
  blades:
    from: bitd
    steps: {pool: faces(4d6)}
    formula: if count(f == 6 for f in pool) > 1 then 7 else max(pool)
    icepool: |
      answer = d6.pool(4).highest(2).expand().map(lambda a, b: 7 if a == 6 else b)
  hunger:
    from: vampire_v5
    steps: {pool: faces(8d10)}
    formula: count(f >= 6 for f in pool) + 2 * floor(count(f == 10 for f in pool) / 2)
    icepool: |
      answer = (8 @ d10.map(lambda f: vectorize(int(f >= 6), int(f == 10)))).map(lambda hits, tens: hits + tens // 2 * 2)
  roll_and_keep:
    from: l5r
    formula: 6d10!kh3
    icepool: answer = exploding(d10, [10], 6).highest(6, 3)
  ironsworn:
    from: ironsworn
    steps: {action: "min(d6 + 2, 10)"}
    formula: count(action > f for f in faces(2d10))
    icepool: |
      answer = (d6 + 2).map(lambda action: 2 @ (action > d10))
  risk:
    from: risk
    steps: {attack: "highest(faces(3d6), 2)", defence: "highest(faces(2d6), 2)"}
    formula: count(attack[i] > defence[i] for i in 1..2)
    icepool: answer = d6.pool(3).sort_pair('>', d6.pool(2)).size()
  cancelling_dice:
    from: neon_city_overdrive
    steps: {action: faces(5d6), danger: faces(4d6)}
    formula: max([0] + without(action, danger))
    icepool: answer = (d6.pool(5) - d6.pool(4)).highest(1).sum()
  contains_subset:
    from: contains_subset
    formula: count(without([2, 4, 5, 7], [d4, d6, d6, d8, d10, d12]))
    icepool: answer = 4 - (d_pool([4, 6, 6, 8, 10, 12]) & [2, 4, 5, 7]).size()
  poker_sets:
    from: c07_decks
    steps: {hand: "draw(ranks, 5)", sets: "[count(c == r for c in hand) for r in 2..14]"}
    formula: highest(sets, 2)
    icepool: |
      answer = Deck(range(2, 15), times=4).deal(5).all_counts().map(lambda sets: sets[:2], star=False)
  two_totals:
    from: c03_dice_functions
    steps:
      t1: d6
      n2: 1 + (if t1 < 20 then 1 else 0)
      t2: t1 + d6
      n3: n2 + (if t2 < 20 then 1 else 0)
      t3: t2 + d6
      n4: n3 + (if t3 < 20 then 1 else 0)
      t4: t3 + d6
      n5: n4 + (if t4 < 20 then 1 else 0)
      t5: t4 + d6
      n6: n5 + (if t5 < 20 then 1 else 0)
      t6: t5 + d6
      n7: n6 + (if t6 < 20 then 1 else 0)
      t7: t6 + d6
      n8: n7 + (if t7 < 20 then 1 else 0)
      t8: t7 + d6
    formula: n8 + (if t8 < 20 then 1 else 0)
    icepool: |
      step = lambda state, face: (state[0] + face, state[1] + (state[0] + face < 20))
      answer = icepool.map(step, (0, 1), d6, repeat=8, star=False).marginals[1]
  nine_again:
    from: c04_advanced_dice
    formula: count(f >= 8 for f in faces(5d10!(9+)))
    icepool: |
      answer = 5 @ exploding(d10, [9, 10], 5, lambda face: int(face >= 8))
  great_weapon:
    from: c04_advanced_dice
    formula: 8d6ro(1-2)
    icepool: answer = 8 @ d6.reroll([1, 2], depth=1)

  # These were written after the last tuning, and nothing has been changed to suit them.
  score_spread:
    from: completely_unfair
    steps: {scores: "[4d6dl1 for i in 1..6]"}
    formula: max(scores) - min(scores)
    icepool: answer = d6.highest(4, 3).pool(6)[-1, ..., 1].sum()
  two_best_modifiers:
    from: rolling_for_stats_in_groups
    formula: sum(highest([floor((4d6dl1 - 10) / 2) for i in 1..6], 2))
    icepool: answer = ((d6.highest(4, 3) - 10) // 2).highest(6, 2)
  best_of_six_each:
    from: adnd
    formula: sum(max(3d6 for i in 1..6) for j in 1..6)
    icepool: answer = 6 @ (3 @ d6).highest(6)
  draft_pick:
    from: snake_draft
    formula: highest([4d6dl1 for i in 1..24], 8)[8]
    icepool: answer = d6.highest(4, 3).pool(24)[-8]
  stronger_character:
    from: one_set_strictly_better
    formula: sum(4d6dl1 for i in 1..6) - sum(4d6dl1 for i in 1..6)
    icepool: answer = 6 @ d6.highest(4, 3) - 6 @ d6.highest(4, 3)
  rolling_high:
    from: odds_of_rolling_high_all_the_time
    steps: {pool: faces(17d20)}
    formula: count(f >= 15 for f in pool) >= 10 and count(f < 10 for f in pool) <= 4
    icepool: |
      answer = (17 @ d20.map(lambda f: vectorize(int(f >= 15), int(f < 10)))).map(lambda high, low: high >= 10 and low <= 4)
  middle_three:
    from: cortex_prime
    formula: sum(lowest(highest([d12, d10, d8, d8, d6], 4), 3))
    icepool: answer = d_pool([12, 10, 8, 8, 6])[-4:-1].sum()
  mixed_sets:
    from: all_matching_sets
    steps: {pool: faces(3d12) + faces(2d10) + faces(1d8)}
    formula: max(count(g == f for g in pool) for f in pool)
    icepool: answer = d_pool([12, 12, 12, 10, 10, 8]).largest_count()
  best_set_total:
    from: cthulhutech
    steps: {pool: faces(10d10)}
    formula: max(v * count(f == v for f in pool) for v in 1..10)
    icepool: |
      class Best(MultisetEvaluator):
          def next_state(self, state, order, face, count):
              return max(state or 0, face * count)
      answer = Best().evaluate(d10.pool(10))
  different_faces:
    from: c05_dice_pools
    steps: {pool: faces(12d12)}
    formula: count(v in pool for v in 1..12)
    icepool: answer = d12.pool(12).unique().size()
  large_straight:
    from: c05_dice_pools
    steps: {pool: faces(5d6)}
    formula: any(all(v + i in pool for i in 0..4) for v in 1..2)
    icepool: answer = d6.pool(5).largest_straight() >= 5
  suits_and_jokers:
    from: household
    steps: {pool: faces(9d6)}
    formula: max(count(f == v for f in pool) for v in 2..5) + count(f == 6 for f in pool)
    icepool: |
      answer = (9 @ one_hot(6)).map(lambda counts: max(counts[1:5]) + counts[5], star=False)
  emphasis:
    from: l5r
    formula: 5d10ro1!kh2
    icepool: answer = exploding(d10.reroll([1], depth=1), [10], 5).highest(5, 2)
  meteors:
    from: dependent_dice_rolls
    formula: >-
      (if d20 + 1 < 15 then 2d6 + floor(2d6 / (if d20 + 1 - d4 >= 15 then 2 else 1))
      else floor(2d6 / (if d20 + 1 >= 15 then 2 else 1))) + floor(2d6 / (if d20 + 1 >= 15 then 2 else 1))
    icepool: |
      plain = (2 @ d6) // (1 + (d20 + 1 >= 15))
      answer = (d20 + 1 < 15).if_else(2 @ d6 + (2 @ d6) // (1 + (d20 + 1 - d4 >= 15)), plain) + plain
  threes:
    from: game_of_threes
    formula: sum(lowest([if f == 3 then 0 else f for f in faces(5d6)], 3))
    icepool: answer = Die([1, 2, 0, 4, 5, 6]).lowest(5, 3)
  risk_of_five:
    from: risk_attrition
    steps: {attack: "highest(faces(5d6), 3)", defence: "highest(faces(3d6), 3)"}
    formula: count(attack[i] > defence[i] for i in 1..3)
    icepool: answer = d6.pool(5).sort_pair('>', d6.pool(3)).size()
  hurt_dice:
    from: technoir
    steps: {action: faces(4d6), hurt: faces(2d6)}
    formula: max([0] + [f for f in action if f not in hurt])
    icepool: answer = d6.pool(4).drop_outcomes(d6.pool(2)).highest(1).sum()
  bridge_points:
    from: c07_decks
    formula: sum(max(c - 10, 0) for c in draw(ranks, 13))
    icepool: |
      answer = Deck([max(c - 10, 0) for c in range(2, 15)], times=4).deal(13).sum()
  pairs_in_seven:
    from: c07_decks
    steps: {hand: "draw(ranks, 7)"}
    formula: count(count(c == r for c in hand) >= 2 for r in 2..14)
    icepool: answer = Deck(range(2, 15), times=4).deal(7).keep_counts('>=', 2).unique().size()
  median_of_fifteen:
    from: c05_dice_pools
    formula: sort(faces(15d20))[8]
    icepool: answer = d20.pool(15)[7]
  no_ones:
    from: c04_advanced_dice
    formula: 6d6rr1dl2
    icepool: answer = d6.reroll([1], depth='inf').highest(6, 4)
  hundred_successes:
    from: soulbound
    formula: count(f >= 4 for f in faces(100d6))
    icepool: answer = 100 @ (d6 >= 4)

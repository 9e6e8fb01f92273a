# A ruling switched to its alternative. In the base, a tied check goes to the higher modifier, and
# is rolled again if those are level too. Here, whoever acts must win outright.
id: ties-lose
title: Ties Lose
version: 1.0.0
extends: d20-aerial

change:
  constants.ties_lose: yes
  rules.opposed_check.summary: The higher total wins. Whoever acts loses a tie.
  rules.opposed_check.ruling: At our table nobody rolls again.

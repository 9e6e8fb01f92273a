# One number changed: it is harder to pull out of a stall.
id: hard-stalls
title: Hard Stalls
version: 1.0.0
extends: d20-aerial

change:
  constants.stall_dc: 22 # 20 in the base

# Where the article can be read two ways, one of these picks the reading; each rule's `ruling`
# says why. To play it the other way, change one line in a house rule:
#
#   extends: dragonquest-flight
#   change:
#     constants.edge_roll_is_minor: false

constants:
  unskilled_use_willpower:
    value: true
    label: The unskilled use Willpower
    otherwise: The unskilled use Perception.
  one_roll_a_pulse:
    value: true
    label: One Flight roll covers a pulse
    otherwise: Each manoeuvre has its own Flight roll.
  normal_tmr_is_ground:
    value: true
    label: Normal TMR is the ground TMR
    otherwise: Normal TMR is the flying TMR.
  whole_approach_counts:
    value: false
    label: The whole approach to an opening counts
    otherwise: Only this pulse's approach to an opening counts.
  edge_roll_is_minor:
    value: true
    label: Exactly target + Agility is a minor failure
    otherwise: Exactly target + Agility is a major failure.
  disaster_always_fails:
    value: true
    label: The disaster roll is always a failure
    otherwise: The Willpower roll alone decides a disaster roll.
  least_major_miss:
    value: 1
    type: hexes_either_way
    text: At 0 a major miss can land on target. At −4 a negative roll reverses the direction.
  can_end_behind_start:
    value: true
    label: A shortfall can end behind the start
    otherwise: A shortfall stops at the start.
  rate_is_hexes_moved:
    value: true
    label: Movement rate is the hexes moved
    otherwise: Movement rate is the flying TMR.
  round_each_flier:
    value: false
    label: Colliding fliers round separately
    otherwise: Colliding fliers add their movement before rounding.
  use_closing_speed:
    value: false
    label: Fliers on one heading use their closing speed
    otherwise: Colliding fliers add their movement on any heading.
  weapons_need_rank:
    value: true
    label: Weapons need their Rank
    otherwise: Rank 0 may use any weapon.
  penalties_stack:
    value: true
    label: Strike Chance penalties add up
    otherwise: Only the worst Strike Chance penalty counts.
  hovering_is_a_charge:
    value: true
    label: Melee while hovering is a Charge
    otherwise: Melee is a Charge only after a move.
  charge_run_up:
    value: 1
    type: optional hexes
    label: Run-up for the Charge bonus
    text: For the New Zealand campaign's Shield Rush, make it 2.
  round_range_down:
    value: false
    label: Range is rounded down
    otherwise: Range is exact.
  free_attacks_fill_the_zone:
    value: true
    label: A free attack measures distance and height separately
    otherwise: A free attack needs a straight line of at most {{ melee_reach }}.
  may_choose_to_close:
    value: false
    label: A flier may choose Close Combat between the two heights
    otherwise: There is no Close Combat above {{ close_height }}.
  grapple_with_modified_agility:
    value: true
    label: Close Combat uses modified Agility
    otherwise: Close Combat uses unmodified Agility.

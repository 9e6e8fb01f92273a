# Where the article can be read two ways, one of these picks the reading; each rule's `ruling`
# says why. To play it the other way, change one line in a house rule:
#
#   extends: dragonquest-flight
#   change:
#     constants.edge_roll_is_minor: false

constants:
  unskilled_use_willpower:
    {value: true, label: The unskilled use Willpower, text: Otherwise they use Perception.}
  one_roll_a_pulse:
    {value: true, label: One Flight roll covers a pulse, text: Otherwise each manoeuvre has its own.}
  normal_tmr_is_ground:
    {value: true, label: Normal TMR is the ground TMR, text: Otherwise it is the flying TMR.}
  whole_approach_counts:
    {value: false, label: The whole approach to an opening counts, text: Otherwise only this pulse does.}
  edge_roll_is_minor:
    {value: true, label: Exactly target + Agility is a minor failure, text: Otherwise it is a major one.}
  disaster_always_fails:
    value: true
    label: The disaster roll is always a failure
    text: Otherwise the Willpower roll alone decides it.
  least_major_miss:
    value: 1
    type: hexes_either_way
    text: At 0 a major miss can land on target. At −4 a negative roll reverses the direction.
  can_end_behind_start:
    {value: true, label: A shortfall can end behind the start, text: Otherwise it stops there.}
  rate_is_hexes_moved:
    {value: true, label: Movement rate is the hexes moved, text: Otherwise it is the flying TMR.}
  round_each_flier:
    {value: false, label: Colliding fliers round separately, text: Otherwise they add first.}
  use_closing_speed:
    {value: false, label: Fliers on one heading use their closing speed, text: Otherwise they add.}
  weapons_need_rank:
    {value: true, label: Weapons need their Rank, text: Otherwise Rank 0 may use any.}
  penalties_stack:
    {value: true, label: Strike Chance penalties add up, text: Otherwise only the worst counts.}
  hovering_is_a_charge:
    {value: true, label: Melee while hovering is a Charge, text: Otherwise the flier must have moved.}
  charge_run_up:
    value: 1
    type: optional hexes
    label: Run-up for the Charge bonus
    text: For the New Zealand campaign's Shield Rush, make it 2.
  round_range_down:
    {value: false, label: Range is rounded down, text: Otherwise it is exact.}
  free_attacks_fill_the_zone:
    value: true
    label: A free attack measures distance and height separately
    text: Otherwise the straight line must be within {{ melee_reach }}.
  may_choose_to_close:
    value: false
    label: A flier may choose Close Combat between the two heights
    text: Otherwise there is none above {{ close_height }}.
  grapple_with_modified_agility:
    {value: true, label: Close Combat uses modified Agility, text: Otherwise it uses the unmodified figure.}

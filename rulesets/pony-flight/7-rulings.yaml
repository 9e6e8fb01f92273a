# Where the book can be read two ways, one of these picks the reading; each rule's `ruling` says
# why. To play it the other way, change one line in a house rule:
#
#   extends: pony-flight
#   change:
#     constants.can_fly_at_limit: false

constants:
  penalty_after_mfd:
    {value: true, label: Flat penalties come after the MFD, text: Otherwise they come off the base first.}
  ladder_ends_in_criticals:
    {value: true, label: Past the ladder only a critical succeeds, text: Otherwise the last rung holds.}
  hopeless_rolls_can_succeed:
    {value: true, label: A critical succeeds at a target of 0 or less, text: Otherwise the roll is impossible.}
  can_fly_at_limit:
    {value: true, label: A pony at its weight limit can fly, text: Otherwise it is grounded.}
  part_steps_count:
    {value: false, label: Part of an overload step counts as a whole one, text: Otherwise only full steps do.}
  follow_other_page:
    value: false
    label: Overload follows the book's other page
    text: There, every started {{ other_overload_step }} slows you, and fliers are slowed but never grounded.
  load_slows_flight:
    {value: false, label: Load slows flight as it does walking, text: Otherwise it only hurts the roll.}
  laden_flight_is_rolled:
    value: false
    label: Plain flight takes a roll when laden
    text: If so, roll for each move with more than {{ free_load }}.
  safe_landing_is_a_fall:
    {value: false, label: A safe forced landing is a controlled fall, text: Otherwise it does no damage.}
  any_level_may_be_tried:
    {value: true, label: Anyone may try a manoeuvre of any level, text: Otherwise it takes the rank to learn it.}

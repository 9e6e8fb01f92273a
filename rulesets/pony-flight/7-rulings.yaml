# Where the book can be read two ways, one of these picks the reading; each rule's `ruling` says
# why. To play it the other way, change one line in a house rule:
#
#   extends: pony-flight
#   change:
#     constants.can_fly_at_limit: false

constants:
  penalty_after_mfd:
    value: true
    label: Flat penalties come after the MFD
    otherwise: Flat penalties come off the base first.
  ladder_ends_in_criticals:
    value: true
    label: Past the ladder only a critical succeeds
    otherwise: Past the ladder its last rung holds.
  hopeless_rolls_can_succeed:
    value: true
    label: A critical succeeds at a target of 0 or less
    otherwise: A roll at a target of 0 or less is impossible.
  can_fly_at_limit:
    value: true
    label: A pony at its weight limit can fly
    otherwise: A pony at its weight limit is grounded.
  part_steps_count:
    value: false
    label: Part of an overload step counts as a whole one
    otherwise: >-
      {{ if follow_other_page }}Overload steps are those of the other page.{{ else }}Only full overload steps
      count.{{ end }}
  follow_other_page:
    value: false
    label: Overload follows the book's other page, and slows fliers without grounding them
    otherwise: Overload follows the flight page.
  load_slows_flight:
    value: false
    label: Load slows flight as it does walking
    otherwise: >-
      {{ if follow_other_page }}Load slows flight, but by the other page's rule.{{ else }}Load hurts only the
      Flight roll.{{ end }}
  laden_flight_is_rolled:
    value: false
    label: Plain flight takes a roll when laden
    otherwise: Plain flight takes no roll.
  safe_landing_is_a_fall:
    value: false
    label: A safe forced landing is a controlled fall
    otherwise: A safe forced landing does no damage.
  any_level_may_be_tried:
    value: true
    label: Anyone may try a manoeuvre of any level
    otherwise: Trying a manoeuvre takes the rank to learn it.

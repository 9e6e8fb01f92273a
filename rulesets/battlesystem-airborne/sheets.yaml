sheets:
  quick:
    title: Airborne operations at the table
    sections:
      diving:
        show: [total_allowance, required_movement, movement_cost, classes]
      pass_by:
        label: Pass-by attacks
        show: [dive_to_attack, battlement_cover, pull_up]
      landing:
        show: [ground_attack, vertical_envelopment, paratroop_drop]

  full:
    title: Airborne operations
    sections:
      units:
        show: [records.unit, classes, feet]
      moving:
        show: [total_allowance, required_movement, movement_cost, fly]
      pass_by:
        label: Pass-by attacks
        show: [dive_to_attack, battlement_cover, pull_up]
      landing:
        show: [ground_attack, vertical_envelopment, paratroop_drop, paratroops_are_rare]

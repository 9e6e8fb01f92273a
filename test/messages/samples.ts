const rule = (body: string) => `rules:\n  climb:\n${body.replaceAll(/^/gm, "    ")}`;
const table = (input: string, ...rows: string[]) =>
  `enums:\n  size: [small, medium, large]\ntables:\n  lift:\n    inputs: {by: ${input}}\n    rows:\n${rows.map((row) => `      ${row}`).join("\n")}`;
const scene = (...actions: string[]) =>
  `scenes:\n  duel:\n    figures:\n      kite: {tracks: {line: {type: integer, default: 8}}}\n    actions:\n${actions.map((action) => `      ${action}`).join("\n")}`;
const CLIMB = rule("inputs: {height: integer}\nformula: height + d6");

/** A few lines that provoke each of the checker's messages. */
export const checkerSamples = {
  "input-has-no-source": `${CLIMB}\n${scene("climb: {}")}`,
  "given-does-not-fit": `${CLIMB}\n${scene("climb: {}")}\n    given: {height: line > 0}`,
  "not-for-every-kind": scene("tug: {when: line > 0}").replace(
    "    actions",
    "      bird: {}\n    actions",
  ),
  "not-a-place": scene("wait: {then: {round: 2}}"),
  "written-twice": scene("tug: {then: {line: 1, actor.line: 2}}"),
  "entry-needs-one-deed": scene("tug: {after: {fray: {when: line > 0}}}"),
  "applies-to-nothing": scene("snap: {offered: true}"),
  "offer-has-no-line": `${scene("tug: {after: {opening: {offer: [snap], to: target}}}", "snap: {offered: true}")}\n    tactics:\n      bold: {tug: {}}`,
  "unknown-name": `constants:\n  stall_dc: 12\n${rule("formula: d20 >= stal_dc")}`,
  "ambiguous-name": `enums:\n  range: [near, charge]\n  attack: [ram, charge]\n${rule("formula: charge")}`,
  "reserved-name": "constants:\n  d6: 6",
  "name-clash": "constants:\n  move_1: 10\n  move1: 20",
  "step-used-early": rule("steps:\n  total: natural + 2\n  natural: d20\nformula: total"),
  "circular-definition": `${rule("formula: dive() + 1")}\n  dive:\n    formula: climb() - 1`,
  "unused-name": "constants:\n  stall_dc: 12",
  "bad-value": "constants:\n  speed: {value: 30 ft, type: integer}",
  "value-out-of-bounds":
    "records:\n  kite:\n    fields:\n      speed: {type: integer, min: 0}\n    presets:\n      swift: {speed: -90}",
  "missing-value":
    "records:\n  kite:\n    fields: {speed: integer, tail: integer}\n    presets:\n      swift: {speed: 90}",
  "misplaced-key": rule("then: {height: 1}\nformula: d6"),
  "prose-cut-short": rule("text: Roll on table #3"),
  "bad-row-key": table("integer", "0-10: 1", "over 10: 2"),
  "missing-row": table("size", "small: 1", "large: -1"),
  "rows-overlap": table("integer", "0-10: 1", "10-20: 2"),
  "rows-gap": table("integer", "0-10: 1", "15-20: 2"),
  "bad-expression": rule("formula: d20 = 20"),
  "chained-comparison": rule("formula: 5 < d20 < 15"),
  "comma-in-value": rule("formula: d20 * 0,75"),
  "wrong-type": rule("formula: (7 / 2)d6"),
  "units-differ": rule(
    "inputs:\n  height: {type: integer, unit: ft}\n  load: {type: integer, unit: lb}\nformula: height > load",
  ),
  "bad-conversion": "measures:\n  feet: {type: integer, unit: ft, converts: {metric: metres}}",
  "wrong-arguments": rule("formula: clamp(d20, 5)"),
  "misplaced-loop": rule("formula: floor(n for n in 1..3)"),
  "impossible-dice": rule("formula: d1!"),
  "no-such-figure": rule("formula: mean((d4)d6kh1)"),
  "no-such-item": rule("formula: faces(3d6)[0]"),
  "explodes-on": rule("formula: d10!>=9"),
  "bad-roll": "tables:\n  omen:\n    roll: max(d6, d6)\n    rows: {1-6: Crows}",
  "placeholder-not-filled": rule('label: "Climb {{ 2 * 5 }} ft"\nformula: 10'),
  "condition-never-holds": rule("steps: {natural: 3d6}\nformula: natural == 20"),
  "dice-not-allowed": rule("text: You take {{ 2d6 }} damage."),
  "unclosed-placeholder": rule("text: Beat {{ 10 + 2 to climb."),
  "placeholder-failed": rule("text: Beat {{ 10 / 0 }} to climb."),
  "rule-needs-one-body": rule("inputs: {speed: integer}"),
  "repeat-needs-while": `${rule("outcomes: {up: {when: d6 > 2}, level: {}}")}\n  soar: {repeat: climb}`,
  "repeat-needs-outcomes": `${rule("formula: d6")}\n  soar: {repeat: climb, while: times < 3}`,
  "repeat-lacks-input": `${rule("inputs: {lift: integer}\noutcomes: {up: {when: d6 < lift}, level: {}}")}\n  soar: {repeat: climb, while: outcome == up}`,
  "requirement-does-not-fit": `requires:\n  windy: {when: mph > 5, rules: [climb]}\n${rule("outcomes: {up: {}}")}\n  drift: {inputs: {mph: integer}, formula: mph}`,
  "no-last-outcome": rule("outcomes:\n  up: {when: d20 > 10}"),
  "outcome-after-last": rule("outcomes:\n  level: {}\n  up: {when: d20 > 10}"),
  "unreachable-outcome": rule(
    "steps: {natural: d20}\noutcomes:\n  up: {when: natural >= 10}\n  soar: {when: natural == 20}\n  level: {}",
  ),
  "rows-stop-short":
    "tables:\n  lift:\n    inputs:\n      face: {type: integer, min: 1, max: 6}\n    rows: {1-2: 1, 3-5: 2}",
  "sets-not-changes": rule("inputs: {height: integer}\noutcomes:\n  up:\n    then: {height: +10}"),
  "almost-an-input": rule(
    "inputs: {height: integer}\noutcomes:\n  up:\n    then: {hieght: height + 10}",
  ),
  "rolled-again": rule(
    "outcomes:\n  soar: {when: d20 >= 18}\n  up: {when: d20 >= 10}\n  level: {}",
  ),
  "almost-a-stack": rule(
    "modifiers:\n  gust: {add: 2, stacks_as: wind}\n  gale: {add: 4, stacks_as: wnid}",
  ),
  "over-limit": rule("formula: 20000d6"),
  "example-failed": rule("formula: d6 + 2\nexamples:\n  low: {dice: [1], expect: 4}"),
};

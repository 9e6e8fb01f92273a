import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { compileString } from "../../compiler/node.js";
import { SheetContext } from "../../compiler/sheets/context.js";
import { entryOf, groupsOf } from "../../compiler/sheets/entries/index.js";
import { paletteOf } from "../../compiler/sheets/frame.js";
import { linesOf, plainText } from "../../compiler/sheets/lines.js";
import { programOf } from "../support/index.js";

// These house rules change logic and bring no words. Each sentence is what an editor would write.

const SENTENCES = {
  "big-rams and steady-locks": [
    "The foe is no larger than you.",
    "The check is won, and your manoeuvrability is average, good or perfect",
    "Longest lock = your strength modifier, to a minimum of 2 rounds.",
    "Your altitude falls by 3 × your fly speed, but by no more than 300 ft.",
  ],
  "wide-turns and light-airs": [
    "DC = 0 if you are hovering; otherwise the DC from Turns + 5 × turns made in this move.",
    "You are at risk if you are winged, what you hit is larger than you and you are not plummeting.",
    "The vehicle has no large surface or the wind is under 10 mph",
    "The distance fallen is at most 1000 ft and the margin on a driving check with DC 15 is 0 or more",
  ],
  "clean-shots and slow-risers": [
    "The target is ahead or your move is 0 hexes.",
    "Speed damage = 1 for every full 3 hexes of movement, plus 2 if the movement is at least 12 hexes.",
    "The roll is at most the target or at most 5",
    "You are prone. Your endurance is over 3.",
  ],
  "wild-shots and stiff-climbs": [
    "The first roll is a critical failure and the weapon skill rank is under 50",
    "Dig speed = 3 × your strength − dig penalty, to a minimum of 5 ft.",
    "You must roll if your load is over 150 lb or the change of altitude is over 30 ft.",
    "health falls by your hoof damage + half of your strength (rounded down), but not below 0.",
  ],
  "low-passes and last-stands": [
    'There is room to dive or your altitude is at most 3".',
    "Figures that crash = half of the figures in the unit, rounded up.",
    "The loser is the defender, and either the loser is hemmed in or there are fewer than 3 defending figures",
    "If you have fewer than 6 figures, your turn ends.",
  ],
};

const read = (name) =>
  parse(readFileSync(new URL(`../fixtures/house-rules/${name}.yaml`, import.meta.url), "utf8"));

/** What the full sheet prints for the parts that two house rules change. One compile serves both. */
function printed([first, second]) {
  const change = { ...first.change, ...second.change };
  const program = programOf(compileString(stringify({ ...first, change }), { examples: false }));
  const names = Object.keys(change).map((path) => path.split(".")[1]);
  const context = new SheetContext(program, paletteOf(program.ruleset), "full");
  return program.ruleset.presentation.sheets
    .get("full")
    .sections.flatMap((section) =>
      groupsOf({
        ...section,
        show: section.show.filter((item) => names.includes((item.scene ?? item).name)),
      }),
    )
    .flatMap((group) => linesOf(entryOf(group, context).blocks).map(plainText))
    .join("\n")
    .replaceAll("\u00a0", " ");
}

const changed = (base, path, value) =>
  printed([{ id: "h", title: "H", extends: base, change: { [path]: value } }, {}]);

test.each([
  [
    "d20-aerial",
    "rules.charge.requires.range.when",
    "range_of(flyer, distance) <= charge and range_of(flyer, distance) != melee",
    "The range is move or charge.",
  ],
  [
    "pf-flight",
    "rules.falling_damage.steps.dice.formula",
    "max(1, floor(distance / fall_step) - 1)",
    "a number of d6 equal to the falling dice.",
  ],
  [
    "pony-flight",
    "rules.fly.outcomes.faltered.when",
    "not flight_roll(pony, hard, load, weather).passed",
    "You fail a Flight roll with MFD Hard",
  ],
])("in %s, so does a change to %s", (base, path, value, sentence) => {
  expect(changed(base, path, value)).toContain(sentence);
});

test("an outcome loses words that held only while an earlier test did", () => {
  const path = "rules.ground_attack.outcomes.some_lost.when";
  const text = changed("battlesystem-airborne", path, "landed * 2 >= figures");
  expect(text).toContain("The figures that land are at least half of the figures in the unit");
  expect(text).toContain("Set them down.");
  // One figure of four may now land under "All lost", and it stays in play.
  expect(text).not.toContain("Remove the unit.");
});

test.each(Object.entries(SENTENCES))("%s read as a rulebook would", (pair, sentences) => {
  const text = printed(pair.split(" and ").map(read));
  for (const sentence of sentences) expect(text).toContain(sentence);
});

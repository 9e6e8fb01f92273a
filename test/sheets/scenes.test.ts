import { describe, expect, test } from "vitest";
import { renderHtml, renderMarkdown } from "../../compiler/sheets/index.js";
import { bundledIds, compilePath, compileText } from "../support/index.js";
import { houseRule, pdfOf, readPdf, sheetsOf } from "./support.js";

const GAME = `
records:
  boat:
    fields: {speed: integer, holed: {type: boolean, default: false}, name: {type: text, default: x}}
rules:
  ram:
    inputs: {foe: boat}
    outcomes:
      tie: {when: d6 == 1}
      hit: {when: d6 > 3, then: {damage: 2, foe: "with(foe, holed = true)"}}
      miss: {}
  tap:
    outcomes: {tie: {when: d6 == 1}, graze: {when: d6 > 4, then: {damage: 1}}, miss: {}}
scenes:
  race:
    text: A boat has two moves.
    phases: [sail, fight]
    world: {wind: {type: integer, default: d6}}
    figures:
      boat:
        tracks:
          hull: {type: integer, default: 8}
          moves: {type: integer, default: 2, resets: turn}
        out: hull <= 0
    between: {gap: {type: integer, default: 3, mutual: true}}
    order: actor.speed
    given: {foe: target}
    again: result.outcome == tie
    round_end: [gust]
    requires: {near: {when: gap <= 1, actions: [ram, tap]}}
    after:
      holes:
        when: result.outcome in [hit, graze]
        then: {target.hull: target.hull - (result.damage otherwise 0)}
    ends: {clear: {when: "all(between(actor, each).gap > 9 for each in enemies)", winner: actor}}
    actions:
      row:
        phase: sail
        choose: {strokes: 1..moves}
        spends: {moves: strokes}
        then: {gap: gap - strokes}
      ram:
        phase: fight
        spends: {moves: 2}
        ends_turn: true
        after: {opening: {when: result.outcome == miss, offer: [tap], to: target}}
      tap: {offered: true}
      gust: {summary: The wind is 4 in a gale., then: {wind: if wind > 3 then 4 else 0}}
`;
const BASE = `id: base\ntitle: Boats\n${GAME}`;
const [rules, record] = sheetsOf(compileText(GAME));
const full = renderMarkdown(rules);
const shown = (show, quick = false) =>
  compileText(`${GAME}sheets: {one: {quick: ${quick}, sections: {play: {show: [${show}]}}}}`);

describe("a ruleset with a scene and no sheets", () => {
  test.each([
    "**Order of turns.** Take turns in order of your speed, highest first. Ties go in the order listed.",
    "Every figure has a turn in each phase: Sail, then Fight.",
    "**Each turn.** Reset moves to 2. Take actions until one ends your turn",
    "**Each round ends.** For each figure, resolve *Gust*, where it applies.",
    "You are out if your hull is 0 or less.",
    "*Clear*: the gap between you and every enemy is over 9. Your side wins.",
    "| Wind | d6 |",
    "*Phase:* Sail. *Target:* an enemy. *Choose:* Strokes (1 to your moves). *Cost:* Moves fall by the strokes. *Then:* The gap falls by the strokes.",
    "Resolve *Ram*. On Miss, the target may take *Tap*. Your turn ends.",
    "The wind becomes 4 if the wind is over 3; otherwise 0.",
  ])("prints %s", (words) => expect(full).toContain(words));

  test.each([
    "| Ram, Tap | The gap is at most 1. |",
    "| Ram, Tap | On Tie, resolve it again. |",
    "| Ram, Tap | On Hit or Graze, the target's hull falls by the resulting damage. |",
  ])("prints once %s", (row) => {
    expect(full).toContain(row);
    expect(full.split(row.split(" | ")[1].slice(0, -2))).toHaveLength(2);
  });

  test("gets a record sheet, with room for each value that play can change", async () => {
    const markdown = renderMarkdown(record);
    expect([record.name, record.kind]).toEqual(["race_record", "record"]);
    expect(markdown).toContain("| Moves | 2, each turn |  |  |  |  |");
    expect(markdown).toContain("| Holed | as its statistics |");
    expect(markdown).not.toContain("| Speed |");
    expect(markdown).toContain("| From | To | Gap (both ways) |");
    expect(renderHtml(record).match(/class="table form"/g)).toHaveLength(4);
    const { pages, text } = await readPdf(await pdfOf(compileText(GAME), {}, "race_record"));
    expect(pages).toHaveLength(1);
    expect(text).toMatch(/Round 1 2 3 .* 20 Sail Fight .*Wind.*Boat 4.*Hull.*Gap/);
  });
});

test("a quick reference groups the actions by what they take", () => {
  const quick = renderMarkdown(sheetsOf(shown("race", true))[0]);
  expect(quick).toContain("| Ram | Fight | Moves −2; ends your turn |");
  expect(quick).toContain("| Tap |  | When offered |");
  expect(quick).not.toContain("Starts as");
});

test("a quick reference says when an action ends the turn, unless that turns on its result", () => {
  const rowFor = (when) => {
    const game = GAME.replace("ends_turn: true", `ends_turn: ${when}`);
    const sheets = "sheets: {one: {quick: true, sections: {play: {show: [race]}}}}";
    return renderMarkdown(sheetsOf(compileText(game + sheets))[0]).match(/^\| Ram \|.*/m)[0];
  };
  expect(rowFor("hull < 3")).toContain("ends your turn if your hull is under 3");
  expect(rowFor("result.outcome == miss")).toContain("may end your turn");
});

test("the sequence of play takes the summary of a kind, a track and an action that happens by itself", () => {
  const game = GAME.replace("resets: turn", "resets: turn, summary: You have two moves.").replace(
    "out: hull <= 0",
    "out: hull <= 0\n        summary: A boat with no hull sinks.",
  );
  const sheets = "sheets: {one: {quick: true, sections: {play: {show: [race]}}}}";
  const quick = renderMarkdown(sheetsOf(compileText(game + sheets))[0]);
  expect(quick).toContain("**Each turn.** You have two moves. Take actions");
  expect(quick).toContain("**Each round ends.** The wind is 4 in a gale.");
  expect(quick).toContain("**Out.** A boat with no hull sinks.");
});

describe("an action's own keys take phrases", () => {
  const PHRASES = [
    "There is wind.",
    "Ram it as if it were sound.",
    "You draw nearer.",
    "All your moves.",
  ];
  const base = BASE.replace(
    "        ends_turn: true\n",
    `        when: wind > 0
        when_text: ${PHRASES[0]}
        given: {foe.holed: false}
        given_text: ${PHRASES[1]}
        then: {gap: gap - 1}
        then_text: ${PHRASES[2]}
        spends_text: ${PHRASES[3]}\n`,
  );
  const printed = (change) => renderMarkdown(sheetsOf(houseRule(`change: {${change}}`, base))[0]);

  test.each([
    ["spends.moves: 1", 3, "Moves −**1** (was 2)"],
    ["when: wind > 2", 0, "The wind is over **2** (was 0)"],
    ["given: {foe.holed: true}", 1, "the foe is holed"],
    ["then.gap: gap - 2", 2, "gap falls by **2** (was 1)"],
  ])("and a change of %s costs only its own", (change, lost, derived) => {
    const text = printed(`scenes.race.actions.ram.${change}`).replaceAll("\u00a0", " ");
    expect(PHRASES.filter((each) => text.includes(each))).toEqual(
      PHRASES.filter((_, at) => at !== lost),
    );
    expect(text).toContain(derived);
  });

  test("which a house rule can give", () => {
    expect(printed("scenes.race.actions.row.then_text: You close.")).toContain("You close.");
  });
});

test("a cost of nothing is left out", () => {
  const [sheet] = sheetsOf(compileText(GAME.replace("spends: {moves: 2}", "spends: {moves: 0}")));
  expect(renderMarkdown(sheet)).toContain("*Target:* an enemy. *Then:* Resolve *Ram*.");
});

test("a choice's summary stands for its values until they change", () => {
  const base = BASE.replace("1..moves}", "{from: 1..moves, summary: as many as you can}}");
  const printed = (change) => renderMarkdown(sheetsOf(houseRule(`change: {${change}}`, base))[0]);
  expect(printed("scenes.race.actions.row.then.gap: 0")).toContain("Strokes (as many as you can).");
  const changed = printed("scenes.race.actions.row.choose.strokes.from: 1..2");
  expect(changed).not.toContain("as many as you can");
  expect(printed('scenes.race.actions.row.choose.strokes.summary: ""')).toContain(
    "1 to your moves",
  );
  expect(changed).toMatch(/Strokes \(1 .*2/);
});

test("the summary of a scene's order stands for it until any kind's order changes", () => {
  const base = BASE.replace(
    "order: actor.speed",
    "order: {formula: actor.speed, summary: The fastest goes first.}",
  );
  const printed = (change) => renderMarkdown(sheetsOf(houseRule(`change: {${change}}`, base))[0]);
  expect(printed("scenes.race.actions.row.then.gap: 0")).toContain(
    "**Order of turns.** The fastest goes first. Every figure",
  );
  for (const change of [
    "order.formula: 0 - actor.speed",
    "order.every: round",
    "figures.boat.order: hull",
  ])
    expect(printed(`scenes.race.${change}`)).not.toContain("fastest");
});

test("values that several actions give a rule are said once, unless their phrases say them", () => {
  const game = (more) => `
rules: {haul: {inputs: {hands: integer, drag: integer}, formula: d6 + hands - drag}}
scenes:
  tow:
    figures: {boat: {}}
    actions:
      pull: {rule: haul, given: {hands: 2, drag: 1}}
      heave: {rule: haul, given: {hands: 2, drag: 1}, ${more}}`;
  const printed = (more) => renderMarkdown(sheetsOf(compileText(game(more)))[0]);
  expect(printed("")).toContain("Whichever action calls for it");
  const phrased = printed("given_text: Two haul against a drag of one.");
  expect(phrased).not.toContain("Whichever action calls for it");
  expect(phrased).toMatch(/Resolve \*Haul\* with [^.]*hands[^.]*drag/);
});

test("prose names an action by the label of its rule, and a kind by that of its record", () => {
  const game = GAME.replace("  ram:\n", "  ram:\n    label: Broadside\n")
    .replace("  boat:\n", "  boat:\n    label: A galley\n")
    .replace(
      "A boat has two moves.",
      "So {{ scenes.race.figures.boat }} has its {{ Scenes.race.actions.ram }}.",
    );
  expect(renderMarkdown(sheetsOf(compileText(game))[0])).toContain(
    "So a galley has its Broadside.",
  );
});

test("a sheet can show one part of a scene, and names the parts that there are", () => {
  const markdown = renderMarkdown(sheetsOf(shown("scenes.race.actions"))[0]);
  expect(markdown).toContain("**Row.**");
  expect(markdown).not.toContain("Order of turns");
  expect(shown("scenes.race.turns").diagnostics).toContainEqual(
    expect.objectContaining({ code: "unknown-name" }),
  );
});

describe("a house rule", () => {
  const printed = (yaml, base = BASE) =>
    sheetsOf(houseRule(yaml, base)).map((sheet) => renderMarkdown(sheet));

  test("is marked in an action, and leaves the record sheet clean", () => {
    const [sheet, form] = printed("change: {scenes.race.figures.boat.tracks.moves.default: 3}");
    expect(sheet).toContain("Reset moves to **3** (was 2).");
    expect(full).toContain("A boat has two moves.");
    expect(sheet).not.toContain("two moves");
    expect(form).toContain("| Moves | 3, each turn |");
    expect(form).not.toContain("House rules");
  });

  test("takes away prose that no longer holds", () => {
    const [sheet] = printed("change: {scenes.race.actions.gust.then.wind: 1}");
    expect(full).toContain("The wind is 4 in a gale.");
    expect(sheet).not.toContain("gale");
    expect(sheet).toContain("The wind becomes 1.");
  });

  test("names an action that it removes", () => {
    expect(printed("remove: [scenes.race.actions.row]")[0]).toContain(
      "**Removed:** Row, from Race.",
    );
  });

  test("that removes the scene removes its record sheet", () => {
    const sheets = `sheets:
  main: {sections: {all: {show: [ram, scenes.race]}}}
  form: {sections: {all: {show: [scenes.race.record]}}}`;
    const models = sheetsOf(houseRule("remove: [scenes.race]", BASE + sheets));
    expect(models.map(({ name }) => name)).toEqual(["main"]);
  });
});

test.each(bundledIds)("%s prints every scene in full, in short and as a record", (id) => {
  const { scenes, presentation } = compilePath(id).ruleset;
  const printed = [...presentation.sheets.values()].flatMap(({ quick, sections }) =>
    sections.flatMap(({ show }) => show).map(({ name, part }) => `${name} ${part} ${quick}`),
  );
  const parts = [
    "sequence true",
    "actions true",
    "sequence false",
    "actions false",
    "record false",
  ];
  for (const name of scenes.keys())
    for (const part of parts) expect(printed).toContain(`${name} ${part}`);
});

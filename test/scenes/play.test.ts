import { describe, expect, test } from "vitest";
import { compileText } from "../support/index.js";
import { sceneOf, sceneText, table } from "./support.js";

const PAIR =
  "setups: {pair: {figures: {a: imp, b: imp}}, trio: {figures: {a: imp, b: imp, c: imp}}}";
const IMPS = `figures: {imp: {tracks: {hp: {type: integer, default: 5}}, out: hp <= 0}}\n${PAIR}`;

describe("turns", () => {
  test("the highest goes first, ties go as written, and the order is rolled once", () => {
    const game = table(
      sceneOf(`${IMPS}\norder: d6\nactions: {wait: {ends_turn: true}}`),
      "trio",
      2,
      5,
      2,
    );
    const seen = [1, 2, 3, 4].map(() => [game.state.acting, game.act("wait")][0]);
    expect([seen, game.state.round]).toEqual([["b", "a", "c", "b"], 2]);
  });

  test("an order for every round is rolled again", () => {
    const scene = sceneOf(
      `${IMPS}\norder: {formula: d6, every: round}\nactions: {wait: {ends_turn: true}}`,
    );
    expect(table(scene, "pair", 6, 1).act("wait").act("wait", 1, 6).state.acting).toBe("b");
  });

  test("with phases, all move and then all fight", () => {
    const scene = sceneOf(`${IMPS}
phases: [move, fight]
actions:
  step: {phase: move, ends_turn: true}
  jab: {phase: fight, ends_turn: true, then: {target.hp: target.hp - 1}}`);
    const game = table(scene, "pair").act("step");
    expect(() => game.act("jab")).toThrow("only for the phase fight");
    expect(game.act("step").state).toMatchObject({ phase: "fight", acting: "a", round: 1 });
    expect(game.act("jab").act("jab").state).toMatchObject({ phase: "move", round: 2 });
  });

  test("a value resets as its owner's turn starts, or as a round does", () => {
    const scene = sceneOf(`${PAIR}
world: {noise: {type: integer, default: 0, resets: round}}
figures: {imp: {tracks: {guard: {type: integer, default: 0, resets: turn}}}}
between: {aim: {type: integer, default: 0, resets: turn}}
actions: {brace: {ends_turn: true, then: {guard: 4, aim: 2, noise: noise + 1}}}`);
    const game = table(scene, "pair").act("brace");
    expect(game.values).toEqual({
      noise: 1,
      "a.guard": 4,
      "a.b.aim": 2,
      "b.guard": 0,
      "b.a.aim": 0,
    });
    expect(game.act("brace").values).toEqual({
      noise: 0,
      "a.guard": 0,
      "a.b.aim": 0,
      "b.guard": 4,
      "b.a.aim": 2,
    });
  });

  test("what happens by itself happens once for each target, and is never chosen", () => {
    const scene = sceneOf(`${IMPS}
round_end: [burn]
actions: {burn: {then: {target.hp: target.hp - 1}}}`);
    // Two rounds leave 1 each. In the third, a puts out b and c before they can act.
    expect(table(scene, "trio").state).toMatchObject({ round: 3, winner: "a" });
  });

  test("a scene that never asks and never ends is refused", () => {
    const scene = sceneOf(`${IMPS}\nturn_start: [wait]\nactions: {wait: {}}`);
    expect(() => table(scene, "pair")).toThrow("It may never end");
  });
});

describe("endings", () => {
  const racing = (end) =>
    table(
      sceneOf(
        `${IMPS}\nactions: {grow: {ends_turn: true, then: {hp: hp + 1}}}\nends: {grown: ${end}}`,
      ),
      "pair",
    );

  test("the first figure for which one holds ends the scene", () => {
    expect(racing("{when: hp >= 6, winner: actor}").act("grow").state).toMatchObject({
      ending: "grown",
      winner: "a",
    });
  });

  test("one for the round's end waits, and may name a side", () => {
    const game = racing("{when: hp >= 6, winner: b, at: round_end}").act("grow");
    expect(game.state.ending).toBe(null);
    expect(game.act("grow").state).toMatchObject({ ending: "grown", winner: "b", round: 1 });
  });

  test("values are set from one earlier state, so both can go out together", () => {
    const scene = sceneOf(
      `${IMPS}\nactions: {burst: {then: {hp: hp - target.hp, target.hp: target.hp - hp}}}`,
    );
    expect(table(scene, "pair").act("burst").state).toMatchObject({
      ending: "all_out",
      winner: null,
    });
  });
});

describe("actions", () => {
  const RULES = `
records: {imp: {fields: {power: {type: integer, default: 1}, dazed: {type: boolean, default: false}}, presets: {small: {}}}}
rules:
  clash:
    inputs: {me: imp, heat: integer}
    steps: {natural: d6}
    outcomes:
      tie: {when: natural == 3, then: {heat: heat + 1}}
      won: {when: natural > 3, then: {damage: heat + me.power, me: "with(me, power = me.power + 1, dazed = true)"}}
      lost: {}
  hurt:
    inputs: {hp: integer, amount: integer}
    outcomes: {hurt: {then: {hp: hp - amount}}}`;
  const CLASH = `${IMPS}
world: {heat: {type: integer, default: 0}}
given: {me: actor, heat: heat, hp: hp}
again: result.outcome == tie
after: {wound: {when: result.damage != none, do: hurt, to: target, given: {amount: result.damage}}}`;

  test("a tie runs again on what it handed back, and an entry passes a value on", () => {
    const scene = sceneOf(`${CLASH}\nactions: {clash: {}, hurt: {offered: true}}`, RULES);
    expect(table(scene, "pair").act("clash", 3, 3, 6).values).toMatchObject({
      heat: 2,
      "a.power": 2,
      "b.power": 1,
      "a.hp": 5,
      "b.hp": 2,
    });
  });

  test("an action's entry replaces the scene's of that name, and an empty one switches it off", () => {
    const scene = sceneOf(
      `${CLASH}\nactions: {clash: {}, spar: {rule: clash, after: {wound: {}}}, hurt: {offered: true}}`,
      RULES,
    );
    expect(table(scene, "pair").act("spar", 6).values["b.hp"]).toBe(5);
  });

  test("a field given from elsewhere goes back there, and the record keeps its own", () => {
    const scene = sceneOf(
      `${CLASH}\nbetween: {dazed_by: {type: boolean, default: false}}\nactions: {clash: {given: {me.dazed: dazed_by}}, hurt: {offered: true}}`,
      RULES,
    );
    expect(table(scene, "pair").act("clash", 4).values).toMatchObject({
      "a.b.dazedBy": true,
      "b.a.dazedBy": false,
      "a.dazed": false,
      "a.power": 2,
    });
  });

  test("a blow that comes before can put the actor out, and then its rule never runs", () => {
    const scene = sceneOf(
      `${CLASH}\nactions: {clash: {before: {parry: {offer: [stab], to: enemies}}}, stab: {offered: true, then: {target.hp: 0}}, hurt: {offered: true}}`,
      RULES,
    );
    const game = table(scene, "trio").act({ action: "clash", target: "b" }).act("decline");
    expect(game.state.acting).toBe("c");
    expect(game.act("stab").state).toMatchObject({
      acting: "b",
      stack: [],
      figures: { a: { out: true } },
    });
  });

  test("a refusal leads to its `else`", () => {
    const scene = sceneOf(`${IMPS}
actions:
  demand: {after: {ask: {offer: [pay], else: suffer, to: target}}}
  pay: {offered: true}
  suffer: {offered: true, then: {hp: 1}}`);
    expect(table(scene, "pair").act("demand").act("decline").values["b.hp"]).toBe(1);
  });

  test("a choice with no default is asked for, and a cost may depend on it", () => {
    const scene = sceneOf(`${PAIR}
figures: {imp: {tracks: {feet: {type: integer, default: 30}}}}
actions: {walk: {choose: {far: 1..40}, spends: {feet: far}}}`);
    const game = table(scene, "pair");
    expect(() => game.act("walk")).toThrow("needs a choice of far (1 to 30)");
    expect(() => game.act({ action: "walk", choices: { far: 35 } })).toThrow("Not enough feet.");
    expect(() => game.act({ action: "walk", choices: { far: 50 } })).toThrow("far must be 1 to 40");
    expect(game.act({ action: "walk", choices: { far: 28 } }).options[0].choices).toEqual({
      far: [1, 2],
    });
  });

  test("a closed action with no `else` gives its condition in words", () => {
    const scene = sceneOf(`${IMPS}\nactions: {wait: {}, finish: {when: target.hp < 2}}`);
    expect(table(scene, "pair").options[1].reasons).toEqual([
      "Only if the target's HP is under 2.",
    ]);
  });

  test("a chain of reactions has a limit", () => {
    const scene = sceneOf(`${IMPS}\nactions: {echo: {after: {more: {do: echo}}}}`);
    expect(() => table(scene, "pair").act("echo")).toThrow(
      "More than 100 actions led one to another",
    );
  });

  test("a tactic takes the target and choices that it prefers, and must have a line", () => {
    const scene = sceneOf(`${IMPS}
actions: {jab: {choose: {force: 1..3}, when: force <= hp, then: {target.hp: target.hp - force}}}
tactics: {cruel: {jab: {when: target.hp > 2, prefer: force - target.hp}}}`);
    const game = table(scene, "trio").set({
      values: { "a.tactic": "cruel", "a.hp": 2, "c.hp": 4 },
    });
    expect(game.act("tactic").values).toMatchObject({ "b.hp": 5, "c.hp": 2 });
    expect(() => game.act("tactic").act("tactic").act("tactic")).toThrow(
      /no open line for a.*b\.hp=1/,
    );
  });

  test.each([
    ["prefer: force", 3],
    ["when: force > 1", 2],
    ["prefer: target.hp", 1],
  ])("a choice with a default is open to a line only if it is named (%s)", (line, force) => {
    const scene = sceneOf(`${IMPS}
actions: {jab: {choose: {force: {from: 1..3, default: 1}}, then: {target.hp: target.hp - force}}}
tactics: {cruel: {jab: {${line}}}}`);
    const game = table(scene, "trio").set({ values: { "a.tactic": "cruel" } });
    expect(game.act("tactic").values["b.hp"]).toBe(5 - force);
  });
});

describe("figures that hold figures", () => {
  const scene = sceneOf(`
figures:
  beast: {tracks: {hp: {type: integer, default: d6}}, out: hp <= 0}
  rider: {tracks: {mount: optional figure}, out: mount != none and mount.out}
actions:
  spur: {by: rider, when: mount != none, then: {mount.hp: mount.hp - 2}}
  wait: {ends_turn: true}
setups:
  pair: {figures: {ann: rider, ox: {is: beast, side: ann}, bo: rider}, values: {ann.mount: ox}}`);

  test("a rider reaches its mount, and leaves with it", () => {
    const game = table(scene, "pair", 3).act("spur");
    expect(game.values).toMatchObject({ "ann.mount": "ox", "ox.hp": 1 });
    expect(game.act("spur").state.winner).toBe("bo");
  });

  test("a value that the figure's kind lacks is an error that names both", () => {
    expect(() =>
      table(scene, "pair", 3)
        .set({ values: { "ann.mount": "bo" } })
        .act("spur"),
    ).toThrow("bo is of the kind rider, and only beast has hp");
  });

  test("the game master adds a figure, which rolls its own defaults", () => {
    const game = table(scene, "pair", 3).set(
      { figures: [{ name: "elk", kind: "beast" }], endTurn: true },
      6,
    );
    expect([game.values["elk.hp"], game.state.acting]).toEqual([6, "ox"]);
    expect(() => game.set({ values: { "elk.hq": 1 } })).toThrow('there is no "hq"');
  });
});

describe("examples", () => {
  const problems = (example) =>
    compileText(
      sceneText(
        `${IMPS}\nactions: {jab: {ends_turn: true, then: {target.hp: target.hp - d6}}, rest: {when: hp < 5}}\nexamples: {it: ${example}}`,
      ),
    ).diagnostics.map(({ message }) => message);

  test("one that goes as it says passes", () => {
    expect(
      problems(
        "{setup: pair, play: [{do: rest, closed: yes}, {do: jab, dice: [2]}], expect: {b.hp: 3, acting: b, winner: none}}",
      ),
    ).toEqual([]);
  });

  test.each([
    [
      "{setup: pair, play: [{do: jab, dice: [2]}], expect: {b.hp: 4}}",
      "It expects `b.hp` to be 4, but it is 3.",
    ],
    ["{setup: pair, play: [jab]}", "Too few dice"],
    ["{setup: pair, play: [{do: jab, closed: yes}]}", "it is open"],
    ["{setup: pair, values: {b.hq: 1}}", "`hq`"],
  ])("%s is reported", (example, problem) => {
    expect(problems(example)).toEqual([expect.stringContaining(problem)]);
  });
});

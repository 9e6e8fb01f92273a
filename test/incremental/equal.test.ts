import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { focusOnEdits } from "../../compiler/compile/focus.js";
import { compileWith } from "../../compiler/compile/index.js";
import { shipmentFor } from "../../compiler/compile/ship.js";
import { diff } from "../../compiler/execute/diff/index.js";
import { compile, memoryFiles, Session } from "../../compiler/index.js";
import { toJson } from "../../compiler/source/diagnostic.js";
import { isLong, SEED } from "../support/length.js";
import { bundledIds, root } from "../support/index.js";
import { editor } from "./edits.js";

// The oracle is a compile that is given no proof, and so checks and runs everything.

const place = (span) => span && `${span.file.path} ${span.start} ${span.end}`;

function messagesOf({ diagnostics, omitted, prose }) {
  const all = diagnostics.map((each) => ({
    ...toJson(each),
    other: place(each.other),
    fixes: each.fixes?.map(({ span, text }) => [place(span), text]),
  }));
  return { all, omitted, prose };
}

function modelOf({ program, analysis }) {
  return {
    meta: program?.meta,
    sound: analysis && [...analysis.model.rules.keys(), ...analysis.unsoundRules.keys()],
    definitions: analysis?.index.definitions.map(
      ({ path, span }) => `${path.join()} ${place(span)}`,
    ),
    uses: analysis?.index.uses.map(({ definition, span }) => `${definition.name} ${place(span)}`),
  };
}

function diffOf(after, before, known?) {
  return after.program && diff(before(), after, { known });
}

function textsOf(id: string): Record<string, string> {
  const fixture = (name: string) => readFileSync(join(root, `test/fixtures/${name}.yaml`), "utf8");
  if (id === "kite-duel") return { "rulesets/kite-duel.yaml": fixture(id) };
  if (id === "kite-import") {
    const imported = "import:\n  far: {from: ./lender.yaml, take: [close_in]}\nrules:";
    return {
      [`rulesets/${id}.yaml`]: fixture("kite-skirmish").replace("rules:", imported),
      "rulesets/kite-duel.yaml": fixture("kite-duel"),
      "rulesets/lender.yaml": fixture("kite-duel").replace("id: kite-duel", "id: lender"),
    };
  }
  // It extends the other. As one folder, the two are a ruleset with a scene that can ship a proof.
  if (id === "kite-skirmish")
    return {
      [`rulesets/${id}/ruleset.yaml`]: fixture("kite-duel").replace("id: kite-duel", `id: ${id}`),
      [`rulesets/${id}/scene.yaml`]: fixture(id).replaceAll(/^(id|title|extends): .*\n/gm, ""),
    };
  return Object.fromEntries(
    readdirSync(join(root, "rulesets", id))
      .filter((name) => /\.(yaml|lock|svg)$/.test(name))
      .map((name) => [
        `rulesets/${id}/${name}`,
        readFileSync(join(root, "rulesets", id, name), "utf8"),
      ]),
  );
}

const LONG = Number(process.env.EDITS ?? 150);
const QUICK = { "kite-duel": 30, "kite-skirmish": 50, "pony-flight": 4 };
const LENGTHS: [string, number][] = isLong
  ? [...Object.keys(QUICK).slice(0, 2), ...bundledIds].map((id) => [id, LONG])
  : Object.entries(QUICK);

test.each([...LENGTHS, ["kite-import", isLong ? LONG : 20]])(
  "a session gives what a fresh compile does, as %s is edited",
  (id, length) => {
    const { edit, pick, below } = editor(SEED);
    const session = new Session();
    let sound = textsOf(id);
    let texts = sound;
    const yamlPaths = Object.keys(texts).filter((path) => path.endsWith(".yaml"));
    const seen = new Set<boolean>();
    for (let step = 0; step <= length; step++) {
      const [files, options] = [memoryFiles(texts), { examples: below(3) > 0 }];
      const [quick, fresh] = [session.compile(id, files, options), compile(id, files, options)];
      const context = `seed ${SEED}, step ${step}`;
      expect(messagesOf(quick), context).toEqual(messagesOf(fresh));
      const sampled = step % 6 === 5 ? modelOf : messagesOf;
      expect(sampled(quick), context).toEqual(sampled(fresh));
      seen.add(fresh.ruleset !== undefined);
      // A mistake is mostly undone, and is sometimes left while another edit is made.
      if (fresh.ruleset && options.examples) sound = texts;
      else if (below(4) > 0) texts = sound;
      const path = pick(yamlPaths);
      texts = { ...texts, [path]: edit(texts[path], Object.values(texts).join("\n")) };
    }
    // The edits gave sound rulesets and, in any run of some length, broken ones.
    expect([seen.has(true), seen.has(false) || length < 20]).toEqual([true, true]);
  },
);

test.each(LENGTHS)(
  "a house rule on %s gives the same from a shipped proof, in a session and afresh",
  (id, length) => {
    const { houseRule, below } = editor(SEED);
    const base = textsOf(id);
    const shipment = shipmentFor(id, memoryFiles(base), { setups: false });
    const { root: tree } = compile(id, memoryFiles(base), { examples: false }).loaded;
    const session = new Session();
    let edits = "";
    for (let step = 0; step < length / 2; step++) {
      const more = houseRule(tree, Object.values(base).join("\n"));
      edits =
        more.startsWith("change") && edits.startsWith("add") && below(2)
          ? edits + more.split("add:")[0]
          : more;
      const files = memoryFiles({
        ...base,
        "house.yaml": `id: house\ntitle: House\nextends: ${id}\n${edits}`,
      });
      const shipped = { ...files, shipped: (name: string) => shipment.get(name) };
      const fresh = compile("house.yaml", files);
      const cold = new Session().compile("house.yaml", shipped);
      expect(messagesOf(cold), edits).toEqual(messagesOf(fresh));
      expect(messagesOf(session.compile("house.yaml", shipped)), edits).toEqual(messagesOf(fresh));
      const sliced = compileWith({ focus: focusOnEdits }, "house.yaml", shipped);
      expect(
        diffOf(sliced, () => sliced.slicedBase(), new Map()),
        edits,
      ).toEqual(diffOf(fresh, () => fresh.base()));
      const sampled = step % 6 === 2 ? modelOf : messagesOf;
      expect(sampled(cold), edits).toEqual(sampled(fresh));
    }
  },
);

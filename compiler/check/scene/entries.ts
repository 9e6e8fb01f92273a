import { listed } from "../../../runtime/words.js";
import type { Expression } from "../../model/expression.js";
import type { Change, Reaction, SceneEntry } from "../../model/scene.js";
import { BOOLEAN, innermost, type Type } from "../../model/type.js";
import { checkEach, fail } from "../../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Node } from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Scope } from "../expression.js";
import { fieldNamed } from "../literal.js";
import { mismatch } from "../mismatch.js";
import { checkNamed } from "../named.js";
import { reading } from "./names.js";
import { lookUp, namesAt, syntaxOf, type Lookup } from "./reading.js";
import { asInherited, forResult } from "./shared.js";
import type { Signature } from "./signature.js";
import { checkWrites } from "./writes.js";

const DEEDS = ["then", "do", "offer"];
const REACTION_KEYS = ["to", "at", "given", "else"];

/** Where an entry stands. */
export interface Setting {
  readonly action: Signature;
  readonly actions: Lookup<Signature>;
  readonly scope: Scope;
  /** Set where the scene states it for several actions. */
  readonly shared?: { readonly result?: Type };
}

/** One entry of a `before` or an `after`. An empty one only switches off the scene's of its name. */
export function checkEntry({ key, value: node }: Entry, setting: Setting): SceneEntry | undefined {
  const { context } = setting.scope;
  const deeds = DEEDS.filter((deed) => child(node, deed));
  if (entriesOf(node).length === 0) return undefined;
  if (deeds.length !== 1) {
    const found = listed(deeds.map((deed) => `\`${deed}\``)) || "nothing to do";
    fail(context.reporter, "entry-needs-one-deed", key.span, { name: key.text, found });
  }
  for (const misplaced of deeds[0] === "then" ? REACTION_KEYS : deeds[0] === "do" ? ["else"] : []) {
    const found = child(node, misplaced);
    const belongs = misplaced === "else" ? "`offer`" : "`do` and `offer`";
    if (found) fail(context.reporter, "misplaced-key", found.span, { key: misplaced, belongs });
  }
  const written = child(node, "when");
  const syntax = written && syntaxOf(written, context.reporter);
  const when =
    syntax &&
    setting.scope.require(
      setting.shared
        ? forResult(syntax, setting.shared.result)
        : asInherited(syntax, setting.action.rule?.result.type, context),
      BOOLEAN,
    );
  const scope = when ? setting.scope.inner().assume(when, true) : setting.scope;
  const deed: Change | Reaction =
    deeds[0] === "then"
      ? { kind: "change", writes: checkWrites(child(node, "then"), scope) }
      : checkReaction(node, { ...setting, scope });
  return { ...checkNamed(key, node, context), when, shared: setting.shared !== undefined, ...deed };
}

function checkReaction(node: Node, { action, actions, scope }: Setting): Reaction {
  const { context } = scope;
  const kind = child(node, "do") ? "do" : "offer";
  const refusal = scalarAt(node, "else");
  const names = namesAt(node, kind);
  const all = checkEach(refusal ? [...names, refusal] : names, (name) =>
    lookUp(name, actions, "action", context),
  );
  const given = checkEach(entriesOf(child(node, "given")), ({ key, value }) => {
    const known = new Map(all.flatMap(({ choices }) => [...choices]));
    const what = `choice or input of ${listed(
      all.map(({ name }) => `\`${name}\``),
      "or",
    )}`;
    const field = fieldNamed(key, known, what, context.reporter);
    const setting = checkSetting(field, syntaxOf(value, context.reporter), scope);
    for (const { type } of all.flatMap(({ choices }) => choices.get(key.text) ?? []))
      scope.fit(setting.value, type);
    return setting;
  });
  checkEach(all, ({ name: taken, choices }) => {
    const lacking = [...choices.values()].find(
      ({ name, values, fallback }) =>
        !values && !fallback && !given.some(({ field }) => field.name === name),
    );
    if (lacking)
      fail(context.reporter, "input-has-no-source", node.span, {
        action: taken,
        input: lacking.name,
        entry: true,
      });
  });
  const actor = action.names.actor && reading(action.names.actor, node.span);
  const to = figuresAt(node, "to", scope) ?? actor;
  if (to === undefined) throw new Error("Every action has an actor.");
  return {
    kind,
    actions: names.map(({ text }) => text),
    else: refusal?.text,
    to,
    at: figuresAt(node, "at", scope),
    given,
  };
}

function figuresAt(node: Node, key: string, scope: Scope): Expression | undefined {
  const written = child(node, key);
  const e = written && scope.check(syntaxOf(written, scope.context.reporter));
  if (e === undefined || innermost(e.type).kind === "figure") return e;
  return mismatch(
    e,
    "a figure, or a list of figures",
    scope.context.reporter,
    "Write `actor`, `target`, `enemies`, `allies`, or a value whose type is `figure`.",
  );
}

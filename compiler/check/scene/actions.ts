import type { Stage } from "../../../runtime/scene/code.js";
import { STAGE_KEYS } from "../../load/house/forms.js";
import type { Expression } from "../../model/expression.js";
import type { Action, SceneEntry } from "../../model/scene.js";
import { BOOLEAN } from "../../model/type.js";
import { memoised } from "../../model/walk.js";
import { checkEach, fail } from "../../source/stop.js";
import {
  child,
  entriesOf,
  scalarAt,
  type Entry,
  type Node,
  type Scalar,
} from "../../source/tree.js";
import type { Scope } from "../expression.js";
import { byName } from "../fields.js";
import { checkNames } from "../namespace.js";
import { checkProse } from "../prose.js";
import { checkEntry } from "./entries.js";
import type { Declarations } from "./names.js";
import { flagAt, lookUp, namesAt, syntaxOf, type Lookup } from "./reading.js";
import { asInherited, fitOfResult, forResult, formulasOfEntry, isListed } from "./shared.js";
import { checkSignature, type Signature, type Surroundings } from "./signature.js";
import { hasTarget, withoutStrayTargets, type Draft } from "./targets.js";
import { wiringOfBody, wiringOfSignature } from "./wiring.js";
import { checkWrites } from "./writes.js";

export interface Actions {
  /** Those that the slice covers. */
  readonly actions: ReadonlyMap<string, Action>;
  readonly isWhole: boolean;
  readonly signatures: Lookup<Signature>;
  readonly automatic: ReadonlyMap<Stage, readonly string[]>;
  readonly isAimed: (action: string) => boolean;
}

export function checkActions(
  { key: sceneKey, value: scene }: Entry,
  declared: Declarations,
): Actions {
  const { context } = declared;
  const written = entriesOf(child(scene, "actions"));
  checkNames(
    written.map(({ key }) => key),
    context.reporter,
  );
  for (const { key } of written.filter(({ key: { text } }) => text === "decline"))
    fail(context.reporter, "name-clash", key.span, {
      name: key.text,
      other: "passing up an offer",
    });
  const passed = passedNames(scene);
  context.journal?.wire(Array.from(passed, ([action, names]) => [action, ...names]));
  const used = new Set<Scalar>();
  const keyFor = ({ key }: Entry): string => `scenes.${sceneKey.text}.actions.${key.text}`;
  /** Checks one half of an action, once. */
  const half = <T>(
    check: (entry: Entry, within: Surroundings) => T,
    wiring: (checked: T) => unknown,
  ) =>
    memoised((entry: Entry): T =>
      context.checking(keyFor(entry), () => {
        const own = new Set<Scalar>();
        const checked = check(entry, { declared, scene, passed, used: own });
        for (const key of own) used.add(key);
        context.journal?.wire([wiring(checked), Array.from(own, ({ text }) => text)]);
        return checked;
      }),
    );
  const signatureOf = half(checkSignature, wiringOfSignature);
  const entries = new Map(written.map((entry) => [entry.key.text, entry]));
  const lookUpBy = <T>(check: (entry: Entry) => T): Lookup<T> => ({
    has: (name) => entries.has(name),
    keys: () => entries.keys(),
    get(name) {
      const entry = entries.get(name);
      return entry && check(entry);
    },
  });
  const signatures = lookUpBy(signatureOf);
  const draftOf = half(
    (entry, within) => checkBody(signatureOf(entry), signatures, within),
    (draft) => wiringOfBody(draft, context),
  );

  const covered = written.filter((entry) => context.slice.has(keyFor(entry)));
  const isWhole = covered.length === written.length;
  checkEach(covered, signatureOf);
  const names = lookUpBy(({ key: { text, span } }) => ({ name: text, span }));
  const listedAt = (node: Node, key: string): string[] =>
    checkEach(namesAt(node, key), (name) => lookUp(name, names, "action", context).name);
  const shared = ["requires", "before", "after"].flatMap((key) => entriesOf(child(scene, key)));
  checkEach(shared, ({ value }) => [listedAt(value, "actions"), listedAt(value, "except")]);
  const automatic = new Map(
    checkEach(STAGE_KEYS, (stage) => [stage, listedAt(scene, stage)] as const),
  );

  const drafts = lookUpBy(draftOf);
  const isAimed = (name: string): boolean => hasTarget(name, drafts);
  const actions = byName(
    checkEach(covered, draftOf).map((draft): Action => {
      const { aimsItself: _aimsItself, ...action } = draft;
      return { ...action, at: isAimed(draft.name) ? signatures.get(draft.name)?.aim : undefined };
    }),
  );
  // In a slice, the wiring of each action shows that these checks would go as they did.
  if (isWhole)
    checkReach(actions, new Set([...automatic.values()].flat()), { declared, scene, passed, used });
  return { actions, isWhole, signatures, automatic, isAimed };
}

/** An action's inputs may come from the entries that lead to it, so those are read first. */
function passedNames(scene: Node): Map<string, Set<string>> {
  const passed = new Map<string, Set<string>>();
  const owners = [scene, ...entriesOf(child(scene, "actions")).map(({ value }) => value)];
  for (const { value: entry } of owners.flatMap((owner) =>
    ["before", "after"].flatMap((key) => entriesOf(child(owner, key))),
  )) {
    const names = entriesOf(child(entry, "given")).map(({ key }) => key.text);
    for (const { text } of ["do", "offer", "else"].flatMap((key) => namesAt(entry, key)))
      passed.set(text, new Set([...(passed.get(text) ?? []), ...names]));
  }
  return passed;
}

function checkBody(
  action: Signature,
  actions: Lookup<Signature>,
  { scene, declared, used }: Surroundings,
): Draft {
  const {
    node,
    rule,
    conditions,
    names: _names,
    aim: _aim,
    scope,
    whileOpen,
    ...described
  } = action;
  const { context, phases } = declared;
  const { reporter } = context;
  const result = rule?.result.type;
  const withResult = (outer: Scope): Scope =>
    rule ? outer.inner().declare("result", rule.result) : outer;
  const afterwards = withResult(scope);

  /** The action's own entries, then those of the scene that reach it and that it does not replace. */
  const entriesAt = (key: "before" | "after", within: Scope): SceneEntry[] => {
    const own = child(node, key);
    const reaches = ({ key: name, value }: Entry): boolean =>
      isListed(value, action.name) &&
      fitOfResult(formulasOfEntry(value), key === "after" ? result : undefined, reporter) !==
        "lacking" &&
      used.add(name).size > 0;
    const inherited = entriesOf(child(scene, key)).filter(reaches);
    // One that replaces the scene's stands where that would have.
    const all = new Map<string, Entry>(
      [...inherited, ...entriesOf(own)].map((entry) => [entry.key.text, entry]),
    );
    return checkEach(all.values(), (entry) => {
      const shared = inherited.includes(entry) ? { result } : undefined;
      return checkEntry(entry, { action, actions, scope: within, shared }) ?? [];
    }).flat();
  };
  const conditionAt = (key: string): Expression | undefined => {
    const written = child(node, key);
    const syntax = written && asInherited(syntaxOf(written, reporter), result, context);
    return syntax && afterwards.require(syntax, BOOLEAN);
  };
  const againOf = (): Expression | undefined => {
    const shared = child(scene, "again");
    if (child(node, "again") || shared === undefined) return conditionAt("again");
    if (fitOfResult([shared], result, reporter) !== "fits") return undefined;
    used.add(keyOf(scene, "again"));
    return afterwards.require(forResult(syntaxOf(shared, reporter), result), BOOLEAN);
  };

  const then = child(node, "then");
  const writes = checkWrites(then, withResult(whileOpen));
  const change: SceneEntry[] = then
    ? [{ kind: "change", name: "then", label: action.label, span: then.span, writes }]
    : [];
  const inPhases = namesAt(node, "phase").map(
    (name) => lookUp(name, phases?.values ?? new Map(), "phase", context).name,
  );
  const draft: Omit<Action, "at"> = {
    ...described,
    phases: inPhases.length > 0 ? inPhases : undefined,
    offered: flagAt(node, "offered", reporter),
    conditions,
    choices: [...action.choices.values()],
    spends: conditions.flatMap(({ cost }) => cost ?? []),
    before: entriesAt("before", scope),
    rule: rule && {
      callable: rule.callable,
      inputs: rule.inputs,
      keeps: rule.keeps,
      again: againOf(),
    },
    after: [...change, ...entriesAt("after", afterwards)],
    endsTurn: conditionAt("ends_turn"),
    whenText: checkProse(scalarAt(node, "when_text"), context),
    givenText: checkProse(scalarAt(node, "given_text"), context),
    spendsText: checkProse(scalarAt(node, "spends_text"), context),
    thenText: checkProse(scalarAt(node, "then_text"), context),
  };
  return withoutStrayTargets(draft, child(node, "at") !== undefined);
}

function keyOf(node: Node, name: string): Scalar {
  const key = entriesOf(node).find((entry) => entry.key.text === name)?.key;
  if (key === undefined) throw new Error(`There is no key ${name}.`);
  return key;
}

/** Refuses an action that could start with no value for an input, and warns of what nothing reaches. */
function checkReach(
  actions: ReadonlyMap<string, Action>,
  automatic: ReadonlySet<string>,
  { scene, declared, used }: Surroundings,
): void {
  const { reporter, ownFiles } = declared.context;
  const warn = (span: Scalar["span"], what: string, hint: string): void => {
    if (ownFiles.has(span.file)) reporter.report("applies-to-nothing", span, { what, hint });
  };
  const entries = [...actions.values()].flatMap(({ before, after }) => [...before, ...after]);
  const ledTo = new Set(
    entries.flatMap((entry) => (entry.kind === "change" ? [] : [...entry.actions, entry.else])),
  );
  checkEach(actions.values(), ({ name, span, offered, choices }) => {
    const lacking = choices.find(({ values, fallback }) => !values && !fallback);
    if (lacking && (!offered || automatic.has(name)))
      fail(reporter, "input-has-no-source", span, { action: name, input: lacking.name });
    if (offered && !ledTo.has(name) && !automatic.has(name))
      warn(
        span,
        `The action \`${name}\``,
        "It is marked `offered`, so name it in the `do` or `offer` of an entry.",
      );
  });
  const shared = [
    ...entriesOf(scene).filter(({ key }) => key.text === "again"),
    ...["given", "requires", "before", "after"].flatMap((key) => entriesOf(child(scene, key))),
  ];
  for (const { key } of shared.filter((entry) => !used.has(entry.key)))
    warn(
      key.span,
      `The scene's \`${key.text}\``,
      "No action has the input, the result or the outcome that it names. Check the spelling, or remove it.",
    );
}

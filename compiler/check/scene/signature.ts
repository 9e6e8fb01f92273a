import { sectionOf } from "../../model/names.js";
import type { Expression } from "../../model/expression.js";
import type { Callable, Named } from "../../model/ruleset.js";
import type { ActionChoice, Aim, Condition, FigureKind, SceneLocal } from "../../model/scene.js";
import { readsChoice } from "../../model/scene-walk.js";
import { BOOLEAN, NONE } from "../../model/type.js";
import { checkEach, fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import {
  child,
  entriesOf,
  scalarAt,
  shortOrLong,
  type Entry,
  type Node,
  type Scalar,
} from "../../source/tree.js";
import { visitSyntax } from "../../syntax/walk.js";
import type { Context } from "../context.js";
import type { Scope } from "../expression.js";
import { checkFieldNames } from "../fields.js";
import { checkNamed } from "../named.js";
import { checkProse } from "../prose.js";
import { checkChoice, defaultOf } from "./choices.js";
import { checkInputs, type Inputs } from "./inputs.js";
import {
  MOMENT_NAMES,
  momentLocal,
  sceneScope,
  type Declarations,
  type SceneNames,
} from "./names.js";
import { diceless, lookUp, namesAt, someOrAll, syntaxOf } from "./reading.js";
import { isListed } from "./shared.js";
import { refuseMissingResult } from "./slips.js";
import { checkSceneField } from "./values.js";
import { checkCosts } from "./writes.js";

/** All of an action but what follows from it. Entries are checked later, since they name other actions. */
export interface Signature extends Named {
  readonly node: Node;
  readonly by: readonly FigureKind[];
  readonly aim: Aim;
  readonly conditions: readonly Condition[];
  readonly choices: ReadonlyMap<string, ActionChoice>;
  readonly rule?: Inputs & { readonly callable: Callable; readonly result: SceneLocal };
  readonly names: SceneNames;
  /** Sees the choices. */
  readonly scope: Scope;
  /** Also takes the action's conditions to hold. */
  readonly whileOpen: Scope;
}

/** What the scene's actions share while they are checked. */
export interface Surroundings {
  readonly declared: Declarations;
  readonly scene: Node;
  /** By action, the names that entries pass to it. */
  readonly passed: ReadonlyMap<string, ReadonlySet<string>>;
  /** The keys of the shared things that have reached some action. */
  readonly used: Set<Scalar>;
}

export function checkSignature(
  action: Entry,
  { declared, scene, passed, used }: Surroundings,
): Signature {
  const { key, value: node } = action;
  const { context, kinds } = declared;
  const callable = ruleOf(action, context);
  refuseMissingResult(action, callable !== undefined, context);
  const by = someOrAll(node, "by", kinds, "kind of figure", context);
  const aim = aimOf(node, declared);
  const scope = sceneScope(declared, {
    place: `the action \`${key.text}\``,
    actor: by,
    target: aim.kinds,
    span: key.span,
  });
  const whileOpen = scope.inner();

  const [asked, taken] = [entriesOf(child(node, "choose")), entriesOf(child(node, "inputs"))];
  const keys = [...taken, ...asked].map((entry) => entry.key);
  checkFieldNames(keys, context);
  for (const { text: name, span } of keys.filter(({ text }) => MOMENT_NAMES.includes(text)))
    fail(context.reporter, "name-clash", span, {
      name,
      other: `the \`${name}\` that every scene has`,
    });
  const choices = new Map<string, ActionChoice>();
  const declare = (choice: ActionChoice): void => {
    choices.set(choice.name, choice);
    scope.declare(choice.name, choice);
  };

  // What reads no choice is tested first, so the choices may rely on it.
  const written = writtenConditions(action, scene, used);
  const late = written.filter(({ when }) => mentions(when, keys, context));
  const check = (each: WrittenCondition): Condition => checkCondition(each, whileOpen);
  const first = checkEach(
    written.filter((each) => !late.includes(each)),
    check,
  );
  checkEach(taken, (entry) => {
    const field = checkSceneField(entry, kinds, context);
    declare({ ...field, from: "choices", fallback: defaultOf(field) });
  });
  for (const entry of asked) {
    // Only an input of the rule says what `any` ranges over.
    if (callable && shortOrLong(entry.value, "from")?.text === "any")
      lookUp(entry.key, callable.inputs, `input of \`${callable.name}\``, context);
    const isOverridden = child(child(node, "given"), entry.key.text) !== undefined;
    declare(
      checkChoice(
        entry,
        isOverridden ? undefined : callable?.inputs.get(entry.key.text),
        whileOpen,
      ),
    );
  }
  const conditions = [
    ...first,
    ...checkEach(late, check),
    ...checkCosts(child(node, "spends"), whileOpen),
  ];

  const named = checkNamed(key, node, context);
  const signature = {
    ...named,
    node,
    by,
    aim,
    conditions,
    choices,
    names: scope.owned,
    scope,
    whileOpen,
  };
  if (callable === undefined) {
    for (const misplaced of ["given", "again"]) {
      const found = child(node, misplaced);
      if (found)
        fail(context.reporter, "misplaced-key", found.span, {
          key: misplaced,
          belongs: "an action that runs a rule",
        });
    }
    return signature;
  }
  const result = { ...momentLocal("result", callable.type, key.span), label: callable.label };
  const inputs = checkInputs({
    action,
    scene,
    callable,
    choices,
    passed: passed.get(key.text) ?? new Set(),
    scope: whileOpen,
    result,
    used,
  });
  for (const choice of inputs.passed) {
    // One that only stands in for another source is not the action's to read.
    if (choice.fallback?.type === NONE || scope.hasVariable(choice.name))
      choices.set(choice.name, choice);
    else declare(choice);
  }
  // An action that is named for its rule is described by it, too.
  const described =
    callable.name === key.text && !child(node, "label") ? { label: callable.label } : {};
  return { ...signature, ...described, rule: { ...inputs, callable, result } };
}

function ruleOf({ key, value }: Entry, context: Context): Callable | undefined {
  const { callables, reporter } = context;
  const named = scalarAt(value, "rule");
  if (named?.text === "none") return undefined;
  const found = callables.get((named ?? key).text);
  if (found && found.kind !== "guidance" && (named || sectionOf(found) === "rules")) {
    reporter.references.add(found, (named ?? key).span);
    return found;
  }
  if (named === undefined) return undefined;
  return fail(reporter, "unknown-name", named.span, () => ({
    what: "rule or table that gives a value",
    name: named.text,
    hint: suggest(named.text, callables.names()),
  }));
}

const SIDES = ["enemy", "ally", "any"] as const;

/** Kinds that are named with no side may be of any side. */
function aimOf(node: Node, { kinds, context }: Declarations): Aim {
  const written = namesAt(node, "at");
  const sides = SIDES.filter(
    (side) => !kinds.has(side) && written.some(({ text }) => text === side),
  );
  const named = written.filter(({ text }) => !sides.some((side) => side === text));
  const [side = written.length > 0 ? "any" : "enemy", other] = sides;
  const chosen = checkEach(named, (name) =>
    lookUp(name, kinds, "kind of figure, or `enemy`, `ally` or `any`,", context),
  );
  return { side: other ? "any" : side, kinds: chosen.length > 0 ? chosen : [...kinds.values()] };
}

interface WrittenCondition extends Entry {
  readonly when: Node;
  readonly shared?: boolean;
  /** Set for the action's own `when`, whose node is the whole action. */
  readonly isOwn?: boolean;
}

function writtenConditions(
  { key, value }: Entry,
  scene: Node,
  used: Set<Scalar>,
): WrittenCondition[] {
  const own = child(value, "requires");
  const shared = entriesOf(child(scene, "requires")).filter((entry) =>
    isListed(entry.value, key.text),
  );
  for (const entry of shared) used.add(entry.key);
  const all = [
    ...shared
      .filter((entry) => !child(own, entry.key.text))
      .map((entry) => ({ ...entry, shared: true })),
    { key, value, isOwn: true },
    ...entriesOf(own),
  ];
  return all.flatMap((each) => {
    const when = child(each.value, "when");
    return when ? [{ ...each, when }] : [];
  });
}

function mentions(formula: Node, names: readonly Scalar[], { reporter }: Context): boolean {
  let found = false;
  visitSyntax(syntaxOf(formula, reporter), (part) => {
    found ||= part.kind === "name" && names.some(({ text }) => text === part.name);
  });
  return found;
}

function checkCondition(
  { key, value, when: written, shared, isOwn }: WrittenCondition,
  scope: Scope,
): Condition {
  const { context } = scope;
  const checked: Expression = scope.require(syntaxOf(written, context.reporter), BOOLEAN);
  const when = diceless(checked, "what opens an action", scope);
  scope.assume(when, true);
  return {
    ...checkNamed(key, isOwn ? undefined : value, context),
    when,
    reason: checkProse(scalarAt(value, "else"), context),
    shared,
    readsChoice: readsChoice(when),
  };
}

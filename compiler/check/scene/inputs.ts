import { preconditionsOf } from "../../model/repeat.js";
import { describeType } from "../../model/describe.js";
import type { Expression } from "../../model/expression.js";
import type { Callable, Field } from "../../model/ruleset.js";
import type { ActionChoice, InputSource, SceneLocal, Write } from "../../model/scene.js";
import { BOOLEAN, fits, NONE, optional } from "../../model/type.js";
import { checkEach, fail } from "../../source/stop.js";
import { closest } from "../../source/suggest.js";
import { child, entriesOf, type Entry, type Node, type Scalar } from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Scope } from "../expression.js";
import { fieldNamed } from "../literal.js";
import { defaultOf } from "./choices.js";
import { reading } from "./names.js";
import { diceless, syntaxOf } from "./reading.js";
import { asPlace, checkApart } from "./writes.js";

/** What is known of an action by the time that its rule's inputs are looked for. */
export interface Sources {
  readonly action: Entry;
  readonly scene: Node;
  readonly callable: Callable;
  readonly choices: ReadonlyMap<string, ActionChoice>;
  /** The names that some entry passes to the action. */
  readonly passed: ReadonlySet<string>;
  readonly scope: Scope;
  readonly result: SceneLocal;
  /** The lines of the scene's `given` that some action has used. */
  readonly used: Set<Scalar>;
}

export interface Inputs {
  readonly inputs: readonly InputSource[];
  readonly keeps: readonly Write[];
  /** The inputs that entries may pass, as further choices. */
  readonly passed: readonly ActionChoice[];
}

/** Finds the source of each input of an action's rule, and where each goes back to. */
export function checkInputs(sources: Sources): Inputs {
  const { action, callable, scope } = sources;
  const { reporter } = scope.context;
  checkEach(entriesOf(child(action.value, "given")), ({ key }) =>
    fieldNamed(
      { ...key, text: key.text.split(".")[0] ?? "" },
      callable.inputs,
      `input of \`${callable.name}\``,
      reporter,
    ),
  );
  const found = checkEach(callable.inputs.values(), (input) => checkInput(input, sources));
  const keeps = found.flatMap((each) => each.keeps);
  const nameOf = (write: Write): string =>
    `the result's \`${found.find((each) => each.keeps.includes(write))?.source.input.name}\``;
  checkApart(keeps, nameOf, reporter);
  return {
    inputs: found.map(({ source }) => source),
    keeps,
    passed: found.flatMap(({ passed }) => passed ?? []),
  };
}

interface Found {
  readonly source: InputSource;
  readonly keeps: readonly Write[];
  readonly passed?: ActionChoice;
}

function checkInput(input: Field, sources: Sources): Found {
  const { action, scene, choices, scope } = sources;
  const { name, type } = input;
  const { span } = action.key;
  const own = lineOf(action.value, name);
  const choice = own ? undefined : choices.get(name);
  if (choice) {
    const value = scope.fit(reading(choice, choice.span), type);
    return { source: { input, from: "choice", value, kept: false }, keeps: [] };
  }
  const line = own ?? lineOf(scene, name);
  const isPassed = sources.passed.has(name) && !choices.has(name);
  if (line === undefined) {
    if (isPassed) {
      const passed: ActionChoice = { ...input, from: "choices", fallback: defaultOf(input) };
      return {
        source: { input, from: "entry", value: reading(passed, span), kept: false },
        keeps: [],
        passed,
      };
    }
    if (input.default === undefined)
      fail(scope.context.reporter, "input-has-no-source", span, {
        action: action.key.text,
        input: name,
        near: closest(name, strayKeys(sources)),
      });
    return { source: { input, from: "default", kept: false }, keeps: [] };
  }

  const whole = givenValue(input, line, own === undefined, sources);
  const parts = partsOf(input, own ? [action.value] : [scene, action.value], sources);
  const given: Expression =
    parts.length === 0
      ? whole
      : { kind: "record", base: whole, sets: parts, type, span: whole.span };
  const keeps = keepsOf(input, whole, parts, sources.result);
  const source = {
    input,
    from: own ? "action" : "scene",
    value: given,
    kept: keeps.length > 0,
  } as const;
  if (!isPassed) return { source, keeps };

  // What an entry passes stands in for the usual source, which is then left as it is.
  const none: Expression = { kind: "literal", value: null, type: NONE, span };
  const passed: ActionChoice = { ...input, type: optional(type), from: "choices", fallback: none };
  const left = reading(passed, span);
  const condition: Expression = {
    kind: "compare",
    operator: "==",
    left,
    right: none,
    type: BOOLEAN,
    span,
  };
  return {
    source: { ...source, value: { kind: "otherwise", left, right: given, type, span } },
    keeps: keeps.map((keep) => ({
      ...keep,
      value: {
        kind: "if",
        condition,
        yes: keep.value,
        no: keep.place,
        type: keep.place.type,
        span,
      },
    })),
    passed,
  };
}

/** The keys of the scene's `given` that no rule takes. */
function strayKeys({ scene, scope }: Sources): string[] {
  const declared = scope.context.callables;
  for (const name of declared.names()) declared.settle(name);
  const callables = [...declared.sound().values()];
  return entriesOf(child(scene, "given"))
    .map(({ key }) => key.text)
    .filter((name) => !callables.some((each) => each.kind !== "guidance" && each.inputs.has(name)));
}

function lineOf(owner: Node, name: string): Entry | undefined {
  const given = child(owner, "given");
  return given?.kind === "map" ? given.entries.get(name) : undefined;
}

function givenValue(
  field: Field,
  { key, value }: Entry,
  isTheScenes: boolean,
  sources: Sources,
): Expression {
  const { action, callable, scope, used } = sources;
  const { reporter } = scope.context;
  const syntax = syntaxOf(value, reporter);
  used.add(key);
  const found = isTheScenes ? scope.check(syntax, field.type).type : field.type;
  if (!fits(found, field.type)) {
    const facts = {
      action: action.key.text,
      input: key.text,
      wanted: describeType(field.type),
      found: describeType(found),
    };
    fail(reporter, "given-does-not-fit", value.span, facts, action.key.span);
  }
  const e = checkSetting(field, syntax, scope).value;
  const isAsked = preconditionsOf(callable).length > 0;
  return isAsked ? diceless(e, "an input of a rule that has requirements", scope) : e;
}

type Part = { readonly field: Field; readonly value: Expression };

/** Lines such as `kite.speed: ...`, which change one field of a record on its way in. */
function partsOf({ name, type }: Field, owners: readonly Node[], sources: Sources): Part[] {
  const lines = new Map(
    owners
      .flatMap((owner) => entriesOf(child(owner, "given")).map((line) => ({ line, owner })))
      .filter(({ line }) => line.key.text.startsWith(`${name}.`))
      .map((each) => [each.line.key.text.slice(name.length + 1), each]),
  );
  const fields = type.kind === "record" ? type.record.fields : new Map<string, Field>();
  return checkEach(lines, ([text, { line, owner }]) => {
    const field = fieldNamed(
      { ...line.key, text },
      fields,
      `field of \`${name}\``,
      sources.scope.context.reporter,
    );
    return { field, value: givenValue(field, line, owner === sources.scene, sources) };
  });
}

/** A result field that is named like an input goes back to that input's source, if that is a place. */
function keepsOf(
  input: Field,
  whole: Expression,
  parts: readonly Part[],
  result: SceneLocal,
): Write[] {
  const isResult = result.type.kind === "record" && result.type.record.origin === "result";
  const field = isResult ? result.type.record.fields.get(input.name) : undefined;
  if (field === undefined) return [];
  const read = (record: Expression, of: Field, { span }: Expression): Expression => ({
    kind: "field",
    record,
    field: of,
    type: of.type,
    span,
  });
  const handed = read(reading(result, whole.span), field, whole);
  // A field that came from elsewhere goes back there, and the record keeps its own.
  const sets = parts.map((part) => ({ field: part.field, value: read(whole, part.field, whole) }));
  const record: Expression =
    parts.length === 0
      ? handed
      : { kind: "record", base: handed, sets, type: handed.type, span: whole.span };
  const journeys = [
    [whole, record],
    ...parts.map((part) => [part.value, read(handed, part.field, part.value)]),
  ] as const;
  return journeys.flatMap(([source, value]) => {
    const place = source && asPlace(source);
    if (!place || !value) return [];
    // A rule whose input is optional may hand back none, which leaves such a place as it was.
    const { type, span } = place.place;
    const mayNotFit = value.type.kind === "optional" && place.field.type.kind !== "optional";
    const kept: Expression = { kind: "otherwise", left: value, right: place.place, type, span };
    return [{ ...place, value: mayNotFit ? kept : value }];
  });
}

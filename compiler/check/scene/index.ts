import type { Loaded } from "../../load/loaded.js";
import { castingOf, type Casting } from "../../model/casting.js";
import type { Expression } from "../../model/expression.js";
import type { Ending, Scene, SceneSetup } from "../../model/scene.js";
import { BOOLEAN, present, TEXT } from "../../model/type.js";
import { attempt, checkEach, fail, stop } from "../../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Scalar } from "../../source/tree.js";
import type { Context } from "../context.js";
import type { Scope } from "../expression.js";
import { byName } from "../fields.js";
import { ALL_TYPES } from "../incremental/declarations.js";
import { mismatch } from "../mismatch.js";
import { checkNamed } from "../named.js";
import { checkNames } from "../namespace.js";
import { checkActions } from "./actions.js";
import { checkSceneExamples } from "./examples.js";
import { checkInherited, type FaultsOf } from "./inherited.js";
import { sceneScope, type Declarations } from "./names.js";
import { diceless, expressionAt, someOrAll, syntaxOf } from "./reading.js";
import { pathsOfSetup, readSetup, type Vocabulary } from "./setups.js";
import { checkTactic, warnOfOffers } from "./tactics.js";
import { declareValues } from "./values.js";
import { wiringOfValues } from "./wiring.js";

const BUILT_IN_ENDINGS = ["last_standing", "all_out", "stalemate"];

/** The scenes that have no mistake. They come after the rules, which they run. */
export function checkScenes(
  loaded: Loaded,
  context: Context,
  faultsOf: FaultsOf,
): Map<string, Scene> {
  const entries = entriesOf(child(loaded.root, "scenes"));
  checkNames(
    entries.map(({ key }) => key),
    context.reporter,
  );
  const { outcomeTests } = context;
  return byName(
    entries.flatMap((entry) => {
      const key = `scenes.${entry.key.text}`;
      const needsIt = (other: string): boolean =>
        `${other}.`.startsWith(`${key}.`) || /^(sheets|diagrams|cards)\./.test(other);
      if (!context.slice.hasAny(needsIt)) return [];
      const earlier = outcomeTests.length;
      const scene = context.checking(key, () =>
        checkInherited(entry, loaded, context, faultsOf, (each, within) =>
          within.checking(key, () => checkScene(each, within)),
        ),
      );
      const tests = outcomeTests.splice(earlier);
      outcomeTests.push(...tests.map((test) => ({ ...test, scene: entry.key.text })));
      return scene ?? [];
    }),
  );
}

export function castingsIn(scenes: ReadonlyMap<string, Scene>, context: Context): Casting[] {
  const { slice, journal } = context;
  const castings = slice.castingsOutside();
  for (const scene of scenes.values())
    for (const { name, rule } of scene.actions.values()) {
      if (rule === undefined) continue;
      const casting = castingOf(rule);
      if (journal) journal.notesOf(`scenes.${scene.name}.actions.${name}`).casting = casting;
      castings.push(casting);
    }
  return castings;
}

function checkScene(entry: Entry, context: Context): Scene {
  const { key, value: node } = entry;
  const section = (name: string): Entry[] => {
    const entries = entriesOf(child(node, name));
    checkNames(
      entries.map((each) => each.key),
      context.reporter,
      String,
    );
    return entries;
  };
  const keyOf = (group: string, part: Entry): string =>
    `scenes.${key.text}.${group}.${part.key.text}`;
  // Actions see each other's types only by name, so any change to a type must reach them all.
  context.journal?.read(ALL_TYPES);
  const declared = declareValues(entry, context);
  const { world, kinds, between, phases } = declared;
  context.journal?.wire(wiringOfValues(declared));
  const actions = attempt(() => checkActions(entry, declared));
  const tacticEntries = section("tactics");
  const covered = tacticEntries.filter((tactic) => context.slice.has(keyOf("tactics", tactic)));
  const tactics =
    actions &&
    attempt(() =>
      checkEach(covered, (tactic) =>
        context.checking(keyOf("tactics", tactic), () => checkTactic(tactic, actions, context)),
      ),
    );
  const vocabulary = {
    world,
    kinds,
    between,
    tactics: byName(tacticEntries.map(({ key: { text, span } }) => ({ name: text, span }))),
  };
  const setups = checkEach(section("setups"), (setup) =>
    context.checking(keyOf("setups", setup), () => checkSetup(setup, vocabulary, context)),
  );
  const sides = new Set(
    setups.flatMap(({ setup }) => setup.figures.map(({ name, side = name }) => side)),
  );
  const endings = checkEach(section("ends"), (ending) => checkEnding(ending, sides, declared));
  if (actions === undefined || tactics === undefined) stop();
  for (const tactic of actions.isWhole ? tactics : [])
    warnOfOffers(tactic, actions, setups, context);
  const order = entriesOf(node).find((each) => each.key.text === "order");
  const scene = {
    kind: "scene",
    ...checkNamed(key, node, context),
    world,
    kinds,
    between,
    phases,
    kindEnum: declared.kindEnum,
    reorders: scalarAt(order?.value, "every") !== undefined,
    ordering: order && checkNamed(order.key, order.value, context),
    automatic: actions.automatic,
    actions: actions.actions,
    endings,
    tactics: byName(tactics),
    setups: byName(setups),
  } as const;
  const parts = { ...scene, ...vocabulary, actions: actions.signatures };
  return { ...scene, examples: checkSceneExamples(node, parts, context) };
}

function checkSetup({ key, value }: Entry, vocabulary: Vocabulary, context: Context): SceneSetup {
  const named = checkNamed(key, value, context);
  const read = readSetup(pathsOfSetup(value), vocabulary, context.reporter);
  context.journal?.wire(
    read.setup.figures.map(({ name, kind, side, tactic }) => [name, kind, side, tactic]),
  );
  return { ...named, ...read };
}

function checkEnding(
  { key, value: node }: Entry,
  sides: ReadonlySet<string>,
  declared: Declarations,
): Ending {
  const { context, kinds } = declared;
  if (BUILT_IN_ENDINGS.includes(key.text))
    fail(context.reporter, "name-clash", key.span, {
      name: key.text,
      other: "the ending that every scene has",
    });
  const by = someOrAll(node, "by", kinds, "kind of figure", context);
  const scope = sceneScope(declared, {
    place: `the ending \`${key.text}\``,
    actor: by,
    span: key.span,
  });
  const when = diceless(expressionAt(node, "when", BOOLEAN, scope) ?? stop(), "an ending", scope);
  const winner = scalarAt(node, "winner");
  return {
    ...checkNamed(key, node, context),
    by,
    when,
    winner:
      winner &&
      diceless(checkWinner(winner, sides, scope.inner().assume(when, true)), "an ending", scope),
    atRoundEnd: child(node, "at") !== undefined,
  };
}

/** A figure, or a side that some setup names. */
function checkWinner(written: Scalar, sides: ReadonlySet<string>, scope: Scope): Expression {
  const { text, span } = written;
  const { reporter } = scope.context;
  if (sides.has(text) && !scope.hasVariable(text))
    return { kind: "literal", value: text, type: TEXT, span };
  const e = scope.check(syntaxOf(written, reporter));
  const isFit = ["figure", "text", "nothing"].includes(present(e.type).kind);
  return isFit
    ? e
    : mismatch(
        e,
        "a figure or a side",
        reporter,
        "Write `actor`, or the name of a side in one of the setups.",
      );
}

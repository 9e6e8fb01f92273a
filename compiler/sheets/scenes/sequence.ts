import type { Stage } from "../../../runtime/scene/code.js";
import type { Ending, FigureKind, Scene, SceneValue } from "../../model/scene.js";
import { momentName } from "../../model/scene-walk.js";
import { wholeQuantity } from "../../wording/cases.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import { yesIf } from "../../wording/changes.js";
import { nounOf, quoted } from "../../wording/nouns.js";
import { message, noun, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { outlineOf, runTogether, sentenceBlocks } from "../entries/outline.js";
import {
  asSentence,
  joined,
  leftAligned,
  paragraph,
  plainText,
  table,
  withFullStop,
} from "../lines.js";
import type { Block, Line } from "../model.js";
import { isOneActionATurn } from "./costs.js";
import { actionNames } from "./entries.js";

export function valuesOf({ world, kinds, between }: Scene): SceneValue[] {
  const tracks = [...kinds.values()].flatMap((kind) => [...kind.tracks.values()]);
  return [...world.values(), ...tracks, ...between.values()];
}

/** What happens in a scene, in order; and on a full sheet, the values that it keeps. */
export function sequenceBlocks(scene: Scene, context: SheetContext): Block[] {
  const say = (id: MessageId): Line => context.words(message(id));
  const automatic = (stage: Stage): Line => {
    const names = scene.automatic.get(stage) ?? [];
    const summaries = names.map((name) => context.line(scene.actions.get(name)?.summary));
    // A quick reference does not set out its actions, so a name alone may tell a reader nothing.
    if (names.length === 0 || (context.quick && summaries.every(({ length }) => length > 0)))
      return joined(summaries);
    const actions = actionNames(scene, names, "and");
    return context.words(message("play.automatic", { stage, actions, count: names.length }));
  };
  const step = (id: MessageId, ...lines: Line[]): Block[] =>
    lines.some(({ length }) => length > 0) ? paragraph(id, joined([say(id), ...lines])) : [];
  const phases = [...(scene.phases?.values.values() ?? [])].map(({ label }) => title(label));
  const canEnd = [...scene.actions.values()].some(({ endsTurn }) => endsTurn);
  const values = context.quick ? [] : valueTables(scene, context);
  const order = scene.ordering ? context.lineAbout(scene.ordering) : [];
  return [
    ...context.blocksAbout(scene),
    ...step("play.setUp", values.length > 0 ? say("play.setUpValues") : [], automatic("start")),
    ...step(
      "play.orderHead",
      order.length > 0 ? order : asSentence(context.words(orderPhrase(scene, context))),
      phases.length > 0 ? context.words(message("play.phases", { phases: inTurn(phases) })) : [],
    ),
    ...step("play.roundStart", ...resets(scene, "round", context), automatic("round_start")),
    ...step(
      "play.eachTurn",
      ...resets(scene, "turn", context),
      automatic("turn_start"),
      say(isOneActionATurn(scene) ? "play.actOnce" : canEnd ? "play.act" : "play.actAll"),
      automatic("turn_end"),
    ),
    ...step("play.roundEnd", automatic("round_end")),
    ...clauseBlocks("play.out", outClauses(scene, context), [], context),
    ...clauseBlocks(
      "play.end",
      scene.endings.flatMap((ending) => endingClause(ending, scene, context)),
      joined([say("play.lastSide"), context.quick ? [] : say("play.noWinner")]),
      context,
    ),
    ...values,
  ];
}

function inTurn(steps: readonly Phrase[]): Phrase {
  return steps.reduce((first, next) => message("play.then", { first, next }));
}

/** Kinds that read alike, together. One group means that there is no need to name them. */
function kindsAlike(
  scene: Scene,
  context: SheetContext,
  word: (kind: FigureKind) => Phrase | undefined,
): { kind: Phrase; words: Phrase; isAll: boolean }[] {
  const groups = new Map<string, { kinds: Phrase[]; words: Phrase }>();
  for (const kind of scene.kinds.values()) {
    const words = word(kind);
    if (words === undefined) continue;
    const kinds = groups.get(context.text(words))?.kinds ?? [];
    groups.set(context.text(words), { words, kinds: [...kinds, noun(kind.label)] });
  }
  return Array.from(groups.values(), ({ kinds, words }) => ({
    kind: series(kinds, "or"),
    words,
    isAll: kinds.length === scene.kinds.size,
  }));
}

function orderPhrase(scene: Scene, context: SheetContext): Phrase {
  const phraser = context.phraser();
  const every = scene.reorders ? "round" : "once";
  const rankOf = ({ order }: FigureKind): number => (order ? Number(phraser.known(order)) : 0);
  const kinds = [...scene.kinds.values()];
  const ranks = new Set(kinds.map(rankOf));
  if (!ranks.has(Number.NaN) && ranks.size === 1) return message("play.orderFree");
  if (!ranks.has(Number.NaN) && ranks.size === kinds.length) {
    const sorted = kinds.toSorted((a, b) => rankOf(b) - rankOf(a));
    const each = sorted.map(({ label }) => message("play.eachKind", { kind: noun(label) }));
    return message("play.orderKinds", {
      kinds: inTurn(each.map((words, at) => (at > 0 ? noun(context.text(words)) : words))),
    });
  }
  const groups = kindsAlike(scene, context, ({ order }) =>
    order ? wholeQuantity(phraser, order) : { kind: "number", value: 0 },
  );
  const [first] = groups;
  if (first?.isAll) return message("play.order", { value: first.words, every });
  const values = groups.map(({ kind, words }) =>
    message("setting.formula", { label: kind, value: words }),
  );
  return message("play.orderByKind", { every, values: verbatim(context.sentences(values)) });
}

function resets(scene: Scene, when: "turn" | "round", context: SheetContext): Line[] {
  const listed = (all: Iterable<SceneValue>): Phrase | undefined => {
    const values = [...all].filter((value) => value.resets === when && !value.summary);
    const each = values.map((value) =>
      message("play.resetTo", {
        label: nameToReset(value, context.phraser()),
        value: startOf(value, context),
      }),
    );
    const arePlain = values.every(({ start }) => !start || start.kind === "literal");
    return each.length === 0 ? undefined : series(each, arePlain ? "and" : "semicolon");
  };
  const common = [...scene.world.values(), ...scene.between.values()];
  const groups = kindsAlike(scene, context, ({ tracks }) =>
    listed([...tracks.values(), ...common]),
  );
  const told = valuesOf(scene).flatMap((value) =>
    value.resets === when && value.summary ? [context.line(value.summary)] : [],
  );
  const derived = groups.map(({ kind, words, isAll }) =>
    asSentence(
      context.words(
        message(isAll ? (when === "turn" ? "play.resets" : "play.resetsLater") : "play.resetsFor", {
          kind,
          values: words,
        }),
      ),
    ),
  );
  // Kinds that share a track each have a copy of it.
  return [...new Map(told.map((words) => [plainText(words), words])).values(), ...derived];
}

/** The label of a yes-or-no value is a statement, and so is quoted where a noun must stand. */
function nameToReset({ label, type }: SceneValue, phraser: Phraser): Phrase {
  return type.kind === "boolean" ? quoted(label) : nounOf(phraser, label);
}

export function startOf(value: SceneValue, context: SheetContext): Phrase {
  if (value.start === undefined)
    return message(value.type.kind === "optional" ? "value.none" : "play.given");
  const phraser = context.phraser();
  const words = wholeQuantity(phraser, value.start, value);
  return value.type.kind === "boolean" && phraser.known(value.start) === undefined
    ? yesIf(words)
    : words;
}

/** A sentence that may need a list, and any that follow it. */
interface Clause {
  readonly words: Phrase;
  readonly after: Line;
}

/** Clauses as one paragraph; or where there is room and any is tangled, each by itself. */
function clauseBlocks(
  id: MessageId,
  clauses: readonly Clause[],
  last: Line,
  context: SheetContext,
): Block[] {
  const heading = context.words(message(id));
  if (clauses.length + last.length === 0) return [];
  if (context.quick || !clauses.some(({ words }) => outlineOf(words))) {
    const lines = clauses.flatMap(({ words, after }) => [context.sentences([words]), after]);
    return paragraph(id, joined([heading, ...lines, last]));
  }
  const blocks = clauses.flatMap(({ words, after }, at) => [
    ...sentenceBlocks(`${id}-${at}`, words, context),
    ...paragraph(`${id}-${at}-after`, after),
  ]);
  return runTogether([...paragraph(id, heading), ...blocks, ...paragraph(`${id}-last`, last)]);
}

function outClauses(scene: Scene, context: SheetContext): Clause[] {
  const groups = kindsAlike(scene, context, (kind) => {
    const authored = context.authored(kind);
    return kind.out && (authored ? verbatim(authored) : context.phraser().condition(kind.out));
  });
  return groups.map(({ kind, words, isAll }) => ({
    words:
      words.kind === "text"
        ? words
        : message(isAll ? "play.outIf" : "play.outKind", { noun: kind, when: words }),
    after: [],
  }));
}

function endingClause(ending: Ending, scene: Scene, context: SheetContext): Clause[] {
  const { label, by, winner, atRoundEnd } = ending;
  const phraser = context.phraser();
  if (phraser.known(ending.when) === false) return [];
  const authored = context.authored(ending);
  const derived = phraser.condition(ending.when);
  const kinds = series(
    by.map((kind) => noun(kind.label)),
    "or",
  );
  const when = authored
    ? verbatim(authored)
    : by.length < scene.kinds.size
      ? message("play.endingFor", { kinds, when: derived })
      : derived;
  const moment = atRoundEnd ? "round_end" : "any";
  const victory =
    winner === undefined || authored
      ? []
      : momentName(winner) === "actor"
        ? [message("play.youWin")]
        : winner.type.kind === "text"
          ? [message("play.wins", { side: phraser.quantity(winner) })]
          : [message("play.sideOf", { figure: phraser.quantity(winner) })];
  const words = message("play.ending", { label: title(label), moment, when });
  const after = joined([
    context.sentences(victory),
    context.quick ? [] : context.line(ending.text),
  ]);
  return [{ words, after }];
}

export function nameOf({ label, mutual }: Pick<SceneValue, "label" | "mutual">): Phrase {
  return mutual ? message("play.bothWays", { label: title(label) }) : title(label);
}

function valueTables(scene: Scene, context: SheetContext): Block[] {
  const owners = [
    { key: "world", head: message("play.everyone"), values: scene.world },
    ...Array.from(scene.kinds.values(), ({ name, label, tracks }) => ({
      key: `tracks-${name}`,
      head: message("play.eachKind", { kind: noun(label) }),
      values: tracks,
    })),
    { key: "between", head: message("play.pairs"), values: scene.between },
  ];
  return owners.flatMap(({ key, head, values }) => {
    const rows = Array.from(values.values(), (value) => {
      // The summary of a track that resets says what it starts as.
      const told = value.resets ? context.line(value.summary) : [];
      const start = told.length > 0 ? told : context.words(startOf(value, context));
      const about = value.resets ? context.line(value.text) : context.lineAbout(value);
      const words = about.length === 0 ? start : joined([withFullStop(start), about]);
      return { key: value.name, cells: [context.words(nameOf(value)), words] };
    });
    const heads = [
      ["name", context.text(head)],
      ["start", context.say("play.starts")],
    ] as const;
    return table(key, heads, rows).map(leftAligned);
  });
}

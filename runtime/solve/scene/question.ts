import { BUILT_IN_ENDINGS } from "../../scene/endings.js";
import { ruleError } from "../../errors.js";
import { own } from "../../inputs.js";
import type { NamedMeta } from "../../meta.js";
import { jointNames } from "../../odds/summary.js";
import { between, type Held } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import { placeOf, unknownInWords } from "../../scene/paths.js";
import { ownersOf } from "../../scene/setup.js";
import { figureNamed, plain, type SceneRules } from "../../scene/state.js";
import type { Value } from "../../value.js";
import type { Format } from "../../words.js";
import type { Rounds } from "../report.js";

export type Asked = string | readonly string[];

/** What is asked of a scene once it is over. */
export interface SceneQuestion extends Rounds {
  readonly answer: () => Value;
  /** Its labels say in what order the answers come. */
  readonly format: Format;
  /** The keys of the values that it reads. */
  readonly keys?: readonly string[];
}

function inOrder(names: readonly string[]): Format {
  return { labels: Object.fromEntries(names.map((name) => [name, name])) };
}

export function sidesOf({ figures }: Game): string[] {
  return [...new Set(figures.map(({ side }) => side))];
}

/** `of` is `winner`, `ending`, `rounds`, or a path with camelCase keys. Joint odds name several. */
export function questionOf(rules: SceneRules, game: Game, of: Asked = "winner"): SceneQuestion {
  const parts = jointNames(of)?.map((name) => questionOf(rules, game, name));
  if (parts) {
    const roundsAt = parts.map(({ ofRounds }) => ofRounds);
    return {
      answer: () => parts.map(({ answer }) => answer()),
      format: { parts: parts.map(({ format }) => format) },
      ofRounds: roundsAt.includes(true),
      roundsAt,
      keys: parts.flatMap(({ keys = [] }) => keys),
    };
  }
  const namesOf = (all: readonly NamedMeta[] = []): string[] => all.map(({ name }) => name);
  if (of === "winner")
    return { answer: () => game.winner, format: inOrder(sidesOf(game)), ofRounds: false };
  if (of === "ending") {
    const format = inOrder([...namesOf(rules.about.endings), ...BUILT_IN_ENDINGS]);
    return { answer: () => game.ending, format, ofRounds: false };
  }
  if (of === "rounds") return { answer: () => null, format: {}, ofRounds: true };

  const place = placeOf(String(of), ownersOf(rules, game));
  if ("unknown" in place) {
    const known = String(of).includes(".")
      ? place.known
      : ["winner", "ending", "rounds", ...place.known];
    throw ruleError("bad-input", unknownInWords(String(of), { ...place, known }));
  }
  const [figure, other] = place.figures.map((name) => figureNamed(game, name));
  const keys = place.fields.map(({ key }) => key);
  const holder = (): object => {
    if (figure === undefined) return game.world;
    if (other) return between(figure, other);
    if (place.holder !== "own") return place.holder === "tracks" ? figure.tracks : figure.stats;
    return { side: figure.side, tactic: figure.tactic, out: figure.out, is: figure.stats };
  };
  const within = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null ? (Reflect.get(value, key) ?? null) : null;
  const { type } = place.last;
  const inner = type.kind === "optional" ? type.of : type;
  const values = inner.kind === "enum" ? own(rules.meta.enums, inner.enum)?.values : undefined;
  return {
    answer: () => plain(keys.reduce(within, holder()) as Held),
    format: inOrder(namesOf(values)),
    ofRounds: false,
    keys: keys.slice(0, 1),
  };
}

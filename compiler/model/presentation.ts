import type { Span } from "../source/span.js";
import type { Setup } from "../../runtime/scene/meta.js";
import type { Expression, ExpressionOf, Item } from "./expression.js";
import type {
  Callable,
  Constant,
  Enum,
  Field,
  Guidance,
  Measured,
  Named,
  Prose,
  RecordType,
  Rule,
} from "./ruleset.js";
import type { FigureKind, Scene } from "./scene.js";
import { listOf, type Type } from "./type.js";

/** What a ruleset says about its printed form. */
export interface Presentation {
  readonly sheets: ReadonlyMap<string, Sheet>;
  readonly diagrams: ReadonlyMap<string, Diagram>;
  /** The diagrams of a scene in play, which the tracker draws and no sheet can. */
  readonly maps: ReadonlyMap<string, SceneMap>;
  /** By the name of the record whose presets they print. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly style: Style;
}

export interface Style {
  /** As `#rrggbb`. */
  readonly accent?: string;
  readonly logo?: Logo;
}

export interface Logo {
  readonly mediaType: string;
  readonly base64: string;
}

export interface Sheet extends Named {
  readonly title: string;
  /** A quick reference, on which a summary stands in for a rule's working. */
  readonly quick: boolean;
  readonly sections: readonly Section[];
}

export interface Section extends Named {
  readonly show: readonly Shown[];
  /** Where neighbouring rules become the rows of one table, the heading over their names. */
  readonly fold?: string;
  /** Requirements and steps to print even beside prose. A folded table has a column for each requirement. */
  readonly keep?: readonly string[];
  /** The names of rules whose prose says it all, so that their working is not printed. */
  readonly inWords?: ReadonlySet<string>;
}

export type Shown = Callable | Guidance | Constant | Enum | RecordType | Diagram | SceneView;

/** A scene's sequence of play, its table of actions or its blank record sheet. It has the scene's name. */
export interface SceneView extends Named {
  readonly kind: "scene";
  readonly part: "sequence" | "actions" | "record";
  readonly scene: Scene;
}

/** Its expressions may read each of its `variables`, which run over their sources. */
export interface Diagram extends Named {
  readonly kind: "diagram";
  readonly variables: readonly Variable[];
  readonly drawing: Rings | Compass | Profile | Plot;
}

/** A variable has the unit and sign of the first input to which it is given. */
export interface Variable extends Measured {
  readonly label: string;
  readonly item: Item;
  /** The labels of its values, where they are presets. */
  readonly names?: readonly string[];
}

export interface Rings {
  readonly kind: "rings";
  readonly radius?: Expression;
  readonly note?: Prose;
}

export interface Compass {
  readonly kind: "compass";
  /** Degrees clockwise from the top, by enum value. */
  readonly bearings: ReadonlyMap<string, readonly Bearing[]>;
  /** Where the arrow in the middle points. */
  readonly arrow: number;
  readonly note?: Prose;
}

export type Bearing = number | "above" | "below";

/** The other figures around the one that acts, which is its expressions' `actor`. */
export interface SceneMap extends Named {
  readonly scene: Scene;
  /** The kinds of figure that it shows. */
  readonly by: readonly FigureKind[];
  /** Two lists, and the type of the first one's items. */
  readonly rings?: { readonly names: Expression; readonly radii: Expression; readonly type: Type };
  /** These two place a `target`. A bearing is in degrees, or is one of `bearings`. */
  readonly distance: Expression;
  readonly bearing?: Expression;
  readonly bearings?: Compass["bearings"];
  /** Of each figure, as the `actor`. */
  readonly height?: Expression;
}

export interface Profile {
  readonly kind: "profile";
  readonly path: readonly Point[];
  /** Each stands on the ground, and is given by its near top corner. */
  readonly obstacles: readonly Point[];
}

export interface Point extends Named {
  readonly x: Expression;
  readonly y: Expression;
}

/** A chart has one variable, and a grid two. */
export interface Plot {
  readonly kind: "chart" | "grid";
  readonly reading: Amount | Chance | SceneChance;
}

export interface Amount {
  readonly kind: "amount";
  readonly value: Expression;
}

export interface Chance {
  readonly kind: "chance";
  readonly call: ExpressionOf<"call">;
  /** The results that count. */
  readonly of: readonly (string | boolean)[];
  /** The results that are rolled again until they give another. */
  readonly reroll: readonly (string | boolean)[];
}

/** The chance that some sides win a setup, or that it has some endings, or else a mean. */
export interface SceneChance {
  readonly kind: "scene";
  readonly scene: Scene;
  readonly setup: Setup;
  /** Changes to the setup, by path with camelCase keys. */
  readonly given: readonly { readonly path: string; readonly value: Expression }[];
  /** `winner` or `ending`. For a mean, it is `rounds` or a path. */
  readonly asks: string;
  readonly of: readonly string[];
  /** What is asked, where its mean is wanted in place of a chance. */
  readonly mean?: Measured;
  readonly span: Span;
}

/** Which of some rules a preset is not barred from by its own statistics. */
export interface Qualifying {
  readonly kind: "qualifying";
  readonly rules: readonly { readonly rule: Rule; readonly input?: Field }[];
}

export interface Card {
  /** Stands for the preset. */
  readonly item: Item;
  readonly lines: readonly CardLine[];
}

export interface CardLine {
  readonly name: string;
  readonly label: string;
  readonly reading:
    | Amount
    | Chance
    | SceneChance
    | Qualifying
    | { readonly kind: "words"; readonly prose: Prose };
}

/** The list of an expression's values as an item runs over its source; for two, a list of lists. */
export function overEach(items: readonly Item[], expression: Expression): Expression {
  return items.reduceRight(
    (body, item): Expression => ({
      kind: "loop",
      gather: "list",
      item,
      source: item.source,
      body,
      type: listOf(body.type),
      span: body.span,
    }),
    expression,
  );
}

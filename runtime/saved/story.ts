import type { Step } from "../encounter/log.js";
import { presetSaved } from "../encounter/presets.js";
import { own } from "../inputs.js";
import type { Meta } from "../meta.js";
import type { SceneMeta } from "../scene/meta.js";
import type { SceneState } from "../scene/state.js";
import { isFields, isSameJson } from "./json.js";
import type { LoggedEvent, SceneEntry } from "./scene-log.js";
import { diceTold, nounOf, Teller, told, withValues } from "./story-lines.js";
import type { StoryLine, Told } from "./story-lines.js";
import { sifted } from "./story-news.js";

export type { StoryLine };

type Line = Omit<StoryLine, "step">;

/** Today's descriptions. A log can be told without them, by its keys. */
interface Described {
  readonly meta?: Meta;
  readonly about?: SceneMeta;
  /** What to call the scene, where there is no `about`. */
  readonly name?: string;
}

/** The log of a scene as the story of the fight, from step `from` on. */
export function sceneStory(
  log: readonly SceneEntry[],
  state: SceneState,
  described: Described,
  from = 1,
): StoryLine[] {
  const narrator = new SceneNarrator(described, state);
  return log
    .slice(from - 1)
    .flatMap((entry, index) =>
      narrator.entry(entry).map((line) => ({ step: from + index, ...line })),
    );
}

/** The log of play with no turns, in the same form. */
export function encounterStory(log: readonly Step[], meta?: Meta): StoryLine[] {
  const teller = new Teller(meta);
  return log.flatMap(({ rule, given, inputs, rolled, result }, index): StoryLine[] => {
    const step = index + 1;
    const callable = meta && (own(meta.rules, rule) ?? own(meta.tables, rule));
    const fields = callable?.inputs ?? [];
    const typed = Object.entries(inputs)
      .filter(([key]) => given.includes(key))
      .map(([key, value]) => {
        const type = fields.find((field) => field.key === key)?.type;
        return [key, (meta && type && presetSaved(meta, type, value)?.label) ?? value];
      });
    const news = isFields(result)
      ? Object.fromEntries(
          Object.entries(result).filter(
            ([key, value]) =>
              key === "outcome" ||
              (value !== null &&
                value !== result["outcome"] &&
                !isSameJson(own(inputs, key), value)),
          ),
        )
      : result;
    const heading = withValues(
      callable?.label ?? rule,
      teller.labelled(Object.fromEntries(typed), fields),
    );
    const dice = told("story.dice", { dice: diceTold(rolled) });
    return [
      { step, kind: "action", indent: 0, told: heading },
      ...(rolled.length > 0 ? [{ step, kind: "dice", indent: 1, told: dice } as const] : []),
      { step, kind: "result", indent: 1, told: teller.result(rule, news) },
    ];
  });
}

class SceneNarrator {
  readonly #about?: SceneMeta;
  readonly #title: string;
  readonly #state: SceneState;
  readonly #teller: Teller;

  constructor({ meta, about, name = "" }: Described, state: SceneState) {
    this.#title = about?.label ?? name;
    this.#about = about;
    this.#state = state;
    this.#teller = new Teller(meta);
  }

  entry(entry: SceneEntry): Line[] {
    let isRuling = "set" in entry;
    const joining = "set" in entry ? (entry.set.figures ?? []).map(({ name }) => name) : [];
    const events = sifted(entry, this.#about, (path) => this.#fieldAt(path));
    const lines = events.map(({ event, minor }) => {
      isRuling &&= event.kind === "change" || event.kind === "dice";
      const line = this.#event(event, isRuling);
      // That a newcomer joins a side has been told already.
      const isArrival = isRuling && event.kind === "change" && joining.includes(line.figure ?? "");
      return minor || (isArrival && event.path.endsWith(".side")) ? { ...line, minor: true } : line;
    });
    return [...this.#opening(entry), ...lines];
  }

  #opening(entry: SceneEntry): Line[] {
    if ("act" in entry) return [];
    if ("start" in entry) {
      const figures = { items: entry.start.figures.map(({ name }) => name) };
      const scene = this.#title;
      return [{ kind: "ruling", indent: 0, told: told("story.begins", { scene, figures }) }];
    }
    const { figures = [], round, order, endTurn } = entry.set;
    const news = [
      ...figures.map(({ name, side = name }) => told("story.joins", { figure: name, side })),
      ...(round ? [told("story.round", { round: `${round}` })] : []),
      ...(order ? [told("story.order", { figures: { items: order } })] : []),
      ...(endTurn ? [told("story.endsTurn", {})] : []),
    ];
    return [
      { kind: "ruling", indent: 1, told: told("story.ruling", {}) },
      ...news.map((each): Line => ({ kind: "ruling", indent: 2, told: each })),
    ];
  }

  #event(event: LoggedEvent, isRuling: boolean): Line {
    const depth = "depth" in event ? event.depth : undefined;
    const indent = depth === undefined ? (isRuling ? 2 : 1) : depth + 2;
    switch (event.kind) {
      case "round":
        return { kind: "round", indent: 0, told: told("story.round", { round: `${event.round}` }) };
      case "turn": {
        const { figure, phase } = event;
        const label = this.#about?.phases.find(({ name }) => name === phase)?.label ?? phase;
        const turn = label
          ? told("story.turn.phase", { figure, phase: label })
          : told("story.turn", { figure });
        return { kind: "turn", indent: 0, figure, told: turn };
      }
      case "action": {
        const { actor, target, choices } = event;
        const { label: action = event.action, choices: fields = [] } =
          this.#action(event.action) ?? {};
        const chosen = Object.entries(choices).filter(
          ([, value]) => value !== false && value !== null,
        );
        const line = withValues(
          target === null
            ? told("story.action", { actor, action })
            : told("story.action.at", { actor, action, target }),
          this.#teller.labelled(Object.fromEntries(chosen), fields),
        );
        return { kind: "action", indent: indent - 1, figure: actor, told: line };
      }
      case "dice": {
        const { figure, purpose } = event;
        const dice = diceTold(event.rolled);
        const line = purpose
          ? told("story.dice.for", { purpose, dice })
          : figure
            ? told("story.dice.of", { figure, dice })
            : told("story.dice", { dice });
        return { kind: "dice", indent, figure, told: line };
      }
      case "rule":
        return { kind: "result", indent, told: this.#teller.result(event.rule, event.result) };
      case "declined": {
        const { figure } = event;
        const actions = { items: event.actions.map((key) => this.#action(key)?.label ?? key) };
        return {
          kind: "action",
          indent,
          figure,
          told: told("story.declines", { figure, actions }),
        };
      }
      case "change":
        return { kind: "change", indent, ...this.#change(event, isRuling) };
      case "end":
        return { kind: "end", indent: 0, told: endingTold(event, this.#about) };
    }
  }

  #action(key: string): SceneMeta["actions"][string] | undefined {
    return own(this.#about?.actions ?? {}, key);
  }

  #fieldAt(path: string): SceneMeta["world"][number] | undefined {
    const owners = path.split(".");
    const key = owners.pop();
    const [figure, other] = owners;
    const { world = [], between = [], kinds = {} } = this.#about ?? {};
    const kind = own(kinds, own(this.#state.figures, figure ?? "")?.kind ?? "");
    const stats = this.#teller.fieldsOf({ kind: "record", record: kind?.record ?? "" });
    const fields: SceneMeta["world"] =
      figure === undefined
        ? world
        : other === undefined
          ? [...(kind?.tracks ?? []), ...stats]
          : between;
    return fields.find((each) => each.key === key);
  }

  #change(
    event: Extract<LoggedEvent, { kind: "change" }>,
    isRuling: boolean,
  ): Pick<Line, "figure" | "minor" | "told"> {
    const owners = event.path.split(".");
    const key = owners.pop() ?? "";
    const [figure, other] = owners;
    const field = this.#fieldAt(event.path);
    const slots = {
      noun: nounOf(key, field),
      was: this.#teller.value(event.was ?? null, field),
      now: this.#teller.value(event.now, field),
    };
    const routine = event.depth === undefined && !isRuling && field?.resets ? { minor: true } : {};
    if (figure === undefined) return { ...routine, told: told("story.change", slots) };
    if (field && typeof event.now === "boolean") {
      const owner = other === undefined ? figure : told("story.pair", { figure, other });
      const message = event.now ? "story.flag" : "story.flag.not";
      return { ...routine, figure, told: told(message, { owner, noun: slots.noun }) };
    }
    if (other !== undefined) {
      const message = field?.mutual ? "story.change.between" : "story.change.toward";
      return { ...routine, figure, told: told(message, { figure, other, ...slots }) };
    }
    if (field === undefined && key === "out")
      return { figure, told: told(event.now ? "story.out" : "story.back", { figure }) };
    // A record may have an initiative of its own, which is the bonus and not the roll.
    if (
      key === "initiative" &&
      (field === undefined || (event.depth === undefined && !isRuling) || event.was === null)
    )
      return {
        figure,
        told: told("story.initiative", { figure, value: this.#teller.value(event.now) }),
      };
    return { ...routine, figure, told: told("story.change.of", { figure, ...slots }) };
  }
}

/** How a scene ended, and who won. */
export function endingTold(
  { ending: name, winner }: { readonly ending: string; readonly winner: string | null },
  about?: SceneMeta,
): Told {
  const isBuiltIn = name === "last_standing" || name === "all_out" || name === "stalemate";
  const label = about?.endings.find((each) => each.name === name)?.label;
  const ending = label ?? (isBuiltIn ? told(`story.${name}`, {}) : name);
  return winner === null ? told("story.end", { ending }) : told("story.won", { ending, winner });
}

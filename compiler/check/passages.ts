import { itemsOf } from "../load/edit-tree.js";
import { pathText, PROSE_KEYS } from "../load/house/forms.js";
import { allOf, digestOf, digestText, hashOf, type Logic, type Telling } from "../model/logic.js";
import type { Expression } from "../model/expression.js";
import type { Named, Prose, Ruleset } from "../model/ruleset.js";
import { PROSE_SLOTS, type Slot, type Teller } from "../model/teller.js";
import { tellersOf, tellersOfRule } from "../model/tellers.js";
import { BOOLEAN } from "../model/type.js";
import { visit } from "../model/walk.js";
import { attempt } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, scalarAt, type Node, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";
import { keyAt } from "./incremental/declarations.js";
import { noteTold } from "./incremental/told.js";
import { readLiteral } from "./literal.js";

/** One piece of prose, such as a rule's summary. */
export interface Passage {
  /** As a house rule would point at it. */
  readonly path: string;
  /** The key of the declaration that it is checked with. */
  readonly key: string;
  readonly teller: Teller;
  readonly slot: Slot;
  readonly source: Scalar;
  /** It names something that a house rule has removed. */
  readonly isOrphan: boolean;
  /** Digests of its words and of the logic that it tells of; undefined where it tells of none. */
  digests(): { readonly words: string; readonly logic: string } | undefined;
}

export interface Passages {
  readonly tellers: () => readonly Teller[];
  readonly all: readonly Passage[];
}

const SLOTS = ["label", ...Object.keys(PROSE_SLOTS)] as readonly Slot[];
const WORD_KEYS = new Set([...PROSE_KEYS, ...Object.values(PROSE_SLOTS), "named_only"]);
const OWN_PARTS = ["steps", "requires", "modifiers", "outcomes", "actions", "ends"];
const SECTIONS = ["rules", "tables", "constants", "requires", "enums"];

/** Finds each piece of prose, and resolves its `tells_of` and `leaves_out`. Digests wait until asked for. */
export function passagesOf(ruleset: Ruleset, context: Context): Passages {
  // A rule with no words of its own matters here only if other prose tells of it.
  const written = child(context.root, "rules");
  const wordless = new Set(
    [...ruleset.rules.values()].filter(({ name, table }) => {
      const node = child(written, name);
      const isRead = context.slice.hasProseOf(`rules.${name}`);
      return !table && !(isRead ? hasWords(node) : child(node, "named_only"));
    }),
  );
  const worded = tellersOf(ruleset, wordless);
  let complete: readonly Teller[] | undefined;
  const tellers = (): readonly Teller[] =>
    (complete ??= [...worded, ...[...wordless].flatMap(tellersOfRule)]);
  const finder = new Finder(tellers, ruleset, context);
  const holders = actionsByPart(ruleset);
  const all = worded.flatMap((teller) => {
    const key = holders.get(teller.named) ?? keyAt(teller.path);
    return context.checking(key, () => finder.passages(teller, key), "quote");
  });
  return { tellers, all };
}

function hasWords(node: Node | undefined): boolean {
  return entriesOf(node).some(({ key, value }) => WORD_KEYS.has(key.text) || hasWords(value));
}

/** What a scene states for several actions has a path of the scene's, but is checked with each action. */
function actionsByPart({ scenes }: Ruleset): Map<Named, string> {
  const keys = new Map<Named, string>();
  for (const scene of scenes.values())
    for (const { name, conditions, before, after } of scene.actions.values())
      for (const part of [...conditions, ...before, ...after])
        if (part.shared) keys.set(part, `scenes.${scene.name}.actions.${name}`);
  return keys;
}

class Finder {
  readonly #context: Context;
  readonly #tellers: () => readonly Teller[];
  #byPath?: Map<string, Teller>;
  readonly #namedOnly = new Set<Named>();
  /** Steps that the other parts of their rules only name. */
  readonly #namedSteps: Teller[] = [];
  /** The rows of each table that rolls, which a call that gives the roll reads directly. */
  readonly #lookUps = new Map<Named, Named>();

  constructor(tellers: () => readonly Teller[], { rules }: Ruleset, context: Context) {
    this.#tellers = tellers;
    this.#context = context;
    for (const rule of rules.values()) if (rule.table) this.#lookUps.set(rule, rule.table.lookUp);
  }

  passages(teller: Teller, key: string): Passage[] {
    const { root, reporter, templates, slice } = this.#context;
    const { path, named } = teller;
    // An enum in its short form has no `values`.
    const node = path.reduce<Node | undefined>(
      (outer, key) => child(outer, key) ?? (key === "values" ? outer : undefined),
      root,
    );
    if (node?.kind !== "map") return [];
    const isStep = path[2] === "steps";
    const only = path.length === 2 || isStep ? child(node, "named_only") : undefined;
    if (only && attempt(() => readLiteral(only, { name: "named_only", type: BOOLEAN }, reporter))) {
      if (isStep) this.#namedSteps.push(teller);
      else this.#namedOnly.add(named).add(this.#lookUps.get(named) ?? named);
    }
    if (!slice.hasProseOf(key)) return [];
    // Any other prose holds, so what it tells of need not be in the slice.
    const [tellsOf, leavesOut] = slice.isAsked(key)
      ? [this.#listed(node, "tells_of", path), this.#listed(node, "leaves_out", path)]
      : [[], []];
    return SLOTS.flatMap((slot): Passage | [] => {
      const prose = slot === "label" ? [named.label] : named[slot];
      const written = slot === "label" ? slot : PROSE_SLOTS[slot];
      const source = prose && scalarAt(node, written);
      if (!prose || !source || (slot === "label" && path[2] !== "modifiers")) return [];
      const mentions = templates.get(prose)?.mentions ?? [];
      return {
        path: `${pathText(path)}.${written}`,
        key,
        teller,
        slot,
        source,
        isOrphan:
          mentions.some((mention) => !mention.path) ||
          (slot !== "label" && tellsOf.includes(undefined)),
        digests: () =>
          this.#context.checking(
            key,
            () => this.#digests({ teller, slot, source }, prose, { tellsOf, leavesOut }),
            "quote",
          ),
      };
    });
  }

  #digests(
    { teller, slot, source }: Pick<Passage, "teller" | "slot" | "source">,
    prose: Prose,
    { tellsOf, leavesOut }: Record<"tellsOf" | "leavesOut", readonly (Teller | undefined)[]>,
  ): ReturnType<Passage["digests"]> {
    const { path, named } = teller;
    const subject = teller.subject?.(slot);
    const more = slot === "label" ? [] : tellsOf.flatMap((each) => each?.logic?.() ?? []);
    if (subject === undefined && more.length === 0) return undefined;
    // A summary or a text that leaves out its own rule says only what the rule is for.
    const isPurpose = slot === "summary" || slot === "text";
    const isAside = isPurpose && leavesOut.some((each) => each?.named === named);
    const { told = [], beside = [] } = (isAside ? undefined : subject) ?? {};
    const isPart = path[0] === "rules" && (path.length > 2 || slot === "formulaText");
    const siblings = this.#namedSteps.filter(
      (step) => isPart && step !== teller && step.path[1] === path[1],
    );
    const left = new Set([...leavesOut, ...siblings].map((each) => each?.named));
    const kept = (all: readonly Logic[]): Logic =>
      allOf(
        "",
        all.filter((logic) => !logic.subject || !left.has(logic.subject)),
      );
    const switches = this.#switchesIn(prose, slot);
    const others = [...more, ...switches].map((logic) => logic.subject);
    const spelledOut = isAside ? others : [named, ...others];
    const telling = this.#telling(prose, slot, left, spelledOut);
    const hasFigures = prose.some((part) => typeof part === "string" && /\d/.test(part));
    // A ruling argues from the source, so it tells of a number only if it gives or names one.
    const isGeneral = slot === "ruling" && !hasFigures && path[0] === "rules";
    const digests = [
      digestOf(kept(told), telling(isGeneral ? "outline" : "whole")),
      digestOf(kept(beside), telling(hasFigures ? "whole" : "outline")),
      digestOf(allOf("", [...more, ...switches]), telling("whole")),
    ];
    // To change what prose is said to tell of is to rewrite it.
    const lists = [tellsOf, leavesOut].map((all) =>
      all
        .map((each) => each?.path.join(".") ?? "")
        .toSorted()
        .join(),
    );
    return {
      words: digestText(hashOf([source.text.replaceAll(/\s+/g, ""), ...lists].join("\n"))),
      logic: digestText(hashOf(digests.join())),
    };
  }

  /** How far some prose tells of each thing that it reaches. What it quotes or names stays true. */
  #telling(
    prose: Prose,
    slot: Slot,
    left: ReadonlySet<Named | undefined>,
    spelledOut: readonly (Named | undefined)[],
  ): (usual: Telling) => (logic: Logic, subject: Named) => Telling {
    const { mentions = [], branches = [] } = this.#context.templates.get(prose) ?? {};
    const named = new Set([...left, ...mentions.map(({ path = "" }) => this.#at(path)?.named)]);
    const quote = (e: Expression): void => {
      if (e.kind === "constant") named.add(e.constant);
      if (e.kind === "preset") named.add(e.preset);
      if (e.kind === "call") named.add(e.callee);
    };
    for (const { condition } of branches) visit(condition, quote);
    for (const part of prose) {
      // "At most none" is no sentence, so prose that only prints a figure does not follow it there.
      const isNone =
        typeof part !== "string" && part.kind === "constant" && part.constant.value === null;
      if (typeof part !== "string" && !isNone) visit(part, quote);
    }
    return (usual) => (_, subject) => {
      const isCallee = "kind" in subject && (subject.kind === "rule" || subject.kind === "table");
      const isConstant = "kind" in subject && subject.kind === "constant";
      if (spelledOut.includes(subject)) return isConstant && named.has(subject) ? "name" : usual;
      const isApart = named.has(subject) || this.#namedOnly.has(subject);
      return isApart || (isCallee && slot === "ruling") ? "name" : usual;
    };
  }

  /** The constants that a ruling names in backticks, as the way to another reading. */
  #switchesIn(prose: Prose, slot: Slot): Logic[] {
    const typed =
      slot === "ruling" ? prose.filter((part) => typeof part === "string").join("") : "";
    return [...typed.matchAll(/`(?:constants\.)?(\w+)`/g)].flatMap(([, name]) => {
      this.#context.journal?.read(`constants.${name}`);
      return this.#at(`constants.${name}`)?.logic?.() ?? [];
    });
  }

  #at(path: string): Teller | undefined {
    this.#byPath ??= new Map(this.#tellers().map((teller) => [teller.path.join("."), teller]));
    return this.#byPath.get(path);
  }

  /** The same, for prose that tells of it. */
  #told(path: string): Teller | undefined {
    const { journal, root } = this.#context;
    if (journal) noteTold(path.split("."), root, journal);
    return this.#at(path);
  }

  /** What a list of names leads to: a part of the rule that it is in, a declaration, or a path. */
  #listed(node: Node, key: string, [section, owner]: readonly string[]): (Teller | undefined)[] {
    const { reporter, ownFiles } = this.#context;
    const names = itemsOf(child(node, key)).filter((item) => item.kind === "scalar");
    return names.map(({ text, span }) => {
      const own = `${section}.${owner}.`;
      const prefixes = [
        ...OWN_PARTS.map((part) => `${own}${part}.`),
        own,
        ...SECTIONS.map((each) => `${each}.`),
        "",
      ];
      const prefix = prefixes.find((each) => this.#told(each + text)?.logic);
      const found = prefix === undefined ? undefined : this.#at(prefix + text);
      if (found) reporter.references.add(found.named, span, "write");
      else if (ownFiles.has(span.file) && !reporter.failed) {
        this.#context.journal?.needWhole();
        const known = this.#tellers()
          .filter(({ logic }) => logic)
          .map(({ named }) => named.name);
        const what = "rule, table, constant, enum or part of this rule";
        reporter.report("unknown-name", span, { what, name: text, hint: suggest(text, known) });
      }
      return found;
    });
  }
}

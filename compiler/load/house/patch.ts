import type { Reporter } from "../../source/diagnostic.js";
import { reworded } from "../../source/hint.js";
import { closest, didYouMean, suggest } from "../../source/suggest.js";
import { child, entriesOf, scalarAt } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { sameNode, scalarOf, without } from "../edit-tree.js";
import { HEADER_KEYS } from "../folder.js";
import { dependantData, dependantListings, dependantSheetEntries } from "./cascade.js";
import { Draft } from "./draft.js";
import type { Edits } from "./edits.js";
import { formAt, isNameAt, isNameList, longForm, partsOf, pathText } from "./forms.js";
import { PROSE_KEYS, shapeOf, type Path } from "./forms.js";
import { collectionMeant, existsHint, sharedRequirementHint, tooWideHint } from "./hints.js";
import { covering, follow, newKeys, pathKey, unknownPath, type Reached } from "./paths.js";
import { inRows, rowAfter } from "./rows.js";
import { actionsNamed, dropFromScenes } from "./scene-cascade.js";
import { hasDefault, isGroupOf } from "./scene-keys.js";

/** One edit, with its path made exact. */
export interface Touch {
  readonly path: Path;
  /** Absent for a removal. */
  readonly value?: Node;
  /** The path as its author typed it, and where. */
  readonly typed: Scalar;
  readonly before?: string;
  /** It gives what was there already. */
  readonly idle?: boolean;
}

/** Keys that hold named entries, and come into being when a house rule adds the first. */
const COLLECTIONS = new Set("inputs steps requires then results examples given presets".split(" "));

/** Applies one house rule's edits to its base: remove, change, add. */
export class Patch {
  readonly touches: Touch[] = [];
  readonly #draft: Draft;
  readonly #removed = new Map<string, Touch>();

  constructor(
    base: Mapping,
    edits: Edits,
    private readonly reporter: Reporter,
  ) {
    this.#draft = new Draft(base);
    for (const typed of edits.removals) this.#remove(typed);
    if (this.touches.length > 0) this.#cascade();
    const changes = edits.changes.flatMap((change) => this.#change(change) ?? []);
    this.#refuseOverwritten(changes);
    for (const addition of [...edits.declarations, ...edits.additions]) this.#add(addition);
    this.#keepActionsFromNewRules(base);
    dropSceneMentions(this.#draft, [...this.#removed.values()]);
  }

  /** An action of the base that ran no rule does not start to because a new rule has its name. */
  #keepActionsFromNewRules(base: Mapping): void {
    for (const { path, value, typed } of this.touches.slice()) {
      const [section, name = ""] = path;
      if (section !== "rules" || path.length !== 2 || !value) continue;
      if (child(child(base, "rules"), name)) continue;
      const kept = new Set(actionsNamed(this.root, name).map(pathKey));
      for (const action of actionsNamed(base, name).filter((each) => kept.has(pathKey(each))))
        this.#put({ path: [...action, "rule"], value: scalarOf("none", typed.span), typed });
    }
  }

  get root(): Mapping {
    return this.#draft.root;
  }

  #remove(typed: Scalar): void {
    const reached = this.#follow({ key: typed, value: typed }, "remove");
    if (reached === undefined) return;
    if (reached.rest.length > 0) return this.#unknown(typed, reached, "remove");
    this.#delete(reached.path, typed);
  }

  #delete(path: Path, typed: Scalar): void {
    const touch = { path, typed };
    this.#draft.delete(path, typed);
    this.touches.push(touch);
    this.#removed.set(pathKey(path), touch);
  }

  #cascade(): void {
    for (const { path, cause } of dependantData(this.root, this.touches))
      this.#delete(path, cause.typed);
    dropMentions(this.#draft, this.touches);
  }

  #change(change: Entry): Touch | undefined {
    const { key: typed, value } = change;
    const reached = this.#follow(change, "change");
    if (reached === undefined) return undefined;
    const { node, rest } = reached;
    const keys = reached.path[0] === "scenes" && rest.length > 0 ? newKeys(reached) : rest;
    const isUnsaid = (): boolean =>
      reached.path[0] === "scenes" ? hasDefault(reached.path, keys) : this.#isUnsaid(reached);
    if (rest.length > 0 && !isUnsaid()) return this.#unknown(typed, reached, "change");
    const main = rest.length === 0 ? this.#bareKey(reached, value) : undefined;
    const path = [...reached.path, ...keys, ...(main === undefined ? [] : [main])];
    const old = main === undefined ? node : child(longForm(node, reached.path), main);
    return this.#put({
      path,
      value,
      typed,
      idle: old && rest.length === 0 && sameNode(old, value),
    });
  }

  /** Whether the path ends at something that has a value by default, though the base never wrote it. */
  #isUnsaid({ path, rest: [key, ...more] }: Reached): boolean {
    const shape = shapeOf(path);
    if (key === undefined || more.length > 0) return false;
    if (shape === "records.*.presets.*" && this.#declares(path, "fields", key)) return true;
    if (shape.endsWith("requires.*") && key === "else") return true;
    if (shape === "rules.*.requires.*" && key === "when_text") return true;
    if (shape === "rules.*.outcomes.*" && ["counts_as", "when_text"].includes(key)) return true;
    if (shape === "rules.*" && key === "formula_text") return true;
    if (/^(rules|tables)\.\*$/.test(shape) && key === "named_only") return true;
    if (shape === "diagrams.*" || /^sheets\.\*(\.sections\.\*)?$/.test(shape))
      return PROSE_KEYS.includes(key);
    if (
      /^(rules|tables|records|requires)\.\*(\.(modifiers|outcomes|requires|presets)\.\*)?$|^enums\.\*\.values\.\*$/.test(
        shape,
      )
    ) {
      return PROSE_KEYS.includes(key);
    }
    return formAt(path)?.others.includes(key) ?? false;
  }

  #declares([section, name]: Path, part: string, key: string): boolean {
    if (section === undefined || name === undefined) return false;
    return child(child(child(child(this.root, section), name), part), key) !== undefined;
  }

  /** A bare value for a constant, a step or an enum replaces only that, and so keeps the prose. */
  #bareKey({ path, node }: Reached, value: Node): string | undefined {
    const main = formAt(path)?.main;
    if (main === undefined || main === "type" || child(value, main)) return undefined;
    const holdsRecord = child(child(this.root, "records"), scalarAt(node, "type")?.text ?? "");
    return value.kind !== "map" || main === "values" || holdsRecord ? main : undefined;
  }

  #refuseOverwritten(changes: readonly Touch[]): void {
    const later = new Map<string, Touch>();
    for (const change of changes.toReversed()) {
      const winner = covering(later, change.path);
      later.set(pathKey(change.path), change);
      if (winner === undefined) continue;
      const facts = { path: change.typed.text, later: winner.typed.text };
      this.reporter.report("overwritten-change", change.typed.span, facts, winner.typed.span);
    }
  }

  #add(addition: Entry): void {
    const { key: typed } = addition;
    const reached = this.#follow(addition, "add");
    if (reached === undefined) return;
    const [first] = reached.rest;
    if (first === undefined) {
      const facts = () => ({ path: typed.text, hint: existsHint(reached, addition.value) });
      return this.reporter.report("already-exists", typed.span, facts, reached.node.span);
    }
    const keys = newKeys(reached);
    const holder = longForm(reached.node, reached.path);
    const opensCollection =
      keys.length === 2 &&
      (reached.path.length === 0
        ? ["requires", "scenes"].includes(first) || !closest(first, this.root.entries.keys())
        : reached.path[0] === "scenes"
          ? isGroupOf(reached.path, first)
          : isNameAt(reached.path) && COLLECTIONS.has(first));
    const meant = keys.length === 1 ? collectionMeant(reached, addition.value) : undefined;
    if (meant !== undefined) {
      const hint = didYouMean(pathText([...reached.path, meant, ...keys]), typed.text);
      return this.reporter.report("unknown-key", typed.span, {
        key: first,
        owner: `\`${pathText(reached.path)}\``,
        hint,
      });
    }
    if (holder.kind === "scalar" || (keys.length > 1 && !opensCollection)) {
      return this.#unknown(typed, reached, "add");
    }
    const path = [...reached.path, ...keys];
    const siblings = opensCollection ? undefined : partsOf(holder, reached.path);
    const { value, before } = this.#placing(path, addition.value, siblings);
    const isItem = holder.kind === "list" || isNameList(path.slice(0, -1));
    if (isItem && (value.kind !== "map" || value.entries.size > 0)) {
      return this.reporter.report("wrong-shape", value.span, {
        owner: "A new item of a list",
        wanted: "`{}` or `{before: NAME}`",
        found: "something else",
        hint: `The path's last part is the item. Write \`${typed.text}: {}\`.`,
      });
    }
    this.#put({ path, value, typed, before });
  }

  /** Takes `before` out of a new entry, unless it is the name of one of the entry's own values. */
  #placing(
    path: Path,
    value: Node,
    siblings: Mapping | undefined,
  ): { value: Node; before?: string } {
    const typed = scalarAt(value, "before");
    const isData = inRows(path)
      ? this.#declares(path, "columns", "before")
      : (!isNameAt(path) && path.slice(-1).some((key) => COLLECTIONS.has(key))) ||
        (path[2] === "presets" && this.#declares(path, "fields", "before"));
    if (typed === undefined || value.kind !== "map" || isData) {
      if (inRows(path) && siblings)
        return { value, before: rowAfter(this.root, path, siblings.entries) };
      const last = shapeOf(path) === "rules.*.outcomes.*" ? entriesOf(siblings).at(-1) : undefined;
      return { value, before: last && !child(last.value, "when") ? last.key.text : undefined };
    }
    const parent = path.slice(0, -1);
    const target = follow(this.root, `${parent.join(".")}.${typed.text}`);
    if (target.rest.length > 0 || target.path.length !== path.length) {
      this.reporter.report("unknown-path", typed.span, () => ({
        found: pathText(parent),
        missing: typed.text,
        hint: suggest(typed.text, siblings?.entries.keys() ?? []),
      }));
    }
    return { value: without(value, "before"), before: target.path.at(-1) };
  }

  #put(touch: Touch): Touch {
    putTouch(this.#draft, touch);
    this.touches.push(touch);
    return touch;
  }

  #follow({ key, value }: Entry, verb: string): Reached | undefined {
    const reached = follow(this.root, key.text);
    const keys = [...reached.path, ...reached.rest];
    const isSection = keys.length === 1 && reached.rest.length === 0;
    const isWide = isSection
      ? !(verb === "remove" && keys[0] === "sheets")
      : verb === "add" && keys.length === 1;
    const [section] = keys;
    if (section === undefined || (!isWide && !HEADER_KEYS.has(section))) return reached;
    const hint = tooWideHint(section, verb, value, reached);
    return this.reporter.report("path-too-wide", key.span, { path: key.text, hint });
  }

  #unknown(typed: Scalar, reached: Reached, verb: string): undefined {
    const removal = covering(this.#removed, [...reached.path, ...reached.rest]);
    const facts = () => {
      const { mended, ...found } = unknownPath(this.root, reached, verb === "add");
      if (removal) return { ...found, hint: `It went when \`${removal.typed.text}\` was removed.` };
      const shared = sharedRequirementHint(this.root, reached, verb);
      if (shared) return { ...found, hint: shared };
      const mayBeNew = verb === "change" && !mended && newKeys(reached).length === 1;
      return mayBeNew
        ? {
            ...found,
            hint: reworded(found.hint, (text) => `${text} Something new goes under \`add:\`.`),
          }
        : found;
    };
    return this.reporter.report("unknown-path", typed.span, facts, removal?.typed.span);
  }
}

/** Errors in a new value are reported at its key, so the key takes the place of the typed path. */
export function putTouch(draft: Draft, { path, value, typed, before }: Touch): void {
  const name = path.at(-1);
  if (name === undefined || value === undefined) return;
  draft.put(path.slice(0, -1), { key: scalarOf(name, typed.span), value }, before);
}

/** Takes what has been removed off the lists of sheets, cards and shared requirements. */
export function dropMentions(draft: Draft, removals: readonly Touch[]): void {
  const [first] = removals;
  if (first === undefined) return;
  const paths = removals.map(({ path }) => path);
  const { root } = draft;
  for (const path of [...dependantSheetEntries(root, paths), ...dependantListings(root, paths)])
    draft.delete(path, first.typed);
}

export function dropSceneMentions(draft: Draft, removals: readonly Touch[]): void {
  const [first] = removals;
  const paths = removals.map(({ path }) => path);
  if (first) dropFromScenes(draft, paths, first.typed);
}

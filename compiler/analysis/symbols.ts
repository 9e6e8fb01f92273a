import type { Slice } from "../check/incremental/slice.js";
import { pathText, shapeOf, type Path } from "../load/house/forms.js";
import { outlineOf, partsInside, partsWithin, type Part } from "../load/house/outline.js";
import type { Touch } from "../load/house/patch.js";
import type { Loaded } from "../load/loaded.js";
import type { Local } from "../model/expression.js";
import type { Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import type { Declaration, Reference } from "../source/references.js";
import { textOf, type Span } from "../source/span.js";
import { child, type Mapping } from "../source/tree.js";
import { siteFinder } from "../load/house/sites.js";

export interface Definition {
  readonly name: string;
  /** The singular of the key that it stands under: `rule`, `step`, `value`. A loop's is `item`. */
  readonly kind: string;
  /** Its path. For a loop's variable, the path of the formula. */
  readonly path: Path;
  readonly span: Span;
  /** For a field, input, column, result, step or loop variable whose declaration is sound. */
  readonly type?: Type;
}

export interface Use {
  readonly definition: Definition;
  readonly span: Span;
  /** An `edit` is a name in the path of a house rule. */
  readonly access: Reference["access"] | "edit";
  /** The paths of the key or value that holds it: several under a YAML alias, none for an edit. */
  readonly sites: readonly Path[];
}

/** Every definition in a ruleset and every use of one. A name that did not resolve is left out. */
export class SymbolIndex {
  readonly definitions: Definition[] = [];
  readonly uses: Use[] = [];
  readonly #uses = new Map<Definition, Map<string, Use>>();
  /** By the span of the key. A house rule's path may be the key of several things. */
  readonly #declared = new Map<Span, Map<string, Definition>>();
  readonly #byPath = new Map<string, Definition>();

  constructor(
    loaded: Loaded,
    references: readonly Reference[],
    locals: readonly Local[],
    slice: Slice,
  ) {
    const parts = slice.isWhole ? outlineOf(loaded.root) : partsIn(slice, loaded.root);
    // The header is not in the outline, but its prose may have placeholders.
    const text = child(loaded.root, "text");
    const sitesOf = siteFinder(text ? [...parts, { path: ["text"], node: text }] : parts);
    const referring = new Set(
      references.flatMap(({ span, declaration }) => (span === declaration.span ? [] : [span])),
    );
    const types = new Map(locals.map(({ span, type }) => [span, type]));
    for (const part of parts) {
      const { key, path } = part;
      // An action both names its rule and is a thing of its own, as a kind does its record.
      if (key === undefined || !mayDefine(path)) continue;
      if (referring.has(key.span) && path[0] !== "scenes") continue;
      const definition = definitionOf(key.text, key.span, path, types.get(key.span));
      this.#byPath.set(pathText(path), this.#define(key.span, definition));
    }
    for (const { kind, name, span, type } of locals) {
      // A card's variable is named after its record, which stands as its definition.
      if (kind === "item" && span && !this.definitionOf({ name, span }))
        this.#define(span, { name, kind, span, type, path: sitesOf(span)[0] ?? [] });
    }
    for (const { declaration, span, access } of references) {
      const definition = span === declaration.span ? undefined : this.definitionOf(declaration);
      if (definition) this.#use(definition, span, access, sitesOf(span));
    }
    const lineage = new Set([loaded]);
    for (const { parents, base, edits } of lineage) {
      for (const parent of [...parents, ...(base ? [base] : [])]) lineage.add(parent);
      for (const edit of edits) this.#noteEdit(edit, base);
    }
  }

  /** The definition of something in the model. What the compiler makes up has none. */
  definitionOf({ name, span }: Declaration): Definition | undefined {
    return this.#declared.get(span)?.get(name);
  }

  usesOf(definition: Definition): Use[] {
    return [...(this.#uses.get(definition)?.values() ?? [])];
  }

  /** A YAML alias repeats a definition, and the first stands for all. */
  #define(key: Span, definition: Definition): Definition {
    const named = this.#declared.get(key) ?? new Map<string, Definition>();
    if (!named.has(definition.name))
      this.#declared.set(key, named.set(definition.name, definition));
    this.definitions.push(definition);
    return definition;
  }

  /** A shared requirement or an alias is checked more than once, but is one use. */
  #use(definition: Definition, whole: Span, access: Use["access"], sites: readonly Path[]): void {
    const span = nameWithin(whole, definition.name);
    const uses = this.#uses.get(definition) ?? new Map<string, Use>();
    const place = `${span.start} ${span.file.path}`;
    if (uses.has(place)) return;
    const use = { definition, span, access, sites };
    this.#uses.set(definition, uses.set(place, use));
    this.uses.push(use);
  }

  #noteEdit({ path, typed }: Touch, base: Loaded | undefined): void {
    const written = textOf(typed.span).split(/\W+/);
    for (let length = 2; length <= path.length; length += 2) {
      const named = path.slice(0, length);
      const definition = this.#byPath.get(pathText(named)) ?? this.#removed(named, base);
      const isTyped = definition && written.includes(definition.name);
      if (isTyped && definition !== this.definitionOf({ name: definition.name, span: typed.span }))
        this.#use(definition, typed.span, "edit", []);
    }
  }

  /** What a house rule removes is defined only in its base. */
  #removed(path: Path, base: Loaded | undefined): Definition | undefined {
    const key = base && mayDefine(path) ? keysIn(base.root).get(pathText(path)) : undefined;
    if (key === undefined) return undefined;
    const definition = definitionOf(key.text, key.span, path);
    this.#byPath.set(pathText(path), definition);
    return definition;
  }
}

/** The parts of each thing that a slice covers some of. */
function partsIn(slice: Slice, root: Mapping): Part[] {
  const covered = new Set(Array.from(slice.keys ?? [], (key) => key.split(".", 2).join(".")));
  return partsInside({ path: [], node: root })
    .flatMap(partsInside)
    .filter(({ path }) => covered.has(path.join(".")))
    .flatMap(partsWithin);
}

const keysIn = memoised(
  (root: Mapping) => new Map(outlineOf(root).map(({ path, key }) => [pathText(path), key])),
);

/** Keys of the language and names take turns along a path, and data lies deeper than any name. */
function mayDefine(path: Path): boolean {
  const [section, , group] = path;
  if (path.length === 2) return section !== "style";
  if (section === "scenes") return SCENE_NAMES.test(shapeOf(path));
  if (path.length === 4) return group !== "rows" && group !== "value";
  return path.length === 6 && group === "outcomes" && path[4] === "then";
}

const SCENE_NAMES =
  /^scenes\.\*\.(world|between|phases|ends|tactics|setups|examples|figures(\.\*\.tracks)?|actions(\.\*\.(choose|inputs))?|(actions\.\*\.)?(requires|before|after))\.\*$/;

const KINDS = new Map([
  ["world", "world value"],
  ["between", "pair value"],
  ["figures", "kind"],
  ["choose", "choice"],
  ["before", "entry"],
  ["after", "entry"],
  ["ends", "ending"],
  ["requires", "requirement"],
  ["then", "result"],
]);

function definitionOf(name: string, key: Span, path: Path, type?: Type): Definition {
  const [group = ""] = path.slice(-2);
  const kind = KINDS.get(group) ?? group.replace(/s$/, "");
  return { name, kind, path, span: nameWithin(key, name), type };
}

/** The name in `list of size` or `rules.dive`. Where a label stands for it, the whole. */
function nameWithin(span: Span, name: string): Span {
  const text = textOf(span);
  if (text === name) return span;
  const word = [...text.matchAll(/\w+/g)].findLast(([each]) => each.toLowerCase() === name);
  const start = span.start + (word?.index ?? 0);
  return word ? { file: span.file, start, end: start + name.length } : span;
}

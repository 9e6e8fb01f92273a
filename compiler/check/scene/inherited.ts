import { listed } from "../../../runtime/words.js";
import { siteFinder } from "../../load/house/sites.js";
import { Draft } from "../../load/house/draft.js";
import { pathText, shapeOf, type Path } from "../../load/house/forms.js";
import { partsWithin } from "../../load/house/outline.js";
import { followKeys } from "../../load/house/paths.js";
import { dropFromScenes } from "../../load/house/scene-cascade.js";
import type { Loaded } from "../../load/loaded.js";
import type { Scene } from "../../model/scene.js";
import { Reporter, type Diagnostic } from "../../source/diagnostic.js";
import { textOf } from "../../source/span.js";
import { attempt } from "../../source/stop.js";
import { child, type Entry, type Mapping, type Node } from "../../source/tree.js";
import type { Context } from "../context.js";

// A house rule may be older than a scene of its base, and change the rules under it. That is no
// mistake of its author's, so the scene goes without whatever no longer fits.

type Check = (entry: Entry, context: Context) => Scene;

/** What checking a base by itself finds. */
export type FaultsOf = (base: Loaded) => readonly Diagnostic[];

/** The parts that a scene can go without, by shape. The first that fits is the smallest. */
const DISPENSABLE = [
  /^scenes\.\*\.actions\.\*\.(before|after)\.\*/,
  /^scenes\.\*\.tactics\.\*\.\*/,
  /^scenes\.\*\.figures\.\*\.tracks\.\*/,
  /^scenes\.\*\.(actions|world|between|given|requires|before|after|ends|setups)\.\*/,
  /^scenes\.\*\.again/,
];

const MOST_NAMED = 6;

/** Checks a scene that may come from the base. It is undefined if nothing of it can be kept. */
export function checkInherited(
  entry: Entry,
  { base, edits }: Loaded,
  context: Context,
  faultsOf: FaultsOf,
  check: Check,
): Scene | undefined {
  const { key } = entry;
  const original = child(child(base?.root, "scenes"), key.text);
  if (base === undefined || original === undefined) return attempt(() => check(entry, context));
  const first = trial(entry, context, check);
  if (first.errors.length === 0) return first.keep();
  context.journal?.entangle();
  if (context.journal?.isPlanRefuted) return undefined;

  // What goes wrong only with the house rule's own edits to the scene is for its author to mend.
  const isEdited = edits.some(({ typed }) => typed.text.startsWith(`scenes.${key.text}.`));
  const unedited = isEdited && fitted({ key, value: original }, context, check, () => true);
  const excused = unedited && new Set(unedited.errors.map(identityOf));
  // Nor is a mistake excused that the base has by itself. That takes a whole check, so it is asked last.
  const isExcused = (error: Diagnostic): boolean =>
    !context.ownFiles.has(error.span.file) &&
    (!excused || excused.has(identityOf(error))) &&
    !faultsOf(base).some((fault) => isError(fault) && identityOf(fault) === identityOf(error));
  const { value, lost, errors } = fitted(entry, context, check, isExcused);
  const scene = value && attempt(() => check({ key, value }, context));
  const [reason] = errors;
  if (reason && !context.reporter.failed) {
    const paths = lost.map((path) => `\`${pathText(path).split(".").slice(2).join(".")}\``);
    const more = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
    const parts = value && listed([...paths.slice(0, MOST_NAMED), ...more]);
    const facts = { scene: key.text, parts, reason: reason.message };
    context.reporter.report("left-out-of-scene", reason.span, facts);
  }
  return scene;
}

function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

function identityOf({ code, span }: Diagnostic): string {
  return `${code} ${span.start} ${span.file.path}`;
}

/** Checks a scene on the side. `keep` then makes it count, as if it had been checked for real. */
function trial(
  entry: Entry,
  context: Context,
  check: Check,
): { errors: Diagnostic[]; keep: () => Scene | undefined } {
  const apart = {
    reporter: new Reporter(),
    later: [],
    placeholders: [],
    outcomeTests: [],
    locals: [],
  } satisfies Partial<Context>;
  const aside: Context = Object.assign(Object.create(context), apart);
  const scene = attempt(() => check(entry, aside));
  for (const task of aside.later) task();
  const { diagnostics, references } = aside.reporter;
  return {
    errors: diagnostics.filter(isError),
    keep() {
      const { reporter, placeholders, outcomeTests, locals } = context;
      for (const { code, span, facts, other } of diagnostics)
        reporter.report(code, span, facts as never, other);
      for (const reference of references.all) reporter.references.all.push(reference);
      placeholders.push(...aside.placeholders);
      outcomeTests.push(...aside.outcomeTests);
      locals.push(...aside.locals);
      return scene;
    },
  };
}

interface Fitted {
  /** Undefined where the scene cannot do without something that is at fault. */
  readonly value?: Node;
  readonly lost: readonly Path[];
  /** What was wrong with those. */
  readonly errors: readonly Diagnostic[];
}

/** Leaves out the part that holds each excused error, until there is none. */
function fitted(
  { key, value: whole }: Entry,
  context: Context,
  check: Check,
  isExcused: (error: Diagnostic) => boolean,
): Fitted {
  const draft = new Draft(context.root);
  draft.put(["scenes"], { key, value: whole });
  const current = (): Node | undefined => child(child(draft.root, "scenes"), key.text);
  const lost: Path[] = [];
  const errors: Diagnostic[] = [];
  for (let value = current(); value; value = current()) {
    const found = trial({ key, value }, context, check).errors.filter(isExcused);
    if (found.length === 0) return { value, lost, errors };
    errors.push(...found);
    const sitesOf = siteFinder(partsWithin({ path: ["scenes", key.text], node: value }));
    const parts = found.flatMap((error) => {
      // The scene's `given` is at fault for one action only, and that is the other place.
      const place = error.code === "given-does-not-fit" ? (error.other ?? error.span) : error.span;
      const sites = sitesOf(place);
      return sites.length > 0 ? sites.map((site) => partAt(site, error, draft.root)) : [undefined];
    });
    const paths = parts.filter((part) => part !== undefined);
    if (paths.length < parts.length) break;
    for (const path of paths) {
      if (nodeAt(draft.root, path) === undefined) continue;
      draft.delete(path, key);
      lost.push(path);
    }
    dropFromScenes(draft, paths, key);
  }
  return { lost, errors };
}

function nodeAt(root: Mapping, path: Path): Node | undefined {
  const { node, rest } = followKeys({ path: [], node: root, rest: path });
  return rest.length === 0 ? node : undefined;
}

/** The smallest thing around `site` that can be left out. */
function partAt(site: Path, { span }: Diagnostic, root: Mapping): Path | undefined {
  const shape = shapeOf(site);
  if (shape === "scenes.*.actions.*.choose.*.from" && nodeAt(root, [...site, textOf(span)]))
    return [...site, textOf(span)];
  const found = DISPENSABLE.map((pattern) => pattern.exec(shape)?.[0]).find(Boolean);
  return found === undefined ? undefined : site.slice(0, found.split(".").length);
}

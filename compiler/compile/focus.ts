import {
  ALL_TYPES,
  declarationsOf,
  keyAt,
  namesOf,
  outlineName,
  rulesListedBy,
  type Declaration,
} from "../check/incremental/declarations.js";
import { editsBetween } from "../check/incremental/edits.js";
import { holdersOf, partsOf, usersIn } from "../check/incremental/plan.js";
import type { Proof } from "../check/incremental/proof.js";
import type { Path } from "../load/house/forms.js";
import type { Loaded } from "../load/loaded.js";
import { child } from "../source/tree.js";

/**
 * What it takes to answer a question about a rule, a table, a scene or `SCENE.SETUP`. For an
 * unknown name that is everything, so that the message can suggest another.
 */
export function focusOn(name: string, { root }: Loaded): string[] | undefined {
  const section = ["rules", "tables"].find((each) => child(child(root, each), name));
  if (section) return [`${section}.${name}`];
  const scene = `scenes.${name.split(".")[0]}`;
  if (!declarationsOf(root).has(scene)) return undefined;
  const parts = partsOf(scene, root).filter(({ path }) => path[2] !== "examples");
  return [scene, ...parts.map(({ key }) => key)];
}

/** The declarations at some paths, and all that name them. No note says which parts of a scene name another. */
export function focusOnUses(
  paths: readonly Path[],
  { root }: Loaded,
  proof: Proof,
): string[] | undefined {
  if (root !== proof.root) return undefined;
  const { readers, quoters } = usersIn(proof);
  const scenes = paths.flatMap(([section, name]) => (section === "scenes" ? `scenes.${name}` : []));
  const declarations = [...paths.map(keyAt), ...scenes].flatMap(
    (key) => declarationsOf(root).get(key) ?? [],
  );
  const users = declarations
    .flatMap(namesOf)
    .filter((name) => name !== ALL_TYPES)
    .flatMap((name) => [readers.get(name), quoters.get(name), quoters.get(outlineName(name))]);
  const parts = scenes.flatMap((scene) => partsOf(scene, root));
  return [
    ...[...declarations, ...parts].map(({ key }) => key),
    ...users.flatMap((keys) => keys ?? []),
  ];
}

/**
 * What it takes to compare a ruleset with the base that `proof` is of: all that uses anything
 * edited, however slight the edit, and whatever prints any of that.
 */
export function focusOnEdits(
  { root, base }: Loaded,
  proof: Proof | undefined,
): string[] | undefined {
  const edits = proof && base?.root === proof.root ? editsBetween(proof.root, root) : undefined;
  if (proof === undefined || edits === undefined) return undefined;
  const { readers, quoters } = usersIn(proof);
  const versionsOf = (key: string): Declaration[] =>
    [proof.root, root].flatMap((tree) => declarationsOf(tree).get(key) ?? []);
  const usersOf = (key: string, users: typeof readers, spell = (name: string) => name): string[] =>
    versionsOf(key)
      .flatMap(namesOf)
      .flatMap((name) => users.get(spell(name)) ?? []);

  // A set visits what is added to it meanwhile.
  const keys = new Set(edits.map(({ key }) => key));
  for (const key of keys) {
    const listed = versionsOf(key).flatMap(rulesListedBy);
    const parts = partsOf(key, root).map((part) => part.key);
    for (const next of [...usersOf(key, readers), ...listed, ...parts]) keys.add(next);
  }
  // A scene is played and compared as a whole.
  for (const scene of holdersOf(keys, root, ["actions", "tactics", "setups", "examples"]))
    for (const { key } of [
      ...versionsOf(scene),
      ...partsOf(scene, root),
      ...partsOf(scene, proof.root),
    ])
      keys.add(key);
  const printers = (of: readonly string[]): string[] =>
    of.flatMap((key) => [...usersOf(key, quoters), ...usersOf(key, quoters, outlineName)]);
  const quoting = printers([...keys]);
  // A sheet shows a preset by way of its record, and a part of a scene by way of the scene.
  const holders = [...keys, ...quoting].flatMap(versionsOf).flatMap(({ holder }) => holder ?? []);
  return [...keys, ...quoting, ...printers([...quoting, ...holders])];
}

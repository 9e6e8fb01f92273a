import { child, entriesOf, scalarAt } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { itemsOf } from "../edit-tree.js";
import type { Draft } from "./draft.js";
import { STAGE_KEYS, type Path } from "./forms.js";
import { followKeys } from "./paths.js";

/**
 * Takes out of every scene whatever only names a removed thing, and then whatever names that. It
 * comes after a house rule's additions, since a thing that is removed and added again has only moved.
 */
export function dropFromScenes(draft: Draft, removed: readonly Path[], cause: Scalar): void {
  const exists = (path: Path): boolean =>
    followKeys({ path: [], node: draft.root, rest: path }).rest.length === 0;
  const gone = new Set<string>();
  for (let latest = removed; latest.length > 0;) {
    for (const path of latest) if (!exists(path)) gone.add(path.join("."));
    const found = entriesOf(child(draft.root, "scenes")).flatMap((scene) =>
      new Dependants(draft.root, scene, gone).all(),
    );
    // One part may lie within another that has just gone.
    for (const path of found) if (exists(path)) draft.delete(path, cause);
    latest = found;
  }
}

/** The actions of the base that run no rule, and would start to if one of this name were added. */
export function actionsNamed(root: Mapping, rule: string): Path[] {
  return entriesOf(child(root, "scenes")).flatMap(({ key, value }) => {
    const action = child(child(value, "actions"), rule);
    return action && !child(action, "rule") ? [["scenes", key.text, "actions", rule]] : [];
  });
}

interface Part {
  readonly name: string;
  readonly path: Path;
  readonly node: Node;
}

function partsAt({ path, node }: Part, key: string): Part[] {
  return entriesOf(child(node, key)).map((entry) => ({
    name: entry.key.text,
    path: [...path, key, entry.key.text],
    node: entry.value,
  }));
}

function namesAt(node: Node, key: string): string[] {
  return itemsOf(child(node, key)).flatMap((item) => (item.kind === "scalar" ? item.text : []));
}

/** Finds the parts of one scene that name something which has gone. */
class Dependants {
  readonly #root: Mapping;
  readonly #scene: Part;
  readonly #gone: ReadonlySet<string>;

  constructor(root: Mapping, { key, value }: Entry, gone: ReadonlySet<string>) {
    this.#root = root;
    this.#scene = { name: key.text, path: ["scenes", key.text], node: value };
    this.#gone = gone;
  }

  all(): Path[] {
    const scene = this.#scene;
    const shared = ["requires", "before", "after"].flatMap((key) => partsAt(scene, key));
    return [
      ...STAGE_KEYS.flatMap((stage) => this.#items(scene, stage, "actions")),
      ...shared.flatMap((each) => [
        ...this.#limit(each, "actions", "actions"),
        ...this.#items(each, "except", "actions"),
      ]),
      ...["before", "after"].flatMap((key) => partsAt(scene, key).flatMap((e) => this.#entry(e))),
      ...partsAt(scene, "actions").flatMap((action) => this.#action(action)),
      ...partsAt(scene, "ends").flatMap((ending) => this.#limit(ending, "by", "figures")),
      ...partsAt(scene, "tactics").flatMap((tactic) => this.#tactic(tactic)),
      ...partsAt(scene, "setups").flatMap((setup) => this.#setup(setup)),
    ];
  }

  #lacks(...path: string[]): boolean {
    return this.#gone.has([...this.#scene.path, ...path].join("."));
  }

  /** The items of a list that name gone things of the scene's `section`. */
  #items({ path, node }: Part, key: string, section: string): Path[] {
    const lost = namesAt(node, key).filter((name) => this.#lacks(section, name));
    return lost.map((name) => [...path, key, name]);
  }

  /** As `items`, for a list that limits its owner. An owner that is limited to nothing goes too. */
  #limit(owner: Part, key: string, section: string): Path[] {
    const lost = this.#items(owner, key, section);
    const names = namesAt(owner.node, key).filter(
      (name) => key !== "at" || !["enemy", "ally", "any"].includes(name),
    );
    return lost.length > 0 && lost.length === names.length ? [owner.path] : lost;
  }

  #action(action: Part): Path[] {
    const { name, path, node } = action;
    const rule = scalarAt(node, "rule")?.text;
    const callables = rule === undefined ? [`rules.${name}`] : [`rules.${rule}`, `tables.${rule}`];
    if (callables.some((each) => this.#gone.has(each))) return [path];
    const inputs = partsAt(action, "given").filter((line) =>
      callables.some((each) => this.#gone.has(`${each}.inputs.${line.name.split(".", 1).join()}`)),
    );
    // A choice with values of its own may be there for the action's sake, and not for the input's.
    const choices = partsAt(action, "choose").filter(
      (choice) =>
        callables.some((each) => this.#gone.has(`${each}.inputs.${choice.name}`)) &&
        [choice.node, child(choice.node, "from")].some(
          (values) => values?.kind === "scalar" && values.text === "any",
        ),
    );
    const entries = ["before", "after"].flatMap((key) =>
      partsAt(action, key).flatMap((entry) => {
        const lost = this.#entry(entry);
        // An empty entry keeps the scene's own of that name switched off.
        const isReplacement = child(child(this.#scene.node, key), entry.name) !== undefined;
        return isReplacement && lost.includes(entry.path)
          ? entriesOf(entry.node).map((inner) => [...entry.path, inner.key.text])
          : lost;
      }),
    );
    return [
      ...this.#limit(action, "by", "figures"),
      ...this.#limit(action, "at", "figures"),
      ...this.#limit(action, "phase", "phases"),
      ...[...inputs, ...choices].map((each) => each.path),
      ...entries,
    ];
  }

  #entry(entry: Part): Path[] {
    const { path, node } = entry;
    const isLost = (key: string): boolean => this.#items(entry, key, "actions").length > 0;
    if (isLost("do")) return [path];
    if (isLost("else")) return namesAt(node, "offer").length > 0 ? [[...path, "else"]] : [path];
    // With nothing left to offer, its `else` still happens.
    const lost = child(node, "else")
      ? this.#items(entry, "offer", "actions")
      : this.#limit(entry, "offer", "actions");
    return lost.length > 0 ? [...lost, ...this.#untaken(entry)] : [];
  }

  /** The values that an offer passes, and that none of its remaining actions takes. */
  #untaken(entry: Part): Path[] {
    const takers = ["offer", "else"].flatMap((key) =>
      namesAt(entry.node, key).flatMap((name) => {
        const action = child(child(this.#scene.node, "actions"), name);
        const rule = child(child(this.#root, "rules"), scalarAt(action, "rule")?.text ?? name);
        return action
          ? [child(action, "choose"), child(action, "inputs"), child(rule, "inputs")]
          : [];
      }),
    );
    return partsAt(entry, "given")
      .filter(({ name }) => !takers.some((inputs) => child(inputs, name)))
      .map(({ path }) => path);
  }

  #tactic({ path, node }: Part): Path[] {
    return entriesOf(node).flatMap(({ key, value }) => {
      if (value.kind !== "map") return [];
      const line = { name: key.text, path: [...path, key.text], node: value };
      const action = scalarAt(value, "do")?.text ?? key.text;
      if (this.#lacks("actions", action)) return [line.path];
      return partsAt(line, "choose")
        .filter(({ name }) => this.#lacks("actions", action, "choose", name))
        .map((choice) => choice.path);
    });
  }

  /** A setup that has lost a figure would be another fight, so it goes whole. */
  #setup(setup: Part): Path[] {
    const kinds = partsAt(this.#scene, "figures").map(({ name }) => name);
    const figures = partsAt(setup, "figures");
    const isLost = ({ node }: Part): boolean => {
      const is = (node.kind === "scalar" ? node : scalarAt(node, "is"))?.text ?? "";
      const [name = "", kind] = is.split(".").toReversed();
      const presets = (record: string): Node | undefined =>
        child(child(child(this.#root, "records"), record), "presets");
      const owners = kind === undefined ? kinds : [kind];
      if (owners.some((each) => kinds.includes(each) && child(presets(each), name))) return false;
      return (
        this.#lacks("figures", kind ?? name) ||
        owners.some((each) => this.#gone.has(`records.${each}.presets.${name}`)) ||
        entriesOf(child(this.#root, "records")).some(
          ({ key }) => this.#lacks("figures", key.text) && child(presets(key.text), name),
        )
      );
    };
    if (figures.some(isLost)) return [setup.path];
    const tactics = figures
      .filter(({ node }) => this.#lacks("tactics", scalarAt(node, "tactic")?.text ?? ""))
      .map(({ path }) => [...path, "tactic"]);
    const values = partsAt(setup, "values").filter(({ name }) => {
      const [first = "", second = "", third = ""] = name.split(".");
      const isHeld = (kind: string): boolean =>
        child(child(child(child(this.#scene.node, "figures"), kind), "tracks"), second) !==
        undefined;
      return (
        this.#lacks("world", first) ||
        this.#lacks("between", third) ||
        [first, second].some((figure) => this.#lacks("setups", setup.name, "figures", figure)) ||
        (!kinds.some(isHeld) &&
          kinds.some(
            (kind) =>
              this.#lacks("figures", kind, "tracks", second) ||
              this.#gone.has(`records.${kind}.fields.${second}`),
          ))
      );
    });
    return [...tactics, ...values.map(({ path }) => path)];
  }
}

import { child, entriesOf, type Node } from "../../source/tree.js";
import { inlineYaml, itemsOf, scalarYaml } from "../edit-tree.js";
import { HEADER_KEYS } from "../folder.js";
import { isNameAt, partsOf, pathText, shapeOf } from "./forms.js";
import { followKeys, type Reached } from "./paths.js";

const LONGEST_VALUE = 80;

function line(path: string, value: Node): string {
  const yaml = inlineYaml(value);
  return `\`${scalarYaml(path)}:${yaml.length > LONGEST_VALUE ? "" : ` ${yaml}`}\``;
}

/** The `change` or `add` line that says what was meant by writing out something that exists. */
export function existsHint(reached: Reached, value: Node): string {
  const { path, node } = reached;
  if (value.kind === "list" && (node.kind === "list" || shapeOf(path) === "enums.*")) {
    const fresh = itemsOf(value).find(
      (item) =>
        item.kind === "scalar" && followKeys({ path, node, rest: [item.text] }).rest.length > 0,
    );
    if (fresh?.kind === "scalar") {
      return `To add to it, write \`${pathText(path)}.${fresh.text}: {}\` under \`add:\`. To replace it, write ${line(pathText(path), value)} under \`change:\`.`;
    }
  }
  const parts = entriesOf(value).map((entry) => ({
    value: entry.value,
    at: followKeys({ path, node, rest: [entry.key.text] }),
  }));
  const fresh = parts.find(({ at }) => at.rest.length > 0);
  if (fresh && !isNameAt(fresh.at.path)) {
    const newPath = pathText([...fresh.at.path, ...fresh.at.rest]);
    return `To add to it, write ${line(newPath, fresh.value)} under \`add:\`.`;
  }
  const [only] = parts;
  if (only && parts.length === 1 && !fresh) return existsHint(only.at, only.value);
  return `To replace it, write ${line(pathText(path), value)} under \`change:\`. Something new needs a name of its own.`;
}

/** The list that was left out of a path such as `rules.dive.fumble`, to judge by what is added. */
export function collectionMeant({ path, node }: Reached, value: Node): string | undefined {
  const holds = (key: string): boolean => child(value, key)?.kind === "scalar";
  const isEntry =
    holds("do") ||
    child(value, "offer") !== undefined ||
    (holds("when") && child(value, "then") !== undefined);
  if (shapeOf(path) === "scenes.*.actions.*" && isEntry) return "after";
  if (shapeOf(path) !== "rules.*") return undefined;
  if (holds("add") && child(node, "modifiers")) return "modifiers";
  if (!holds("when") || !child(node, "outcomes")) return undefined;
  return holds("else") ? "requires" : "outcomes";
}

/** For a path that looks inside a rule for a requirement that the rule shares with others. */
export function sharedRequirementHint(
  root: Node,
  { path, rest }: Reached,
  verb: string,
): string | undefined {
  const [section, rule, part, name = ""] = [...path, ...rest];
  if (section !== "rules" || part !== "requires") return undefined;
  const listed = itemsOf(child(child(child(root, "requires"), name), "rules"));
  if (!listed.some((item) => item.kind === "scalar" && item.text === rule)) return undefined;
  return verb === "remove"
    ? `Several rules share it. To free this one, remove \`requires.${name}.rules.${rule}\`.`
    : `Several rules share it. Change \`requires.${name}\` for them all, or add \`rules.${rule}.requires.${name}\`, whole, for this one.`;
}

export function tooWideHint(section: string, verb: string, value: Node, reached: Reached): string {
  if (HEADER_KEYS.has(section)) {
    return `A house rule has a header of its own. Write \`${section}:\` at the top of the file, not indented.`;
  }
  if (reached.rest.length > 0)
    return `Start the path with its section, as in \`constants.${section}\` or \`rules.${section}\`.`;
  if (verb === "remove") {
    const [name] = partsOf(reached.node, [section]).entries.keys();
    return `Name one thing in it, as in \`${section}.${name}\`.`;
  }
  // Keys that were nested are joined up, for as long as there is only one way to go.
  let [path, inner] = [section, value];
  do {
    const [first] = entriesOf(inner);
    if (first === undefined) break;
    [path, inner] = [`${path}.${first.key.text}`, first.value];
  } while (verb === "change" && entriesOf(inner).length === 1);
  return `Write each path on one line, with dots, as in ${line(path === section ? `${section}.NAME` : path, inner)}.`;
}

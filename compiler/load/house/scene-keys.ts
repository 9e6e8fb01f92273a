import { formAt, hasDottedKeys, isProseKey, shapeOf, STAGE_KEYS, type Path } from "./forms.js";

// What a house rule may write into a scene where the base wrote nothing.

const ENTRY = "when to at else";
const LIMITS = "actions except";

/** The keys that have a default, by the shape of their owner. */
const OPTIONAL = new Map(
  Object.entries({
    "": `again order phases ${STAGE_KEYS.join(" ")}`,
    ".figures.*": "out order",
    ".phases.*": "",
    ".requires.*": `else ${LIMITS}`,
    ".before.*": `${ENTRY} ${LIMITS}`,
    ".after.*": `${ENTRY} ${LIMITS}`,
    ".actions.*":
      "rule by at phase offered when else again ends_turn when_text given_text spends_text then_text",
    ".actions.*.requires.*": "else",
    ".actions.*.before.*": ENTRY,
    ".actions.*.after.*": ENTRY,
    ".ends.*": "winner at by",
    ".tactics.*": "",
    ".tactics.*.*": "do when prefer",
    ".setups.*": "",
  }).map(([shape, keys]) => [`scenes.*${shape}`, keys.split(" ")]),
);

/** Whether `keys`, which lead nowhere from `path`, name something that has a value by default. */
export function hasDefault(path: Path, keys: readonly string[]): boolean {
  const [key = "", ...inner] = keys;
  const holder = [...path, ...keys].slice(0, -1);
  if (hasDottedKeys(holder) && holder.at(-1) === "values") return true;
  if (inner.length > 0) return false;
  const optional = OPTIONAL.get(shapeOf(path));
  if (optional) return optional.includes(key) || isProseKey(key);
  return formAt(path)?.others.includes(key) ?? false;
}

/** The keys that come into being with their first entry or item, by the shape of their owner. */
const GROUPS = new Map(
  Object.entries({
    "": `world between given requires before after phases ends tactics setups examples ${STAGE_KEYS.join(" ")}`,
    ".figures.*": "tracks",
    ".requires.*": "except",
    ".before.*": "then given except",
    ".after.*": "then given except",
    ".actions.*": "requires choose inputs given spends before then after",
    ".actions.*.before.*": "then given",
    ".actions.*.after.*": "then given",
    ".tactics.*.*": "choose",
    ".setups.*": "values",
    ".examples.*": "figures values expect",
  }).map(([shape, keys]) => [`scenes.*${shape}`, keys.split(" ")]),
);

export function isGroupOf(path: Path, key: string): boolean {
  return GROUPS.get(shapeOf(path))?.includes(key) ?? false;
}

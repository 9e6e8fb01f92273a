import type { Hint } from "../hint.js";
import { error } from "./entry.js";

export const schemaMessages = {
  "unknown-key": error<{ key: string; owner: string; hint: Hint }>(
    "A key is misspelt, or is not one that can stand in that place.",
    ({ key, owner, hint }) => [`\`${key}\` is not a key of ${owner}.`, hint],
  ),
  "missing-key": error<{ owner: string; keys: string; hint: Hint }>(
    "Something lacks a key that it must have.",
    ({ owner, keys, hint }) => [`${owner} needs ${keys}.`, hint],
  ),
  "wrong-shape": error<{ owner: string; wanted: string; found: string; hint: Hint }>(
    "A single value, a list or a set of keys stands where another of the three belongs.",
    ({ owner, wanted, found, hint }) => [`${owner} takes ${wanted}, but this is ${found}.`, hint],
  ),
  "bad-name": error<{ name: string; kind: string; hint: Hint }>(
    "A name is not in snake_case, or an id or a sheet's name would not be safe as a file's name.",
    ({ name, kind, hint }) => [`\`${name}\` cannot be ${kind}.`, hint],
  ),
};

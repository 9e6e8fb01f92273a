import { seeded } from "../../runtime/dice.js";

const VALUES = [null, true, 0, -1, 0.5, 99, 1e300, "", "constructor", "a.b", [], [null], {}];

/** Every value inside some JSON, with what holds it. */
function placesIn(holder, path = "") {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [
    { holder, key, path: path + key },
    ...placesIn(holder[key], `${path}${key}.`),
  ]);
}

/** Gives a function that changes one value in a copy of some JSON, the same for the same seed. */
export function jsonMutator(seed: number) {
  const dice = seeded(seed);
  const pick = (all) => all[dice.roll(all.length) - 1];
  return (json) => {
    const mutant = structuredClone(json);
    const places = placesIn(mutant);
    // Most values lie deep in records, so a depth is picked first.
    const depthOf = ({ path }) => path.split(".").length;
    const depth = pick([...new Set(places.map(depthOf))]);
    const { holder, key, path } = pick(places.filter((place) => depthOf(place) === depth));
    const other = pick(places);
    const value = structuredClone(pick([undefined, pick(VALUES), other.holder[other.key]]));
    if (value !== undefined) holder[key] = value;
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
    return { mutant, change: `${path} = ${JSON.stringify(value)?.slice(0, 200)}` };
  };
}

import { js, type Code } from "../code.js";
import { declaration, type Declaration } from "../emitter.js";

// A game runs only part of its scene, so a `Program` links each part when it is first needed.
// A package has no linking to save, and is given the code as it stands.

function lazy(write: () => Code): Declaration {
  return {
    ...declaration("scenes", "lazy", () => ({ kind: "constant", value: write() })),
    lazy: true,
  };
}

/** A function that is linked when it is first called. Each call is a little slower for that. */
export function lazyFunction(typed: boolean, write: () => Code): Code {
  return typed ? write() : lazy(write);
}

/** A property of an object literal, which is linked when it is read. */
export function lazyProperty(typed: boolean, key: string, write: () => Code): Code {
  return typed
    ? { kind: "property", key, code: write() }
    : js`get ${key}() { return ${lazy(() => js`() => (${write()})`)}(); }`;
}

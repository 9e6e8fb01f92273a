import type { Loaded } from "../../load/loaded.js";
import type { Casting } from "../../model/casting.js";
import { declarationsOf } from "./declarations.js";
import { holdersOf, partsOf, type Plan } from "./plan.js";
import type { Facts } from "./proof.js";

export interface Wishes {
  /** The keys of declarations that the caller will use. If it is left out, the model is whole. */
  readonly focus?: readonly string[];
  /** Whether examples will be run. */
  readonly examples: boolean;
}

/**
 * The declarations that one run of the checker covers in full. Of the rest, it checks the logic of
 * whatever these rest on, and leaves out all else.
 */
export class Slice {
  /** Absent where nothing is known of an earlier version. */
  readonly plan?: Plan;
  /** Absent where it covers everything. */
  readonly keys?: ReadonlySet<string>;
  readonly #focus: ReadonlySet<string>;

  /** `told` are declarations that an earlier try found to be missing. */
  constructor(loaded?: Loaded, plan?: Plan, wishes?: Wishes, told: Iterable<string> = []) {
    this.plan = plan;
    this.#focus = new Set(wishes?.focus);
    if (loaded && plan && wishes?.focus)
      this.keys = keysFor(loaded, plan, wishes.focus, told, wishes.examples);
  }

  get isWhole(): boolean {
    return this.keys === undefined;
  }

  has(key: string): boolean {
    return this.keys?.has(key) ?? true;
  }

  hasAny(test: (key: string) => boolean): boolean {
    return this.keys === undefined || [...this.keys].some(test);
  }

  /** To explain a rule is to print the prose of whatever it rests on. */
  hasProseOf(key: string): boolean {
    return this.has(key) || (this.#focus.size > 0 && !key.startsWith("scenes."));
  }

  /** Whether it is in the slice for its own sake. */
  isAsked(key: string): boolean {
    return this.isWhole || this.isDue(key) || this.#focus.has(key);
  }

  /** Whether it may have a message. */
  isDue(key: string): boolean {
    return this.plan?.due.has(key) ?? true;
  }

  isUnproved(key: string): boolean {
    return this.plan?.unproved.has(key) ?? true;
  }

  /** What is known of a declaration that no edit has reached. */
  factsOf(key: string): Facts | undefined {
    return this.isDue(key) ? undefined : this.plan?.proof.facts[key];
  }

  /** All that the declarations which are not due save from being unused. */
  usesOutside(): string[] {
    const all = Object.entries(this.plan?.proof.facts ?? {});
    return all.flatMap(([key, { uses }]) => (this.isDue(key) ? [] : uses));
  }

  /** Those of the actions that it leaves out. */
  castingsOutside(): Casting[] {
    const all = Object.entries(this.plan?.proof.facts ?? {});
    return all.flatMap(([key, { casting }]) => (casting && !this.has(key) ? casting : []));
  }

  /** What the plan takes the rest of a scene to see of one part. It assumes nothing of a rebuilt scene. */
  wiringOf(key: string): readonly string[] | undefined {
    const { plan } = this;
    if (!plan?.due.has(key) && key.split(".").length > 2) return undefined;
    return plan?.rebuilt.has(key.split(".", 2).join("."))
      ? undefined
      : plan?.proof.facts[key]?.wiring;
  }
}

function keysFor(
  { root, ownFiles }: Loaded,
  { due, unproved, proof }: Plan,
  focus: readonly string[],
  missed: Iterable<string>,
  examples: boolean,
): Set<string> {
  const keys = new Set([...due, ...focus, ...missed]);
  for (const key of [...due, ...focus])
    for (const told of proof.facts[key]?.tells ?? []) keys.add(told);
  const played: string[] = [];
  for (const key of examples ? unproved : []) {
    const { path = [], entry } = declarationsOf(root).get(key) ?? {};
    const isOfScene = path[0] === "scenes" && path[2] === "examples";
    if (!isOfScene) keys.add(key);
    else if (entry && ownFiles.has(entry.value.span.file)) played.push(key);
  }
  // To play a scene takes all of it, but for its other examples.
  for (const scene of holdersOf(played, root, ["examples"]))
    for (const { key, path } of partsOf(scene, root)) if (path[2] !== "examples") keys.add(key);
  return new Set([...keys, ...played]);
}

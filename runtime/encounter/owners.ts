import { own } from "../inputs.js";
import type { Meta } from "../meta.js";
import type { BindingMeta } from "../scene/meta.js";
import type { Cast } from "./state.js";

/** One value of one owner, as a scene declares it. */
export interface Slot {
  /** Unique among the values of an encounter. */
  readonly id: string;
  readonly key: string;
  readonly owners: readonly string[];
}

/** What the scenes declare of one rule, for one cast. With no scene, it declares nothing. */
export class Owners {
  readonly binding: BindingMeta;
  readonly #mutual: ReadonlySet<string>;
  readonly #figures = new Map<string, string>();

  constructor(meta: Meta, rule: string, cast: Cast) {
    const all = Object.values(meta.scenes).flatMap((scene) => {
      const binding = own(scene.bindings, rule);
      return binding ? [{ scene, binding }] : [];
    });
    const hasActor = ({ inputs }: BindingMeta): boolean =>
      Object.keys(cast).some((role) => own(inputs, role) === "actor");
    const found = all.find(({ binding }) => hasActor(binding)) ?? all[0];
    this.binding = found?.binding ?? { inputs: {} };
    this.#mutual = new Set(found?.scene.between.flatMap(({ key, mutual }) => (mutual ? key : [])));
    for (const [role, name] of Object.entries(cast)) {
      const who = own(this.binding.inputs, role);
      if (who === "actor" || who === "target") this.#figures.set(who, name);
    }
  }

  isChoice(input: string): boolean {
    return own(this.binding.inputs, input) === "choice";
  }

  /** Whether an input is, or may be, a value of a target whose record the rule does not take. */
  isStray(input: string): boolean {
    const { inputs } = this.binding;
    if (this.#figures.has("target") || !this.#figures.has("actor")) return false;
    const source = own(inputs, input);
    return (source === undefined ? Object.values(inputs) : [source]).some((path) =>
      /^target\.\w+$/.test(path),
    );
  }

  ofInput(input: string): Slot | undefined {
    return this.at(own(this.binding.inputs, input) ?? "");
  }

  /** Undefined where the path is no value, or belongs to a figure that this rule is not given. */
  at(path: string): Slot | undefined {
    const parts = path.split(".");
    const key = parts.pop() ?? "";
    const whose = parts.filter((part) => part !== "world");
    const names = whose.flatMap((who) => this.#figures.get(who) ?? []);
    if (parts.length === 0 || names.length < whose.length) return undefined;
    const owners = names.length === 2 && this.#mutual.has(key) ? names.toSorted() : names;
    return { id: [...owners, key].join("/"), key, owners };
  }
}

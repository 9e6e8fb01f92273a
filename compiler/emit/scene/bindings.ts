import type { BindingMeta, WriteMeta } from "../../../runtime/scene/meta.js";
import type { Expression } from "../../model/expression.js";
import type { Callable } from "../../model/ruleset.js";
import type { Action, InputSource, RuleRun, Scene } from "../../model/scene.js";
import { partsOf, within } from "../../model/walk.js";

/** Where a scene takes each rule's inputs from, for play with no turns. The action of the rule's own name comes first. */
export function bindingsOf(scene: Scene): Map<Callable, BindingMeta> {
  const bindings = new Map<Callable, BindingMeta>();
  for (const action of scene.actions.values()) {
    const { rule } = action;
    if (rule && (!bindings.has(rule.callable) || action.name === rule.callable.name))
      bindings.set(rule.callable, bindingOf(action, rule));
  }
  // A rule that rolls a value of the world, as its default, sets that value whenever it is run.
  for (const { key, start } of scene.world.values()) {
    if (start?.kind !== "call") continue;
    const { inputs = {}, writes = [] } = bindings.get(start.callee) ?? {};
    bindings.set(start.callee, {
      inputs,
      writes: [...writes, { path: `world.${key}`, result: "" }],
    });
  }
  // What no rule reads is never carried, so a write to it says nothing.
  const nameOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);
  const read = new Set(
    [...bindings.values()].flatMap(({ inputs }) => Object.values(inputs).map(nameOf)),
  );
  const expires = expiringIn(scene);
  return new Map(
    Array.from(bindings, ([callable, { inputs, writes: all = [] }]) => {
      const writes = all.filter(({ path }) => read.has(nameOf(path)));
      const expiring = Object.entries(inputs).flatMap(([key, path]) =>
        expires.has(nameOf(path)) ? key : [],
      );
      return [
        callable,
        { inputs, ...(writes.length > 0 && { writes }), ...(expiring.length > 0 && { expiring }) },
      ];
    }),
  );
}

/** The keys of the values that the passing of a turn restores, or may set to a constant. */
function expiringIn({ world, kinds, between, automatic, actions }: Scene): Set<string> {
  const all = [world, between, ...Array.from(kinds.values(), ({ tracks }) => tracks)];
  const resetting = all.flatMap((values) => [...values.values()]).filter(({ resets }) => resets);
  const mayBeConstant = (e: Expression): boolean =>
    e.kind === "literal" || (e.kind === "if" && partsOf(e).slice(1).some(mayBeConstant));
  const cleared = [...automatic]
    .flatMap(([stage, names]) => (stage === "start" ? [] : names))
    .flatMap((name) => actions.get(name) ?? [])
    .flatMap(({ rule, after }) => (rule ? [] : after))
    .flatMap((entry) => (entry.kind === "change" ? entry.writes : []))
    .filter(({ value }) => mayBeConstant(value));
  return new Set([...resetting, ...cleared.map(({ field }) => field)].map(({ key }) => key));
}

function bindingOf(action: Action, rule: RuleRun): BindingMeta {
  const sourceOf = ({ from, value }: InputSource): string | undefined => {
    const readsChoice = (e: Expression): boolean =>
      within([e], "local").some(({ local }) =>
        action.choices.some((choice) => choice === local && choice.values),
      );
    if (from === "choice") return "choice";
    return value && (pathOf(value) ?? (readsChoice(value) ? "choice" : undefined));
  };
  const inputs = rule.inputs.flatMap((source) => {
    const path = sourceOf(source);
    const { value, input } = source;
    // A field of a record may come from elsewhere than the record does.
    const parts = (value?.kind === "record" ? value.sets : []).map((set) => [
      `${input.key}.${set.field.key}`,
      pathOf(set.value),
    ]);
    return [[input.key, path], ...parts].filter(([, from]) => from !== undefined);
  });
  const kept = new Set(rule.keeps.map(({ place }) => pathOf(place)));
  const writes = action.after.flatMap((entry) =>
    (entry.kind === "change" ? entry.writes : []).flatMap(({ place, value }): WriteMeta[] => {
      const path = pathOf(place);
      if (path === undefined || kept.has(path)) return [];
      return [{ path, ...valueOf(value), ...(entry.when && { sometimes: true }) }];
    }),
  );
  return { inputs: Object.fromEntries(inputs), writes };
}

function valueOf(e: Expression): Pick<WriteMeta, "value" | "result"> {
  const isResult = (part: Expression): boolean =>
    part.kind === "local" && part.local.name === "result";
  if (e.kind === "unwrap") return valueOf(e.operand);
  if (e.kind === "literal") return { value: e.value };
  if (e.kind === "field" && isResult(e.record)) return { result: e.field.key };
  return isResult(e) ? { result: "" } : {};
}

/** `actor`, `target`, or a value of theirs or of the world. Undefined for any other expression. */
export function pathOf(e: Expression): string | undefined {
  if (e.kind === "unwrap") return pathOf(e.operand);
  // A figure with some fields given from elsewhere is still that figure.
  if (e.kind === "record") return e.base && pathOf(e.base);
  if (e.kind === "local") return ["actor", "target"].find((who) => who === e.local.name);
  if (e.kind !== "owned") return undefined;
  const owners = e.figures.map((figure) => pathOf(figure));
  if (owners.some((owner) => owner !== "actor" && owner !== "target")) return undefined;
  if (e.holder === "own") return e.type.kind === "record" ? owners[0] : undefined;
  return [...(e.holder === "world" ? ["world"] : owners), e.field.key].join(".");
}

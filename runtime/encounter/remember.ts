import { own } from "../inputs.js";
import type { FieldMeta, Meta } from "../meta.js";
import { isFields, isSameJson } from "../saved/json.js";
import type { Fields, Value } from "../value.js";
import type { Carrying } from "./carry.js";
import { rolesOf } from "./cast.js";
import type { Step } from "./log.js";
import type { Slot } from "./owners.js";
import { present, typeName, type EncounterState, type HeldValue } from "./state.js";

/** The state after a step: what it was given, then what its outcome set, then what a scene would keep of it. */
export function remember(
  meta: Meta,
  before: EncounterState,
  step: Step,
  number: number,
  { cast, figures, owners, sources }: Omit<Carrying, "inputs" | "parts">,
): EncounterState {
  const callable = own(meta.rules, step.rule) ?? own(meta.tables, step.rule);
  const inputs = callable?.inputs ?? [];
  const fields = [...inputs, ...resultFields(meta, step.rule)];
  const roles = rolesOf(meta, { inputs }).map(({ key }) => key);
  const hasCast = Object.keys(cast).length > 0;
  // A rule that takes no figure is about those of the step before.
  const about = hasCast ? cast : (before.last?.cast ?? {});
  const values = new Map(Object.entries(before.values));

  const hold = (
    key: string,
    value: Value | undefined,
    how: HeldValue["how"],
    slot?: Slot,
  ): void => {
    const sourceId = sources.get(key);
    const source = sourceId === undefined ? undefined : own(before.values, sourceId);
    // A value with no declared owner stays that of the one that it takes the place of.
    const whose = slot ? cast : hasCast ? { ...source?.cast, ...cast } : (source?.cast ?? about);
    const home =
      slot ?? (source?.owners && sourceId ? { id: sourceId, owners: source.owners } : undefined);
    const members = Object.entries(whose).map(([role, name]) => `${role}=${name}`);
    const type = fields.find((field) => field.key === key)?.type;
    if (sourceId !== undefined && !source?.owners) values.delete(sourceId);
    values.set(home?.id ?? `${key}@${members.toSorted().join(",")}`, {
      key,
      ...(value !== undefined && { value }),
      type: type ? typeName(type) : "",
      step: number,
      cast: whose,
      ...(home && { owners: home.owners }),
      ...(!home && Object.hasOwn(step.inputs, key) && owners.isStray(key) && { stray: true }),
      how: home || (how === "given" && source && source.how !== "given") ? "kept" : how,
    });
  };

  const set = fieldsSet(step);
  for (const [key, value] of Object.entries(step.inputs)) {
    if (roles.includes(key) || owners.isChoice(key)) continue;
    const [slot, handed] = [owners.ofInput(key), own(set, key)];
    const isRequired = inputs.find((input) => input.key === key)?.default === undefined;
    const source = own(before.values, sources.get(key) ?? "");
    // A value that had no owner yet now has one, and is not there for the next figure to take.
    const isClaimed =
      source !== undefined && !source.owners && Object.keys(source.cast).length === 0 && hasCast;
    // The fields that a scene lent a record are not part of it.
    const lent = Object.keys(owners.binding.inputs).filter((path) => path.startsWith(`${key}.`));
    const base = isFields(value)
      ? Object.entries(value).filter(
          ([inner]) =>
            !lent.includes(`${key}.${inner}`) ||
            !sources.has(owners.ofInput(`${key}.${inner}`)?.key ?? ""),
        )
      : undefined;
    // A default of no, 0 or none that only came back unchanged says nothing of anyone.
    if (!value && handed === value && source === undefined && !step.given.includes(key)) continue;
    if (handed !== undefined) hold(key, handed, "kept", slot);
    else if (isClaimed || (step.given.includes(key) && (slot || isRequired || source)))
      hold(key, base ? Object.fromEntries(base) : value, "given", slot);
  }
  for (const [key, value] of Object.entries(set)) {
    if (Object.hasOwn(step.inputs, key)) continue;
    // The damage of an earlier hit must not outlive a miss.
    for (const [id, held] of values)
      if (held.key === key && held.how === "reported") values.delete(id);
    if (value !== null) hold(key, value, "reported");
  }
  const isRefused = isFields(step.result) && step.result["outcome"] === "refused";
  for (const { path, ...write } of isRefused ? [] : (owners.binding.writes ?? [])) {
    const slot = owners.at(path);
    if (slot === undefined) continue;
    const held = values.get(slot.id) ?? own(before.values, sources.get(slot.key) ?? "");
    const value =
      write.result === undefined
        ? write.value
        : write.result === ""
          ? step.result
          : own(set, write.result);
    if (value !== undefined && !write.sometimes) hold(held?.key ?? slot.key, value, "kept", slot);
    else if (held && (value === undefined || !isSameJson(value, held.value)))
      hold(held.key, undefined, "kept", slot);
  }

  const changed = Object.entries(cast).flatMap(([role, name]) => {
    const [figure, stats] = [own(figures, name), own(set, role) ?? own(step.inputs, role)];
    return figure && isFields(stats) ? [[name, { ...figure, stats, step: number }]] : [];
  });
  const emptied = roles.filter((role) => step.given.includes(role) && !Object.hasOwn(cast, role));
  const seats = Object.entries({ ...before.seats, ...cast }).filter(
    ([role]) => !emptied.includes(role),
  );
  return {
    figures: { ...figures, ...Object.fromEntries(changed) },
    seats: Object.fromEntries(seats),
    last: hasCast ? { rule: step.rule, cast } : before.last,
    values: Object.fromEntries(values),
  };
}

function resultFields(meta: Meta, rule: string): readonly FieldMeta[] {
  const declared = own(meta.rules, rule)?.type;
  const type = declared && present(declared);
  return (type?.kind === "record" && own(meta.records, type.record)?.fields) || [];
}

/** `outcome` is a reserved name, so only the result of a rule with outcomes has it. */
export function fieldsSet({ result }: Step): Fields {
  const { outcome, ...fields } = isFields(result) ? result : {};
  return outcome === undefined || outcome === "refused" ? {} : fields;
}

import type { JSX } from "preact";
import { NO_STATE } from "../../../../runtime/encounter/state.js";
import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import type { Value } from "../../../../runtime/value.js";
import { capitalised } from "../../../model/names.js";
import { changesFrom, wordsOf } from "../../shared/values.js";
import { say, series, valueText } from "../../shared/words.js";
import { Facts, type Fact } from "../facts.js";
import type { Session } from "../session.js";
import type { FreeTable } from "./free-table.js";
import { savedPreset } from "./saved-preset.js";

/** What play with no turns holds: each figure, each value with its owners, and what has been entered since. */
export function Carried({ session, table }: { session: Session; table: FreeTable }): JSX.Element {
  const { meta } = session.rules;
  const { state: { figures, values } = NO_STATE, log } = table.encounter.toJSON();
  const groups = new Map<string, Fact[]>();
  const add = (title: string, ...facts: Fact[]): unknown =>
    groups.set(title, [...(groups.get(title) ?? []), ...facts]);
  const nameOf = (name: string): string => {
    const figure = figures[name];
    const label =
      figure && savedPreset(meta, table, { kind: "record", record: figure.record }, figure.named);
    return label ?? capitalised(name.replaceAll("_", " "));
  };
  const titleOf = (names: readonly string[]): string =>
    series(names.map(nameOf)) || say("ruling.world");
  for (const [name, { record: key, named, stats }] of Object.entries(figures)) {
    const record = own(meta.records, key);
    const changes = record ? changesFrom(meta, record, named, stats) : [];
    add(titleOf([name]), ...changes.map((change) => ({ label: capitalised(change) })));
  }
  for (const { key, value, step, owners, cast } of Object.values(values)) {
    if (value !== undefined && value !== null)
      add(
        titleOf(owners ?? Object.values(cast)),
        factOf(meta, table, key, value, log[step - 1]?.rule),
      );
  }
  for (const [key, value] of Object.entries(table.pending))
    add(say("free.pending"), factOf(meta, table, key, value));
  if (groups.size === 0) return <p class="empty">{say("free.empty")}</p>;
  return (
    <ul class="roster">
      {Array.from(groups, ([title, facts]) => (
        <li class="figure-card">
          <h2>{title}</h2>
          <Facts facts={facts} />
        </li>
      ))}
    </ul>
  );
}

/** A value is described by the rule that set it, or else by any that takes it. */
function factOf(meta: Meta, table: FreeTable, key: string, value: Value, rule = ""): Fact {
  const setter = own(meta.rules, rule);
  const result = setter?.type.kind === "record" ? own(meta.records, setter.type.record) : undefined;
  const fields: FieldMeta[] = [
    ...(setter?.inputs ?? []),
    ...(result?.fields ?? []),
    ...Object.values({ ...meta.rules, ...meta.tables }).flatMap(({ inputs }) => inputs),
  ];
  const field = fields.find((each) => each.key === key);
  return {
    label: field?.label ?? key,
    value: field
      ? (savedPreset(meta, table, field.type, value) ?? wordsOf(meta, field, value))
      : valueText(value),
  };
}

import { isRuleError } from "../../../runtime/errors.js";
import { own } from "../../../runtime/inputs.js";
import type { FieldMeta } from "../../../runtime/meta.js";
import { valuesInWords } from "../../../runtime/scene/commands.js";
import type { Command, Option } from "../../../runtime/scene/index.js";
import { listed } from "../../../runtime/words.js";
import { flow } from "../../execute/values.js";
import { columns, inert, styled } from "../terminal.js";
import { YamlNames } from "./json.js";
import { groupBy } from "./notes.js";
import type { Table } from "./table.js";

/** Who must choose, and what is open, as it can be typed. In full, it also says why the rest is closed. */
export function choiceLines(table: Table, detail: "brief" | "full"): string[] {
  const { game } = table;
  if (game.state.acting === null) return [];
  let options: Option[];
  try {
    options = game.options();
  } catch (error) {
    // The notes are most needed when a value must be put right.
    if (isRuleError(error)) return [inert(error.message)];
    throw error;
  }
  const open = options.filter((option) => option.open);
  const closed = options.filter((option) => !option.open);
  const rows = [...openRows(table, open), ...(game.mayDecline ? [["  decline", ""]] : [])];
  const shut = [...new Set(closed.map(({ action }) => action))]
    .filter((action) => !open.some((option) => option.action === action))
    .map((action) => nameOf(table, action));
  return [
    styled("bold", headingOf(table)),
    ...(rows.length > 0 ? columns(rows) : ["  Nothing is open. `scene set --end-turn` moves on."]),
    ...(detail === "full"
      ? closedLines(table, closed, options)
      : shut.length > 0
        ? [styled("dim", `Closed: ${shut.join(", ")}. \`scene status\` says why.`)]
        : []),
  ];
}

function nameOf({ rules }: Table, action: string): string {
  return own(rules.about.actions, action)?.name ?? action;
}

function headingOf(table: Table): string {
  const { state, mayDecline } = table.game;
  const { acting, stack } = state;
  const tactic = own(state.figures, acting ?? "")?.tactic;
  const cause = stack.findLast((each) => "actor" in each);
  const during = cause ? `, during ${cause.actor}’s ${nameOf(table, cause.action)}` : "";
  const verb = mayDecline ? "may react" : "must choose";
  return `${acting} ${verb}${during}${tactic ? ` (or leave it to the tactic ${tactic})` : ""}:`;
}

/** Targets that leave the same choices share a row. */
function openRows(table: Table, open: readonly Option[]): string[][] {
  const groups = groupBy(open, ({ action, choices }) => JSON.stringify([action, choices]));
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((option) => {
      const targets = group.flatMap(({ target }) => target ?? []);
      const aim = targets.length > 0 ? [`target=${targets.join("|")}`] : [];
      return [
        `  ${nameOf(table, option.action)}`,
        [...aim, ...choicesOf(table, option)].join("  "),
      ];
    }),
  );
}

function typedValue({ meta }: Table["rules"], type: FieldMeta["type"], value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const inner = type.kind === "optional" ? type.of : type;
  const { presets = [] } = inner.kind === "record" ? (meta.records[inner.record] ?? {}) : {};
  const preset = presets.find((each) => flow(each.value) === flow(value));
  return preset?.name ?? flow(typeof value === "object" ? new YamlNames(meta).value(value) : value);
}

/** A command's choices, each as `name=value`. */
export function typedChoices({ rules }: Table, { action, choices = {} }: Command): string[] {
  return (own(rules.about.actions, action)?.choices ?? []).flatMap(({ key, name, type }) => {
    const value = own(choices, key);
    return value === undefined ? [] : [`${name}=${typedValue(rules, type, value)}`];
  });
}

/** A choice that can be left unsaid is in brackets. */
function choicesOf({ rules, scene }: Table, { action, choices }: Option): string[] {
  const described = own(rules.about.actions, action);
  const fields = described?.choices ?? [];
  const declared = scene.actions.get(described?.name ?? action)?.choices ?? [];
  return fields.flatMap(({ key, name, type }) => {
    const values = own(choices, key);
    if (values === undefined) return [];
    const typed = values.map((value) => typedValue(rules, type, value));
    const range = /^(\S+) to (\S+?)(, in steps of \S+)?$/.exec(valuesInWords(values));
    const text = range
      ? `${range[1]}..${range[2]}${range[3] ? ` (${range[3].slice(2)})` : ""}`
      : typed.join("|");
    const isOptional = declared.some((choice) => choice.key === key && choice.fallback);
    return [isOptional ? `[${name}=${text}]` : `${name}=${text}`];
  });
}

/** Each reason once, after the actions that it closes. Targets are named where it holds for only some. */
function closedLines(table: Table, closed: readonly Option[], all: readonly Option[]): string[] {
  if (closed.length === 0) return [];
  const byReason = groupBy(closed, ({ reasons }) => reasons.join(" ").replaceAll(/\s+/g, " "));
  const lines = Array.from(byReason, ([reason, options]) => {
    const aims = Array.from(
      groupBy(options, ({ action }) => action),
      ([action, some]) => {
        const isForAll = some.length === all.filter((option) => option.action === action).length;
        const at = isForAll ? "" : ` at ${listed(some.flatMap(({ target }) => target ?? []))}`;
        return { name: nameOf(table, action), at };
      },
    );
    const subjects = Array.from(
      groupBy(aims, ({ at }) => at),
      ([at, actions]) => actions.map(({ name }) => name).join(", ") + at,
    );
    return inert(`  ${subjects.join("; ")}: ${reason}`);
  });
  return [styled("bold", "Closed:"), ...lines];
}

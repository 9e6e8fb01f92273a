import type { JSX } from "preact";
import { rolesOf } from "../../../../runtime/encounter/cast.js";
import { own } from "../../../../runtime/inputs.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields } from "../../../../runtime/value.js";
import { messageOf } from "../../shared/browser.js";
import type { CallableTopic } from "../../shared/contents.js";
import { Runner } from "../rules/runner.js";
import type { Session } from "../session.js";
import type { FreeTable } from "./free-table.js";
import { savedPreset } from "./saved-preset.js";

interface FreeRunnerProps {
  readonly session: Session;
  readonly table: FreeTable;
  readonly topic: CallableTopic;
}

/** A rule in play with no turns. It is fed what the encounter carries, and is a step of it. */
export function FreeRunner({ session, table, topic }: FreeRunnerProps): JSX.Element {
  const { meta } = session.rules;
  const { encounter, pending } = table;
  const given = Object.fromEntries(
    topic.callable.inputs.flatMap((input) => {
      const value = own(pending, input.key);
      // A number out of bounds is shown, so that it is refused and not passed over.
      return fitsField(meta, { ...input, min: undefined, max: undefined }, value) &&
        value !== undefined
        ? [[input.key, value]]
        : [];
    }),
  );
  const { carried, asked, problem } = held(table, topic.key, given);
  // A preset names a figure in play, whose statistics may have changed since.
  const roles = rolesOf(meta, topic.callable).map(({ key }) => key);
  const cast = Object.entries(carried).filter(([key]) => roles.includes(key));
  const { log, differences } = encounter;
  const last = log.at(-1);
  const isExplained = last?.rule === topic.key && differences.at(-1)?.step !== log.length;
  const known = { ...carried, ...given, ...Object.fromEntries(cast) };
  const names = topic.callable.inputs.flatMap(({ key, type }): [string, string][] => {
    const label = savedPreset(meta, table, type, own(known, key));
    return label ? [[key, label]] : [];
  });
  return (
    <Runner
      session={session}
      topic={topic}
      values={known}
      names={new Map(names)}
      asked={asked}
      problem={problem}
      fromGame={Object.keys(carried).filter((key) => !Object.hasOwn(given, key))}
      last={isExplained ? last : undefined}
      onChange={(key, value) => {
        table.enter(key, value);
        session.changed();
      }}
      onRoll={(inputs, dice) => {
        // A list or a none that the form shows for an input with no default counts as given.
        const shown = topic.callable.inputs.filter(
          ({ key, default: usual }) => usual === undefined && !Object.hasOwn(known, key),
        );
        table.apply(
          topic.key,
          { ...Object.fromEntries(shown.map(({ key }) => [key, inputs[key] ?? null])), ...given },
          dice,
        );
        session.changed();
      }}
    />
  );
}

function held(
  { encounter }: FreeTable,
  rule: string,
  given: Fields,
): { carried: Fields; asked: string[]; problem?: string } {
  try {
    return {
      carried: Object(encounter.carried(rule, given)),
      asked: Object.keys(encounter.asked(rule, given)),
    };
  } catch (error) {
    return { carried: {}, asked: [], problem: messageOf(error) };
  }
}

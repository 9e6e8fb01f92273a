import { inlineYaml, scalarYaml, UNPRINTABLE } from "../../load/edit-tree.js";
import { pathText, shapeOf } from "../../load/house/forms.js";
import { outlineOf } from "../../load/house/outline.js";
import { child, entriesOf } from "../../source/tree.js";
import type { Opened } from "../open.js";
import type { FirstChange } from "./first-change.js";

/** A house rule's file from `extends` on. Each commented-out example works once its `# ` is gone. */
export function houseRuleText(
  parents: readonly string[],
  { ruleset, loaded: { root } }: Opened,
  change: FirstChange | undefined,
): string {
  const modifier = outlineOf(root).find(
    ({ path }) => shapeOf(path) === "rules.*.modifiers.*",
  )?.path;
  const [record] = [...ruleset.records.values()].sort((a, b) => b.presets.size - a.presets.size);
  const [preset] = entriesOf(child(child(child(root, "records"), record?.name ?? ""), "presets"));
  const given = entriesOf(preset?.value).filter(({ key }) => record?.fields.has(key.text));
  const names = parents.map((parent) => scalarYaml(parent, parents.length > 1)).join(", ");
  const paragraphs = [
    [`extends: ${parents.length > 1 ? `[${names}]` : names}`],
    [
      "# To change something, give its path and the value that you want.",
      "# `skywright show` with this folder and a word finds the line to paste here.",
      ...(change
        ? [
            "change:",
            `  # ${change.label.replaceAll(UNPRINTABLE, " ").replaceAll(/\s+/g, " ")} is ${change.before} in the base.`,
            `  ${scalarYaml(change.path)}: ${change.after}`,
          ]
        : ["# change:", "#   PATH: VALUE"]),
    ],
    modifier && [
      "# To use an example below, delete the `# ` from the start of its lines.",
      "",
      "# Something new, inside one of the base's rules or tables:",
      "# add:",
      `#   ${pathText(modifier.slice(0, -1))}.my_bonus:`,
      "#     add: 1",
      "",
      "# Something to do without:",
      "# remove:",
      `#   - ${pathText(modifier)}`,
    ],
    record &&
      given.length > 0 && [
        "# Your own, to use wherever one of the base's can be used:",
        "# records:",
        `#   ${record.name}:`,
        "#     presets:",
        `#       my_${record.name}:`,
        ...given.map(({ key, value }) => `#         ${key.text}: ${inlineYaml(value)}`),
      ],
  ];
  return `${paragraphs.flatMap((lines) => (lines ? [lines.join("\n")] : [])).join("\n\n")}\n`;
}

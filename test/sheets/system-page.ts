import { asWritten } from "../../compiler/model/names.js";

/** The page of docs/systems/ for a bundled ruleset. `vitest --update` writes it. */
export function systemPage({ ruleset, program }) {
  const { id, title, text, sources, presentation } = ruleset;
  const words = (prose) => program.prose(prose).replaceAll(/\s+/g, " ");
  const code = (names) => Array.from(names, (name: string) => `\`${name}\``).join(", ");
  const [{ credit, license }] = sources;

  const covered = presentation.sheets.get("full").sections.flatMap(({ label, show }) => {
    const names = show
      .filter(({ kind }) => kind === "rule" || kind === "table")
      .map(({ name }) => name);
    return names.length > 0 ? [`| ${label} | ${code(names)} |`] : [];
  });
  const presets = [...ruleset.records.values()]
    .filter((record) => record.presets.size > 0)
    .map((record) => `| \`${record.name}\` | ${code(record.presets.keys())} |`);
  const scenes = [...ruleset.scenes.values()].flatMap((scene) => [
    `### ${scene.label}`,
    ...(scene.text ? [words(scene.text)] : []),
    [
      "| setup | what it is |",
      "| --- | --- |",
      ...Array.from(
        scene.setups.values(),
        ({ name, label, text: told }) =>
          `| \`${scene.name}.${name}\` | ${told ? words(told) : label} |`,
      ),
    ].join("\n"),
    ...(scene.tactics.size > 0 ? [`Tactics: ${code(scene.tactics.keys())}.`] : []),
  ]);
  const rulings = [...namedIn(ruleset)]
    .filter(([, { ruling, shared }]) => ruling && !shared)
    .map(([path, { label, ruling }]) => `- **${label}** (\`${path}\`). ${words(ruling)}`);
  const switches = [...ruleset.constants.values()]
    .filter(({ type }) => type.kind === "boolean")
    .map(({ name, label, value }) => `| \`constants.${name}\` | ${label} | ${value} |`);

  return [
    `<!-- Written from rulesets/${id} by test/sheets/system-page.ts. -->`,
    `# ${title}`,
    words(text),
    `\`skywright build ${id}\` prints it. Read it as a [quick reference](../../generated/${id}/sheets/quick.md) or [in full](../../generated/${id}/sheets/full.md).`,
    "## What it covers",
    ["| part | rules and tables |", "| --- | --- |", ...covered].join("\n"),
    ...(scenes.length > 0
      ? ["## Scenes", `\`skywright scene start FILE ${id} SETUP\` begins a [scene](../scenes.md).`]
      : []),
    ...scenes,
    "## Presets",
    ["| record | presets |", "| --- | --- |", ...presets].join("\n"),
    "## Rulings",
    "Where the source is unclear or silent, this is how we read it.",
    rulings.join("\n"),
    "## Switches",
    "A [house rule](../house-rules.md) changes any of these in one line.",
    ["| path | meaning | value |", "| --- | --- | --- |", ...switches].join("\n"),
    "## Source",
    credit.replaceAll(/\s+/g, " "),
    `Licence: ${license}\n`,
  ].join("\n\n");
}

/** Everything that may carry a ruling, with the path that a house rule knows it by. */
function* namedIn(ruleset) {
  const sections = {
    rules: ruleset.ruleOrder.filter((rule) => !rule.table),
    tables: asWritten(ruleset).tables,
    constants: ruleset.constants,
    enums: ruleset.enums,
    records: ruleset.records,
    requires: ruleset.requires,
    scenes: ruleset.scenes,
  };
  for (const [section, items] of Object.entries(sections)) {
    for (const item of items.values()) {
      yield [`${section}.${item.name}`, item];
      const {
        inputs,
        steps,
        values,
        fields,
        presets,
        body: { modifiers, requires, outcomes } = {},
      } = item;
      for (const [key, parts = []] of Object.entries({
        inputs,
        steps,
        values,
        fields,
        presets,
        modifiers,
        requires,
        outcomes,
      })) {
        for (const part of parts.values())
          yield [`${section}.${item.name}.${key}.${part.name}`, part];
      }
    }
  }
}

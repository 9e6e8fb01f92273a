import { exportName } from "../../emit/identifiers.js";
import type { Program } from "../../execute/program.js";
import type { Callable } from "../../model/ruleset.js";
import type { Scene } from "../../model/scene.js";
import { proseBlocks } from "../../sheets/prose.js";
import { blocksMarkdown, lineMarkdown } from "../../sheets/render/markdown.js";
import { creditLines } from "./licence.js";
import { usageExample } from "./usage.js";

const plain = (text: string): string => lineMarkdown([{ text }]);

export function readmeText(program: Program, name: string): string {
  const { id, title, text, rules, tables, scenes, sources } = program.ruleset;
  const sceneRow =
    scenes.size > 0
      ? `\n| \`${name}/scene\` | each scene, with \`start\`, \`options\` and \`act\` on plain JSON state |\n| \`${name}/scene-odds\` | the same, with who wins, best play and simulation |`
      : "";
  const parts = [
    `# ${plain(title)}`,
    text && blocksMarkdown(proseBlocks(program.prose(text))),
    `These rules are typed functions with no dependencies, for Node 20.19 or later and for browsers.
Skywright generated them from the ruleset \`${id}\`, whose YAML is in \`ruleset/\`.`,
    "## Use",
    `Install it from its folder with \`npm install ./${id}\`, then:`,
    `\`\`\`js\n${usageExample(program, name)}\n\`\`\``,
    `The second argument is any \`{ roll(sides) }\`; without it, rolls are random. A bad input throws an
\`Error\` with a \`code\`, and a message that names the rule and the field.`,
    `| Import | Gives |
| --- | --- |
| \`${name}\` | each rule and table as a function; \`presets\`, \`constants\`, \`seeded\`, \`scripted\` |
| \`${name}/explain\` | the same functions, which also say how the result came about |
| \`${name}/odds\` | the same functions, which give the exact chance of each result |
| \`${name}/meta\` | labels, enums, tables and inputs as plain data; \`validate\` and \`unmet\` |
| \`${name}/encounter\` | \`encounter\`, which carries state from rule to rule, with undo and saving |${sceneRow}`,
    ...sceneListing([...scenes.values()]),
    ...listing("Rules", [...rules.values()]),
    ...listing("Tables", [...tables.values()]),
    "## Licence and credit",
    ...sources.flatMap(creditLines).map(plain),
    "[LICENSE](LICENSE) has the terms in full. The code in `runtime/` is under the MIT licence.",
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function listing(heading: string, callables: readonly Callable[]): string[] {
  const rows = callables.map(({ name, label, inputs }) => {
    const keys = Array.from(inputs.values(), (input) =>
      input.default === undefined ? `\`${input.key}\`` : `\`${input.key}?\``,
    );
    return `| \`${exportName(name)}\` | ${plain(label)} | ${keys.join(", ")} |`;
  });
  const table = ["| Function | For | Inputs |", "| --- | --- | --- |", ...rows].join("\n");
  return rows.length === 0 ? [] : [`## ${heading}`, table];
}

function sceneListing(scenes: readonly Scene[]): string[] {
  const rows = scenes.map(({ name, label, setups }) => {
    const names = Array.from(setups.keys(), (setup) => `\`${setup}\``);
    return `| \`${exportName(name)}\` | ${plain(label)} | ${names.join(", ")} |`;
  });
  const table = ["| Scene | For | Setups |", "| --- | --- | --- |", ...rows].join("\n");
  return rows.length === 0 ? [] : ["## Scenes", table];
}

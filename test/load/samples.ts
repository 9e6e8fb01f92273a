import { HEADER, houseFiles, houseRule, KITE_DUEL } from "./support.js";

interface Sample {
  readonly files: Record<string, string | Uint8Array>;
  /** `ruleset.yaml` where absent. */
  readonly target?: string;
  readonly set?: string[];
  /** For what files in memory cannot do: gives the `Files` to read through. */
  readonly through?: (files) => typeof files;
}

const file = (body: string): Sample => ({ files: { "ruleset.yaml": `${HEADER}${body}\n` } });
const rule = (line: string): Sample => file(`rules:\n  climb:\n    ${line}`);
const house = (body: string, parents?: string, others?): Sample => ({
  files: houseFiles(body, parents, others),
  target: "house.yaml",
});
const stallAt = (dc: number): string =>
  houseRule(`change:\n  constants.stall_dc: ${dc}`, "kite-duel", `stall-${dc}`);

/** The least that provokes each of the loader's diagnostics. */
export const samples: Record<string, Sample> = {
  "ruleset-not-found": house("", "kite-dual"),
  "unreadable-file": {
    ...file(""),
    through: (files) => ({
      ...files,
      bytes() {
        throw Object.assign(new Error("Permission denied"), { code: "EACCES" });
      },
    }),
  },
  "outside-folder": {
    files: { "game/ruleset.yaml": HEADER, "game/link.yaml": "", "elsewhere.yaml": "" },
    target: "game",
    through: (files) => ({
      ...files,
      stat: (path) => files.stat(path.replace("game/link", "elsewhere")),
    }),
  },
  "ignored-file": { files: { "ruleset.yaml": HEADER, "party.yaml.txt": "" } },
  "not-utf8": { files: { "ruleset.yaml": Buffer.from(`${HEADER}text: Café rules\n`, "latin1") } },
  "control-character": file("text: End of page\f"),
  "empty-file": { files: { "ruleset.yaml": "" } },
  "unknown-format": file("format: 2"),
  "header-outside-ruleset-file": { files: { "ruleset.yaml": HEADER, "other.yaml": HEADER } },

  "bad-yaml": rule("inputs: {speed: integer"),
  "bad-indentation": rule("label: Climb\n     formula: 1"),
  "indented-with-other-space": file("constants:\n\tstall_dc: 12"),
  "needs-quotes": rule("text: Note: roll twice"),
  "exclamation-mark": rule("formula: ! diving"),
  "missing-space": rule("inputs: {speed:integer}"),
  "split-at-comma": rule("steps: {gain: max(0, 1)}"),
  "comma-in-number": file("constants: {ceiling: 1,500}"),
  "empty-value": rule("formula:"),
  "duplicate-key": file("constants:\n  stall_dc: 12\n  stall_dc: 14"),
  "unknown-anchor": rule("inputs: *facing"),
  "second-document": file("---\nconstants: {stall_dc: 12}"),

  "unknown-key": rule("modifers: {}"),
  "missing-key": rule("modifiers:\n      diving: {when: true}"),
  "wrong-shape": file("enums:\n  size: small, large"),
  "bad-name": file("constants:\n  Stall DC: 12"),

  "nothing-extended": file("change:\n  constants.stall_dc: 14"),
  "extends-itself": house("", "./house.yaml"),
  "unknown-path": house("change:\n  constants.stal_dc: 14"),
  "path-too-wide": house("change:\n  constants:\n    stall_dc: 14"),
  "already-exists": house("constants:\n  stall_dc: 14"),
  "overwritten-change": house(
    "change:\n  tables.wind.rows.31+.dc: 9\n  tables.wind.rows.31+: {dc: 8, grounds: large}",
  ),
  "changes-nothing": house("change:\n  constants.stall_dc: 12"),
  "misplaced-before": house(
    "change:\n  rules.attack_modifier.modifiers.far: {add: -2, before: diving}",
  ),
  "parents-disagree": house("", "[./a.yaml, ./b.yaml]", {
    "a.yaml": stallAt(14),
    "b.yaml": stallAt(16),
  }),
  "bad-set": { files: { "ruleset.yaml": KITE_DUEL }, set: ["constants.stall_dc"] },
};

/** What `diff` and the workbench say of a change. */
export const DIFF = {
  "diff.changes": "What changed",
  "diff.rules": "Rules that it reaches",
  "diff.scenes": "Scenes that it reaches",
  "diff.sheets": "Sheets that it reaches",
  "diff.examples": "Examples that come out differently",
  "diff.odds": "How the odds moved",
  "diff.release": "For code that uses the package",
  "diff.sections": "{sheet}: {sections}",
  "diff.moved": "{what}: {before} → {after}",
  "diff.gone": "{what}: no longer applies",
  "diff.removed": "{what}: removed",
  "diff.added": "{what}: added",
  "diff.addedAs": "{what}: added, {value}",
  "diff.level": "A {level, select, major {major} minor {minor} other {patch}} change: {reasons}.",
  "diff.case": "{rule} ({example})",
  "diff.field": "{case}, {field}",
  "diff.estimate": "{case}, estimated",
  "diff.sampled":
    "{case}: too much work to count exactly, so compared on {runs} random runs. A small move would not show.",
  "diff.mean": "on average",
  "diff.partialMean": "on average, where there is a number",
  "diff.more": "and {count} more",
  "diff.unmoved": "{rule}: unmoved, for the inputs of its examples.",
  "diff.unreached":
    "{rule}: unmoved, for the inputs of its examples. The first outcome that fits wins, so a new one may need `before:` to come up.",
  "diff.unknown": "Not compared, for want of an example whose odds can be worked out: {rules}.",
};

// A small ruleset with one of each kind of word, and its German.

export const SUMMARY =
  "Rise {{ lift }}{{ if gusty }}, but see {{ weather }}{{ else }}, always{{ end }}.";

export const KITES = `id: kites
title: Kites
constants:
  lift: {value: 2.5, unit: ell|ells}
  gusty: true
tables:
  weather:
    inputs: {wind: {type: integer, min: 1, max: 2}}
    rows: {1: Calm, 2: Storm}
    examples: {still: {given: {wind: 1}, expect: Calm}}
rules:
  climb:
    summary: "${SUMMARY}"
    formula: if gusty then lift else 0
`;

export const entry = (context, source, text) =>
  `msgctxt "${context}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`;

export const HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n';

export const GERMAN =
  HEADER +
  [
    ["title", "Kites", "Drachen"],
    ["constants.lift.label", "Lift", "Auftrieb"],
    ["constants.gusty.label", "Gusty", "Böig"],
    ["units", "ell|ells", "Elle|Ellen"],
    ["tables.weather.label", "Weather", "Wetter"],
    ["tables.weather.inputs.wind.label", "Wind", "Wind"],
    ["values", "Calm", "Windstille"],
    ["values", "Storm", "Sturm"],
    ["rules.climb.label", "Climb", "Steigen"],
    [
      "rules.climb.summary",
      SUMMARY,
      "{{ if gusty }}Bei Böen siehe {{weather}}{{ else }}Immer{{ end }}; steige {{ lift }}.",
    ],
  ]
    .map((each) => entry(...each))
    .join("");

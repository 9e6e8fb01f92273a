import { compile, LanguageService, memoryFiles } from "../../compiler/index.js";

export const GLIDERS = `id: gliders
title: Gliders
measures:
  feet: {type: integer, unit: ft}
enums:
  size: [small, medium, large]
constants:
  ceiling: 900
  gust: 2d4
  margin: 3
records:
  glider:
    fields:
      size: size
      height: {type: feet, max: ceiling, default: 0}
      loads: {type: list of size, default: []}
    presets:
      swift: {size: small, loads: [medium]}
tables:
  drag:
    inputs: {size: size}
    rows: {small to medium: 1, large: 2}
requires:
  aloft: {when: glider.height > 0, rules: [dive]}
rules:
  dive:
    text: It needs {{ margin }} to spare.
    inputs: {glider: glider}
    steps:
      pull: roll(gust) - drag(size = glider.size)
      burden: sum(drag(load) for load in glider.loads)
    outcomes:
      level: {when: pull > burden, then: {lost: 0}}
      sunk: {then: {lost: 10}}
    examples:
      low: {given: {glider: swift, glider.height: 5}, dice: [4, 4], expect: {outcome: level, lost: 0}}
diagrams:
  drags: {draw: chart, each: kind in size, value: drag(kind)}
cards:
  glider:
    lines:
      can: {qualifies: [dive]}
      bulk: {value: glider.size}
sheets:
  main:
    sections:
      diving: {show: [rules.dive], keep: [pull]}
      pictures: {show: [drags]}
`;

export function compiled(text = GLIDERS, others = {}) {
  return compile("main.yaml", memoryFiles({ "main.yaml": text, ...others }));
}

export function houseRule(body) {
  return compiled(`id: house\ntitle: House\nextends: base.yaml\n${body}`, { "base.yaml": GLIDERS });
}

export function serviceOf(...compilations) {
  const service = new LanguageService();
  for (const compilation of compilations) service.update(compilation);
  return service;
}

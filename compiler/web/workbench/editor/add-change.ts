import type { Setting } from "../../../service/settings.js";

/** Text to put in at one place, and the stretch to select afterwards. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
  readonly select: readonly [from: number, to: number];
}

/** Puts a setting under a house rule's `change:`, or finds it there, and selects its value. */
export function addChange(yaml: string, { path, value }: Setting): Insertion {
  const section = /^change:.*(?:\n(?:[ #].*)?)*/m.exec(yaml);
  if (section === null) {
    const gap = yaml.endsWith("\n\n") ? "" : yaml.endsWith("\n") ? "\n" : "\n\n";
    return withValue(yaml.length, `${gap}change:\n  ${path}: `, value, "\n");
  }
  const found = section[0].indexOf(` ${path}: `);
  const line = section[0].slice(section[0].lastIndexOf("\n", found) + 1).replace(/\n.*/s, "");
  if (found >= 0 && line.trimStart().startsWith(path)) {
    const from = section.index + found + path.length + 3;
    return { at: from, text: "", select: [from, from + line.trimStart().length - path.length - 2] };
  }
  const indent = /\n( +)[^\s#]/.exec(section[0])?.[1] ?? "  ";
  // Blank lines and unindented comments at the end belong to whatever follows.
  const entries = section[0].replace(/(?:\n(?:#.*)?)+$/, "").trimEnd();
  return withValue(section.index + entries.length, `\n${indent}${path}: `, value, "");
}

function withValue(at: number, lead: string, value: string, tail: string): Insertion {
  const from = at + lead.length;
  return { at, text: lead + value + tail, select: [from, from + value.length] };
}

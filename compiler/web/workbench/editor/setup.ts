import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Compiler } from "../compiler.js";
import { cursorAt } from "./cursor.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.labelName, color: "var(--warning)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--muted)" },
]);

function completions(compiler: Compiler): CompletionSource {
  return async ({ state, pos, explicit }) => {
    const before = state.sliceDoc(0, pos);
    const cursor = cursorAt(before);
    if (cursor === undefined) return null;
    const isPath = cursor.keys[0] === "remove" || (!cursor.inValue && cursor.keys.length === 1);
    const word = isPath ? /(?:[a-z][\w.+<>=-]*)?$/i : /\w*$/;
    const tail = before.slice(-200);
    const typed = tail.slice(tail.search(word));
    if (!explicit && !/^[a-z]/i.test(typed)) return null;
    const options = await compiler.ask("suggestions", cursor);
    // A line that has its value already wants only the key.
    const hasValue =
      !cursor.inValue && /^[^\s,{}]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
    return {
      from: pos - typed.length,
      options: hasValue ? options.map((option) => ({ ...option, apply: undefined })) : options,
      validFor: new RegExp(`^${word.source}`, "i"),
    };
  };
}

export function editorSetup(compiler: Compiler, label: string, readOnly: boolean): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    bracketMatching(),
    search({ top: true }),
    yaml(),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [completions(compiler)], icons: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": "editor-keys",
      tabindex: "0",
    }),
    EditorState.readOnly.of(readOnly),
  ];
}

import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  HighlightStyle,
  indentService,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Compiler } from "../compiler.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.labelName, color: "var(--warning)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--muted)" },
]);

/** A new line after `key:` is indented, since a key may not be left with nothing. */
const underKey = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text } = context.lineAt(position, -1);
  const [, lead] = /^([ -]*)[^#]+: *$/.exec(text) ?? [];
  return lead === undefined ? undefined : lead.length + context.unit;
});

function completions(compiler: Compiler): CompletionSource {
  return async (context) => {
    // Unasked, it opens in a word or after a dot, and not in a number.
    if (!context.explicit && !context.matchBefore(/\b[a-z]\w*\.?|\)\./i)) return null;
    const completion = await compiler.askOfText(
      "complete",
      context.state.doc.toString(),
      context.pos,
    );
    return completion ? { ...completion, validFor: /^\w*$/ } : null;
  };
}

function hovers(compiler: Compiler, path: string): Extension {
  return hoverTooltip(async (_, offset) => {
    const hover = await compiler.askOfText("hover", path, offset);
    if (hover === undefined) return null;
    const dom = document.createElement("div");
    dom.className = "cm-diagnostic";
    dom.textContent = [hover.signature, hover.label, ...hover.details].join("\n");
    return { pos: hover.start, end: hover.end, create: () => ({ dom }) };
  });
}

export function editorSetup(
  compiler: Compiler,
  path: string,
  label: string,
  readOnly: boolean,
): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    bracketMatching(),
    search({ top: true }),
    yaml(),
    underKey,
    syntaxHighlighting(COLOURS),
    // Nothing is chosen until an arrow key chooses it, so Enter and Tab keep what was typed.
    autocompletion({ override: [completions(compiler)], icons: false, selectOnOpen: false }),
    hovers(compiler, path),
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

import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../worker/session.js";
import type { Compiler } from "../compiler.js";
import type { Revision } from "./add-change.js";
import { editorSetup } from "./setup.js";

interface EditorProps {
  readonly compiler: Compiler;
  readonly path: string;
  readonly label: string;
  readonly text: string;
  readonly readOnly: boolean;
  /** Undefined until the latest text is checked. Meanwhile the existing marks move with the typing. */
  readonly problems: readonly Problem[] | undefined;
  /** A stretch to select and show. Each new one is gone to once. */
  readonly select: Revision["select"] | undefined;
  readonly onEdit: (text: string) => void;
}

/** CodeMirror, which keeps each file's own cursor and history. */
export function Editor(props: EditorProps): JSX.Element {
  const { compiler, path, label, text, readOnly, problems, select } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const states = useRef(new Map<string, EditorState>()).current;
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const edits = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = transactions.some((each) => !each.annotation(Transaction.remote));
      if (docChanged && isTyped) latest.current.onEdit(state.doc.toString());
    });
    const state =
      states.get(path) ??
      EditorState.create({
        doc: text,
        extensions: [editorSetup(compiler, path, label, readOnly), edits],
      });
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    const shown = (view.current = new EditorView({
      state,
      parent: host.current ?? undefined,
      scrollTo,
    }));
    return () => {
      states.set(path, shown.state);
      shown.destroy();
    };
  }, [path]);

  useLayoutEffect(() => {
    if (view.current === undefined) return;
    const old = view.current.state.doc.toString();
    if (old === text) return;
    // Only the stretch that differs is replaced, so that the cursor and the scroll stay put.
    let [from, tail] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    view.current.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }, [path, text]);

  useLayoutEffect(() => {
    if (problems === undefined || view.current === undefined) return;
    const { state } = view.current;
    const marks = problems
      .filter(({ file }) => file === path)
      .map(({ start, end, severity, message, hint }) => ({
        from: Math.min(start, state.doc.length),
        to: Math.min(end, state.doc.length),
        severity,
        message: `${message} ${hint}`.replaceAll("`", ""),
      }));
    view.current.dispatch(setDiagnostics(state, marks));
  }, [path, problems]);

  useLayoutEffect(() => {
    if (select === undefined || view.current === undefined) return;
    const { length } = view.current.state.doc;
    const [anchor = 0, head] = select.map((place) => Math.min(place, length));
    view.current.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    // After a dialog that is closing has handed the focus back.
    setTimeout(() => view.current?.focus());
  }, [select]);

  return <div class="editor" ref={host} />;
}

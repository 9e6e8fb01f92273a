import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { difference } from "../../../service/edits.js";
import type { Fix, Problem } from "../../worker/report.js";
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
  readonly onFix: (problem: Problem, fix: Fix) => void;
  readonly onRename: (offset: number) => void;
  readonly onDefinition: (offset: number) => void;
  /** Kept at the cursor's offset. */
  readonly cursor: { current: number };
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
      latest.current.cursor.current = state.selection.main.head;
      if (docChanged && isTyped) latest.current.onEdit(state.doc.toString());
    });
    const atCursor = (key: string, handler: "onRename" | "onDefinition") => ({
      key,
      run({ state }: EditorView): boolean {
        latest.current[handler](state.selection.main.head);
        return true;
      },
    });
    const keys = keymap.of([atCursor("F2", "onRename"), atCursor("F12", "onDefinition")]);
    const state =
      states.get(path) ??
      EditorState.create({
        doc: text,
        extensions: [editorSetup(compiler, path, label, readOnly), edits, keys],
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
    view.current.dispatch({
      changes: difference(old, text),
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }, [path, text]);

  useLayoutEffect(() => {
    if (problems === undefined || view.current === undefined) return;
    const { state } = view.current;
    const marks = problems
      .filter(({ file }) => file === path)
      .map((problem) => ({
        from: Math.min(problem.start, state.doc.length),
        to: Math.min(problem.end, state.doc.length),
        severity: problem.severity,
        message: `${problem.message} ${problem.hint}`.replaceAll("`", ""),
        actions: problem.fixes.map((fix) => ({
          name: fix.title,
          apply: () => latest.current.onFix(problem, fix),
        })),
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

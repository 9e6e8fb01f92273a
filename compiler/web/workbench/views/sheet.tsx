import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Message, Notice, Select } from "../../shared/controls.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { Paper } from "../data.js";
import { nextPaint } from "../window.js";
import { useSheetPrinting } from "./print.js";
import { SheetFrame } from "./sheet-frame.js";
import type { ViewProps } from "./view.js";

export interface SheetProps extends ViewProps {
  /** A view that is out of sight keeps its place, and does no work. */
  readonly shown: boolean;
  readonly pdf?: (sheet: string, paper: Paper) => Promise<Blob>;
}

const PAPERS: readonly { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
  { value: "a5", label: "A5" },
];

/** The sheet itself, in a frame that runs no script. */
export function SheetView({ compiler, outline, shown, pdf }: SheetProps): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [paper, setPaper] = useState<Paper>("a4");
  const [failure, setFailure] = useState<string>();
  const [frame, setFrame] = useState<SheetFrame>();
  const { value, error } = useAnswer(async () => {
    if (!shown) return undefined;
    // After an edit, the part in sight has come with the outline. Typing need not wait for the rest.
    if (outline.excerpt) await nextPaint();
    const sheet = await (outline.excerpt
      ? compiler.askAside("sheet", chosen)
      : compiler.ask("sheet", chosen));
    return { ...sheet, outline };
  }, [outline, chosen, shown]);
  const sheets = useRef(value?.sheets ?? []);
  sheets.current = value?.sheets ?? sheets.current;
  const name = sheets.current.some((sheet) => sheet.name === chosen)
    ? chosen
    : (sheets.current[0]?.name ?? chosen);

  useLayoutEffect(() => {
    compiler.sight = () => (shown ? frame?.sight() : undefined);
    return () => (compiler.sight = undefined);
  }, [frame, shown]);
  useLayoutEffect(() => frame?.patch(outline.excerpt), [outline]);
  useLayoutEffect(() => {
    // The whole of an older version would undo the newer excerpt.
    if (value && (value.outline === outline || !outline.excerpt))
      frame?.draw(value.name, value.html);
  }, [value, frame]);

  useSheetPrinting(() => (shown && frame?.name !== undefined ? frame.page : undefined));
  // A new outline comes with each edit, and when the server is back.
  useLayoutEffect(() => setFailure(undefined), [outline]);

  async function savePdf(): Promise<void> {
    if (pdf === undefined) return;
    try {
      download(`${outline.id}-${name}.pdf`, await pdf(name, paper));
      setFailure(undefined);
    } catch (refusal) {
      setFailure(`No PDF was made. ${messageOf(refusal)}`);
    }
  }

  const problem = error ?? failure;
  return (
    <div class="view" hidden={!shown}>
      <div class="toolbar">
        <Select
          label="Sheet"
          value={name}
          choices={sheets.current.map((sheet) => ({ value: sheet.name, label: sheet.title }))}
          onChange={setChosen}
        />
        {pdf && (
          <div class="paper">
            <Select
              label="Paper"
              value={paper}
              choices={PAPERS}
              onChange={(chosenPaper) =>
                setPaper(PAPERS.find((each) => each.value === chosenPaper)?.value ?? paper)
              }
            />
            <Button label="PDF" icon="download" onClick={savePdf} />
          </div>
        )}
        <Button
          label="Print"
          icon="print"
          look="snug"
          onClick={() => frame?.page.defaultView?.print()}
        />
      </div>
      {problem && (
        <Notice tone="error">
          <Message text={problem} />
        </Notice>
      )}
      <iframe
        title="Sheet"
        sandbox="allow-same-origin allow-modals"
        srcdoc="<!doctype html><html lang=en>"
        onLoad={({ currentTarget: { contentDocument: page } }) =>
          page && setFrame(new SheetFrame(page))
        }
      />
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Message, Notice, Select } from "../../shared/controls.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { Paper } from "../data.js";
import { useSheetPrinting } from "./print.js";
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
  const [loaded, setLoaded] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  const names = outline.sheets.map((sheet) => sheet.name);
  const [name = chosen] = names.includes(chosen) ? [chosen] : names;
  const { value, error } = useAnswer(
    async () => (shown ? { name, html: await compiler.ask("sheet", name) } : undefined),
    [outline, name, shown],
  );
  const drawn = useRef<Drawn | undefined>(undefined);
  useLayoutEffect(() => {
    const page = frame.current?.contentDocument;
    if (page && value && loaded) drawn.current = draw(page, value.name, value.html, drawn.current);
  }, [value, loaded]);

  useSheetPrinting(() => (shown && drawn.current && frame.current?.contentDocument) || undefined);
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
          choices={outline.sheets.map((sheet) => ({ value: sheet.name, label: sheet.title }))}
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
          onClick={() => frame.current?.contentWindow?.print()}
        />
      </div>
      {problem && (
        <Notice tone="error">
          <Message text={problem} />
        </Notice>
      )}
      <iframe
        ref={frame}
        title="Sheet"
        sandbox="allow-same-origin allow-modals"
        srcdoc="<!doctype html><html lang=en>"
        onLoad={() => setLoaded(true)}
      />
    </div>
  );
}

/** What the frame holds. */
interface Drawn {
  readonly name: string;
  readonly head: string;
  readonly entries: ReadonlySet<string>;
}

/** Puts a sheet in the frame without losing the reader's place, and points out what has changed. */
function draw(page: Document, name: string, html: string, before: Drawn | undefined): Drawn {
  const { head, body } = new DOMParser().parseFromString(html, "text/html");
  const entries = new Map(
    Array.from(body.querySelectorAll("article"), (entry) => [entry.innerHTML, entry]),
  );
  const drawn = { name, head: head.innerHTML, entries: new Set(entries.keys()) };
  if (drawn.head !== before?.head) {
    const fonts = [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSFontFaceRule);
    head.appendChild(document.createElement("style")).textContent = fonts
      .map(({ cssText }) => cssText)
      .join("");
    page.head.replaceWith(head);
  }
  page.body.replaceWith(body);
  // In a frame with no address of its own, a link to a heading would lead back to the workbench.
  for (const link of body.querySelectorAll("a"))
    link.href = `about:srcdoc${link.getAttribute("href")}`;

  if (before?.name !== name) page.documentElement.scrollTop = 0;
  else {
    const changed = [...entries]
      .filter(([text]) => !before.entries.has(text))
      .map(([, entry]) => entry);
    const glow = { backgroundColor: "#ffe9a8", boxShadow: "0 0 0 0.4em #ffe9a8", offset: 0 };
    for (const entry of changed) entry.animate([glow], 1500);
    const places = changed.map((entry) => entry.querySelector("mark") ?? entry);
    const inSight = places.some((place) => {
      const { top, bottom } = place.getBoundingClientRect();
      return bottom > 0 && top < page.documentElement.clientHeight;
    });
    if (!inSight) places[0]?.scrollIntoView({ block: "center" });
  }
  return drawn;
}

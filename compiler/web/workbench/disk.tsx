import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../shared/browser.js";
import { Button, Message, Notice } from "../shared/controls.js";
import { NOT_KEPT, store, stored, useOtherTabs } from "../shared/storage.js";
import { Bench } from "./bench.js";
import type { Compiler } from "./compiler.js";
import type { Paper, PdfRequest, Snapshot } from "./data.js";

/** By path: a file as edited in the page, and the text on disk that the edit began from. */
type Edits = Readonly<Record<string, { readonly text: string; readonly over: string }>>;

/** The workbench that `skywright dev` serves. It follows the disk, and never writes to it. */
export function DiskWorkbench({
  compiler,
  first,
}: {
  compiler: Compiler;
  first: Snapshot;
}): JSX.Element {
  const [{ project: onDisk, remarks }, setSnapshot] = useState(first);
  const [connected, setConnected] = useState(true);
  const key = `edits:${onDisk.target}`;
  const [edits, setEdits] = useState(() => JSON.parse(stored(key) ?? "{}") as Edits);
  const [kept, setKept] = useState(true);
  useOtherTabs(key, (text) => setEdits(JSON.parse(text)));

  useEffect(() => {
    const events = new EventSource("events");
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const snapshot: Snapshot = JSON.parse(data);
      // The server has been started again, on another ruleset.
      if (snapshot.project.target !== first.project.target) location.reload();
      else setSnapshot(snapshot);
      setConnected(true);
    };
    events.onerror = () => setConnected(false);
  }, []);

  const unsaved = Object.entries(edits).filter(([path, { text }]) => text !== onDisk.texts[path]);
  const live = unsaved.filter(([path, { over }]) => over === onDisk.texts[path]);
  const liveTexts = Object.fromEntries(live.map(([path, { text }]) => [path, text]));
  const project = useMemo(
    () => ({ ...onDisk, texts: { ...onDisk.texts, ...liveTexts } }),
    [onDisk, edits],
  );

  function edit(path: string, text: string | undefined): void {
    const others = unsaved.filter(([other]) => other !== path);
    const next = {
      ...Object.fromEntries(others),
      ...(text !== undefined && { [path]: { text, over: onDisk.texts[path]! } }),
    };
    setEdits(next);
    setKept(store(key, JSON.stringify(next)));
  }

  async function pdf(sheet: string, paper: Paper): Promise<Blob> {
    const body = JSON.stringify({ edits: liveTexts, sheet, paper } satisfies PdfRequest);
    const response = await fetch("pdf", { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response.blob();
  }

  const folder = onDisk.target.slice(0, onDisk.target.lastIndexOf("/") + 1);
  const nameOf = (path: string): string =>
    path.startsWith(folder) ? path.slice(folder.length) : path.split("/").slice(-2).join("/");
  const editNotices = unsaved.map(([path, { text, over }]) => {
    const isLive = over === onDisk.texts[path];
    const discard = (): unknown =>
      confirm(`Discard the edits made here to ${nameOf(path)}?`) && edit(path, undefined);
    const actions = (
      <>
        {!isLive && path in onDisk.texts && (
          <Button label="Bring back" onClick={() => edit(path, text)} />
        )}
        <Button
          label="Download"
          onClick={() => download(path.slice(path.lastIndexOf("/") + 1), text)}
        />
        <Button label="Discard" onClick={discard} />
      </>
    );
    return (
      <Notice tone={isLive ? undefined : "warning"} actions={actions}>
        <strong>{nameOf(path)}</strong>{" "}
        {isLive
          ? "has edits that are in this page only."
          : "changed on disk, so the edits made here are set aside."}
      </Notice>
    );
  });
  return (
    <Bench
      compiler={compiler}
      project={project}
      own={Object.keys(onDisk.texts)}
      nameOf={nameOf}
      storageKey={`play:${onDisk.target}`}
      onEdit={edit}
      pdf={pdf}
      actions={
        <span class={`link-state ${connected ? "live" : ""}`} role="status">
          {connected ? "Following your files" : "Server stopped"}
        </span>
      }
      notices={
        <>
          {!kept && <Notice tone="error">{NOT_KEPT}</Notice>}
          {remarks.map((remark) => (
            <Notice tone="error">
              <Message text={remark} />
            </Notice>
          ))}
        </>
      }
      footnotes={editNotices}
    />
  );
}

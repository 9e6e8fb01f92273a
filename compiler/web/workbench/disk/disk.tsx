import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Message, Notice } from "../../shared/controls.js";
import { NOT_KEPT } from "../../shared/storage.js";
import { Bench } from "../bench.js";
import type { Compiler } from "../compiler.js";
import type { Paper, PdfRequest, SaveRequest, Snapshot } from "../data.js";
import { useLeaveWarning, useShortcut } from "../window.js";
import { Clashes } from "./clashes.js";
import { clashesOf, resolved, type Edit } from "./edits.js";
import { textOnDisk, useDisk } from "./use-disk.js";

async function post(address: string, request: PdfRequest | SaveRequest): Promise<Response> {
  const body = JSON.stringify(request);
  const response = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error("The server has stopped. Start `skywright dev` again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The workbench that `skywright dev` serves. It follows the disk, and saves to it when asked. */
export function DiskWorkbench({
  compiler,
  first,
}: {
  compiler: Compiler;
  first: Snapshot;
}): JSX.Element {
  const { snapshot, connected, edits, kept, setEdit } = useDisk(first);
  const { project: onDisk, remarks, writable, token } = snapshot;
  const [failures, setFailures] = useState<readonly string[]>([]);
  useEffect(() => setFailures([]), [connected]);
  useLeaveWarning(!kept);

  const unsaved = Object.entries(edits);
  const liveTexts = Object.fromEntries(
    unsaved
      .filter(([path]) => textOnDisk(snapshot, path) !== undefined)
      .map(([path, { text }]) => [path, text]),
  );
  const project = useMemo(
    () => ({ ...onDisk, texts: { ...onDisk.texts, ...liveTexts } }),
    [onDisk, edits],
  );
  const folder = onDisk.target.slice(0, onDisk.target.lastIndexOf("/") + 1);
  const nameOf = (path: string): string =>
    path.startsWith(folder) ? path.slice(folder.length) : path.split("/").slice(-2).join("/");
  const savable = unsaved.filter(
    ([path, { over }]) => writable.includes(path) && over === textOnDisk(snapshot, path),
  );

  async function save(): Promise<void> {
    const refusals: string[] = [];
    for (const [path, { text, over }] of savable) {
      setEdit(path, (edit) => edit && { ...edit, sent: text });
      await post("save", { token, path, text, over }).catch((error: unknown) =>
        refusals.push(`${nameOf(path)} was not saved. ${messageOf(error)}`),
      );
    }
    setFailures(refusals);
  }
  useShortcut("s", save);

  async function pdf(sheet: string, paper: Paper): Promise<Blob> {
    return (await post("pdf", { edits: liveTexts, sheet, paper })).blob();
  }

  function footnote(path: string, edit: Edit): JSX.Element {
    const [name, current] = [nameOf(path), textOnDisk(snapshot, path)];
    if (current !== undefined && current !== edit.over) {
      return (
        <Clashes
          name={name}
          clashes={clashesOf(edit, current)}
          onChoose={(clash, text) => setEdit(path, () => resolved(edit, current, clash, text))}
        />
      );
    }
    const discard = (): unknown =>
      confirm(`Discard the edits made here to ${name}?`) && setEdit(path, () => undefined);
    const actions = (
      <>
        <Button
          label="Download"
          onClick={() => download(path.slice(path.lastIndexOf("/") + 1), edit.text)}
        />
        <Button label="Discard" onClick={discard} />
      </>
    );
    const obstacle =
      current === undefined ? "is no longer among the ruleset's files" : "is not yours to change";
    return writable.includes(path) ? (
      <Notice actions={actions}>
        <strong>{name}</strong> has edits that are not saved.
      </Notice>
    ) : (
      <Notice tone="warning" actions={actions}>
        <strong>{name}</strong> {obstacle}, so its edits are kept in this page only.
      </Notice>
    );
  }

  return (
    <Bench
      compiler={compiler}
      project={project}
      own={Object.keys(onDisk.texts)}
      nameOf={nameOf}
      storageKey={`play:${onDisk.target}`}
      onEdit={(texts) => {
        for (const [path, text] of Object.entries(texts))
          setEdit(path, (edit) => ({ over: textOnDisk(snapshot, path) ?? "", ...edit, text }));
      }}
      pdf={pdf}
      actions={
        <>
          <span class={`link-state ${connected ? "live" : ""}`} role="status">
            {connected ? "Following your files" : "Server stopped"}
          </span>
          {writable.length > 0 && (
            <Button label="Save" icon="check" disabled={savable.length === 0} onClick={save} />
          )}
        </>
      }
      notices={
        <>
          {!kept && <Notice tone="error">{NOT_KEPT}</Notice>}
          {[...failures, ...remarks].map((remark) => (
            <Notice tone="error">
              <Message text={remark} />
            </Notice>
          ))}
        </>
      }
      footnotes={unsaved.map(([path, edit]) => footnote(path, edit))}
    />
  );
}

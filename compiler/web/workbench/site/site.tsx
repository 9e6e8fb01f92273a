import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PROSE_LOCK } from "../../../load/prose-lock.js";
import { YAML_EXTENSION } from "../../../source/files.js";
import { messageOf } from "../../shared/browser.js";
import { Button, Notice } from "../../shared/controls.js";
import { NOT_KEPT, store, stored, useOtherTabs } from "../../shared/storage.js";
import { Bench, Masthead } from "../bench.js";
import type { Compiler } from "../compiler.js";
import type { Site } from "../data.js";
import { placeIn, useLeaveWarning, useWindowEvent } from "../window.js";
import { draftAt, hasUnkept, headerOf, isInBin, keepDraft, newDraft } from "./drafts.js";
import type { Draft } from "./drafts.js";
import { downloadDraft, FileChooser, withFiles } from "./files.js";
import { Library } from "./library.js";
import { filesIn, isLink } from "./link.js";
import { ShareDialog } from "./share.js";

/** The draft for a new tab to open. A tab that has been used goes by its own history. */
const LAST_OPEN = "open";

/** Drafts that have been opened but not edited, for Forward to return to. */
const opened = new Map<string, Draft>();

function draftHere(): Draft | undefined {
  const key = placeIn("draft") ?? "";
  const draft = draftAt(key) ?? opened.get(key);
  return draft && !isInBin(draft) ? draft : undefined;
}

function firstDraft(): Draft | undefined {
  if (isLink(location.hash)) return undefined;
  if (placeIn("draft") === undefined) {
    history.replaceState({ draft: "" }, "");
    const last = draftAt(stored(LAST_OPEN) ?? "");
    if (last && !isInBin(last)) history.pushState({ draft: last.key }, "");
  }
  return draftHere();
}

/** The workbench with no server: drafts are kept by the browser, and shared in links. */
export function SiteWorkbench({ compiler, site }: { compiler: Compiler; site: Site }): JSX.Element {
  const [draft, setDraft] = useState(firstDraft);
  const [trouble, setTrouble] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const { target, texts, images } = site.project;
  const lockPath = target.replace(YAML_EXTENSION, `.${PROSE_LOCK}`);
  const project = useMemo(() => {
    const lock = draft?.lock === undefined ? {} : { [lockPath]: draft.lock };
    return {
      ...site.project,
      images: { ...images, ...draft?.attached },
      texts: { ...texts, [target]: draft?.text ?? "", ...lock },
    };
  }, [draft?.text, draft?.lock, draft?.attached]);
  const reread = (): void => draft && setDraft(draftAt(draft.key) ?? draft);
  useOtherTabs(draft?.key, reread);
  useOtherTabs(draft && `lock:${draft.key}`, reread);
  useOtherTabs(draft && `attached:${draft.key}`, reread);
  useLeaveWarning(hasUnkept());

  /** Shows what the address and the tab's history say. */
  async function follow(): Promise<void> {
    try {
      const files = await filesIn(location.hash);
      // Moving between the views of a link's draft does not open it anew.
      if (files && draft?.fromLink && files.text === draft.text) return;
      setDraft(files ? { ...newDraft(files), fromLink: true } : draftHere());
      setTrouble(undefined);
    } catch (error) {
      setTrouble(messageOf(error));
    }
  }
  useEffect(() => void (isLink(location.hash) && follow()), []);
  useWindowEvent("popstate", follow);

  function open(next: Draft | undefined): void {
    const [place, address] = [{ draft: next?.key ?? "" }, location.href.split("#")[0]];
    // A link's address goes, or a reload would bring back the link and not what was made of it.
    if (next?.key !== draft?.key) history.pushState(place, "", address);
    else if (location.hash) history.replaceState({ ...history.state, ...place }, "", address);
    if (next) opened.set(next.key, next);
    store(LAST_OPEN, next?.key);
    setDraft(next);
    setTrouble(undefined);
  }

  function keep(next: Draft): void {
    keepDraft(next);
    open({ ...next, fromLink: false });
  }

  async function openFiles(files: readonly File[]): Promise<void> {
    try {
      const made = await withFiles(files, draft);
      keep(draft ? { ...draft, ...made } : newDraft(made));
    } catch (error) {
      setTrouble(messageOf(error));
    }
  }

  const warning = (
    <>
      {hasUnkept() && <Notice tone="error">{NOT_KEPT} Download it before you leave.</Notice>}
      {trouble && <Notice tone="error">{trouble}</Notice>}
    </>
  );
  if (draft === undefined) {
    return (
      <>
        <Masthead notices={warning} />
        <Library site={site} onOpen={open} onFiles={openFiles} />
      </>
    );
  }
  const name = headerOf(draft.text, "id")?.replaceAll(/[^\w-]/g, "-") ?? "ruleset";
  const attachments = Object.keys(draft.attached ?? {}).map((file) => {
    const { [file]: _, ...attached } = draft.attached ?? {};
    const remove = (): unknown =>
      confirm(`Take ${file} out of this draft?`) && keep({ ...draft, attached });
    return (
      <Notice
        actions={<Button label={`Remove ${file}`} icon="trash" look="bare" onClick={remove} />}
      >
        <strong>{file}</strong> lies beside this draft.
      </Notice>
    );
  });
  const save = (): void => downloadDraft(name, draft);
  return (
    <>
      <Bench
        key={draft.key}
        compiler={compiler}
        project={project}
        own={[target]}
        nameOf={(path) =>
          path === target ? `${name}.yaml` : path.replace(`${project.bundledFolder}/`, "")
        }
        storageKey={`play:${draft.key}`}
        onEdit={({ [target]: text = draft.text, [lockPath]: lock = draft.lock }) =>
          keep({ ...draft, text, lock })
        }
        tools={<FileChooser label="Attach" withYaml={false} onFiles={openFiles} />}
        footnotes={attachments}
        actions={
          <>
            <Button label="Rulesets" icon="folder" look="snug" onClick={() => open(undefined)} />
            <Button label="Download" icon="download" look="snug" onClick={save} />
            <Button label="Share" icon="link" look="snug" onClick={() => setSharing(true)} />
          </>
        }
        notices={
          <>
            {warning}
            {draft.fromLink && (
              <Notice actions={<Button label="Keep a copy" onClick={() => keep(draft)} />}>
                This came in a link. Your own drafts are untouched, under Rulesets.
              </Notice>
            )}
          </>
        }
      />
      {sharing && <ShareDialog draft={draft} onDownload={save} onClose={() => setSharing(false)} />}
    </>
  );
}

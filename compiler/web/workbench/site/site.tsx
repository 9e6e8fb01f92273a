import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../load/limits.js";
import { PROSE_LOCK } from "../../../load/prose-lock.js";
import { decodeText } from "../../../load/text.js";
import { YAML_EXTENSION } from "../../../source/files.js";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Notice } from "../../shared/controls.js";
import { NOT_KEPT, store, stored, useOtherTabs } from "../../shared/storage.js";
import { Bench, Masthead } from "../bench.js";
import type { Compiler } from "../compiler.js";
import type { Site } from "../data.js";
import { placeIn, useLeaveWarning, useWindowEvent } from "../window.js";
import { draftAt, hasUnkept, headerOf, isInBin, keepDraft, newDraft } from "./drafts.js";
import type { Draft } from "./drafts.js";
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
  const { target, texts } = site.project;
  const lockPath = target.replace(YAML_EXTENSION, `.${PROSE_LOCK}`);
  const project = useMemo(() => {
    const lock = draft?.lock === undefined ? {} : { [lockPath]: draft.lock };
    return { ...site.project, texts: { ...texts, [target]: draft?.text ?? "", ...lock } };
  }, [draft?.text, draft?.lock]);
  const reread = (): void => draft && setDraft(draftAt(draft.key) ?? draft);
  useOtherTabs(draft?.key, reread);
  useOtherTabs(draft && `lock:${draft.key}`, reread);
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

  function keep({ key, text, lock }: Draft): void {
    keepDraft({ key, text, lock });
    open({ key, text, lock });
  }

  async function openFiles(files: readonly File[]): Promise<void> {
    const { most, limit } = LIMITS.fileSize;
    const large = files.find(({ size }) => size > most);
    const lock = files.find(({ name }) => name.endsWith(PROSE_LOCK));
    const [yaml, other] = files.filter((file) => file !== lock);
    const read = async (file: File): Promise<string> =>
      decodeText(new Uint8Array(await file.arrayBuffer()));
    if (large) setTrouble(`${large.name} was not opened: it is over ${limit}.`);
    else if (!yaml || other)
      setTrouble(`Choose one YAML file, with its ${PROSE_LOCK} if it has one.`);
    else keep(newDraft({ text: await read(yaml), lock: lock && (await read(lock)) }));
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
  const save = (): void => {
    download(`${name}.yaml`, draft.text);
    if (draft.lock !== undefined) download(`${name}.${PROSE_LOCK}`, draft.lock);
  };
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
        onEdit={(path, text) =>
          keep(path === target ? { ...draft, text } : { ...draft, lock: text })
        }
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

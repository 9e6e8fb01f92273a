import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../load/limits.js";
import { download, messageOf } from "../../shared/browser.js";
import { Button, Dialog, Notice } from "../../shared/controls.js";
import { NOT_KEPT, store, stored, useOtherTabs } from "../../shared/storage.js";
import { Bench, Masthead } from "../bench.js";
import type { Compiler } from "../compiler.js";
import type { Site } from "../data.js";
import { headerOf, newDraft, type Draft } from "./drafts.js";
import { Library } from "./library.js";
import { fragmentFor, textIn } from "./link.js";

const LAST_OPEN = "open";

function lastOpen(): Draft | undefined {
  const key = stored(LAST_OPEN) ?? "";
  const text = stored(key);
  return text === undefined ? undefined : { key, text };
}

/** The workbench with no server: drafts are kept by the browser, and shared in links. */
export function SiteWorkbench({ compiler, site }: { compiler: Compiler; site: Site }): JSX.Element {
  const [draft, setDraft] = useState(() => (location.hash ? undefined : lastOpen()));
  const [trouble, setTrouble] = useState<string>();
  const [link, setLink] = useState<string>();
  const { target, texts } = site.project;
  const project = useMemo(
    () => ({ ...site.project, texts: { ...texts, [target]: draft?.text ?? "" } }),
    [draft?.text],
  );
  useOtherTabs(draft?.key, (text) => draft && setDraft({ key: draft.key, text }));

  useEffect(() => {
    async function follow(): Promise<void> {
      try {
        const text = await textIn(location.hash);
        if (text !== undefined) setDraft({ ...newDraft(text), fromLink: true });
      } catch (error) {
        setTrouble(messageOf(error));
      }
    }
    void follow();
    addEventListener("hashchange", follow);
  }, []);

  function open(next: Draft | undefined): void {
    // Otherwise a reload would bring back the link, and not what has been made of it.
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
    store(LAST_OPEN, next?.key);
    setDraft(next);
    setTrouble(undefined);
  }

  function keep({ key, text }: Draft): void {
    open({ key, text });
    if (!store(key, text)) setTrouble(`${NOT_KEPT} Download it before you leave.`);
  }

  async function openFile(file: File): Promise<void> {
    const { most, limit } = LIMITS.fileSize;
    if (file.size > most) setTrouble(`${file.name} was not opened: it is over ${limit}.`);
    else keep(newDraft(legacyHookDecode(new Uint8Array(await file.arrayBuffer()))));
  }

  const warning = trouble && <Notice tone="error">{trouble}</Notice>;
  if (draft === undefined) {
    return (
      <>
        <Masthead notices={warning} />
        <Library site={site} onOpen={open} onFile={openFile} />
      </>
    );
  }
  const fileName = `${headerOf(draft.text, "id")?.replaceAll(/[^\w-]/g, "-") ?? "ruleset"}.yaml`;
  const share = async (): Promise<void> =>
    setLink(location.href.split("#")[0] + (await fragmentFor(draft.text)));
  return (
    <>
      <Bench
        key={draft.key}
        compiler={compiler}
        project={project}
        own={[target]}
        nameOf={(path) =>
          path === target ? fileName : path.slice(project.bundledFolder.length + 1)
        }
        storageKey={`play:${draft.key}`}
        onEdit={(_, text) => keep({ ...draft, text })}
        actions={
          <>
            <Button label="Rulesets" icon="folder" look="snug" onClick={() => open(undefined)} />
            <Button
              label="Download"
              icon="download"
              look="snug"
              onClick={() => download(fileName, draft.text)}
            />
            <Button label="Share" icon="link" look="snug" onClick={share} />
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
      {link && <ShareDialog link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}

function ShareDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  const [status, setStatus] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      setStatus("This browser would not copy it. Select the link, and copy it yourself.");
    }
  }

  return (
    <Dialog title="Share these rules" onClose={onClose}>
      <div class="stack">
        <p>
          The link itself holds your YAML as it is now, so nothing is uploaded.
          {location.protocol === "file:" &&
            " This page is a file on your computer, so others will need the download instead."}
        </p>
        <input
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <Button label="Copy link" icon="link" look="primary" onClick={copy} />
          <span role="status">{status}</span>
        </div>
      </div>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../../shared/controls.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { DraftFiles } from "./drafts.js";
import { fragmentFor } from "./link.js";

interface ShareProps {
  readonly draft: DraftFiles;
  readonly onDownload: () => void;
  readonly onClose: () => void;
}

/** Why nobody else could open a link to this page, if that is so. */
function whyPrivate(): string | undefined {
  if (location.protocol === "file:") return "This page is a file on your computer";
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return isLoopback ? "This page is served by your own computer" : undefined;
}

export function ShareDialog({ draft, onDownload, onClose }: ShareProps): JSX.Element {
  const [status, setStatus] = useState("");
  const { value: fragment } = useAnswer(() => fragmentFor(draft), [draft]);
  const link = fragment && location.origin + location.pathname + fragment;
  const reason = whyPrivate();

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      setStatus("This browser would not copy it. Select the link, and copy it yourself.");
    }
  }

  return (
    <Dialog title="Share these rules" onClose={onClose}>
      <div class="stack">
        {reason && (
          <>
            <p>
              {reason}, so a link to it would open for nobody else. Send the file, or put the site
              on a web host and share from there.
            </p>
            <div class="row">
              <Button
                label="Download the file"
                icon="download"
                look="primary"
                onClick={onDownload}
              />
            </div>
          </>
        )}
        {link && location.protocol !== "file:" && (
          <>
            <p>The link itself holds your YAML as it is now, so nothing is uploaded.</p>
            <input
              readOnly
              aria-label="Link"
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <div class="row">
              <Button
                label="Copy link"
                icon="link"
                look={reason ? undefined : "primary"}
                onClick={() => copy(link)}
              />
              <span role="status">{status}</span>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

import type { JSX } from "preact";
import type { Meta } from "../../../../runtime/meta.js";
import { Prose } from "../../shared/prose.js";
import { say, translationNotices } from "../../shared/words.js";

export function Credits({ meta }: { readonly meta: Meta }): JSX.Element {
  const licenses = [...new Set(meta.sources.flatMap(({ licenseText }) => licenseText ?? []))];
  return (
    <details class="credits">
      <summary>{say("start.about", { title: meta.title })}</summary>
      <div class="stack">
        <Prose text={meta.text} />
        {meta.version && <p>{say("start.version", { version: meta.version })}</p>}
        {meta.sources.map(({ title, author, publisher, year, license, credit }) => (
          <p>
            {[title, author, publisher, year, license].filter(Boolean).join(" · ")}
            {credit && `\n${credit}`}
          </p>
        ))}
        {translationNotices().map((notice) => (
          <p>{notice}</p>
        ))}
        {licenses.map((license) => (
          <p>{license}</p>
        ))}
      </div>
    </details>
  );
}

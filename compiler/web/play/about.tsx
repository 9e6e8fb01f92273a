import type { JSX } from "preact";
import type { RulesetData } from "../referee/ruleset-data.js";
import { Prose } from "../shared/prose.js";

/** What stands where a rule will, until one is chosen. */
export function About({ ruleset: { meta } }: { readonly ruleset: RulesetData }): JSX.Element {
  return (
    <div class="about stack">
      <h2>{meta.title}</h2>
      <Prose text={meta.text} />
      <ol class="card">
        <li>
          <strong>Choose a rule.</strong> Its chances show before you roll.
        </li>
        <li>
          <strong>Roll here, or use your own dice.</strong> Each result comes with its working.
        </li>
        <li>
          <strong>Go on to the next.</strong> What one rule returns is filled in for the others.
        </li>
      </ol>
    </div>
  );
}

export function Credits({ ruleset: { meta } }: { readonly ruleset: RulesetData }): JSX.Element {
  const licenses = [...new Set(meta.sources.flatMap(({ licenseText }) => licenseText ?? []))];
  return (
    <details class="credits">
      <summary>About {meta.title}</summary>
      <div class="stack">
        <Prose text={meta.text} />
        {meta.version && <p>Version {meta.version}</p>}
        {meta.sources.map(({ title, author, publisher, year, license, credit }) => (
          <p>
            {[title, author, publisher, year, license].filter(Boolean).join(" · ")}
            {credit && `\n${credit}`}
          </p>
        ))}
        {licenses.map((license) => (
          <p>{license}</p>
        ))}
      </div>
    </details>
  );
}

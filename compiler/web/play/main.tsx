import { render } from "preact";
import { Referee, type Ask } from "../referee/referee.js";
import { linkRules, type Script } from "../referee/rules.js";
import type { PlayData } from "../referee/ruleset-data.js";
import { refereeThread, serve } from "../referee/thread.js";
import { pageData, pageElement } from "../shared/browser.js";
import { Icon } from "../shared/icon.js";
import { speak } from "../shared/words.js";
import "../shared/base.css";
import "../shared/widgets.css";
import { Play } from "./play.js";

/** The emitted code, which the page declares ahead of this bundle. */
declare const rulesScript: Script;

// The page's one script is also that of its workers.
if (typeof document === "undefined")
  serve((data: PlayData) => new Referee(linkRules(data, rulesScript)));
else showPage(pageData<PlayData>(), document.currentScript?.textContent ?? "");

function showPage(data: PlayData, source: string): void {
  const { title, id } = data.meta;
  // A whole scene may take seconds to solve, and the chances of actions must not wait behind it.
  const [quick, slow] = [refereeThread(source, data), refereeThread(source, data)];
  const ask: Ask = (job, ...args) =>
    (job === "odds" || job === "action" ? quick : slow)(job, ...args);
  speak(data);
  document.title = title;
  render(
    <>
      <header class="masthead">
        <Icon name="kite" />
        <h1>{title}</h1>
      </header>
      <main class="page">
        <Play rules={linkRules(data, rulesScript)} ask={ask} storageKey={`play:${id}`} />
      </main>
    </>,
    pageElement("root"),
  );
}

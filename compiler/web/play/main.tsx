import { render } from "preact";
import { HELPERS } from "../../emit/runtime.js";
import { engineFrom, type RuleFunctions } from "../../execute/adapter.js";
import type { RulesetData } from "../referee/ruleset-data.js";
import { Referee, type Ask } from "../referee/referee.js";
import { pageData, pageElement } from "../shared/browser.js";
import { Icon } from "../shared/icon.js";
import "../shared/base.css";
import "../shared/widgets.css";
import { Play } from "./play.js";

/** The emitted code, which the page declares ahead of this bundle. */
declare const linkRules: (helpers: object) => Record<string, RuleFunctions>;

const ruleset = pageData<RulesetData>();
const linked = linkRules(
  Object.fromEntries(Array.from(HELPERS, ([name, { value }]) => [name, value])),
);
const referee = new Referee(engineFrom(ruleset.meta, new Map(Object.entries(linked))));
const ask: Ask = async (job, ...args) => Reflect.apply(referee[job], referee, args);

document.title = ruleset.meta.title;
render(
  <>
    <header class="masthead">
      <Icon name="kite" />
      <h1>{ruleset.meta.title}</h1>
    </header>
    <main class="page">
      <Play ruleset={ruleset} ask={ask} storageKey={`play:${ruleset.meta.id}`} />
    </main>
  </>,
  pageElement("root"),
);

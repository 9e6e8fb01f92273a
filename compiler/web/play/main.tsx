import { render } from "preact";
import type { Dice } from "../../../runtime/dice.js";
import type { Explanation } from "../../../runtime/explanation.js";
import type { Odds, OddsOptions } from "../../../runtime/odds/index.js";
import type { Fields, Value } from "../../../runtime/value.js";
import { HELPERS } from "../../emit/runtime.js";
import type { Book } from "../referee/book.js";
import { Referee, type Ask } from "../referee/referee.js";
import { pageData } from "../shared/browser.js";
import { Icon } from "../shared/icon.js";
import "../shared/base.css";
import "../shared/widgets.css";
import { Play } from "./play.js";

interface Linked {
  run(inputs: Fields, dice: Dice): Value;
  explain(inputs: Fields, dice?: Dice): Explanation<Value>;
  odds(inputs: Fields, options: OddsOptions): Odds;
  unmet(inputs: Fields): readonly string[];
}

/** The emitted code, which the page declares ahead of this bundle. */
declare const linkRules: (helpers: object) => Record<string, Linked>;

const book = pageData<Book>();
const linked = linkRules(
  Object.fromEntries(Array.from(HELPERS, ([name, { value }]) => [name, value])),
);
const referee = new Referee({
  meta: book.meta,
  run: (rule, inputs, dice) => linked[rule]!.run(inputs, dice),
  explain: (rule, inputs, dice) => linked[rule]!.explain(inputs, dice),
  odds: (rule, inputs, of) => linked[rule]!.odds(inputs, { of }),
  unmet: (rule, inputs) => linked[rule]!.unmet(inputs),
});
const ask: Ask = async (job, ...args) => Reflect.apply(referee[job], referee, args);

document.title = book.meta.title;
render(
  <>
    <header class="masthead">
      <Icon name="kite" />
      <h1>{book.meta.title}</h1>
    </header>
    <main class="page">
      <Play book={book} ask={ask} storageKey={`play:${book.meta.id}`} />
    </main>
  </>,
  document.getElementById("root")!,
);

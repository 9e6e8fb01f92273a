import type { JSX } from "preact";
import { Play } from "../../play/play.js";
import type { Ask } from "../../referee/referee.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { ViewProps } from "./view.js";

export function PlayView({
  compiler,
  outline,
  storageKey,
}: ViewProps & { readonly storageKey: string }): JSX.Element {
  const { value: ruleset, error } = useAnswer(() => compiler.ask("ruleset"), [outline]);
  const ask = ((job, ...args) => compiler.ask("referee", job, args)) as Ask;
  return (
    <div class="view">
      {ruleset ? (
        <Play ruleset={ruleset} ask={ask} storageKey={storageKey} />
      ) : (
        <p class="empty">{error}</p>
      )}
    </div>
  );
}

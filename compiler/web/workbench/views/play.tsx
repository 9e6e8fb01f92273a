import type { JSX } from "preact";
import { Play } from "../../play/play.js";
import type { Ask } from "../../referee/referee.js";
import { evaluateRules } from "../../referee/rules.js";
import { useAnswer } from "../../shared/use-answer.js";
import type { ViewProps } from "./view.js";

export function PlayView({
  compiler,
  outline,
  storageKey,
}: ViewProps & { readonly storageKey: string }): JSX.Element {
  const { value: rules, error } = useAnswer(async () => {
    const { data, script } = await compiler.ask("playable");
    return evaluateRules(data, script);
  }, [outline]);
  const ask = ((job, ...args) =>
    job === "odds"
      ? compiler.ask("referee", job, args)
      : compiler.askAside("referee", job, args)) as Ask;
  return (
    <div class="view">
      {rules ? (
        <Play rules={rules} ask={ask} storageKey={storageKey} />
      ) : (
        <p class="empty">{error}</p>
      )}
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Difference, StoryLine, Told } from "../../../runtime/saved/index.js";
import { Button } from "../shared/controls.js";
import { say, toldText } from "../shared/words.js";

/** The log of a game, with or without a scene. */
export interface Story {
  readonly steps: number;
  readonly differences: readonly Difference[];
  readonly from: (step: number) => readonly StoryLine[];
}

/** Only so many steps are drawn at first, so that a tap is as quick late in a game as early. */
const RECENT_STEPS = 20;

export function Log({ story }: { readonly story: Story }): JSX.Element {
  const [shown, setShown] = useState(RECENT_STEPS);
  if (story.steps === 0) return <p class="empty">{say("log.empty")}</p>;
  const first = Math.max(1, story.steps - shown + 1);
  const steps = new Map<number, StoryLine[]>();
  for (const line of story.from(first))
    if (!steps.get(line.step)?.push(line)) steps.set(line.step, [line]);
  return (
    <>
      {first > 1 && <Button label={say("log.earlier")} onClick={() => setShown(shown * 4)} />}
      <ol class="story">
        {Array.from(steps, ([step, lines]) => (
          <li key={step}>
            <Lines lines={lines} />
            {story.differences
              .filter((difference) => difference.step === step)
              .map(({ message }) => (
                <p class="differs">{message}</p>
              ))}
          </li>
        ))}
      </ol>
    </>
  );
}

const DEEPEST_INDENT = 5;

export function Lines({ lines }: { readonly lines: readonly StoryLine[] }): JSX.Element {
  return (
    <>
      {lines
        .filter(({ minor }) => !minor)
        .map(({ kind, indent, told }) => (
          <p data-line={kind} style={{ "--indent": Math.min(indent, DEEPEST_INDENT) }}>
            {wordsOf(told)}
          </p>
        ))}
    </>
  );
}

/** The values that follow an action or an outcome are set back from it. */
function wordsOf(told: Told): ComponentChildren {
  const text = toldText(told);
  const line =
    typeof told === "object" && "slots" in told && told.message === "story.with"
      ? told.slots["line"]
      : undefined;
  const lead = line === undefined ? text : toldText(line);
  if (lead === text || !text.startsWith(lead)) return text;
  return [lead, <span class="detail">{text.slice(lead.length)}</span>];
}

import type { JSX } from "preact";
import { Button, Message } from "../../shared/controls.js";
import { Icon } from "../../shared/icon.js";
import type { Fix, Problem } from "../../worker/report.js";

interface ProblemsProps {
  readonly problems: readonly Problem[];
  readonly placeOf: (problem: Problem) => string;
  readonly canFix: (problem: Problem) => boolean;
  readonly onGoTo: (problem: Problem) => void;
  readonly onFix: (problem: Problem, fix: Fix) => void;
}

/** The messages of `check`, each with a button for each of its quick fixes. */
export function Problems({ problems, placeOf, canFix, onGoTo, onFix }: ProblemsProps): JSX.Element {
  return (
    <ul class="problems" aria-label="Problems" hidden={problems.length === 0}>
      {problems.map((problem) => (
        <li>
          <button type="button" class={problem.severity} onClick={() => onGoTo(problem)}>
            <Icon name="warning" />
            <span>
              <span class="unseen">{problem.severity}: </span>
              <strong>
                <Message text={problem.message} />
              </strong>{" "}
              <Message text={problem.hint} />
            </span>
            <small>{placeOf(problem)}</small>
          </button>
          {problem.fixes.length > 0 && canFix(problem) && (
            <div class="row">
              {problem.fixes.map((fix) => (
                <Button label={fix.title} onClick={() => onFix(problem, fix)} />
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

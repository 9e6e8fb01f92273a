import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../shared/use-answer.js";
import type { Project } from "../worker/project.js";
import type { Report } from "../worker/report.js";
import type { Compiler } from "./compiler.js";
import { nextPaint } from "./window.js";

/** A check that is quicker than this shows no busy state, so that typing causes no flicker. */
const SLOW_MILLISECONDS = 1000;

export interface Check {
  /** The latest report, and the project whose text its problems point into. */
  readonly checked: (Report & { readonly project: Project }) | undefined;
  /** Why there is no report. */
  readonly error: string | undefined;
  /** Whether a check has been under way long enough to say so. */
  readonly slow: boolean;
}

/** Checks each version of a project, and runs its examples once the result of that is drawn. */
export function useCheck(compiler: Compiler, project: Project): Check {
  const [slow, setSlow] = useState(false);
  async function watched<T>(work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => setSlow(true), SLOW_MILLISECONDS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      setSlow(false);
    }
  }

  useLayoutEffect(() => compiler.expect(project), [project]);
  const { value: compiled, error } = useAnswer(() => watched(compiler.compile(project)), [project]);
  const proof = useAnswer(async (): Promise<Check["checked"]> => {
    if (!compiled?.outline) return undefined;
    await nextPaint();
    const problems = await watched(compiler.prove(compiled.project));
    return problems ? { ...compiled, ...problems } : proof.value;
  }, [compiled]);

  const proved = proof.value;
  const checked = useMemo(() => {
    // A failed example stays listed until it is run again, or it would vanish and return at every key.
    const hasFailure = proved?.problems.some(({ severity }) => severity === "error");
    if (!compiled?.outline || !proved || !hasFailure) return compiled;
    return {
      ...compiled,
      problems: proved.problems,
      omitted: proved.omitted,
      project: proved.project,
    };
  }, [compiled, proved]);
  return { checked, error: error ?? proof.error, slow };
}

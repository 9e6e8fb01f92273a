import type { Path } from "../../load/house/forms.js";
import { child, type Mapping, type Node } from "../../source/tree.js";
import { declarationsOf, keyAt } from "./declarations.js";
import type { Journal } from "./journal.js";
import { partsOf } from "./plan.js";

const SHARED_BY_ACTIONS = new Set<string | undefined>(["requires", "before", "after"]);

/** Notes what must be in the model to learn whether prose can tell of something at `path`. */
export function noteTold(path: Path, root: Mapping, journal: Journal): void {
  const key = keyAt(path);
  if (!declarationsOf(root).has(key)) return journal.read(key, "outline");
  journal.tell(key);
  const isShared = path[0] === "scenes" && SHARED_BY_ACTIONS.has(path[2]);
  if (!isShared || !path.reduce<Node | undefined>(child, root)) return;
  for (const part of partsOf(key, root)) if (part.path[2] === "actions") journal.tell(part.key);
}

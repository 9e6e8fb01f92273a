import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useTitle } from "../shared/browser.js";
import { Notice, Tabs } from "../shared/controls.js";
import { Icon } from "../shared/icon.js";
import type { Project } from "../worker/project.js";
import type { Outline } from "../worker/report.js";
import type { Compiler } from "./compiler.js";
import { SourcePane, type SourceProps } from "./editor/pane.js";
import { useCheck } from "./use-check.js";
import { ChangesView } from "./views/changes.js";
import { OddsView } from "./views/odds.js";
import { PlayView } from "./views/play.js";
import { SheetView, type SheetProps } from "./views/sheet.js";
import { usePlace } from "./window.js";

interface MastheadProps {
  readonly title?: string;
  readonly actions?: ComponentChildren;
  readonly notices?: ComponentChildren;
}

export function Masthead({ title, actions, notices }: MastheadProps): JSX.Element {
  useTitle(title ? `${title} · Skywright` : "Skywright workbench");
  return (
    <header class="top">
      <div class="masthead">
        <Icon name="kite" />
        <h1>
          <span class="brand">Skywright</span> <span>{title ?? "Workbench"}</span>
        </h1>
        {actions}
      </div>
      {notices}
    </header>
  );
}

interface BenchProps
  extends
    MastheadProps,
    Pick<SourceProps, "own" | "nameOf" | "onEdit" | "tools" | "footnotes">,
    Pick<SheetProps, "pdf"> {
  readonly compiler: Compiler;
  readonly project: Project;
  /** Where the browser keeps the encounter of the play view. */
  readonly storageKey: string;
}

const VIEWS = [
  { name: "sheet", label: "Sheet" },
  { name: "play", label: "Play" },
  { name: "odds", label: "Odds" },
  { name: "changes", label: "Changes" },
] as const;

/** The YAML on one side, and on the other a view of the last version of it that compiled. */
export function Bench(props: BenchProps): JSX.Element {
  const { compiler, project } = props;
  const { checked, error, slow } = useCheck(compiler, project);
  const lastGood = useRef<Outline | undefined>(undefined);
  const outline = (lastGood.current = checked?.outline ?? lastGood.current);
  const stale = error !== undefined || (checked !== undefined && checked.outline === undefined);
  const [place, goTo] = usePlace("view");
  const named = VIEWS.find(({ name }) => name === place)?.name;
  // A narrow screen has room for only one side, and starts with the editor.
  const editing = named === undefined;
  const view = named ?? "sheet";
  const shared = outline && { compiler, outline };

  return (
    <>
      <Masthead title={outline?.title} actions={props.actions} notices={props.notices} />
      <main class="bench" data-editing={editing}>
        <div class="narrow-tabs">
          <Tabs
            label="Workbench"
            tabs={[{ name: "edit", label: "Edit", count: checked?.problems.length }, ...VIEWS]}
            current={editing ? "edit" : view}
            onChange={goTo}
          />
        </div>
        <SourcePane
          {...props}
          checked={checked}
          error={error}
          slow={slow}
          baseFiles={outline?.baseFiles ?? []}
        />
        <section class="preview" aria-label="Preview" data-stale={stale}>
          <Tabs label="Views" tabs={VIEWS} current={view} onChange={goTo} />
          {stale && outline && (
            <div class="stale">
              <Notice tone="warning">
                <strong>Stale.</strong> This is the last version that worked.
              </Notice>
            </div>
          )}
          {shared === undefined ? (
            <p class="empty">
              {stale ? "The preview appears once the errors are mended." : "Compiling…"}
            </p>
          ) : (
            <>
              <SheetView {...shared} shown={view === "sheet"} pdf={stale ? undefined : props.pdf} />
              {view === "play" && <PlayView {...shared} storageKey={props.storageKey} />}
              <OddsView {...shared} shown={view === "odds"} />
              {view === "changes" && <ChangesView {...shared} />}
            </>
          )}
        </section>
      </main>
    </>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Setting } from "../../../service/settings.js";
import { YAML_EXTENSION } from "../../../source/files.js";
import { messageOf } from "../../shared/browser.js";
import { Button, Message, Notice, Select } from "../../shared/controls.js";
import { Icon } from "../../shared/icon.js";
import type { Project, Texts } from "../../worker/project.js";
import type { Fix, Problem, Report } from "../../worker/report.js";
import type { Compiler } from "../compiler.js";
import type { Check } from "../use-check.js";
import { addChange, affinity, type Revision } from "./add-change.js";
import { Editor } from "./editor.js";
import { Problems } from "./problems.js";
import { ProseNotes } from "./prose-review.js";
import { RenameDialog } from "./rename-dialog.js";
import { SettingPicker } from "./setting-picker.js";

export interface SourceProps extends Check {
  readonly compiler: Compiler;
  readonly project: Project;
  /** The paths of the files that can be edited. */
  readonly own: readonly string[];
  /** The paths of those that it extends, which can at least be read. */
  readonly baseFiles: readonly string[];
  readonly nameOf: (path: string) => string;
  readonly onEdit: (texts: Texts) => void;
  /** More buttons for the bar above the editor. */
  readonly tools?: ComponentChildren;
  readonly footnotes?: ComponentChildren;
}

export function SourcePane(props: SourceProps): JSX.Element {
  const { compiler, project, baseFiles, nameOf, checked, error } = props;
  const own = props.own.filter((path) => YAML_EXTENSION.test(path));
  const [{ chosen, select }, setPlace] = useState<{ chosen: string; select?: Revision["select"] }>({
    chosen: project.target,
  });
  const [picking, setPicking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const refuse = (failure: unknown): void => setRefusal(messageOf(failure));
  const [renaming, setRenaming] = useState<{ name: string; offset: number }>();
  const cursor = useRef(0);
  useEffect(() => setRefusal(undefined), [project]);
  useEffect(() => setRenaming(undefined), [project]);
  const latest = useRef(props);
  latest.current = props;
  const path = chosen in project.texts ? chosen : project.target;
  const paths = [...new Set([...own, ...baseFiles, path])];
  const problems = checked?.problems ?? [];
  const status = props.slow ? undefined : (error ?? (checked && tally(checked)));
  const worst = problems.find(({ severity }) => severity === "error") ?? problems[0];
  const tone = status && (error ? "error" : (worst?.severity ?? "good"));

  function goTo(file: string, stretch: Revision["select"]): void {
    if (file in project.texts) setPlace({ chosen: file, select: stretch });
  }

  function change(setting: Setting): void {
    setPicking(false);
    const textOf = (file: string): string => project.texts[file] ?? "";
    const [file = project.target] = [project.target, ...own]
      .filter((each) => !baseFiles.includes(each))
      .sort((a, b) => affinity(textOf(b), setting) - affinity(textOf(a), setting));
    const revision = addChange(textOf(file), setting);
    if (revision === undefined)
      return setRefusal(`Nothing was added, since ${nameOf(file)} has a mistake to mend first.`);
    if (revision.text !== textOf(file)) props.onEdit({ [file]: revision.text });
    goTo(file, revision.select);
  }

  function accept(paths: readonly string[]): void {
    compiler.askOfText("accept", paths).then((texts) => latest.current.onEdit(texts), refuse);
  }

  /** A fix's offsets hold only for the text in which its problem was found. */
  function fix(problem: Problem, { from, to, insert }: Fix): void {
    const { file } = problem;
    const text = project.texts[file];
    if (text === undefined || !own.includes(file)) return;
    if (checked?.project !== project || !problems.includes(problem)) return;
    props.onEdit({ [file]: text.slice(0, from) + insert + text.slice(to) });
    goTo(file, [from + insert.length, from + insert.length]);
  }

  function beginRename(offset: number): void {
    compiler
      .askOfText("prepareRename", path, offset)
      .then((name) => setRenaming({ name, offset }), refuse);
  }

  async function rename(offset: number, name: string): Promise<void> {
    const texts = await compiler.askOfText("rename", path, offset, name);
    if (latest.current.project !== project)
      throw new Error("The files have just changed. Try again.");
    latest.current.onEdit(texts);
    setRenaming(undefined);
  }

  function goToDefinition(offset: number): void {
    compiler
      .askOfText("definition", path, offset)
      .then((found) => found && goTo(found.file, [found.start, found.end]), refuse);
  }

  return (
    <section class="source" aria-label="YAML">
      <div class="toolbar">
        <Select
          label="File"
          value={path}
          choices={paths.map((each) => ({
            value: each,
            label: nameOf(each),
            group: own.includes(each) ? undefined : "To read only",
          }))}
          onChange={(next) => setPlace({ chosen: next })}
        />
        {!own.includes(path) && <span class="muted">Read only</span>}
        {props.tools}
        {baseFiles.length > 0 && (
          <Button
            label="Change something"
            icon="plus"
            look="primary"
            onClick={() => setPicking(true)}
          />
        )}
      </div>
      <Editor
        compiler={compiler}
        path={path}
        label={`YAML of ${nameOf(path)}`}
        text={project.texts[path] ?? ""}
        readOnly={!own.includes(path)}
        problems={checked?.project === project ? problems : undefined}
        select={select}
        onEdit={(text) => props.onEdit({ [path]: text })}
        onFix={fix}
        onRename={beginRename}
        onDefinition={goToDefinition}
        cursor={cursor}
      />
      {refusal && (
        <Notice tone="error">
          <Message text={refusal} />
        </Notice>
      )}
      {props.footnotes}
      {checked?.prose && <ProseNotes prose={checked.prose} onAccept={accept} />}
      <Problems
        problems={problems}
        placeOf={({ file, line }) =>
          file === path ? `Line ${line}` : file in project.texts ? `${nameOf(file)}:${line}` : ""
        }
        canFix={({ file }) => own.includes(file)}
        onGoTo={({ file, start, end }) => goTo(file, [start, end])}
        onFix={fix}
      />
      <div class="status">
        <span class={tone} role="status">
          {tone && <Icon name={tone === "good" ? "check" : "warning"} />} {status ?? "Checking…"}
        </span>
        <span id="editor-keys">
          Ctrl+Space suggests, and ↓ picks. Esc, then Tab, leaves the editor.
        </span>
        {own.includes(path) && (
          <Button
            label="Rename"
            icon="pencil"
            look="snug"
            onClick={() => beginRename(cursor.current)}
          />
        )}
      </div>
      {renaming && (
        <RenameDialog
          name={renaming.name}
          onRename={(name) => rename(renaming.offset, name)}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {picking && (
        <SettingPicker compiler={compiler} onClose={() => setPicking(false)} onPick={change} />
      )}
    </section>
  );
}

function tally({ problems, omitted }: Report): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const count = problems.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  return [...counts, ...(omitted > 0 ? [`${omitted} more`] : [])].join(", ") || "No problems";
}

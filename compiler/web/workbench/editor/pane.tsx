import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Setting } from "../../../service/settings.js";
import { YAML_EXTENSION } from "../../../source/files.js";
import { messageOf } from "../../shared/browser.js";
import { Button, Message, Notice, Select } from "../../shared/controls.js";
import { Icon } from "../../shared/icon.js";
import type { Project } from "../../worker/project.js";
import type { Report } from "../../worker/session.js";
import type { Compiler } from "../compiler.js";
import { addChange, affinity, type Revision } from "./add-change.js";
import { Editor } from "./editor.js";
import { ProseNotes } from "./prose-review.js";
import { SettingPicker } from "./setting-picker.js";

export interface SourceProps {
  readonly compiler: Compiler;
  readonly project: Project;
  /** The paths of the files that can be edited. */
  readonly own: readonly string[];
  /** The paths of those that it extends, which can at least be read. */
  readonly baseFiles: readonly string[];
  readonly nameOf: (path: string) => string;
  /** The latest report, and the project that it is of. */
  readonly checked: (Report & { readonly project: Project }) | undefined;
  /** Why there is no report. */
  readonly error: string | undefined;
  /** Whether a check has been under way long enough to say so. */
  readonly slow: boolean;
  readonly onEdit: (path: string, text: string) => void;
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
  useEffect(() => setRefusal(undefined), [project]);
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
    if (revision.text !== textOf(file)) props.onEdit(file, revision.text);
    goTo(file, revision.select);
  }

  function accept(paths: readonly string[]): void {
    compiler.ask("accept", project, paths).then(
      (lock) => latest.current.onEdit(lock.path, lock.text),
      (failure: unknown) => setRefusal(messageOf(failure)),
    );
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
        onEdit={(text) => props.onEdit(path, text)}
      />
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {props.footnotes}
      {checked?.prose && <ProseNotes prose={checked.prose} onAccept={accept} />}
      <ul class="problems" aria-label="Problems" hidden={problems.length === 0}>
        {problems.map(({ severity, message, hint, file, line, start, end }) => (
          <li>
            <button type="button" class={severity} onClick={() => goTo(file, [start, end])}>
              <Icon name="warning" />
              <span>
                <span class="unseen">{severity}: </span>
                <strong>
                  <Message text={message} />
                </strong>{" "}
                <Message text={hint} />
              </span>
              <small>
                {file === path
                  ? `Line ${line}`
                  : file in project.texts && `${nameOf(file)}:${line}`}
              </small>
            </button>
          </li>
        ))}
      </ul>
      <div class="status">
        <span class={tone} role="status">
          {tone && <Icon name={tone === "good" ? "check" : "warning"} />} {status ?? "Checking…"}
        </span>
        <span id="editor-keys">
          Ctrl+Space suggests, and ↓ picks. Esc, then Tab, leaves the editor.
        </span>
      </div>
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

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";
import { say } from "./words.js";

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** `bare` shows only the icon, and `snug` does so where room is short. */
  readonly look?: "primary" | "bare" | "snug";
  readonly disabled?: boolean;
  readonly onClick: () => unknown;
}

export function Button({ label, icon, look, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={look === "bare" ? label : undefined}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface OpenButtonProps {
  readonly label: string;
  readonly accept: string;
  readonly onFile: (file: File) => unknown;
}

export function OpenButton({ label, accept, onFile }: OpenButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} icon="folder" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be opened again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly group?: string;
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly Choice[];
  readonly onChange: (value: string) => void;
}

export function Select({ label, value, choices, onChange }: SelectProps): JSX.Element {
  const id = useId();
  const groups = new Map<string | undefined, JSX.Element[]>();
  for (const choice of choices) {
    const options = groups.get(choice.group) ?? [];
    options.push(<option value={choice.value}>{choice.label}</option>);
    groups.set(choice.group, options);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Array.from(groups, ([group, options]) =>
          group === undefined ? options : <optgroup label={group}>{options}</optgroup>,
        )}
      </select>
    </div>
  );
}

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly tabs: readonly { name: Name; label: string; icon?: IconName; count?: number }[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
}

/** Buttons that choose which view is shown. */
export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  return (
    <nav class="tabs" aria-label={props.label}>
      {props.tabs.map(({ name, label, icon, count }) => (
        <button
          type="button"
          data-tab={name}
          aria-current={name === props.current && "page"}
          onClick={() => props.onChange(name)}
        >
          {icon && <Icon name={icon} />}
          <span>
            {label} {count ? <span class="count">{count}</span> : null}
          </span>
        </button>
      ))}
    </nav>
  );
}

interface NoticeProps {
  readonly tone?: "error" | "warning";
  readonly children: ComponentChildren;
  readonly actions?: ComponentChildren;
}

export function Notice({ tone, children, actions }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone === "error" ? "alert" : "status"}>
      {tone && <Icon name="warning" />}
      <div>{children}</div>
      {actions}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <Button label={say("ui.close")} icon="close" look="bare" onClick={onClose} />
    </dialog>
  );
}

/** A message of the compiler's, in which `backticks` mark code. */
export function Message({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}

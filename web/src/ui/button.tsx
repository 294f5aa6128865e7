import type { ComponentChildren } from "preact";
import { say } from "../messages/say";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  onClick(event: MouseEvent): void;
  /** A "link" is small enough for a line of text, such as a field's label. */
  look?: "primary" | "plain" | "quiet" | "link";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export function Button({ look = "plain", icon, label, pressed, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={look === "link" ? look : `button ${look}${children ? "" : " icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  onFile(file: File): void;
  children: string;
  look?: "plain" | "link";
  icon?: IconName;
  accept?: string;
  /** Opens a phone's camera rather than its files. */
  camera?: boolean;
}

/** For the line of a field's label. */
export function OpenFileLink({ onFile }: Pick<FileButtonProps, "onFile">) {
  return (
    <FileButton look="link" onFile={onFile}>
      {say("ui.openFile")}
    </FileButton>
  );
}

export function FileButton(props: FileButtonProps) {
  const { onFile, children, look = "plain", icon = "folder", accept, camera } = props;
  return (
    <label class={`${look === "link" ? look : "button plain"}${camera ? " touch-only" : ""}`}>
      {look !== "link" && <Icon name={icon} />}
      {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        capture={camera ? "environment" : undefined}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = ""; // so that the same file can be chosen again
          if (file) onFile(file);
        }}
      />
    </label>
  );
}

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";

interface Props {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  /** Slides in from the edge, leaving the table in sight. */
  sheet?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, sheet = false, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={sheet ? "dialog sheet" : "dialog"}
      aria-labelledby={titleId}
      onClose={() => {
        if (!dialog.current?.isConnected) return;
        // A browser lets Escape close any dialog in the end, so one that must stay is reopened.
        if (onClose) onClose();
        else dialog.current.showModal();
      }}
      onClick={(event) => event.target === dialog.current && onClose?.()}
      // Typing here must not reach the table's shortcuts.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <button type="button" class="dialog-close" aria-label={t("app.close")} onClick={onClose}>
            ×
          </button>
        )}
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

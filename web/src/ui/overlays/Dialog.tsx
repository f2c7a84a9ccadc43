import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { openModals, Toasts } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  /**
   * A sheet stands at the edge. A floating one also leaves the page behind it in use.
   * A question is not closed by a press beside it.
   */
  kind?: "centred" | "sheet" | "floating" | "question";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, kind = "centred", footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const titleId = useId();
  const isModal = kind !== "floating";

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    if (isModal) element?.showModal();
    else element?.show();
    if (isModal) openModals.value = [...openModals.peek(), titleId];
    return () => {
      openModals.value = openModals.peek().filter((id) => id !== titleId);
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [isModal, titleId]);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      role={kind === "question" ? "alertdialog" : undefined}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        pressed.current = event.target;
      }}
      // A press on the backdrop closes it; a selection dragged out of a field does not.
      onClick={() => kind !== "question" && pressed.current === dialog.current && onClose()}
      onKeyDown={(event) => {
        // Typing here must not reach the table's shortcuts.
        event.stopPropagation();
        if (!isModal && event.key === "Escape" && !event.isComposing) onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          class="btn quiet square"
          aria-label={t("app.close")}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      {openModals.value.at(-1) === titleId && <Toasts />}
    </dialog>
  );
}

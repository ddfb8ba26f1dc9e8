import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { useBackButton } from "../sheets";
import { IconButton } from "./Button";
import { Toast } from "./Toast";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /**
   * True if a tap outside must not close it, as when it opens while the player is tapping cards.
   */
  insistent?: boolean;
  class?: string;
  /** Buttons that stay in reach while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export const openDialogs = signal(0);

let polyfill: { registerDialog(dialog: HTMLDialogElement): void } | undefined;

/** Fetches a polyfill for `<dialog>`, which iOS lacks before 15.4. */
export async function prepareDialogs(): Promise<void> {
  if (!window.HTMLDialogElement) polyfill = (await import("dialog-polyfill")).default;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog(props: Props) {
  const { title, onClose, wide, insistent, class: extra = "", footer, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const removed = useRef(false);
  useBackButton(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (element) polyfill?.registerDialog(element);
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    openDialogs.value++;
    return () => {
      removed.current = true;
      // Closing the dialog before it is removed returns the focus to its opener.
      if (element?.open) element.close();
      openDialogs.value--;
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside
    <dialog
      ref={dialog}
      class={`dialog ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={heading}
      onClose={() => removed.current || onClose()}
      onClick={(event) => event.target === dialog.current && !insistent && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has focus */}
      <section class="dialog-body" tabIndex={0} aria-labelledby={heading}>
        {children}
      </section>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Toast />
    </dialog>
  );
}

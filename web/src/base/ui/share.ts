import { t } from "../language";
import { toast } from "./Toast";

export const copyLink = (link: string) => copyText(link, t("copied"));

/** Opens the share sheet. Where there is none, or the browser refuses it, this copies the text. */
export async function shareText(text: string, copied: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (Object(error).name !== "AbortError") await copyText(text, copied);
  }
}

/** Copies `text`, and then shows the message `done`. */
async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text)) return void prompt(t("copy-by-hand"), text);
  }
  toast(done);
}

/** This is the only way to copy over plain HTTP. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement("textarea");
  field.className = "visually-hidden";
  field.readOnly = true;
  field.value = text;
  // Nothing outside a modal dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
const words = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a brief message, and announces it to screen readers. */
export function toast(text: string): void {
  clearTimeout(timer);
  words.value = text;
  timer = setTimeout(() => {
    words.value = "";
  }, SHOWN_MS);
}

/** Where toasts appear. A modal dialog hides and silences the page's, so each has its own. */
export function Toast() {
  return (
    <div class="toast" role="status">
      {words.value && <p key={words.value}>{words.value}</p>}
    </div>
  );
}

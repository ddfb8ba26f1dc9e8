import { signal } from "@preact/signals";
import { IN_IOS_APP } from "../ios";
import { t } from "../language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

const waiting = signal<File | null>(null);

/** In an app on an iPhone's home screen, a download opens a viewer that has no way back. */
const mustShare = (file: File) => IN_IOS_APP && navigator.canShare?.({ files: [file] });

/** Hands the player a file to keep. */
export function download(name: string, data: BlobPart): void {
  const file = new File([data], name, { type: "application/octet-stream" });
  if (mustShare(file)) return void share(file);
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function share(file: File): Promise<void> {
  waiting.value = null;
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The player has closed the share sheet, or a second tap has found it open.
    if (!["AbortError", "InvalidStateError"].includes(Object(error).name)) waiting.value = file;
  }
}

/** The share sheet opens only soon after a tap, so a file that was slow to make needs another. */
export function FileReady() {
  const file = waiting.value;
  if (!file) return null;
  const close = () => {
    waiting.value = null;
  };
  return (
    <Dialog title={t("file-ready.title")} onClose={close}>
      <Button kind="gold" icon="download" onClick={() => share(file)}>
        {t("file-ready")}
      </Button>
    </Dialog>
  );
}

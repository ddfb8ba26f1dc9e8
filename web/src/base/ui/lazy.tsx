import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language";
import { go } from "../route";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { toast } from "./Toast";

const loaders = new Set<() => Promise<unknown>>();

/** Fetches every lazy component's code now. It stops at the first that cannot be fetched. */
export async function loadEveryScreen(): Promise<void> {
  try {
    // The set grows as screens that have lazy parts of their own arrive.
    for (const load of loaders) await load();
  } catch {
    // A screen that is missing says so when it is opened.
  }
}

/** A component whose code is fetched when it is first shown, so that the first game loads less. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  loaders.add(load);
  const settle = (value: typeof loaded.value) => {
    loaded.value = value;
  };
  return function Lazy(props: Props) {
    const Loaded = loaded.value;
    useEffect(() => {
      if (loaded.peek() === null) load().then(settle, () => settle("failed"));
    }, []);
    if (Loaded !== "failed") return Loaded && <Loaded {...props} />;
    return <LoadFailed {...props} />;
  };
}

/** Closing this closes the sheet that it stands for. In place of anything else, it leads home. */
function LoadFailed({ onClose = () => go() }: { onClose?: () => void }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  const close = () => {
    setClosed(true);
    onClose();
  };
  // Browsers remember a failed import until a reload, which with no connection would end the game.
  const reload = () =>
    fetch(".", { method: "HEAD", cache: "no-store" }).then(
      () => location.reload(),
      () => toast(t("not-sent")),
    );
  return (
    <Dialog title={t("load-failed")} onClose={close}>
      <p>{t("load-failed.note")}</p>
      <Button kind="gold" icon="again" onClick={reload}>
        {t("try-again")}
      </Button>
    </Dialog>
  );
}

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** A component whose code is fetched when it is first shown, so that the first game loads less. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  const settle = (value: typeof loaded.value) => {
    loaded.value = value;
  };
  return function Lazy(props: Props) {
    const Loaded = loaded.value;
    useEffect(() => {
      if (loaded.peek() === null) load().then(settle, () => settle("failed"));
    }, []);
    if (Loaded !== "failed") return Loaded && <Loaded {...props} />;
    // Browsers remember a failed import, and only a reload makes them ask again.
    const reload = () => location.reload();
    return (
      <Dialog title={t("load-failed")} onClose={reload}>
        <p>{t("unreachable")}</p>
        <Button kind="gold" icon="again" onClick={reload}>
          {t("try-again")}
        </Button>
      </Dialog>
    );
  };
}

import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { Problem } from "../../connection/attempt";

/** Shown while a replay is loading, or when it has failed to load. */
export function Opening({ failure, onClose }: { failure: unknown; onClose: () => void }) {
  return (
    <main class="arriving">
      <h1 ref={useHeadingFocus()} tabIndex={-1}>
        {t(failure ? "load-failed" : "record-open.opening")}
      </h1>
      {!!failure && (
        <div class="panel">
          <Problem failure={failure} />
        </div>
      )}
      <Button kind="felt" onClick={onClose}>
        {t("close")}
      </Button>
    </main>
  );
}

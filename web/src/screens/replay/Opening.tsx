import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { Problem } from "../../connection/attempt";

/** Stands in for a replay that is on its way, or has failed to come. */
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

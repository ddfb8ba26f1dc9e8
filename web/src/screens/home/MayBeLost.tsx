import { useEffect } from "preact/hooks";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { askToKeepStorage, storageLasts, toldOfLoss } from "../../saved/lasting";
import { hasResults } from "../../saved/results";

/** Says that hats can be lost, where the browser will not promise to keep them, until it is read. */
export function MayBeLost() {
  const { problem, attempt } = useAttempt();
  const relevant = hasResults.value && !toldOfLoss.value;
  useEffect(() => {
    if (relevant) askToKeepStorage();
  }, [relevant]);
  if (!relevant || storageLasts.value !== false) return null;
  const dismiss = () => {
    toldOfLoss.value = true;
  };
  const save = async () => (await import("../../saved/profileFile")).saveProfile();
  return (
    <section class="panel stack home-may-be-lost">
      <p>{t("may-be-lost")}</p>
      {problem}
      <div class="row">
        <Button icon="download" onClick={() => attempt(save)}>
          {t("profile-file.save")}
        </Button>
        <Button onClick={dismiss}>{t("may-be-lost.ok")}</Button>
      </div>
    </section>
  );
}

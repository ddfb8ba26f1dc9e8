import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { FileButton } from "../../base/ui/FileButton";
import { useTitle } from "../../base/ui/title";
import { useAttempt } from "../../connection/attempt";
import { Front } from "../front/Front";
import { Replay } from "./Replay";
import { ReplaySource } from "./ReplaySource";

/** Asks for a record file, and then replays it. */
export function OpenRecord() {
  const [source, setSource] = useState<ReplaySource>();
  const { busy, problem, attempt } = useAttempt();

  useTitle(t("replay"));
  if (source) return <Replay source={source} onClose={() => setSource(undefined)} />;

  const open = (file: File) => attempt(() => ReplaySource.open(file).then(setSource));
  return (
    <Front>
      <div class="panel stack">
        <h2>{t("record-open")}</h2>
        <p>{t("record-open.note")}</p>
        {problem}
        {problem && <p class="note">{t("record-open.results")}</p>}
        <FileButton kind="gold" big aria-disabled={busy} onFile={open}>
          {t(busy ? "record-open.opening" : "record-open.choose")}
        </FileButton>
      </div>
      <Button kind="felt" icon="home" onClick={() => go()}>
        {t("go-home")}
      </Button>
    </Front>
  );
}

import { useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { useTitle } from "../../base/ui/title";
import { useAttempt } from "../../connection/attempt";
import { Front } from "../front/Front";
import { Replay } from "./Replay";
import { ReplaySource } from "./ReplaySource";

/** Asks for a record file, and then replays it. */
export function OpenRecord() {
  const [source, setSource] = useState<ReplaySource>();
  const { busy, problem, attempt } = useAttempt();
  const picker = useRef<HTMLInputElement>(null);
  useTitle(t("replay"));
  if (source) {
    const players = source.names.map((name) => ({ name }));
    return <Replay source={source} players={players} onClose={() => setSource(undefined)} />;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await attempt(async () => setSource(await ReplaySource.open(file)));
    // Without this, choosing the same file again would fire no event.
    input.value = "";
  }

  return (
    <Front>
      <div class="panel stack">
        <h2>{t("record-open")}</h2>
        <p>{t("record-open.note")}</p>
        {problem}
        <Button
          kind="gold"
          big
          icon="upload"
          aria-disabled={busy}
          onClick={() => picker.current?.click()}
        >
          {t(busy ? "record-open.opening" : "record-open.choose")}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      </div>
      <Button kind="felt" icon="home" onClick={() => go()}>
        {t("go-home")}
      </Button>
    </Front>
  );
}

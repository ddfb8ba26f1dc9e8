import { useRef, useState } from "preact/hooks";
import { lastRoom } from "../connection/tokens";
import { Front } from "../front/Front";
import { botCount, botLevel, levelChoices, myName, myRules } from "../gameChoices";
import { t } from "../language";
import { HouseRules, HowToPlay, Preferences } from "../lazyScreens";
import { newcomer } from "../lesson/newcomer";
import { type Level, MAX_NAME, MAX_PLAYERS } from "../protocol";
import { openRoom } from "../room/openRoom";
import { go } from "../route";
import { RulesButton } from "../rules/RulesButton";
import { Button, bound, Choices, IconButton, Stepper, TextField } from "../ui";
import { useAttempt } from "../ui/attempt";
import { JoinByCode } from "./JoinByCode";
import { useNearbyTables } from "./useNearbyTables";

type Sheet = "rules" | "help" | "code" | "preferences";

/** The first screen. `sharedRules` is the query of a link to someone's house rules. */
export function Home({ sharedRules }: { sharedRules?: string | undefined }) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const { busy, problem, attempt } = useAttempt();
  const nearbyTables = useNearbyTables();
  const form = useRef<HTMLFormElement>(null);
  const close = () => {
    setSheet(null);
    if (sharedRules !== undefined) go("", { replace: true });
  };

  const open = (bots: Level[]) => attempt(() => openRoom(bots, myRules.value.rules));
  const learn = (label: string) => (
    <Button kind="gold" icon="hint" onClick={() => go("learn")}>
      {t(label)}
    </Button>
  );
  const corner = (
    <>
      <IconButton icon="upload" label={t("record-open")} onClick={() => go("replay")} />
      <IconButton icon="sliders" label={t("preferences")} onClick={() => setSheet("preferences")} />
    </>
  );

  return (
    <Front
      corner={corner}
      offer={newcomer.value && nearbyTables.length === 0 && learn("lesson.offer")}
    >
      {nearbyTables.map(({ room, host }) => (
        <Button key={room} kind="gold" big icon="people" onClick={() => go(room)}>
          {t("door", { name: host })}
        </Button>
      ))}
      {lastRoom.value.code && (
        <Button kind="felt" icon="undo" onClick={() => go(lastRoom.value.code)}>
          {t("back-to-game")}
        </Button>
      )}
      <form
        ref={form}
        class="panel stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          open(Array(botCount.value).fill(botLevel.value));
        }}
      >
        <TextField label={t("your-name")} maxLength={MAX_NAME} required {...bound(myName)} />
        <Stepper label={t("bot-count")} min={1} max={MAX_PLAYERS - 1} {...bound(botCount)} />
        <Choices label={t("bot-level")} choices={levelChoices()} {...bound(botLevel)} />
        {problem}
        <Button type="submit" kind="gold" big icon="play" aria-disabled={busy}>
          {t("play")}
        </Button>
      </form>
      <div class="home-more">
        <Button icon="people" onClick={() => form.current?.reportValidity() && open([])}>
          {t("play-with-friends")}
        </Button>
        <Button icon="link" onClick={() => setSheet("code")}>
          {t("join-by-code")}
        </Button>
        <RulesButton kind="felt" preset={myRules.value.preset} onClick={() => setSheet("rules")} />
        <Button kind="felt" icon="book" onClick={() => setSheet("help")}>
          {t("how-to-play")}
        </Button>
      </div>
      {sheet === "code" && <JoinByCode onClose={close} />}
      {sheet === "preferences" && <Preferences onClose={close} />}
      {sheet === "help" && (
        <HowToPlay rules={myRules.value.rules} action={learn("lesson")} onClose={close} />
      )}
      {(sheet === "rules" || sharedRules !== undefined) && (
        <HouseRules
          key={sharedRules}
          rules={myRules.value.rules}
          shared={sharedRules}
          onClose={close}
        />
      )}
    </Front>
  );
}

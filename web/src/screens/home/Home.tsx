import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasDevice, hasServer } from "#backends";
import { DeviceNotes } from "#site";
import { Face } from "../../base/art";
import { t } from "../../base/language";
import { go, type HomeRoute } from "../../base/route";
import { Button, Choices, IconButton, lazy, Stepper, submit } from "../../base/ui";
import { gather } from "../../live/dealing";
import { type Level, MAX_PLAYERS } from "../../protocol";
import { levelChoices, myBots, myRules, nextBot, rulesUnapplied } from "../../saved/gameChoices";
import { notSaving } from "../../saved/lasting";
import { me, myFace } from "../../saved/people";
import { newcomer } from "../../saved/progress";
import type { GameResult } from "../../saved/results";
import { Front } from "../front/Front";
import { People } from "../front/People";
import { usePlayAlone } from "../front/usePlayAlone";
import { YourName } from "../front/YourName";
import { Preferences } from "../preferences/lazy";
import { HouseRules, HowToPlay } from "../rules/lazy";
import { RulesButton } from "../rules/RulesButton";
import { JoinByCode } from "./JoinByCode";
import { MayBeLost } from "./MayBeLost";
import { lookNearby, nearbyRooms } from "./nearbyRooms";
import { TableButton } from "./TableButton";
import { TABLES_SHOWN, useTables } from "./useTables";

const FacePicker = lazy(async () => (await import("../profile/FacePicker")).FacePicker);
const Profile = lazy(async () => (await import("../profile/Profile")).Profile);
const PastGame = lazy(async () => (await import("../profile/PastGame")).PastGame);
const Daily = lazy(async () => (await import("../daily/Daily")).Daily);
const Challenge = lazy(async () => (await import("../challenge/Challenge")).Challenge);

type Sheet = "rules" | "help" | "code" | "preferences" | "face" | "profile" | "daily";

/** Notes that the person has changed their rules here, for the next table that they visit. */
function useRulesChangeNoted(): void {
  const now = { person: me.value, rules: JSON.stringify(myRules.value.rules) };
  const before = useRef(now);
  useEffect(() => {
    if (now.person === before.current.person && now.rules !== before.current.rules)
      rulesUnapplied.value = true;
    before.current = now;
  }, [now.person, now.rules]);
}

/** The number of bots, and their level if they all have the same. */
function BotChoices() {
  const bots = myBots.value;
  const setCount = (length: number) => {
    myBots.value = Array.from({ length }, (_, index) => bots[index] ?? nextBot());
  };
  const setLevel = (level: Level | null) => {
    myBots.value = bots.map((bot) => level ?? bot);
  };
  const level = bots.every((bot) => bot === nextBot()) ? nextBot() : null;
  return (
    <>
      <Stepper
        label={t("bot-count")}
        min={1}
        max={MAX_PLAYERS - 1}
        value={bots.length}
        onChange={setCount}
      />
      <Choices label={t("bot-level")} choices={levelChoices()} value={level} onChange={setLevel} />
    </>
  );
}

/** The first screen. A link may bring house rules, a date's deal or a friend's deal to it. */
export function Home({ sharedRules, daily, challenge }: HomeRoute) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [pastGame, setPastGame] = useState<GameResult>();
  const [allShown, setAllShown] = useState(false);
  const { play, question, busy, problem, attempt } = usePlayAlone();
  const { first, others } = useTables();
  const form = useRef<HTMLFormElement>(null);
  useRulesChangeNoted();
  useEffect(() => void lookNearby(), []);
  if (pastGame) return <PastGame game={pastGame} onClose={() => setPastGame(undefined)} />;

  const close = () => {
    setSheet(null);
    if ((sharedRules ?? daily ?? challenge) !== undefined) go("", { replace: true });
  };
  const withOthers = (use: "one-device" | "friends") =>
    form.current?.reportValidity() && attempt(() => gather(use));
  const learn = (label: string) => (
    <Button kind="gold" icon="hint" onClick={() => go("guide")}>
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
      offer={
        <>
          <People />
          {newcomer.value && nearbyRooms.value.length === 0 && learn("lesson.offer")}
        </>
      }
    >
      {nearbyRooms.value.map(({ room, host }) => (
        <Button key={room} kind="gold" big icon="people" onClick={() => go(room)}>
          {t("door", { name: host })}
        </Button>
      ))}
      {first && <TableButton key={first.key} table={first} />}
      <form
        ref={form}
        class="panel stack home-form"
        noValidate
        onSubmit={submit(() => play({ bots: myBots.value, rules: myRules.value.rules }))}
      >
        <div class="home-name">
          <YourName />
          <Button aria-label={t("face")} title={t("face")} onClick={() => setSheet("face")}>
            <Face face={myFace.value} seed="0" />
          </Button>
        </div>
        <BotChoices />
        {problem}
        <Button type="submit" kind="gold" big icon="play" aria-disabled={busy}>
          {t("play")}
        </Button>
      </form>
      <div class="home-more">
        {hasServer() && (
          <>
            <Button icon="people" onClick={() => withOthers("friends")}>
              {t("play-with-friends")}
            </Button>
            <Button icon="link" onClick={() => setSheet("code")}>
              {t("join-by-code")}
            </Button>
          </>
        )}
        {hasDevice() && (
          <Button class="home-wide" icon="people" onClick={() => withOthers("one-device")}>
            {t("pass-and-play")}
          </Button>
        )}
        <Button kind="felt" icon="calendar" onClick={() => setSheet("daily")}>
          {t("daily")}
        </Button>
        <Button kind="felt" icon="hat" onClick={() => setSheet("profile")}>
          {t("profile")}
        </Button>
        <RulesButton
          kind="felt"
          rules={myRules.value.rules}
          preset={myRules.value.preset}
          onClick={() => setSheet("rules")}
        />
        <Button kind="felt" icon="book" onClick={() => setSheet("help")}>
          {t("how-to-play")}
        </Button>
      </div>
      <div class="home-below">
        <div class="stack">
          <MayBeLost />
          {others.length > 0 && (
            <section class="stack home-tables">
              <h2>{t("your-tables")}</h2>
              {others.slice(0, allShown ? undefined : TABLES_SHOWN).map((table) => (
                <TableButton key={table.key} table={table} />
              ))}
              {!allShown && others.length > TABLES_SHOWN && (
                <Button kind="quiet" icon="down" onClick={() => setAllShown(true)}>
                  {t("your-tables.all", { count: others.length })}
                </Button>
              )}
            </section>
          )}
          {notSaving.value && <p role="status">{t(`storage-${notSaving.value}`)}</p>}
          <DeviceNotes />
        </div>
      </div>
      {question}
      {sheet === "code" && <JoinByCode onClose={close} />}
      {sheet === "preferences" && <Preferences onClose={close} />}
      {sheet === "face" && <FacePicker onClose={close} />}
      {sheet === "profile" && <Profile onReview={setPastGame} onClose={close} />}
      {(sheet === "daily" || daily !== undefined) && (
        <Daily key={daily} linked={daily} onClose={close} />
      )}
      {challenge !== undefined && <Challenge query={challenge} onClose={close} />}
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

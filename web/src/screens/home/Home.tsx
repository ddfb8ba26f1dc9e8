import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasDevice, hasServer } from "#backends";
import { DeviceNotes } from "#site";
import { t } from "../../base/language";
import { go, type HomeRoute } from "../../base/route";
import { Button, IconButton, lazy } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import { Failure } from "../../connection/Failure";
import { type Gathering, gather } from "../../live/dealing";
import { botsToDeal, myRules, rulesUnapplied } from "../../saved/gameChoices";
import { notSaving } from "../../saved/lasting";
import { me, myName } from "../../saved/people";
import { newcomer } from "../../saved/progress";
import type { GameResult } from "../../saved/results";
import { solvedToday } from "../../saved/solved";
import { Front } from "../front/Front";
import { People } from "../front/People";
import { usePlayAlone } from "../front/usePlayAlone";
import { Preferences } from "../preferences/lazy";
import { HouseRules, HowToPlay } from "../rules/lazy";
import { RulesButton } from "../rules/RulesButton";
import { JoinByCode } from "./JoinByCode";
import { Match } from "./Match";
import { MayBeLost } from "./MayBeLost";
import { lookNearby, nearbyRooms } from "./nearbyRooms";
import { TableButton } from "./TableButton";
import { TABLES_SHOWN, useTables } from "./useTables";

const You = lazy(async () => (await import("../profile/You")).You);
const Opponents = lazy(async () => (await import("../ladder/Opponents")).Opponents);
const Profile = lazy(async () => (await import("../profile/Profile")).Profile);
const PastGame = lazy(async () => (await import("../profile/PastGame")).PastGame);
const Daily = lazy(async () => (await import("../daily/Daily")).Daily);
const Challenge = lazy(async () => (await import("../challenge/Challenge")).Challenge);

/** A gathering's sheet asks for the name that it needs. */
type Sheet =
  | "rules"
  | "help"
  | "code"
  | "preferences"
  | "you"
  | "opponents"
  | "profile"
  | "daily"
  | "no-server"
  | Gathering;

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

/** The first screen. A link may bring house rules, a date's deal or a friend's deal to it. */
export function Home({ sharedRules, daily, challenge }: HomeRoute) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [pastGame, setPastGame] = useState<GameResult>();
  const [allShown, setAllShown] = useState(false);
  const { play, question, busy, problem, attempt } = usePlayAlone();
  const { first, others } = useTables();
  useRulesChangeNoted();
  useEffect(() => void lookNearby(), []);
  if (pastGame) return <PastGame game={pastGame} onClose={() => setPastGame(undefined)} />;

  const close = () => {
    setSheet(null);
    if ((sharedRules ?? daily ?? challenge) !== undefined) go("", { replace: true });
  };
  const playNext = () => {
    setSheet(null);
    play(async () => ({ bots: await botsToDeal(), rules: myRules.value.rules }));
  };
  const offerThisPhone = (failure: unknown) => {
    if (!(failure instanceof Failure) || failure.refusal || !hasDevice()) throw failure;
    setSheet("no-server");
  };
  const withOthers = (use: Gathering) =>
    myName.value.trim() ? attempt(() => gather(use).catch(offerThisPhone)) : setSheet(use);
  const learn = (label: string) => (
    <Button kind="gold" icon="hint" onClick={() => go("guide")}>
      {t(label)}
    </Button>
  );
  const corner = (
    <>
      <IconButton icon="chart" label={t("profile")} onClick={() => setSheet("profile")} />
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
      <div class="panel stack">
        <Match onYou={() => setSheet("you")} onOpponent={() => setSheet("opponents")} />
        {problem}
        <Button kind="gold" big icon="play" aria-disabled={busy} onClick={playNext}>
          {t("play")}
        </Button>
      </div>
      <div class="home-more">
        <Button icon="calendar" onClick={() => setSheet("daily")}>
          {t("daily")}
        </Button>
        <Button icon={solvedToday.value ? "check" : "hint"} onClick={() => go("puzzle")}>
          {t("home-puzzle")}
          {solvedToday.value && <span class="visually-hidden"> {t("home-puzzle.solved")}</span>}
        </Button>
        <Button
          kind="felt"
          icon="people"
          onClick={() => withOthers(hasServer() ? "friends" : "phones")}
        >
          {t("play-with-friends")}
        </Button>
        {hasServer() ? (
          <Button kind="felt" icon="link" onClick={() => setSheet("code")}>
            {t("join-by-code")}
          </Button>
        ) : (
          <Button kind="felt" icon="camera" onClick={() => go("join")}>
            {t("join")}
          </Button>
        )}
        {hasDevice() && (
          <Button
            kind="felt"
            class="home-wide"
            icon="people"
            onClick={() => withOthers("one-device")}
          >
            {t("pass-and-play")}
          </Button>
        )}
      </div>
      <div class="home-links">
        <Button kind="quiet" onClick={() => go("learn")}>
          {t("home-learn")}
        </Button>
        <Button kind="quiet" onClick={() => setSheet("help")}>
          {t("how-to-play")}
        </Button>
        <RulesButton
          kind="quiet"
          rules={myRules.value.rules}
          preset={myRules.value.preset}
          onClick={() => setSheet("rules")}
        />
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
      {sheet === "you" && <You onClose={close} />}
      {sheet === "no-server" && (
        <Confirm id="no-server" act={() => withOthers("phones")} onClose={close} />
      )}
      {(sheet === "friends" || sheet === "phones" || sheet === "one-device") && (
        <You onNamed={() => withOthers(sheet)} onClose={close} />
      )}
      {sheet === "opponents" && <Opponents onPlay={playNext} onClose={close} />}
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

import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { backendFor, hasDevice, hasServer } from "#backends";
import { DeviceNotes } from "#site";
import { Face } from "../../base/art";
import { t } from "../../base/language";
import { go } from "../../base/route";
import {
  Button,
  bound,
  Choices,
  Dialog,
  IconButton,
  lazy,
  Stepper,
  submit,
  TextField,
} from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { openRoom } from "../../live/openRoom";
import { dealAt } from "../../live/ownRoom";
import { type Level, MAX_NAME, MAX_PLAYERS } from "../../protocol";
import { botCount, botLevel, levelChoices, myFace, myName, myRules } from "../../saved/gameChoices";
import { newcomer } from "../../saved/progress";
import type { GameResult } from "../../saved/results";
import { ownRoom, statusOf, unapplied } from "../../saved/tables";
import { tokens } from "../../saved/tokens";
import { Front } from "../front/Front";
import { Preferences } from "../preferences/lazy";
import { HouseRules, HowToPlay } from "../rules/lazy";
import { RulesButton } from "../rules/RulesButton";
import { JoinByCode } from "./JoinByCode";
import { TableButton } from "./TableButton";
import { useNearbyRooms } from "./useNearbyRooms";
import { useTables } from "./useTables";

const FacePicker = lazy(async () => (await import("../profile/Profile")).FacePicker);
const Profile = lazy(async () => (await import("../profile/Profile")).Profile);
const PastGame = lazy(async () => (await import("../profile/PastGame")).PastGame);
const Daily = lazy(async () => (await import("../daily/Daily")).Daily);

type Sheet =
  "rules" | "help" | "code" | "preferences" | "face" | "profile" | "daily" | "unfinished";

async function openNew(bots: Level[], oneDevice = false): Promise<void> {
  await openRoom({ bots, rules: myRules.value.rules, oneDevice });
  unapplied.value = { rules: false, bots: false };
}

/**
 * If games can run on the device, a room that an earlier visit made on the server is not reused.
 */
const ownCode = () =>
  hasDevice() && backendFor({ room: ownRoom.value }).canInvite ? "" : ownRoom.value;

/** Deals the chosen game in this device's own room or, if it has none, in a new one. */
async function deal(): Promise<void> {
  const code = ownCode();
  const token = tokens.value[code];
  if (token && (await dealAt(code, token))) go(code);
  else await openNew(Array(botCount.value).fill(botLevel.value));
}

/** Notes that `choice` has changed on this screen, so that it is applied to the next room. */
function useChangeNoted(what: "rules" | "bots", choice: unknown): void {
  const text = JSON.stringify(choice);
  const noted = useRef(text);
  useEffect(() => {
    if (text !== noted.current) unapplied.value = { ...unapplied.value, [what]: true };
    noted.current = text;
  }, [text]);
}

/** The first screen. `sharedRules` is the query of a link to someone's house rules. */
export function Home({ sharedRules }: { sharedRules?: string | undefined }) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [pastGame, setPastGame] = useState<GameResult>();
  const { busy, problem, attempt } = useAttempt();
  const nearbyRooms = useNearbyRooms();
  const [firstTable, ...otherTables] = useTables();
  const form = useRef<HTMLFormElement>(null);
  useChangeNoted("rules", myRules.value.rules);
  useChangeNoted("bots", [botCount.value, botLevel.value]);
  if (pastGame) return <PastGame game={pastGame} onClose={() => setPastGame(undefined)} />;

  const close = () => {
    setSheet(null);
    if (sharedRules !== undefined) go("", { replace: true });
  };
  const play = async () => {
    const status = await statusOf(ownCode());
    if (status?.stage === "playing") setSheet("unfinished");
    else await deal();
  };
  const gather = (oneDevice: boolean) =>
    form.current?.reportValidity() && attempt(() => openNew([], oneDevice));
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
      offer={newcomer.value && nearbyRooms.length === 0 && learn("lesson.offer")}
    >
      {nearbyRooms.map(({ room, host }) => (
        <Button key={room} kind="gold" big icon="people" onClick={() => go(room)}>
          {t("door", { name: host })}
        </Button>
      ))}
      {firstTable && <TableButton table={firstTable} />}
      <form
        ref={form}
        class="panel stack home-form"
        noValidate
        onSubmit={submit(() => attempt(play))}
      >
        <div class="home-name">
          <TextField label={t("your-name")} maxLength={MAX_NAME} required {...bound(myName)} />
          <Button aria-label={t("face")} title={t("face")} onClick={() => setSheet("face")}>
            <Face face={myFace.value} seed="0" />
          </Button>
        </div>
        <Stepper label={t("bot-count")} min={1} max={MAX_PLAYERS - 1} {...bound(botCount)} />
        <Choices label={t("bot-level")} choices={levelChoices()} {...bound(botLevel)} />
        {problem}
        <Button type="submit" kind="gold" big icon="play" aria-disabled={busy}>
          {t("play")}
        </Button>
      </form>
      <div class="home-more">
        {hasServer() && (
          <>
            <Button icon="people" onClick={() => gather(false)}>
              {t("play-with-friends")}
            </Button>
            <Button icon="link" onClick={() => setSheet("code")}>
              {t("join-by-code")}
            </Button>
          </>
        )}
        {hasDevice() && (
          <Button class="home-wide" icon="people" onClick={() => gather(true)}>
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
      {otherTables.length > 0 && (
        <section class="stack home-tables">
          <h2>{t("your-tables")}</h2>
          {otherTables.map((table) => (
            <TableButton key={table.room} table={table} />
          ))}
        </section>
      )}
      <DeviceNotes />
      {sheet === "unfinished" && (
        <Dialog title={t("unfinished")} onClose={close}>
          <Button kind="gold" big icon="play" data-autofocus onClick={() => go(ownRoom.value)}>
            {t("unfinished.carry-on")}
          </Button>
          <p class="note">{t("unfinished.note")}</p>
          <Button
            icon="again"
            onClick={() => {
              close();
              attempt(deal);
            }}
          >
            {t("unfinished.deal")}
          </Button>
        </Dialog>
      )}
      {sheet === "code" && <JoinByCode onClose={close} />}
      {sheet === "preferences" && <Preferences onClose={close} />}
      {sheet === "face" && <FacePicker onClose={close} />}
      {sheet === "profile" && <Profile onReview={setPastGame} onClose={close} />}
      {sheet === "daily" && <Daily onClose={close} />}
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

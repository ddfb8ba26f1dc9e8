import { useEffect, useState } from "preact/hooks";
import { backendFor } from "#backends";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, Dialog, submit } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { Failure } from "../../connection/Failure";
import { useAnswer } from "../../connection/useAnswer";
import type { RoomPreview } from "../../protocol";
import { admit, api } from "../../saved/api";
import { myFace, myName, sameName } from "../../saved/people";
import { earlierToken, myNameAt, tableAt } from "../../saved/tables";
import { Front } from "../front/Front";
import { People } from "../front/People";
import { Connecting, Refused } from "../front/waiting";
import { YourName } from "../front/YourName";
import { PasteSeatLink } from "./SeatLink";

const LOOK_AGAIN_MS = 2500;

/** The screen for someone who has a room's code but no token. A big screen skips the form. */
export function JoinRoom({ code, tv }: { code: string; tv: boolean }) {
  const [looks, setLooks] = useState(0);
  const { answer, failure, fresh } = useAnswer(async () => {
    const preview = await api<RoomPreview>(`rooms/${code}`);
    if (preview.room !== code) go(tv ? `${preview.room}/tv` : preview.room, { replace: true });
    else if (tv)
      await admit(`rooms/${code}/watch`, { token: earlierToken(code) }, { purpose: "screen" });
    else return preview;
  }, `${code} ${looks}`);
  // The preview is fetched again, as a player may become absent or the room may be unlocked.
  useEffect(() => {
    if (!answer || !fresh) return;
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [fresh, looks]);
  const deleted = failure instanceof Failure && failure.message === "no_room";
  if (failure && (!answer || deleted)) return <Refused failure={failure} />;
  return answer ? <JoinForm {...answer} /> : <Connecting />;
}

function JoinForm({ room, host, stage, locked, full, absent, present, can_answer }: RoomPreview) {
  const { busy, problem, attempt } = useAttempt();
  const [asking, setAsking] = useState(false);
  const token = earlierToken(room);
  const enter = (way: string, body: object) =>
    attempt(() => admit(`rooms/${room}/${way}`, { ...body, token }));
  // Someone who comes back is the same player, even if the host has changed their name.
  const table = tableAt(room);
  const known = token && table && myNameAt(table);
  const calledHere =
    known && !present.concat(absent.map(({ name }) => name)).includes(known) && known;
  const join = () => enter("join", { name: calledHere || myName.value, face: myFace.value });
  const claim = (player: string) => enter("claim", { player });
  const absentee = absent.find(({ name }) => sameName(myName.value, name));
  const namesake =
    !calledHere && (absentee?.name ?? present.find((name) => sameName(myName.value, name)));
  const shut = locked && !token;
  const { hasAddress } = backendFor({ room });
  return (
    <Front>
      <People />
      <form class="panel stack" onSubmit={submit(() => (namesake ? setAsking(true) : join()))}>
        <h2>{host ? t("door", { name: host }) : t("door.empty")}</h2>
        {shut || full ? (
          <p>{t(shut ? "door.locked" : "door.full")}</p>
        ) : (
          <>
            <YourName />
            {calledHere && calledHere !== myName.value.trim() && (
              <p class="note">{t("door.called", { name: calledHere })}</p>
            )}
            {stage === "playing" && !calledHere && <p class="note">{t("door.playing")}</p>}
            <Button type="submit" kind="gold" big aria-disabled={busy}>
              {t("join")}
            </Button>
          </>
        )}
        {!asking && problem}
      </form>
      {asking && namesake && (
        <Dialog title={t("namesake", { name: namesake })} onClose={() => setAsking(false)}>
          <p role="status">{t(absentee ? "namesake.away" : "namesake.here", { name: namesake })}</p>
          {problem}
          {absentee && (
            <Button kind="gold" icon="person" onClick={() => claim(absentee.id)}>
              {t("namesake.mine")}
            </Button>
          )}
          <Button onClick={join}>{t("namesake.other", { name: namesake })}</Button>
        </Dialog>
      )}
      {absent.length > 0 && (
        <section class="panel stack">
          <h2 class="small-heading">{t("claim")}</h2>
          <div class="row">
            {absent.map(({ id, name }) => (
              <Button key={id} icon="person" onClick={() => claim(id)}>
                {t("claim.as", { name })}
              </Button>
            ))}
          </div>
          {!can_answer && <p class="note">{t("claim.nobody")}</p>}
        </section>
      )}
      <div class="home-more">
        {shut ? (
          <Button kind="felt" icon="home" onClick={() => go()}>
            {t("go-home")}
          </Button>
        ) : (
          <>
            <Button kind="felt" icon="eye" onClick={() => enter("watch", {})}>
              {t("just-watch")}
            </Button>
            {hasAddress && (
              <Button kind="felt" icon="screen" onClick={() => go(`${room}/tv`)}>
                {t("big-screen")}
              </Button>
            )}
          </>
        )}
        {hasAddress && <PasteSeatLink />}
      </div>
    </Front>
  );
}

import { api } from "../connection/api";
import { admit } from "../connection/tokens";
import { useAnswer } from "../connection/useAnswer";
import { Front } from "../front/Front";
import { myName } from "../gameChoices";
import { t } from "../language";
import { type Doorway, MAX_NAME } from "../protocol";
import { Connecting, Refused } from "../room/waiting";
import { go } from "../route";
import { Button, bound, TextField } from "../ui";
import { useAttempt } from "../ui/attempt";

/** What someone with a room's code, and no token for it, sees. A big screen needs no form. */
export function JoinRoom({ code, tv }: { code: string; tv: boolean }) {
  const { answer, failure } = useAnswer(async () => {
    const doorway = await api<Doorway>(`rooms/${code}`);
    if (doorway.room !== code) go(tv ? `${doorway.room}/tv` : doorway.room, { replace: true });
    else if (tv) await admit(`rooms/${code}/watch`, {}, { suffix: "/tv" });
    else return doorway;
  }, code);
  if (failure) return <Refused failure={failure} />;
  return answer ? <JoinForm {...answer} /> : <Connecting />;
}

function JoinForm({ room, host, stage, locked, full, absent }: Doorway) {
  const { busy, problem, attempt } = useAttempt();
  const enter = (way: string, body: object) => attempt(() => admit(`rooms/${room}/${way}`, body));
  return (
    <Front>
      <form
        class="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          enter("join", { name: myName.value });
        }}
      >
        <h2>{host ? t("door", { name: host }) : t("door.empty")}</h2>
        {locked || full ? (
          <p>{t(locked ? "door.locked" : "door.full")}</p>
        ) : (
          <>
            <TextField label={t("your-name")} maxLength={MAX_NAME} required {...bound(myName)} />
            {stage === "playing" && <p class="note">{t("door.playing")}</p>}
            <Button type="submit" kind="gold" big aria-disabled={busy}>
              {t("join")}
            </Button>
          </>
        )}
        {problem}
      </form>
      {absent.length > 0 && (
        <section class="panel stack">
          <h2 class="small-heading">{t("claim")}</h2>
          <div class="row">
            {absent.map(({ id, name }) => (
              <Button key={id} icon="person" onClick={() => enter("claim", { player: id })}>
                {t("claim.as", { name })}
              </Button>
            ))}
          </div>
        </section>
      )}
      {locked ? (
        <Button kind="felt" icon="home" onClick={() => go()}>
          {t("go-home")}
        </Button>
      ) : (
        <div class="home-more">
          <Button kind="felt" icon="eye" onClick={() => enter("watch", {})}>
            {t("just-watch")}
          </Button>
          <Button kind="felt" icon="screen" onClick={() => go(`${room}/tv`)}>
            {t("big-screen")}
          </Button>
        </div>
      )}
    </Front>
  );
}

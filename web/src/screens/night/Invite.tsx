import { useEffect, useState } from "preact/hooks";
import { InvitePhones } from "#site";
import { t } from "../../base/language";
import { Button, Fold, Icon, Select } from "../../base/ui";
import { copyLink } from "../../base/ui/share";
import { Problem, useAttempt } from "../../connection/attempt";
import { useAnswer } from "../../connection/useAnswer";
import { people } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { Invitation, Link } from "../../protocol";
import { api } from "../../saved/api";

const HELP_AFTER_MS = 30_000;
const HELP = ["wifi", "guest", "firewall", "vpn", "address"];

export function useInvitation(code: string, asked: unknown) {
  return useAnswer(() => api<Invitation>(`rooms/${code}/invite`), `${code} ${asked}`);
}

/** Shows the QR code, the code to read aloud, and the address to type. */
export function WaysIn({ code, link }: { code: string; link: Link | undefined }) {
  return (
    <div class="ways-in">
      {link && <img src={link.qr} alt={t("invite.qr")} />}
      <p>
        <span class="ways-label">{t("room-code")}</span>
        <b class="ways-code">
          <span>{code.slice(0, 3)}</span>
          <span>{code.slice(3)}</span>
        </b>
        {link && <span class="ways-address">{link.url.replace(/^http:\/\/|\/?#.*$/g, "")}</span>}
      </p>
    </div>
  );
}

export function Invite(here: InRoom) {
  return here.connection.backend.hasAddress ? (
    <InviteByLink {...here} />
  ) : (
    <InvitePhones {...here} />
  );
}

function InviteByLink({ connection, state }: InRoom) {
  const { code, watchers, settings } = state.room;
  const [openings, setOpenings] = useState(0);
  const [chosen, setChosen] = useState("");
  const [waited, setWaited] = useState(false);
  // A server that was started again may be listening somewhere else.
  const { answer, failure } = useInvitation(code, [openings, connection.socket.connectCount.value]);
  const { busy, problem, attempt } = useAttempt();
  useEffect(() => {
    if (!answer?.reachable) return;
    const timer = setTimeout(() => setWaited(true), HELP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [answer?.reachable]);
  if (!answer) return failure ? <Problem failure={failure} /> : <div class="invite-space" />;

  if (!answer.reachable) {
    const open = async () => {
      await api("network", {});
      setOpenings(openings + 1);
    };
    return (
      <div class="stack">
        <p>{t(answer.can_open ? "invite.closed" : "invite.no-network")}</p>
        {problem}
        {answer.can_open && (
          <Button kind="gold" icon="people" aria-disabled={busy} onClick={() => attempt(open)}>
            {t("invite.open")}
          </Button>
        )}
        <WaysIn code={code} link={undefined} />
      </div>
    );
  }

  const link = answer.links.find(({ url }) => url === chosen) ?? answer.links[0];
  const url = link?.url ?? location.href;
  const nobodyCame = watchers === 0 && people(state).every(({ id }) => state.you.includes(id));
  const addresses = answer.links.map((link) => ({
    value: link.url,
    label: new URL(link.url).host + (link.interface ? ` (${link.interface})` : ""),
  }));
  return (
    <div class="stack">
      <p class="note">{t(settings.locked ? "door.locked" : "invite.note")}</p>
      <WaysIn code={code} link={link} />
      <div class="row">
        {"share" in navigator && (
          <Button icon="upload" onClick={() => navigator.share({ url }).catch(() => {})}>
            {t("invite.share")}
          </Button>
        )}
        <Button icon="link" onClick={() => copyLink(url)}>
          {t("copy-link")}
        </Button>
        <a class="button" href={`#${code}/tv`} target="_blank" rel="noopener">
          <Icon name="screen" />
          {t("big-screen")}
        </a>
      </div>
      {addresses.length > 1 && (
        <Select label={t("invite.address")} choices={addresses} value={url} onChange={setChosen} />
      )}
      {waited && nobodyCame && (
        <Fold title={t("invite-help")} open>
          <ul class="invite-help">
            {HELP.filter((topic) => topic !== "address" || addresses.length > 1).map((topic) => (
              <li key={topic}>{t(`invite-help.${topic}`)}</li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}

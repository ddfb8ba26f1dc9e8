import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { shareText } from "../../base/ui/share";
import { useAnswer } from "../../connection/useAnswer";
import { awaited, mustChoose } from "../../live/people";
import type { Address, StateMessage } from "../../protocol";
import { api } from "../../saved/api";

/** In a slow game, offers a link that tells the next player that it is their turn. */
export function useTurnLink(state: StateMessage) {
  const { code, settings } = state.room;
  const player = settings.slow && !mustChoose(state) && awaited(state)[0];
  // The share sheet opens only straight after a tap, so the address is fetched before that.
  const { answer } = useAnswer(
    async () => (settings.slow ? api<Address>("address", undefined, { use: "friends" }) : null),
    String(settings.slow),
  );
  if (!player) return undefined;
  const { name } = player;
  const url = answer?.url ? `${answer.url}#${code}` : location.href;
  const text = t("turn-link.text", { name });
  const share = () => shareText(`${text} ${url}`, t("copied"));
  return (
    <div class="game-note">
      <Button icon="upload" onClick={share}>
        {t("turn-link", { name })}
      </Button>
    </div>
  );
}

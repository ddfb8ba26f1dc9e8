import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, IconButton } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { REACTIONS, type Reaction } from "../../protocol";
import { EMOJI } from "./seating";

/** Sends `player`'s reactions, and announces other people's to screen readers. */
export function Reactions({ connection, state, player }: InRoom & { player: string | undefined }) {
  const [open, setOpen] = useState(false);
  const react = (reaction: Reaction) => {
    setOpen(false);
    connection.run({ type: "react", reaction, player });
  };
  return (
    <>
      {player && <IconButton icon="smile" label={t("react")} onClick={() => setOpen(true)} />}
      <div class="visually-hidden" aria-live="polite">
        {connection.reactions.value.map(({ id, player, reaction }) => (
          <p key={id}>
            {t("reacted", { name: nameOf(state, player), words: t(`react.${reaction}`) })}
          </p>
        ))}
      </div>
      {open && (
        <Dialog title={t("react")} onClose={() => setOpen(false)}>
          <div class="tiles reactions">
            {REACTIONS.map((reaction) => (
              <Button key={reaction} onClick={() => react(reaction)}>
                <span aria-hidden="true">{EMOJI[reaction]}</span>
                {t(`react.${reaction}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

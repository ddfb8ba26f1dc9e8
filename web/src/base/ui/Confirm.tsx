import { t } from "../language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Question {
  /** A message whose value is the button's word, with a `.title` and a `.note`. */
  id: string;
  name?: string;
  /** A further sentence, to follow the note. */
  more?: string | undefined;
  act: () => void;
}

/** Asks before an action that cannot be reversed. */
export function Confirm({ id, name = "", more, act, onClose }: Question & { onClose: () => void }) {
  const agree = () => {
    onClose();
    act();
  };
  return (
    <Dialog title={t(`${id}.title`, { name })} onClose={onClose}>
      <p>{t(`${id}.note`, { name })}</p>
      {more && <p>{more}</p>}
      <div class="row">
        <Button onClick={onClose} data-autofocus>
          {t("cancel")}
        </Button>
        <Button kind="gold" onClick={agree}>
          {t(id)}
        </Button>
      </div>
    </Dialog>
  );
}

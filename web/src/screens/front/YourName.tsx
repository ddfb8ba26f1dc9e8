import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, TextField } from "../../base/ui";
import { MAX_NAME } from "../../protocol";
import { addPerson, hasPlayed } from "../../saved/household";
import { become, me, myName, people, personCalled, sameName } from "../../saved/people";

/** Taps again once the screen has been drawn for the right person, if it still has that control. */
function tapAgain(control: HTMLElement | null): void {
  setTimeout(() => control?.isConnected && control.click());
}

/**
 * The field for a player's name. A different name may be a different child, who must not get this
 * one's results. So the next tap waits until that has been asked.
 */
export function YourName({ label = t("your-name"), required = true }) {
  const typed = useSignal(myName.value);
  const [waiting, setWaiting] = useState<HTMLElement | null>(null);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    typed.value = myName.value;
  }, [me.value, myName.value]);

  useEffect(() => {
    const beforeTap = (event: Event) => {
      const control = (event.target as Element).closest<HTMLElement>("button, label");
      const elsewhere = control?.closest("dialog") !== field.current?.closest("dialog");
      if (!control || elsewhere || control.closest(".people") || field.current?.contains(control))
        return;
      const name = typed.value.trim();
      const known = sameName(myName.value, name) ? undefined : personCalled(name);
      if (!known && (!name || !myName.value.trim() || sameName(myName.value, name))) {
        myName.value = name || myName.value;
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (!known) return setWaiting(control);
      become(known.id);
      tapAgain(control);
    };
    document.addEventListener("click", beforeTap, true);
    return () => document.removeEventListener("click", beforeTap, true);
  }, []);

  const type = (name: string) => {
    typed.value = name;
    if (people.value.length === 1 && !hasPlayed.value) myName.value = name;
  };
  const [before, after] = [myName.value, typed.value.trim()];
  const answer = (act: () => void) => () => {
    act();
    setWaiting(null);
    tapAgain(waiting);
  };
  const rename = () => {
    myName.value = after;
  };
  const cancel = () => {
    typed.value = before;
    setWaiting(null);
  };
  return (
    <div ref={field}>
      <TextField
        {...{ label, required }}
        maxLength={MAX_NAME}
        value={typed.value}
        onChange={type}
      />
      {waiting && (
        <Dialog title={t("new-name", { after })} onClose={cancel}>
          <p>{t("new-name.note", { before })}</p>
          <Button kind="gold" icon="person" onClick={answer(() => addPerson(after))}>
            {t("new-name.someone-else")}
          </Button>
          <Button onClick={answer(rename)}>{t("new-name.same", { before })}</Button>
        </Dialog>
      )}
    </div>
  );
}

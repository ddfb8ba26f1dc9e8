import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, TextField } from "../../base/ui";
import { MAX_NAME } from "../../protocol";
import { addPerson, deletePerson, hasPlayed } from "../../saved/household";
import { become, me, myName, people, sameName } from "../../saved/people";

/** Goes by the typed name if it is clear who that is. Returns false if the player must be asked. */
function settle(typed: string): boolean {
  const other = people.value.find(({ id, name }) => id !== me.value && sameName(name, typed));
  if (typed && other) {
    if (!hasPlayed.value && sameName(myName.value, typed)) deletePerson(me.value);
    become(other.id);
  } else if (typed && myName.value.trim() && !sameName(myName.value, typed)) return false;
  else if (typed) myName.value = typed;
  return true;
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
      if (!control || control.closest("dialog, .people") || field.current?.contains(control))
        return;
      if (settle(typed.value.trim())) return;
      event.preventDefault();
      event.stopPropagation();
      setWaiting(control);
    };
    document.addEventListener("click", beforeTap, true);
    return () => document.removeEventListener("click", beforeTap, true);
  }, []);

  const type = (name: string) => {
    typed.value = name;
    if (!hasPlayed.value) myName.value = name;
  };
  const [before, after] = [myName.value, typed.value.trim()];
  const answer = (act: () => void) => () => {
    act();
    setWaiting(null);
    // The tap is made again once the screen has been drawn for the right person.
    setTimeout(() => waiting?.isConnected && waiting.click());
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

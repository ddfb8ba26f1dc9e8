import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, bound, Dialog, Fold, submit, TextField } from "../../base/ui";
import { Confirm, type Question } from "../../base/ui/Confirm";
import { MAX_NAME } from "../../protocol";
import { addPerson, deletePerson, resetPerson } from "../../saved/household";
import { become, me, myName, personCalled } from "../../saved/people";
import { deleteForgottenRooms } from "../../saved/refreshing";

/** Adds someone to this device, or clears or deletes the person who is playing. */
export function Household({ onDone }: { onDone: () => void }) {
  const [question, setQuestion] = useState<Question>();
  const [adding, setAdding] = useState(false);
  const ask = (id: string, act: (person: string) => Promise<void>) => () =>
    setQuestion({
      id,
      name: myName.value.trim() || t("default-name"),
      act: () => act(me.value).then(onDone).then(deleteForgottenRooms),
    });
  return (
    <>
      <Fold title={t("household")}>
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("household.add")}
        </Button>
        <Button icon="again" onClick={ask("reset-person", resetPerson)}>
          {t("reset-person")}
        </Button>
        <Button kind="danger" icon="close" onClick={ask("delete-person", deletePerson)}>
          {t("delete-person")}
        </Button>
      </Fold>
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
      {adding && <AddSomeone onDone={onDone} onClose={() => setAdding(false)} />}
    </>
  );
}

function AddSomeone({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  const name = useSignal("");
  const add = () => {
    const known = personCalled(name.value);
    if (known) become(known.id);
    else addPerson(name.value.trim());
    onDone();
  };
  return (
    <Dialog title={t("household.add")} onClose={onClose}>
      <form class="stack" onSubmit={submit(add)}>
        <TextField label={t("name")} maxLength={MAX_NAME} required focus {...bound(name)} />
        <Button type="submit" kind="gold">
          {t("household.add")}
        </Button>
      </form>
    </Dialog>
  );
}

import { useId } from "preact/hooks";
import { Face } from "../../base/art";
import { t } from "../../base/language";
import { Button, bound, Choices, Dialog, submit } from "../../base/ui";
import { FACES } from "../../protocol";
import { myFace, OWN_SEED } from "../../saved/people";
import { YourName } from "../front/YourName";
import { Household } from "./Household";

/** The player's name and face. With `onNamed`, something is waiting for the name. */
export function You({ onNamed, onClose }: { onNamed?: () => void; onClose: () => void }) {
  const form = useId();
  const choices = [null, ...FACES].map((value) => ({
    value,
    label: t(`face.${value ?? "smiley"}`),
    extra: <Face face={value} seed={OWN_SEED} />,
  }));
  const footer = (
    <Button type="submit" form={form} kind="gold" icon="check">
      {t("face.done")}
    </Button>
  );
  const done = () => {
    onClose();
    onNamed?.();
  };
  return (
    <Dialog title={t("you")} onClose={onClose} footer={footer}>
      <form id={form} onSubmit={submit(done)}>
        <YourName required={!!onNamed} />
      </form>
      <Choices label={t("face")} look="pictures" choices={choices} {...bound(myFace)} />
      {!onNamed && <Household onDone={onClose} />}
    </Dialog>
  );
}

import { Face } from "../../base/art";
import { t } from "../../base/language";
import { Button, bound, Choices, Dialog } from "../../base/ui";
import { FACES } from "../../protocol";
import { myFace } from "../../saved/people";

export function FacePicker({ onClose }: { onClose: () => void }) {
  const choices = [null, ...FACES].map((value) => ({
    value,
    label: t(`face.${value ?? "smiley"}`),
    extra: <Face face={value} seed="0" />,
  }));
  const footer = (
    <Button kind="gold" icon="check" onClick={onClose}>
      {t("face.done")}
    </Button>
  );
  return (
    <Dialog title={t("face")} onClose={onClose} footer={footer}>
      <Choices label={t("face.note")} look="pictures" choices={choices} {...bound(myFace)} />
    </Dialog>
  );
}

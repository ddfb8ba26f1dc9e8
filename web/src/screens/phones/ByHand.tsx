/** Pairing with no camera: each code is copied, sent in any way, and pasted. */

import { useSignal } from "@preact/signals";
import { t } from "../../base/language";
import { Button, bound, submit, TextField } from "../../base/ui";
import { copyLink } from "../../base/ui/share";
import { LONGEST_CODE } from "../../connection/phones/codes";

export function CopyCode({ link, label }: { link: string | undefined; label: string }) {
  return (
    <Button
      icon="link"
      data-link={link}
      aria-disabled={!link}
      onClick={() => link && copyLink(link)}
    >
      {label}
    </Button>
  );
}

export function PasteCode({ label, onText }: { label: string; onText: (text: string) => void }) {
  const text = useSignal("");
  const use = () => {
    onText(text.value);
    text.value = "";
  };
  return (
    <form class="stack" onSubmit={submit(use)}>
      <TextField label={label} maxLength={LONGEST_CODE} required {...bound(text)} />
      <Button type="submit">{t("pair-by-hand.use")}</Button>
    </form>
  );
}

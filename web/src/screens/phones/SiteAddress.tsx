import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { copyLink } from "../../base/ui/share";
import { ShownCode } from "./ShownCode";

/** The site's own address, for the next device to scan. */
export function SiteAddress({ onClose }: { onClose: () => void }) {
  const { origin, pathname } = location;
  const address = origin + pathname;
  return (
    <Dialog title={t("site-address.title")} onClose={onClose}>
      <div class="stack">
        <ShownCode link={address} />
        <p>{t("site-address.note")}</p>
        <p class="site-address">{address}</p>
        <Button icon="link" onClick={() => copyLink(address)}>
          {t("copy-link")}
        </Button>
      </div>
    </Dialog>
  );
}

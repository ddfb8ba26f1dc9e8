import { useMemo } from "preact/hooks";
import encodeQR from "qr";
import { t } from "../../base/language";

/** A link as a QR code. Its space is kept while there is none. */
export function ShownCode({ link }: { link: string | undefined }) {
  // A screen has no stains to correct for, and fewer, larger squares are easier on a camera.
  const svg = useMemo(() => link && encodeQR(link, "svg", { ecc: "low", border: 4 }), [link]);
  if (!svg) return <div class="pair-code" />;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img class="pair-code" src={src} alt={t("pair-code")} />;
}

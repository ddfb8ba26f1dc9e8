import { t } from "../../base/language";

const CAUSES = ["wifi", "apart", "vpn", "hotspot"];

/** The likely reasons why two phones cannot reach each other. */
export function Causes() {
  return (
    <ul class="pair-causes">
      {CAUSES.map((cause) => (
        <li key={cause}>{t(`pair-causes.${cause}`)}</li>
      ))}
    </ul>
  );
}

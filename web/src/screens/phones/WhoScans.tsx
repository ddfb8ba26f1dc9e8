import { t } from "../../base/language";

const SQUARES = "M9 18h7v7H9zM20 18h7v7h-7zM9 29h7v7H9zM20 29h3v3h-3zM24 33h3v3h-3z";
const VIEWFINDER = "M9 23v-5h5M22 18h5v5M27 31v5h-5M14 36H9v-5";

function Phone({ x, name, scans }: { x: number; name: string; scans: boolean }) {
  return (
    <g transform={`translate(${x})`}>
      <rect class={scans ? "scanning" : "showing"} x="3" y="3" width="30" height="48" rx="6" />
      <path class={scans ? "viewfinder" : "squares"} d={scans ? VIEWFINDER : SQUARES} />
      <text x="18" y="65">
        {name}
      </text>
    </g>
  );
}

interface Props {
  step: 1 | 2;
  side: "host" | "guest";
}

/** One of the two steps of pairing, with a picture of which phone is looking at which. */
export function WhoScans({ step, side }: Props) {
  const youScan = (step === 1) === (side === "guest");
  return (
    <div class="who-scans">
      <svg viewBox="-6 0 124 70" aria-hidden="true">
        <path class="beam" d={youScan ? "M36 27L76 10v34z" : "M76 27L36 10v34z"} />
        <Phone x={0} name={t("pair-who.you")} scans={youScan} />
        <Phone
          x={76}
          name={t(side === "host" ? "pair-who.friend" : "pair-who.host")}
          scans={!youScan}
        />
      </svg>
      <p aria-live="polite">
        <small>{t("pair-step", { step })}</small> <b>{t(`pair-step.${side}-${step}`)}</b>
      </p>
    </div>
  );
}

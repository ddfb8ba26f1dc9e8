import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import { scan } from "./camera";

interface Props {
  onText: (text: string) => void;
  onFailure?: () => void;
}

/** The camera, which is on for as long as this is rendered. */
export function Scanner(props: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    if (!video.current) return;
    const stop = new AbortController();
    scan(video.current, (text) => latest.current.onText(text), stop.signal).catch((error) => {
      setFailure(error);
      latest.current.onFailure?.();
    });
    return () => stop.abort();
  }, [failure]);
  if (!failure)
    return (
      <video
        ref={video}
        class="pair-camera"
        aria-label={t("pair-camera")}
        autoPlay
        muted
        playsInline
      />
    );
  return (
    <>
      <Problem failure={failure} />
      <Button icon="camera" onClick={() => setFailure(undefined)}>
        {t("try-again")}
      </Button>
    </>
  );
}

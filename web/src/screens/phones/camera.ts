/** Reading QR codes from the camera. */

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import reader from "zxing-wasm/reader/zxing_reader.wasm?url";
import { Failure } from "../../connection/Failure";

const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
const REST_MS = 80;

async function openCamera(): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new Failure({ code: "camera_needs_https" });
  return navigator.mediaDevices.getUserMedia({ video: WANTED }).catch((error) => {
    throw new Failure({ code: error.name === "NotAllowedError" ? "camera_refused" : "no_camera" });
  });
}

/** Unless it is told where its file is, the reader fetches it from another site. */
const loadReader = () =>
  prepareZXingModule({ overrides: { locateFile: () => reader }, fireImmediately: true }).catch(
    () => {
      throw new Failure({ code: "download_broke" });
    },
  );

/** Shows the camera in `video`, and reports each new code until it is stopped. Throws a `Failure`. */
export async function scan(
  video: HTMLVideoElement,
  onText: (text: string) => void,
  stop: AbortSignal,
): Promise<void> {
  const camera = await openCamera();
  const canvas = document.createElement("canvas");
  const frame = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  let last = "";
  try {
    video.srcObject = camera;
    await loadReader();
    while (!stop.aborted) {
      const { videoWidth: width, videoHeight: height } = video;
      if (width > 0) {
        Object.assign(canvas, { width, height });
        frame.drawImage(video, 0, 0);
        const codes = await readBarcodes(frame.getImageData(0, 0, width, height), {
          formats: ["QRCode"],
        });
        const text = codes[0]?.text;
        if (text && text !== last && !stop.aborted) onText(text);
        last = text ?? last;
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

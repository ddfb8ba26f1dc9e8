import { expect, onTestFinished, test } from "vitest";
import { damagedData, seeded } from "../../../tests/fuzz";
import type { Reply } from "../Port";
import { hosts, linkToHost } from "./guest";
import { Wire } from "./Wire";

const ANSWERS = [
  { type: "response", id: 1, status: 200, body: "{}" },
  { type: "message", id: 1, text: "{}" },
  { type: "closed", id: 1, code: 1013, reason: "" },
];
const shapeOf = (frame: object) => Object.entries(frame).map(([key, part]) => [key, typeof part]);

test("a damaged frame from the host is passed over", () => {
  const channel = { send() {}, close() {} } as unknown as RTCDataChannel;
  linkToHost("BCDFGH", (...given) => new Wire(channel, ...given));
  onTestFinished(() => hosts.value.BCDFGH?.close());
  const [heard, random] = [[] as Reply[], seeded()];
  hosts.value.BCDFGH?.port.begin({ type: "connect", room: "BCDFGH" }, (reply) => heard.push(reply));
  for (let round = 0; round < 1000; round++) {
    const data = `${JSON.stringify(damagedData(ANSWERS[round % 3], random) ?? null)}\n`;
    channel.onmessage?.({ data } as MessageEvent);
  }
  expect(heard).not.toEqual([]);
  for (const reply of heard)
    expect(shapeOf(reply)).toEqual(shapeOf(ANSWERS.find(({ type }) => type === reply.type) ?? {}));
});

/** The worker's messages, made into a backend's requests and channels. */

import { language } from "../base/language";
import { CLOSE } from "../protocol";
import type { Channel, ChannelListener } from "./Backend";
import { Failure } from "./Failure";
import type { Exchange, Port, Reply } from "./Port";

/** Resolves to null if no answer came in time. */
export async function requestThrough(
  port: Port,
  path: string,
  body: object | undefined,
  timeoutMs: number,
): Promise<Reply | null> {
  const sent =
    body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : JSON.stringify(body);
  const asked = { method: body ? "POST" : "GET", path: `api/${path}`, body: sent ?? "" };
  return new Promise((resolve) => {
    const settle = (reply: Reply | null) => {
      clearTimeout(timer);
      exchange.end();
      resolve(reply);
    };
    const timer = setTimeout(() => settle(null), timeoutMs);
    const exchange = port.begin({ type: "request", ...asked, language: language.peek() }, settle);
  });
}

/** What a request was answered with. Throws its refusal, or `silence` if there was no answer. */
export function answerOf<Answer>(reply: Reply | null | undefined, silence: string): Answer {
  if (reply?.type !== "response") throw new Failure({ code: silence });
  const answer = JSON.parse(reply.body);
  if (reply.status !== 200) throw new Failure(answer ?? { code: silence });
  return answer;
}

/** A channel that opens once `watch` has found a port. `watch` returns the way to stop it. */
export function channelThrough(
  watch: (found: (port: Port) => void) => () => void,
  room: string,
  listener: ChannelListener,
): Channel {
  let exchange: Exchange | undefined;
  let closed = false;
  const onReply = (reply: Reply) => {
    if (reply.type === "message") listener.onMessage(JSON.parse(reply.text));
    else if (reply.type === "closed") listener.onClose(reply.code, reply.reason);
    else listener.onClose(CLOSE.RESTARTING, "");
  };
  const open = (port: Port) => {
    if (closed || exchange) return;
    exchange = port.begin({ type: "connect", room }, onReply);
    listener.onOpen();
  };
  const stopWatching = watch((port) => queueMicrotask(() => open(port)));
  return {
    send: (message) => exchange?.send(JSON.stringify(message)),
    close() {
      closed = true;
      stopWatching();
      exchange?.end();
    },
  };
}

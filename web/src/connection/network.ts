import type { Backend } from "./Backend";
import { Failure } from "./Failure";

/** The server that sent this page, over HTTP and a WebSocket. */
export const network: Backend = {
  canInvite: true,
  hasAddress: true,
  canDrop: true,

  async request(path, body, timeoutMs) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    const sent =
      body instanceof Blob
        ? { body }
        : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
    try {
      const response = await fetch(`api/${path}`, {
        signal: timeout.signal,
        ...(body && { method: "POST", ...sent }),
      });
      const answer = response.status === 204 ? undefined : await response.json();
      if (!response.ok) throw new Failure(answer?.type === "refused" ? answer : undefined);
      return answer;
    } catch (error) {
      throw error instanceof Failure ? error : new Failure();
    } finally {
      clearTimeout(timer);
    }
  },

  connect(code, listener) {
    const address = new URL(`api/rooms/${code}/socket`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }) => listener.onMessage(JSON.parse(data));
    socket.onclose = ({ code, reason }) => listener.onClose(code, reason);
    return {
      send(message) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      },
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};

import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { go } from "../../base/route";
import { lazy } from "../../base/ui";
import { stayAwake } from "../../base/ui/awake";
import type { Failure } from "../../connection/Failure";
import { isTokenDead, whyGone } from "../../connection/Failure";
import { dealOnConnect } from "../../live/openRoom";
import { useOwnRoom } from "../../live/ownRoom";
import { isHost } from "../../live/people";
import { type InRoom, RoomConnection } from "../../live/RoomConnection";
import { keepAwake } from "../../saved/settings";
import { forget, lastRoom, rememberToken, tokens } from "../../saved/tokens";
import { Connecting, Refused } from "../front/waiting";
import { GameScreen } from "./GameScreen";
import { Claims, JoinRoom, LastGame, UseSeatLink } from "./lazy";
import { SeatGone } from "./SeatGone";
import { Claiming, Offline } from "./waiting";

const Lobby = lazy(async () => (await import("./Lobby")).Lobby);
const BigScreen = lazy(async () => (await import("./BigScreen")).BigScreen);

export function Room({ code, tv, seatLink }: { code: string; tv: boolean; seatLink?: string }) {
  const tokenKey = tv ? `${code}/tv` : code;
  const token = seatLink ? undefined : tokens.value[tokenKey];
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  // Setting a new object here opens a new connection.
  const [attempt, setAttempt] = useState({ takeBack: false });

  useLayoutEffect(() => {
    if (!token) return;
    setRefusal(null);
    const next = new RoomConnection(code, token, (failure) => {
      if (next.leaving) go("", { replace: true });
      else if (whyGone(failure) !== "withdrawn") setRefusal(failure);
      if (next.leaving || isTokenDead(failure)) forget(tokenKey);
    });
    if (attempt.takeBack) next.run({ type: "take_back_seat" });
    if (dealOnConnect.peek() === tokenKey) {
      next.run({ type: "start" }).then(() => {
        dealOnConnect.value = "";
      });
    }
    setConnection(next);
    return () => next.socket.close();
  }, [code, tokenKey, token, attempt]);

  if (seatLink) return <UseSeatLink code={code} secret={seatLink} />;
  const state = connection?.state.value;
  const lost = state?.you.length === 0 && state.lost.length > 0;
  const why = refusal ? whyGone(refusal) : lost && "can_take_back";
  if (token && why && !(refusal && isTokenDead(refusal))) {
    const comeBack = (takeBack: boolean) => setAttempt({ takeBack });
    return <SeatGone {...{ code, token, why }} onComeBack={comeBack} />;
  }
  if (refusal) return <Refused failure={refusal} />;
  if (!token) return <JoinRoom code={code} tv={tv} />;
  const dealing = state?.room.stage === "lobby" && dealOnConnect.value === tokenKey;
  return (
    <>
      {connection && state && !dealing ? (
        <RoomScreen connection={connection} state={state} tv={tv} />
      ) : (
        <Connecting />
      )}
      {connection?.backend.canDrop && <Offline status={connection.socket.status.value} />}
    </>
  );
}

function RoomScreen({ connection, state, tv }: InRoom & { tv: boolean }) {
  const { code, stage, claims } = state.room;
  const seated = state.you.length > 0;
  useOwnRoom({ connection, state });
  const awake = tv || (stage === "playing" && keepAwake.value);
  useEffect(() => (awake ? stayAwake() : undefined), [awake]);
  useEffect(() => {
    if (!tv && !state.claiming) rememberToken(code);
  }, [code, state.claiming]);
  useEffect(() => {
    if (!seated) return;
    lastRoom.value = { code, resume: stage === "playing" };
    return () => {
      if (lastRoom.value.code === code) lastRoom.value = { code, resume: false };
    };
  }, [code, stage, seated]);

  if (tv) return <BigScreen connection={connection} state={state} />;
  if (state.claiming) return <Claiming connection={connection} state={state} />;
  const game = connection.replaying.value;
  if (game) {
    const close = () => {
      connection.replaying.value = null;
    };
    return <LastGame {...{ connection, state, game }} onClose={close} />;
  }
  const Stage = stage === "lobby" ? Lobby : GameScreen;
  return (
    <>
      <Stage connection={connection} state={state} />
      {isHost(state) && claims.length > 0 && <Claims connection={connection} state={state} />}
    </>
  );
}

import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../connection/api";
import { forget, lastRoom, tokens } from "../connection/tokens";
import { t } from "../language";
import { BigScreen, Claims, JoinRoom, Lobby } from "../lazyScreens";
import { stayAwake } from "../night/awake";
import { go } from "../route";
import { GameScreen } from "./GameScreen";
import { dealOnConnect } from "./openRoom";
import { isHost, nameOf } from "./people";
import { type InRoom, RoomConnection } from "./RoomConnection";
import { Claiming, Connecting, Offline, Refused } from "./waiting";

const TOKEN_VOID = new Set(["no_room", "bad_token", "removed"]);

export function Room({ code, tv }: { code: string; tv: boolean }) {
  const place = tv ? `${code}/tv` : code;
  const token = tokens.value[place];
  const [connection, setVisit] = useState<RoomConnection | null>(null);
  const [refusal, setRefusal] = useState<Failure | null>(null);

  useLayoutEffect(() => {
    if (!token) return;
    const next = new RoomConnection(code, token, (failure) => {
      const turnedDown = failure.message === "removed" && next.state.peek()?.claiming;
      if (next.leaving) go("", { replace: true });
      else
        setRefusal(turnedDown ? new Failure({ code: "", message: t("claim-refused") }) : failure);
      if (TOKEN_VOID.has(failure.message)) forget(place);
    });
    if (dealOnConnect.peek() === place) {
      next.run({ type: "start" }).then(() => {
        dealOnConnect.value = "";
      });
    }
    setVisit(next);
    return () => next.socket.close();
  }, [code, place, token]);

  if (refusal) return <Refused failure={refusal} />;
  if (!token) return <JoinRoom code={code} tv={tv} />;
  const state = connection?.state.value;
  const dealing = state?.room.stage === "lobby" && dealOnConnect.value === place;
  return (
    <>
      {connection && state && !dealing ? (
        <RoomScreen connection={connection} state={state} tv={tv} />
      ) : (
        <Connecting />
      )}
      {connection && <Offline status={connection.socket.status.value} />}
    </>
  );
}

function RoomScreen({ connection, state, tv }: InRoom & { tv: boolean }) {
  const { code, stage, claims } = state.room;
  const seated = state.you.length > 0;
  const awake = tv || stage === "playing";
  useEffect(() => (awake ? stayAwake() : undefined), [awake]);
  useEffect(() => {
    if (!seated) return;
    lastRoom.value = { code, resume: stage === "playing" };
    return () => {
      if (lastRoom.value.code === code) lastRoom.value = { code, resume: false };
    };
  }, [code, stage, seated]);

  if (tv) return <BigScreen connection={connection} state={state} />;
  if (state.claiming) return <Claiming name={nameOf(state, state.claiming)} code={code} />;
  const Stage = stage === "lobby" ? Lobby : GameScreen;
  return (
    <>
      <Stage connection={connection} state={state} />
      {isHost(state) && claims.length > 0 && <Claims connection={connection} state={state} />}
    </>
  );
}

import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { PhoneAway } from "#site";
import { go } from "../../base/route";
import { lazy } from "../../base/ui";
import { stayAwake } from "../../base/ui/awake";
import { Failure, isTokenDead, whyGone } from "../../connection/Failure";
import { alone, isHost } from "../../live/people";
import { type InRoom, RoomConnection } from "../../live/RoomConnection";
import { useTable } from "../../live/useTable";
import { become, me, people } from "../../saved/people";
import { keepAwake } from "../../saved/settings";
import { giveUpToken, isOf, tableAt, updateTable } from "../../saved/tables";
import { Connecting, Refused } from "../front/waiting";
import { GameScreen } from "./GameScreen";
import { Claims, JoinRoom, LastGame, UseSeatLink } from "./lazy";
import { SeatGone } from "./SeatGone";
import { Claiming, Offline } from "./waiting";

const Lobby = lazy(async () => (await import("./Lobby")).Lobby);
const BigScreen = lazy(async () => (await import("./BigScreen")).BigScreen);

export function Room({ code, tv, seatLink }: { code: string; tv: boolean; seatLink?: string }) {
  const tokenKey = tv ? `${code}/tv` : code;
  const table = tableAt(tokenKey);
  const token = seatLink ? undefined : table?.token;
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  // Setting a new object here opens a new connection.
  const [attempt, setAttempt] = useState<{ takeBackWith?: string }>({});

  useLayoutEffect(() => {
    if (!token) return;
    setRefusal(null);
    const next = new RoomConnection(code, token, (failure) => {
      const last = next.state.peek();
      if (next.leaving) go("", { replace: true });
      else if (last && failure.message === "no_room") setRefusal(new Failure({ code: "deleted" }));
      else if (whyGone(failure) !== "withdrawn") setRefusal(failure);
      if (next.leaving || isTokenDead(failure)) giveUpToken(tokenKey);
      updateTable(tokenKey, { hosted: whyGone(failure) === "left" && !!last && isHost(last) });
    });
    if (attempt.takeBackWith === token) next.run({ type: "take_back_seat" });
    setConnection(next);
    return () => next.socket.close();
  }, [code, tokenKey, token, attempt]);

  // Whoever opens another person's table on this device is playing as that person.
  useLayoutEffect(() => {
    if (!token || !table || tv || isOf(table, me.value)) return;
    if (people.value.some(({ id }) => id === table.person)) become(table.person);
  }, [token]);

  // A room that was opened for a game against bots has no use for a lobby.
  const state = connection?.state.value;
  const undealt = state?.room.game === 0 && !tv && table?.purpose !== "others";
  const [dealFailed, setDealFailed] = useState(false);
  useEffect(() => {
    if (undealt) connection?.attempt({ type: "start" }).then((refusal) => setDealFailed(!!refusal));
  }, [undealt, connection]);

  if (seatLink) return <UseSeatLink code={code} secret={seatLink} />;
  const lost = state?.you.length === 0 && state.lost.length > 0;
  const why = refusal ? whyGone(refusal) : lost && "can_take_back";
  if (token && why && !(refusal && isTokenDead(refusal))) {
    const comeBack = (takeBack: boolean) => setAttempt(takeBack ? { takeBackWith: token } : {});
    return <SeatGone {...{ code, token, why }} onComeBack={comeBack} />;
  }
  if (refusal) return <Refused failure={refusal} final={refusal.message === "deleted"} />;
  return (
    <>
      {table?.paired && <PhoneAway {...{ code, state }} />}
      {!token ? (
        <JoinRoom code={code} tv={tv} />
      ) : connection && state && !(undealt && !dealFailed) ? (
        <RoomScreen connection={connection} state={state} tv={tv} />
      ) : (
        <Connecting />
      )}
      {!table?.paired && token && connection?.backend.canDrop && (
        <Offline socket={connection.socket} />
      )}
    </>
  );
}

function RoomScreen({ connection, state, tv }: InRoom & { tv: boolean }) {
  // Among people it stays on between games too, as a phone that sleeps is not dealt in.
  const awake = tv || (keepAwake.value && (state.room.stage === "playing" || !alone(state)));
  useEffect(() => (awake ? stayAwake() : undefined), [awake]);
  return tv ? <BigScreen {...{ connection, state }} /> : <OwnScreen {...{ connection, state }} />;
}

function OwnScreen({ connection, state }: InRoom) {
  const { stage, claims } = state.room;
  useTable({ connection, state });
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

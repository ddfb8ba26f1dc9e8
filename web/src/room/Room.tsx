import "./room.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../connection/api";
import { forget, lastRoom, tickets } from "../connection/tickets";
import { t } from "../language";
import { BigScreen, Claims, Door, Lobby } from "../later";
import { stayAwake } from "../night/awake";
import { go } from "../route";
import { GameScreen } from "./GameScreen";
import { isHost, nameOf } from "./people";
import { type InRoom, Visit } from "./Visit";
import { Arriving, Claiming, Dismissed, Offline } from "./waiting";

/** A room just made for a game against bots, which has no use for a lobby. */
export const dealOnArrival = signal("");

const TICKET_VOID = new Set(["no_room", "bad_token", "removed"]);

export function Room({ code, tv }: { code: string; tv: boolean }) {
  const place = tv ? `${code}/tv` : code;
  const token = tickets.value[place];
  const [visit, setVisit] = useState<Visit | null>(null);
  const [dismissal, setDismissal] = useState<Failure | null>(null);

  useLayoutEffect(() => {
    if (!token) return;
    const next = new Visit(code, token, (failure) => {
      const turnedDown = failure.message === "removed" && next.state.peek()?.claiming;
      if (next.leaving) go("", { replace: true });
      else
        setDismissal(turnedDown ? new Failure({ code: "", message: t("claim-refused") }) : failure);
      if (TICKET_VOID.has(failure.message)) forget(place);
    });
    if (dealOnArrival.peek() === place) {
      next.ask({ type: "start" }).then(() => {
        dealOnArrival.value = "";
      });
    }
    setVisit(next);
    return () => next.line.close();
  }, [code, place, token]);

  if (dismissal) return <Dismissed failure={dismissal} />;
  if (!token) return <Door code={code} tv={tv} />;
  const state = visit?.state.value;
  const dealing = state?.room.stage === "lobby" && dealOnArrival.value === place;
  return (
    <>
      {visit && state && !dealing ? <Inside visit={visit} state={state} tv={tv} /> : <Arriving />}
      {visit && <Offline status={visit.line.status.value} />}
    </>
  );
}

function Inside({ visit, state, tv }: InRoom & { tv: boolean }) {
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

  if (tv) return <BigScreen visit={visit} state={state} />;
  if (state.claiming) return <Claiming name={nameOf(state, state.claiming)} code={code} />;
  const Stage = stage === "lobby" ? Lobby : GameScreen;
  return (
    <>
      <Stage visit={visit} state={state} />
      {isHost(state) && claims.length > 0 && <Claims visit={visit} state={state} />}
    </>
  );
}

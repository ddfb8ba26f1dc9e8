import { batch, signal } from "@preact/signals";
import { backendFor } from "#backends";
import { hasMessage, t } from "../base/language";
import { play } from "../base/sound";
import { toast } from "../base/ui";
import { Failure, failureText } from "../connection/Failure";
import { type CommandBody, RoomSocket } from "../connection/RoomSocket";
import type { FinishedGame, Notice, Reaction, ServerMessage, StateMessage } from "../protocol";
import { GameLog, type WholeLog } from "./GameLog";
import { alone, nameOf } from "./people";

const REACTION_MS = 4000;

/** These failures show no message, as the game has moved on or the player has left the screen. */
const SILENT = new Set(["stale", "closed"]);

/** These commands name no step, so they are not sent again once the game has moved on. */
const POSITIONAL = new Set<CommandBody["type"]>(["start", "skip", "call_game", "abandon"]);

/** What each screen of a room is given. */
export interface InRoom {
  connection: RoomConnection;
  state: StateMessage;
}

/** Holds one room's state and events, and sends its commands. */
export class RoomConnection {
  readonly state = signal<StateMessage | null>(null);
  private readonly log = new GameLog(async () => {
    const { result } = await this.socket.send({ type: "log" });
    return result as unknown as WholeLog;
  });
  readonly events = this.log.events;
  readonly reactions = signal<{ id: number; player: string; reaction: Reaction }[]>([]);
  /** A game from the board that is open in the replay. */
  readonly replaying = signal<FinishedGame | null>(null);
  readonly socket: RoomSocket;
  /** The time at which the state arrived. Its clocks count from then. */
  receivedAt = 0;
  /** True when the player is leaving on purpose, so that the closed socket shows no error. */
  leaving = false;
  private reactionCount = 0;
  private readonly unanswered = new Set<string>();

  constructor(
    code: string,
    token: string,
    onRefused: (failure: Failure) => void,
    readonly backend = backendFor({ room: code }),
  ) {
    this.state.value = backend.lastState?.(code) ?? null;
    const onMessage = this.onMessage.bind(this);
    this.socket = new RoomSocket(backend, code, token, { onMessage, onRefused });
  }

  /** Sends a command, and shows the refusal if there is one. Resolves to whether it was done. */
  async run(command: CommandBody): Promise<boolean> {
    const refusal = await this.attempt(command);
    if (refusal) toast(refusal);
    return refusal === undefined;
  }

  /**
   * Resolves to the refusal's text, to "" if the game had moved on, or to undefined if it is done.
   */
  async attempt(command: CommandBody): Promise<string | undefined> {
    const shown = this.state.peek();
    // A move may wait for the connection, because it names its step and so cannot be played late.
    // Any command may wait for a backend that cannot drop, as that is only starting.
    const mayWait = !shown || command.type === "move" || !this.backend.canDrop;
    if (!mayWait && this.socket.status.peek() === "offline") return t("not-sent");
    const text = JSON.stringify(command);
    if (this.unanswered.has(text)) return "";
    this.unanswered.add(text);
    const stillWanted = () =>
      !shown || !POSITIONAL.has(command.type) || shown.step === this.state.peek()?.step;
    try {
      await this.socket.send(command, stillWanted);
      return undefined;
    } catch (failure) {
      return failure instanceof Failure && SILENT.has(failure.message) ? "" : failureText(failure);
    } finally {
      this.unanswered.delete(text);
    }
  }

  /** Takes one of this device's players out of the room or, with no `player`, all of them. */
  async leave(player?: string): Promise<void> {
    const last = !player || this.state.peek()?.you.length === 1;
    this.leaving = last;
    if (!(await this.run({ type: "leave", player }))) this.leaving = false;
  }

  async deleteRoom(): Promise<void> {
    this.leaving = true;
    if (!(await this.run({ type: "delete_room" }))) this.leaving = false;
  }

  private onMessage(message: ServerMessage, first: boolean): void {
    const state = this.state.peek();
    if (message.type === "state") {
      this.receivedAt = performance.now();
      batch(() => {
        this.log.add(message, first);
        this.state.value = message;
      });
      const news = message.notices.map((notice) => noticeText(notice, message)).filter(Boolean);
      if (news.length) toast(news.join(" "));
    } else if (message.type === "reacted") {
      const shown = { id: ++this.reactionCount, ...message };
      this.reactions.value = [shown, ...this.reactions.value];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((other) => other !== shown);
      }, REACTION_MS);
    } else if (message.type === "nudged" && state) {
      const names = { name: nameOf(state, message.player), by: nameOf(state, message.by) };
      toast(t("nudged", names));
      if (!state.you.includes(message.player)) return;
      play("nudge");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
    }
  }
}

function noticeText({ kind, player, name }: Notice, state: StateMessage): string {
  const id = `notice-${kind.replace(/_/g, "-")}`;
  const bot = state.room.players.find((other) => other.id === player)?.bot;
  const own = state.you.includes(player ?? "");
  const ownDoing = own
    ? ["joined", "returned", "unready"].includes(kind)
    : kind === "joined" && bot;
  if (!hasMessage(id) || ownDoing || (kind === "removed" && alone(state))) return "";
  if (kind === "undone" && !own) return t("notice-took-back", { name });
  return t(id, { name: name ?? "" });
}

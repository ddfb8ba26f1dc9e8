import { Failure } from "../../connection/Failure";
import {
  type OpenFrame,
  RECORD_LIMIT,
  REPLAY_FRAMES,
  type Replay,
  type Review,
} from "../../protocol";
import { api } from "../../saved/api";
import type { Bots } from "../coach/Meaning";

/** A long record on a slow network, or a review that waits its turn. */
const SLOW = { timeoutMs: 90_000 };

/** A record, which only the server can read: it gives the frames a page at a time. */
export class ReplaySource {
  private readonly pages = new Map<number, OpenFrame[]>();
  private readonly reviews = new Map<number, Review>();

  private constructor(
    readonly file: File,
    readonly names: string[],
    /** The number of the last frame. */
    readonly last: number,
  ) {}

  /** Throws a `Failure` that says what is wrong with the file. */
  static async open(chosen: File): Promise<ReplaySource> {
    if (chosen.size > RECORD_LIMIT) throw new Failure({ code: "record_too_big" });
    // A copy, which outlasts a change to the file on disk.
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Failure({ code: "record_unreadable" });
    });
    const file = new File([bytes], chosen.name);
    const { names, last, frames } = await api<Replay>("records/replay", file, SLOW);
    const source = new ReplaySource(file, names, last);
    source.pages.set(0, frames);
    return source;
  }

  /** Undefined until `load` has fetched it. */
  frame(number: number): OpenFrame | undefined {
    const place = number % REPLAY_FRAMES;
    return this.pages.get(number - place)?.[place];
  }

  async load(number: number): Promise<void> {
    const first = number - (number % REPLAY_FRAMES);
    if (this.pages.has(first)) return;
    const { frames } = await api<Replay>(`records/replay?first=${first}`, this.file, SLOW);
    this.pages.set(first, frames);
  }

  async review(seat: number, bots: Bots): Promise<Review> {
    const path = `records/review?seat=${seat}&opponents=${bots.map((bot) => bot ?? "person")}`;
    const review = this.reviews.get(seat) ?? (await api<Review>(path, this.file, SLOW));
    if (!review.excuse) this.reviews.set(seat, review);
    return review;
  }
}

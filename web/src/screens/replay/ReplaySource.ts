import { Failure } from "../../connection/Failure";
import {
  type OpenFrame,
  RECORD_LIMIT,
  REPLAY_FRAMES,
  type Replay,
  type Review,
} from "../../protocol";
import { api } from "../../saved/api";

/** A long record may be on a slow network, and a review may wait in a queue. */
const SLOW = { timeoutMs: 90_000 };

/** Only the service can read a record. It returns the frames a page at a time. */
export class ReplaySource {
  private readonly pages = new Map<number, OpenFrame[]>();
  private readonly reviews = new Map<number, Review>();

  private constructor(
    readonly file: File,
    readonly about: Pick<Replay, "names" | "bots" | "faces" | "hat" | "rules_name">,
    /** The number of the last frame. */
    readonly last: number,
  ) {}

  /** Throws a `Failure` that says what is wrong with the file. */
  static async open(chosen: File): Promise<ReplaySource> {
    if (chosen.size > RECORD_LIMIT) throw new Failure({ code: "record_too_big" });
    // The file is copied, so that a later change on disk does not affect the replay.
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Failure({ code: "record_unreadable" });
    });
    const file = new File([bytes], chosen.name);
    const { last, frames, ...about } = await api<Replay>("records/replay", file, SLOW);
    const source = new ReplaySource(file, about, last);
    source.pages.set(0, frames);
    return source;
  }

  /** Returns undefined until `load` has fetched the frame. */
  frame(number: number): OpenFrame | undefined {
    const offset = number % REPLAY_FRAMES;
    return this.pages.get(number - offset)?.[offset];
  }

  async load(number: number): Promise<void> {
    const first = number - (number % REPLAY_FRAMES);
    if (this.pages.has(first)) return;
    const { frames } = await api<Replay>(`records/replay?first=${first}`, this.file, SLOW);
    this.pages.set(first, frames);
  }

  async review(seat: number): Promise<Review> {
    const path = `records/review?seat=${seat}`;
    const review = this.reviews.get(seat) ?? (await api<Review>(path, this.file, SLOW));
    if (!review.excuse) this.reviews.set(seat, review);
    return review;
  }
}

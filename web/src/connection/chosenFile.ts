import { Failure } from "./Failure";

/**
 * A copy in memory of a file that the player has chosen. A file can change or go once it has been
 * chosen, and one in a cloud may never arrive. Throws a `Failure`.
 */
export async function copyOf(file: Blob): Promise<Blob> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Failure({ code: "file_unreadable" });
  });
  return new Blob([bytes]);
}

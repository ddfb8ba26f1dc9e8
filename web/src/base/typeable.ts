/**
 * A name from a link or a file, as it could have been typed into a field of `most` characters. The
 * service refuses any text that has half of an emoji in it.
 */
export function typeable(name: string, most: number): string {
  const characters = [...name.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim()];
  return characters.slice(0, most).join("").trim();
}

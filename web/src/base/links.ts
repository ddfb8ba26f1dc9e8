/** A browser escapes `"`, `>`, curly quotes and the ellipsis in an address. */
const PUNCTUATION = /([.,;:!?)\]}'"*>“”‘’…]|%22|%3E|%E2%80%[0-9A-F]{2})+$/i;

/** A chat app may take the punctuation that follows a link in a sentence to be part of it. */
export const withoutPunctuation = (link: string) => link.replace(PUNCTUATION, "");

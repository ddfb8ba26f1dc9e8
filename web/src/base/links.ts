/**
 * A browser escapes `"`, `>`, curly quotes and the ellipsis in an address. With no limit on the
 * run, a long link could take minutes to search.
 */
const PUNCTUATION = /([.,;:!?)\]}'"*>/“”‘’…]|%22|%3E|%E2%80%[0-9A-F]{2}){1,20}$/i;

/** A chat app may take the punctuation that follows a link in a sentence to be part of it. */
export const withoutPunctuation = (link: string) => link.replace(PUNCTUATION, "");

/** True if the page's address would mean another device itself, and so is no use to it. */
export const isLocalAddress = () =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

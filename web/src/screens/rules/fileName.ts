/** Notepad and e-mail programs put `.txt` after `.toml`. Any other full stop is part of the name. */
const EXTENSIONS = /(\.(toml|txt|text|md|ini|cfg|conf))+$/i;

export const fileNameFor = (name: string) => `${name || "house-rules"}.toml`;

export const nameFromFile = (file: string) => file.replace(EXTENSIONS, "");

const DEEPEST = 200;

/**
 * `json`, cut short where it nests too deeply, so that the service refuses it as damaged. Reading
 * it whole would overflow the browser's stack, which Pyodide does not survive.
 */
export function cutWhereTooDeep<Text extends string | Uint8Array>(json: Text): Text {
  let depth = 0;
  let quoted = false;
  let escaped = false;
  for (let at = 0; at < json.length; at++) {
    const unit = json[at];
    const character = typeof unit === "number" ? String.fromCharCode(unit) : unit;
    // A file in UTF-16 or UTF-32 has zeros between its characters.
    if (character === "\0") continue;
    if (escaped) escaped = false;
    else if (character === '"') quoted = !quoted;
    else if (quoted) escaped = character === "\\";
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST) {
      // A multiple of four leaves whole characters in those encodings.
      return json.slice(0, at - (at % 4)) as Text;
    }
  }
  return json;
}

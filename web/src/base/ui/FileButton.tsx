import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

type Props = ComponentProps<typeof Button> & { onFile: (file: File) => Promise<unknown> };

/** A button that asks the player for a file. */
export function FileButton({ onFile, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // Without this, choosing the same file again would fire no event.
    input.value = "";
  }
  return (
    <>
      <Button icon="upload" {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </>
  );
}

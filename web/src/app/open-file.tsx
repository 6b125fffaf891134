import { useRef } from "preact/hooks";
import { t } from "../shell/strings";
import { IconButton } from "../ui/icon";
import { openFiles } from "../workspace/files";

export function OpenFileButton() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon="open" label={t.value.open} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles(input.files);
          // Or choosing the same file again would be no change.
          input.value = "";
        }}
      />
    </>
  );
}

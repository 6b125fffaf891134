import { useRef } from "preact/hooks";
import { IconButton } from "../ui/icon";
import { attempt } from "./live";
import type { Attachment } from "./server";
import { t } from "./strings";

/** In base64 they still fit into one call. */
const MOST_MEGABYTES = 10;

interface Props {
  files: Attachment[];
  onChange(files: Attachment[]): void;
}

function read(file: File): Promise<Attachment> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const base64 = String(reader.result).split(",").at(-1) ?? "";
      resolve({ name: file.name, mediaType: file.type || "application/octet-stream", base64 });
    };
    reader.readAsDataURL(file);
  });
}

export function AttachButton({ files, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);

  async function attach(chooser: HTMLInputElement) {
    const chosen = [...(chooser.files ?? [])];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    const sizes = [...chosen.map(({ size }) => size), ...files.map(({ base64 }) => (base64.length * 3) / 4)];
    if (sizes.reduce((sum, size) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(t.value.filesTooLarge(MOST_MEGABYTES));
    }
    onChange([...files, ...(await Promise.all(chosen.map(read)))]);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {t.value.file}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => attempt(() => attach(currentTarget))}
      />
    </>
  );
}

export function Attachments({ files, onChange }: Props) {
  if (files.length === 0) return null;
  return (
    <div class="connect-row">
      {files.map((file, index) => (
        <span key={index} class="connect-file">
          {file.name}
          <IconButton
            icon="close"
            label={t.value.remove(file.name)}
            onClick={() => onChange(files.toSpliced(index, 1))}
          />
        </span>
      ))}
    </div>
  );
}

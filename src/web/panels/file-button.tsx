import type { VNode } from 'preact';

interface FileButtonProps {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): VNode {
  const take = (input: HTMLInputElement): void => {
    for (const file of input.files ?? []) onFile(file);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

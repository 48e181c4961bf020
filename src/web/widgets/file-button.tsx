import type { VNode } from 'preact';

interface FileButtonProps {
  label: string;
  class?: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton(props: FileButtonProps): VNode {
  const { label, class: kind = '', accept, multiple, onFiles } = props;
  const take = (input: HTMLInputElement): void => {
    const [first, ...others] = input.files ?? [];
    if (first) onFiles([first, ...others]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return (
    <label class={`button ${kind}`}>
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

import type { JSX } from 'preact/jsx-runtime';

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...input }: FileButtonProps): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        {...input}
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

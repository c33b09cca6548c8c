import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';

interface DropZoneProps {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Holds a whole view, and takes the files that are dropped on it. */
export function DropZone({ onFiles, children }: DropZoneProps): JSX.Element {
  const [isOver, setOver] = useState(false);
  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
  }
  return (
    <div
      class={isOver ? 'drop over' : 'drop'}
      onDragOver={(event) => (event.preventDefault(), setOver(true))}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      {children}
    </div>
  );
}

import type { VNode } from 'preact';
import { FileButton } from '../widgets/file-button.tsx';
import type { App } from './app.ts';
import { watchFile } from './files.ts';

export function OpenRecording({ app, ...rest }: { app: App; label: string; class: string }): VNode {
  return (
    <FileButton
      {...rest}
      accept=".json,.txt"
      onFiles={([file]) => app.attempt(() => watchFile(app, file), file.name)}
    />
  );
}

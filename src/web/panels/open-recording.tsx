import type { VNode } from 'preact';
import { openRecording } from '../files.ts';
import { FileButton } from './file-button.tsx';

export function OpenRecording({ label }: { label: string }): VNode {
  return <FileButton label={label} accept=".json,.txt" onFiles={([file]) => openRecording(file)} />;
}

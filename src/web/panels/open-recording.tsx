import type { VNode } from 'preact';
import { openRecording } from '../files.ts';
import { closeDialog, dialog } from '../state.ts';
import { FileButton } from './file-button.tsx';

export function OpenRecording({ label }: { label: string }): VNode {
  return <FileButton label={label} accept=".json,.txt" onFiles={([file]) => openRecording(file)} />;
}

export function RecentGames({ label }: { label: string }): VNode {
  const open = async (): Promise<void> => {
    const { Recent } = await import('../studio/recent.tsx');
    dialog.value = <Recent onClose={closeDialog} />;
  };
  return <button onClick={() => void open()}>{label}</button>;
}

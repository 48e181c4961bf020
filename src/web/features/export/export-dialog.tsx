import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Recording } from '../../../engine/recording.ts';
import type { Survey } from '../../../engine/survey.ts';
import type { Frame } from '../../../framebuffer/surface.ts';
import { lookOf, type Shape } from '../../display/modes.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { Segments } from '../../widgets/segments.tsx';
import type { Host } from '../host.ts';
import { DisplayChoice } from '../display-choice.tsx';
import { clockTime, Timeline } from '../../widgets/timeline.tsx';
import { planGif, planPicture, planVideo } from './media.ts';
import { partBefore, withFrom, withTo } from './part.ts';
import { Preview } from './preview.tsx';
import './export.css';
import { useExport } from './use-export.ts';

export interface Subject {
  game: Game;
  shape: Shape;
  recording: Recording;
  survey: Survey;
  /** The moment that was on the screen. */
  tick: number;
}

const MEDIA = {
  Video: { plan: planVideo, action: 'Save video' },
  GIF: { plan: planGif, action: 'Save GIF' },
  Picture: { plan: planPicture, action: 'Save picture' },
};

type Medium = keyof typeof MEDIA;

export function ExportDialog({ host, subject }: { host: Host; subject: Subject }): VNode {
  const { game, shape, recording, survey, tick } = subject;
  const { lastTick } = survey;
  const [medium, setMedium] = useState<Medium>('Video');
  const [isWhole, setWhole] = useState(true);
  const [moment, setMoment] = useState(tick);
  const [part, setPart] = useState(partBefore(tick, lastTick));
  const [skipsThinking, setSkipsThinking] = useState(host.skipsThinking.peek());
  const [chosenMode, setMode] = useState(host.display.peek());

  const isStill = medium === 'Picture';
  const mode = medium === 'GIF' || !host.canShade.value ? 'sharp' : chosenMode;
  const shown = isStill || isWhole ? moment : part.shown;
  const frame = useMemo(() => frameAt(subject, shown), [subject, shown]);
  const choices = useMemo(() => {
    const clip = { ...(!isWhole && { from: part.from, to: part.to }), skipsThinking };
    return { game, recording, clip, frame, look: lookOf(mode, shape) };
  }, [frame, isWhole, part, skipsThinking, mode]);
  const { words, isRefused, share, wait, start, cancel } = useExport(MEDIA[medium].plan, choices);
  const isBusy = share !== undefined;

  const slider = (label: string, at: number, onSeek: (tick: number) => void): VNode => (
    <div class="setting moment">
      <span>{label}</span>
      <Timeline label={label} survey={survey} tick={at} onSeek={onSeek} />
      <span>{clockTime(at)}</span>
    </div>
  );
  const footer = (
    <>
      <div>
        <p role="status">{words}</p>
        {isBusy && <progress aria-label="Making the file" value={share} />}
        {wait && <p class="small-print">{wait}</p>}
      </div>
      <button
        class={isBusy ? '' : 'primary'}
        disabled={isRefused}
        onClick={isBusy ? cancel : start}
      >
        {isBusy ? 'Cancel' : MEDIA[medium].action}
      </button>
    </>
  );
  return (
    <Dialog title="Save a video or picture" class="saving" footer={footer}>
      <Preview frame={frame} look={choices.look} onNoWebGl={() => (host.canShade.value = false)} />
      <div class="choices" inert={isBusy}>
        <Segments
          label="Save as"
          choices={(Object.keys(MEDIA) as Medium[]).map((name) => [name, name])}
          value={medium}
          onChoose={setMedium}
        />
        {medium !== 'GIF' && <DisplayChoice host={host} value={mode} onChoose={setMode} />}
        {isStill ? (
          slider('Moment', moment, setMoment)
        ) : (
          <>
            <Segments
              label="Length"
              choices={[
                [true, 'Whole game'],
                [false, 'Part of it'],
              ]}
              value={isWhole}
              onChoose={setWhole}
            />
            {!isWhole && (
              <>
                {slider('From', part.from, (from) => setPart(withFrom(part, from, lastTick)))}
                {slider('To', part.to, (to) => setPart(withTo(part, to)))}
              </>
            )}
            <label class="check">
              <input
                type="checkbox"
                checked={skipsThinking}
                onChange={() => setSkipsThinking(!skipsThinking)}
              />
              Skip the thinking time
            </label>
          </>
        )}
      </div>
    </Dialog>
  );
}

function frameAt({ game, recording }: Subject, tick: number): Frame {
  const playback = new Playback(game, recording);
  playback.advanceTo(tick);
  return playback.run.draw().frame;
}

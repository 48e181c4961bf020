import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { defaultOf, type Options } from '../../engine/options.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { useNotice } from '../widgets/notice.tsx';
import { Segments } from '../widgets/segments.tsx';
import type { App } from './app.ts';
import type { LoadedGame } from './catalogue.ts';
import { tidySeed } from './seeds.ts';

interface NewGameProps {
  app: App;
  game: LoadedGame;
  /** The names on disk A:. */
  files: readonly string[];
  /** Of the last game, if none is on the screen. */
  last?: { seed: string; options: Options };
}

/** Marks the value of a file that came with a link, and is not the one of that name on disk A:. */
const SENT = 'sent:';

/** Nothing changes until Start is pressed. */
export function NewGame({ app, game: { card, page }, files, last }: NewGameProps): VNode {
  const playing = app.playing();
  const previous = playing?.run ?? last;
  const choices = Object.entries(page.game.options);
  const [typed, setTyped] = useState('');
  const [options, setOptions] = useState(() =>
    Object.fromEntries(
      choices.map(([name, choice]) => {
        const value = previous?.options[name] ?? defaultOf(choice) ?? '';
        if (!(choice instanceof RegExp) || value === '') return [name, value];
        return [name, playing?.origin.borrowed ? SENT + value : files.includes(value) ? value : ''];
      }),
    ),
  );
  const { notice, attempt } = useNotice();
  const form = useId();

  const start = async (): Promise<void> => {
    const isSent = Object.values(options).some((value) => value.startsWith(SENT));
    const chosen = Object.entries(options).map(
      ([name, value]) => [name, value.replace(SENT, '') || undefined] as const,
    );
    await app.navigation.newGame(card.id, {
      seed: typed === previous?.seed ? typed : tidySeed(typed) || undefined,
      options: Object.fromEntries(chosen),
      files: isSent ? playing?.run.disk.startingFiles() : undefined,
      borrowed: isSent,
    });
    app.closeDialog();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(start);
  };
  const fieldFor = (
    name: string,
    { label, values }: { label: string; values: Record<string, string> },
  ): VNode => {
    const choice = page.game.options[name];
    const choose = (value: string): void => setOptions({ ...options, [name]: value });
    if (!(choice instanceof RegExp))
      return (
        <Segments
          key={name}
          label={label}
          choices={Object.entries(values)}
          value={options[name]}
          onChoose={choose}
        />
      );
    const sent = playing?.origin.borrowed ? playing.run.options[name] : undefined;
    const offered = [
      ...Object.entries(values),
      ...(sent ? [[SENT + sent, `${sent}, from the link`]] : []),
      ...files
        .filter((file) => choice.test(file))
        .sort()
        .map((file) => [file, file]),
    ];
    return (
      <label key={name} class="setting">
        <span>{label}</span>
        <select value={options[name]} onChange={(event) => choose(event.currentTarget.value)}>
          {offered.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </label>
    );
  };

  const footer = (
    <>
      {notice}
      <button class="primary" form={form} autofocus>
        Start
      </button>
    </>
  );
  return (
    <Dialog title="New game" class="new-game" onClose={app.closeDialog} footer={footer}>
      <form id={form} onSubmit={submit}>
        {Object.entries(page.choices ?? {}).map(([name, field]) => fieldFor(name, field))}
        <label class="setting">
          <span>Seed</span>
          <input
            value={typed}
            placeholder="Empty, for new luck"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="small-print">
          The same seed gives the same luck.{' '}
          {previous && (
            <button type="button" class="link" onClick={() => setTyped(previous.seed)}>
              Play {previous.seed} again
            </button>
          )}
        </p>
        {previous && <p class="small-print">Your last game stays under Recent games.</p>}
      </form>
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import logo from '../../../assets/page/logo.svg';
import { LONGEST_NAME } from '../../rooms/protocol.ts';
import { CODE_LENGTH } from '../../rooms/relay.ts';

interface JoinFormProps {
  code: string;
  name: string;
  /** Why the last attempt ended. */
  problem: string | undefined;
  onJoin: (code: string, name: string) => void;
}

/** The television shows it with spaces, and a chat may leave a full stop on it. */
export function codeIn(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .slice(0, CODE_LENGTH);
}

export function JoinForm({ problem, onJoin, ...given }: JoinFormProps): VNode {
  const [code, setCode] = useState(given.code);
  const [name, setName] = useState(given.name);
  const submit = (event: Event): void => {
    event.preventDefault();
    onJoin(codeIn(code), name.trim());
  };
  return (
    <main class="guest">
      <form class="join" onSubmit={submit}>
        <h1>
          <img src={logo} alt="Reels & Wheels" />
        </h1>
        {problem && (
          <p class="notice" role="alert">
            {problem}
          </p>
        )}
        <label>
          Room code
          <input
            class="code"
            value={code}
            required
            pattern={`\\s*([A-Za-z\\d]\\s*){${CODE_LENGTH}}`}
            title={`The ${CODE_LENGTH} letters on the host’s screen`}
            autofocus={!given.code}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <label>
          Your name
          <input
            value={name}
            required
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            autofocus={!!given.code}
            autocomplete="nickname"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button class="primary">Join</button>
      </form>
    </main>
  );
}

import type { VNode } from 'preact';

interface VariablesProps {
  values: Record<string, string>;
  /** These come first, and have their places even before they have values. */
  meanings?: Record<string, string>;
}

export function Variables({ values, meanings = {} }: VariablesProps): VNode {
  return (
    <ul class="variables" aria-label="Variables" tabIndex={0}>
      {Object.keys({ ...meanings, ...values }).map((name) => (
        <li key={name}>
          <code>
            <b>{name}</b> {values[name] ?? '?'}
          </code>{' '}
          {meanings[name] && <small>{meanings[name]}</small>}
        </li>
      ))}
    </ul>
  );
}

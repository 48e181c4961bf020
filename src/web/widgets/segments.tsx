import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentsProps<Value> {
  label: string;
  choices: readonly (readonly [value: Value, label: string])[];
  value: Value | undefined;
  disabled?: boolean;
  onChoose: (value: Value) => void;
}

/** A labelled row of radio buttons that looks like one switch. */
export function Segments<Value>(props: SegmentsProps<Value>): VNode {
  const { label, choices, value, disabled, onChoose } = props;
  const name = useId();
  return (
    <div class="setting">
      <span id={name}>{label}</span>
      <div class="segments" role="radiogroup" aria-labelledby={name}>
        {choices.map(([each, words]) => (
          <label key={words}>
            <input
              type="radio"
              name={name}
              value={String(each)}
              checked={each === value}
              disabled={disabled}
              onChange={() => onChoose(each)}
            />
            {words}
          </label>
        ))}
      </div>
    </div>
  );
}

import type { VNode } from 'preact';

/** A game's keys, for its help. Keys that do the same are separated by a comma and a space. */
export function KeyTable({ keys }: { keys: [keys: string, does: string][] }): VNode {
  return (
    <>
      <h3>Keys</h3>
      <table>
        <tbody>
          {keys.map(([names, does]) => (
            <tr key={names}>
              <th scope="row">
                {names.split(', ').map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

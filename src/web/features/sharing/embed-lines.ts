/** The HTML that puts a game on any page. `shown` is an address's query, or a link's fragment. */
export function embedLines(shown: string, display: string, pageUrl: string): string {
  const parameters: [string, string][] = shown.startsWith('#')
    ? [['recording', shown]]
    : [...new URLSearchParams(shown)];
  const attributes = [...parameters, ['display', display] as const].map(
    ([name, value]) => ` ${name}=${quoted(value)}`,
  );
  return [
    `<script type="module" src=${quoted(new URL('element.js', pageUrl).href)}></script>`,
    `<reels-and-wheels${attributes.join('')}></reels-and-wheels>`,
  ].join('\n');
}

function quoted(value: string): string {
  return `"${value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

/** Chat programs show a preview picture only if its address is whole. */
export function withWholeAddresses(html: string, pageUrl: string): string {
  return html.replace(/(?<=property="og:image" content=")[^"]*/g, (path) =>
    new URL(path, pageUrl).href.replaceAll('&', '&amp;'),
  );
}

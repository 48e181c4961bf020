/** What the page learns from the server that it came from. */
import { signal } from '@preact/signals';
import { SERVER_FILE, type ServerInfo } from '../../rooms/server-info.ts';

export const server = signal<ServerInfo>({ url: null, rooms: false });

/** Offline, or where the file is missing, there are no rooms and no other address. */
export async function askServer(): Promise<void> {
  const answer = await fetch(SERVER_FILE)
    .then((response) => response.json() as Promise<Partial<ServerInfo> | null>)
    .catch(() => null);
  const url = typeof answer?.url === 'string' ? answer.url : null;
  const rooms = answer?.rooms === true;
  if (url !== server.value.url || rooms !== server.value.rooms) server.value = { url, rooms };
}

/** The page's address for links, with no query. On loopback, only its server can know a better one. */
export function pageUrl(): string {
  return (isLoopback() && server.value.url) || location.origin + location.pathname;
}

/** Whether links to the page will open on this computer alone. */
export function isLocalOnly(): boolean {
  return isLoopback() && !server.value.url;
}

function isLoopback(): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
}

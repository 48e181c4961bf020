/** Beside the page. A static host has it as a file, and `serve` answers for itself. */
export const SERVER_FILE = 'server.json';

export interface ServerInfo {
  /** The address that others can open, if there is one. */
  url: string | null;
  rooms: boolean;
}

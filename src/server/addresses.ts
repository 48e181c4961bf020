/** Where a server can be reached, and who is asking. */
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

/** Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tailscale|wg|zt)/i;

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|::1|(::ffff:)?127\.[\d.]+)$/.test(host);
}

export function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** This computer's addresses on its networks, with the likeliest to be the Wi-Fi first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .filter(({ address }) => !address.startsWith('169.254.'))
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Whether this computer's own browser has asked for it by its address on the network. */
export function isFromItself({ socket, headers }: IncomingMessage): boolean {
  const { remoteAddress = '', localAddress } = socket;
  const isProxied = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return remoteAddress === localAddress && !isLoopback(remoteAddress) && !isProxied;
}

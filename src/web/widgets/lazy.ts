import { InputError } from '../../engine/errors.ts';

/** Awaits a dynamic import. If the network fails, the error is one that the user can be shown. */
export async function lazy<Module>(what: string, module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (cause) {
    throw new InputError(`${what} could not be fetched; reconnect and refresh.`, { cause });
  }
}

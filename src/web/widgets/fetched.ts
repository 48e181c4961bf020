import { InputError } from '../../engine/errors.ts';

/** A part of the page that is fetched when it is first wanted. If that fails, the user is told. */
export async function fetched<Module>(what: string, module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (cause) {
    throw new InputError(`${what} could not be fetched; reconnect and refresh.`, { cause });
  }
}

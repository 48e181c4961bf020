/** A change to disk A: under names that the player chose. It is checked whole before any of it is made. */
import { sizesOf, type Files } from '../../../engine/disk.ts';
import { InputError } from '../../../engine/errors.ts';
import { checkFits } from '../../../machines/atari-st/floppy.ts';
import type { Update } from '../../store/disk.ts';

export function adding(added: Files): Update {
  return (files) => {
    const taken = Object.keys(added).find((name) => name in files);
    if (taken)
      throw new InputError(
        `${taken} is already on the disk. Choose another name, or remove it first.`,
      );
    const fuller = { ...files, ...added };
    checkFits(sizesOf(fuller));
    return fuller;
  };
}

/** The two views of BASIC are nearly all the same code, so they are fetched as one. */
export { BasicInside } from '../../games/basic/inside.tsx';
export { SlotInside } from '../../games/slot/inside/inside.tsx';

import type { ComponentChildren, VNode } from 'preact';
import type { Options } from '../../engine/options.ts';
import { queryOf } from '../session/address.ts';
import type { App } from './app.ts';

interface LinkProps {
  app: App;
  to: Options;
  /** What a plain click does, if not just to open the address. */
  go?: () => unknown;
  class?: string;
  'aria-label'?: string;
  children: ComponentChildren;
}

/** A link within the page, which changes the address without loading the page again. */
export function Link({ app, to, go, ...rest }: LinkProps): VNode {
  const address = queryOf(to);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.attempt(go ?? (() => app.openAddress(address)));
  };
  return <a href={address || location.pathname} onClick={follow} {...rest} />;
}

import { useLayoutEffect, useState } from 'preact/hooks';
import { closeMenu } from '../widgets/close-menu.ts';

/** Full screen is a layout of the page's own, so it works even where the browser keeps its bars. */
export function useFullScreen(): [isOn: boolean, toggle: () => void] {
  const [isOn, setOn] = useState(false);
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const { classList } = document.documentElement;
    const follow = (): void => setOn(!!document.fullscreenElement);
    classList.add('full-screen');
    document.addEventListener('fullscreenchange', follow);
    return () => {
      classList.remove('full-screen');
      document.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
  const toggle = (): void => {
    closeMenu();
    setOn(!isOn);
    if (!isOn && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
  };
  return [isOn, toggle];
}

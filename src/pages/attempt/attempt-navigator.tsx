import { useEffect, useState } from 'react';
import { listen } from '../../effects/listen';
import { CARD } from '../../effects/scroll/in-view';
import { Navigator, type NavigatorProps } from '../../components/attempt/navigator';
import { SCROLL_SAVE_MS } from '../../domain/constants';
import { questionAnchor } from '../../domain/paths';

interface AttemptNavigatorProps extends Omit<NavigatorProps, 'current'> {
  /** Keep it stable. */
  findCard: () => HTMLElement | undefined;
}

/** Follows the question being read. It looks only in a pause, so no tap or scroll waits for it. */
export function AttemptNavigator({ findCard, ...props }: AttemptNavigatorProps) {
  const [anchor, setAnchor] = useState(() => (props.inSheet ? findCard()?.id : undefined));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function lookSoon() {
      clearTimeout(timer);
      timer = setTimeout(() => setAnchor(findCard()?.id), SCROLL_SAVE_MS);
    }
    lookSoon();
    const stops = [
      listen('scroll', lookSoon),
      listen(
        'focusin',
        ({ target }) => target instanceof Element && target.closest(CARD) && lookSoon(),
      ),
    ];
    return () => {
      clearTimeout(timer);
      stops.forEach((stop) => stop());
    };
  }, [findCard]);

  const current = props.slots.find(({ slot }) => questionAnchor(slot) === anchor)?.slot;
  return <Navigator {...props} current={current} />;
}

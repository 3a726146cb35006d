import { scrollToTop } from '../../effects/scroll/jump';
import { useScrollZone } from '../../hooks/use-scroll-zone';
import { ScrollTopButton } from '../../components/shell/scroll-top-button';

export function ScrollTop() {
  const zone = useScrollZone();
  return zone !== 'top' && <ScrollTopButton atEnd={zone === 'end'} onClick={scrollToTop} />;
}

import { scrollToTop } from '../../app/scroll/jump';
import { useScrollZone } from '../../app/scroll/use-scroll-zone';
import { ScrollTopButton } from '../../components/shell/scroll-top-button';

export function ScrollTop() {
  const zone = useScrollZone();
  return zone !== 'top' && <ScrollTopButton raised={zone === 'end'} onClick={scrollToTop} />;
}

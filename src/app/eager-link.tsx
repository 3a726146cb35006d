import { Link } from 'react-router-dom';
import type { LinkProps } from '../components/common/app-link';
import { fetchAhead } from '../pages/course-pages';
import { useRuntime } from '../hooks/use-runtime';

/** Starts on the next page as a finger or button comes down, well before the click. */
export function EagerLink(props: LinkProps) {
  const runtime = useRuntime();
  // A finger that lands on a link may only be scrolling, and an attempt is dear for Moodle to send.
  const isCheap = !props.to.startsWith('/attempts/');
  const isSignedIn = () => runtime.session.getSnapshot().matches('signedIn');
  return (
    <Link
      {...props}
      onPointerDown={() => isCheap && isSignedIn() && void fetchAhead(runtime, props.to)}
    />
  );
}

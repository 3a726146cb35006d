import { RotateCw } from 'lucide-react';
import { useEffect, useState, type RefObject } from 'react';

const WIDTHS = { Phone: 390, Tablet: 800 };

/** The router announces no change of address to anyone outside it. */
const ADDRESS_POLL_MS = 300;

/** Whatever is typed, the frame stays on this site. */
const toPath = (text: string) =>
  `/${text
    .trim()
    .replace(location.origin, '')
    .replace(/^[\s/\\]+/, '')}`;

export function AppFrame({ ref }: { ref: RefObject<HTMLIFrameElement | null> }) {
  const [firstPath] = useState(() => toPath(location.hash.slice(1)));
  const [path, setPath] = useState(firstPath);
  const [width, setWidth] = useState(WIDTHS.Phone);

  useEffect(() => {
    const timer = setInterval(() => {
      const address = ref.current?.contentDocument?.location;
      if (address?.origin === location.origin) setPath(address.pathname + address.search);
    }, ADDRESS_POLL_MS);
    return () => clearInterval(timer);
  }, [ref]);
  // So that a reload, or a link in a bug report, opens the same page of the app.
  useEffect(() => history.replaceState(null, '', `#${path}`), [path]);

  function go(form: FormData) {
    ref.current?.setAttribute('src', toPath(form.get('path') as string));
  }

  return (
    <section className="panel app" aria-label="App" style={{ width: width + 2 }}>
      <form className="bar" action={go}>
        <button aria-label="Load" title="Load this address afresh">
          <RotateCw size={14} aria-hidden />
        </button>
        <input key={path} name="path" aria-label="Address" defaultValue={path} />
        {Object.entries(WIDTHS).map(([name, pixels]) => (
          <button
            key={name}
            type="button"
            aria-pressed={width === pixels}
            onClick={() => setWidth(pixels)}
          >
            {name}
          </button>
        ))}
      </form>
      <iframe ref={ref} title="Rounds" src={firstPath} />
    </section>
  );
}

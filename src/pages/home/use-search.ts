import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MAX_SEARCH_LENGTH } from '#contract/constants';

const PAUSE_MS = 350;

/** What is typed, and what it was at the last pause. That is in the address, where Back finds it. */
export function useSearch() {
  const [params, setParams] = useSearchParams();
  const settled = (params.get('search') ?? '').slice(0, MAX_SEARCH_LENGTH).trim();
  const [typed, setTyped] = useState(settled);
  const search = typed.trim();
  useEffect(() => {
    if (search === settled) return;
    const timer = setTimeout(
      () => setParams(search ? { search } : {}, { replace: true }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [search, settled, setParams]);
  return { typed, setTyped, settled };
}

import { ChevronDown, ChevronUp, Minus, Plus, X } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { latinDigits } from '#contract/digits';
import { zoomedIn, zoomedOut, type Matches } from '../../domain/lecture';
import { formatPercent } from '../../messages/format';
import { lectureWords } from '../../messages/lecture';
import { classOf, slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { IconButton } from '../common/icon-button';
import { submitWith } from '../common/submit-with';

const classes = slotsOf('reader');

interface ReaderControlsProps {
  page: number;
  pageCount: number;
  zoom: number;
  onPage: (page: number) => void;
  onZoom: (zoom: number) => void;
}

export function ReaderControls({ page, pageCount, zoom, onPage, onZoom }: ReaderControlsProps) {
  const words = lectureWords();
  const [typed, setTyped] = useState<string | null>(null);
  const percent = formatPercent(zoom);

  function go() {
    const wanted = Number.parseInt(latinDigits(typed ?? ''), 10);
    if (!Number.isNaN(wanted)) onPage(Math.min(pageCount, Math.max(1, wanted)));
    setTyped(null);
  }

  return (
    <div className={classes.controls}>
      <form onSubmit={submitWith(go)}>
        <input
          className={classOf('input')}
          aria-label={words.pageNumber(pageCount)}
          inputMode="numeric"
          enterKeyHint="go"
          value={typed ?? page}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={go}
        />
        <span aria-hidden>/ {pageCount}</span>
      </form>
      <IconButton icon={Minus} label={words.zoomOut} onClick={() => onZoom(zoomedOut(zoom))} />
      <Button
        variant="ghost"
        size="sm"
        tone="neutral"
        aria-label={words.fit(percent)}
        onClick={() => onZoom(1)}
      >
        {percent}
      </Button>
      <IconButton icon={Plus} label={words.zoomIn} onClick={() => onZoom(zoomedIn(zoom))} />
    </div>
  );
}

interface ReaderSearchProps {
  query: string;
  matches: Matches | null;
  onQuery: (query: string) => void;
  onStep: (isBackwards: boolean) => void;
  onClose: () => void;
}

export function ReaderSearch({ query, matches, onQuery, onStep, onClose }: ReaderSearchProps) {
  const words = lectureWords();
  const hasNone = !matches?.total;

  function onKeyDown({ key, shiftKey }: KeyboardEvent) {
    if (key === 'Enter') onStep(shiftKey);
    if (key === 'Escape') onClose();
  }

  return (
    <div role="search" className={classes.bar}>
      <input
        type="search"
        className={classOf('input')}
        dir="auto"
        aria-label={words.search}
        autoFocus
        value={query}
        onChange={({ target }) => onQuery(target.value)}
        onKeyDown={onKeyDown}
      />
      <span role="status" className={slotsOf('text').note}>
        {!matches && query.trim() && words.searching}
        {matches && (hasNone ? words.noMatch : words.match(matches.current, matches.total))}
      </span>
      <IconButton
        icon={ChevronUp}
        label={words.previousMatch}
        disabled={hasNone}
        onClick={() => onStep(true)}
      />
      <IconButton
        icon={ChevronDown}
        label={words.nextMatch}
        disabled={hasNone}
        onClick={() => onStep(false)}
      />
      <IconButton icon={X} label={words.closeSearch} onClick={onClose} />
    </div>
  );
}

import { RotateCw } from 'lucide-react';
import { use, useEffect, useRef, useState, type SyntheticEvent } from 'react';
import { messages } from '../../messages';
import { courseTextWords } from '../../messages/course-text';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { CourseFilesContext } from './course-files';

const classes = slotsOf('player');

interface PlayerProps {
  kind: 'audio' | 'video';
  /** The recording's ref. */
  file: string;
}

/** The browser's own player, which fetches nothing until it is played. */
export function Player({ kind: Media, file }: PlayerProps) {
  const { fileAddress } = use(CourseFilesContext);
  /** Each is one try at an address. All but the first go on playing from `from`. */
  const [request, setRequest] = useState<{ from?: number }>({});
  const [source, setSource] = useState<{ address: string; from?: number } | 'failed'>();
  /** Where it last broke off. Twice at one place is no expired address. */
  const brokeAt = useRef<number>(undefined);
  const words = courseTextWords();

  useEffect(() => {
    let isCurrent = true;
    fileAddress(file).then(
      ({ address }) => isCurrent && setSource({ address, ...request }),
      () => isCurrent && setSource('failed'),
    );
    return () => void (isCurrent = false);
  }, [file, fileAddress, request]);

  function recover({ currentTarget: { currentTime } }: SyntheticEvent<HTMLMediaElement>) {
    const isStuck = brokeAt.current === currentTime;
    brokeAt.current = currentTime;
    if (isStuck) setSource('failed');
    else retry();
  }

  function retry() {
    setSource(undefined);
    setRequest({ from: brokeAt.current ?? 0 });
  }

  if (source === 'failed') {
    return (
      <span className={classes.failed} dir="auto">
        <span role="status">{words.playFailed}</span>
        <Button unstyled className={classes.retry} onClick={retry}>
          <RotateCw size={16} aria-hidden /> {messages.tryAgain}
        </Button>
      </span>
    );
  }
  return (
    <Media
      className={classes[Media]}
      aria-label={words[Media]}
      src={source && source.address + (source.from ? `#t=${source.from}` : '')}
      autoPlay={source?.from !== undefined}
      controls
      playsInline
      preload="none"
      onError={recover}
    />
  );
}

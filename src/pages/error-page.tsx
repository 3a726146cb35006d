import { Wrench } from 'lucide-react';
import { useState } from 'react';
import { useConfig } from '../hooks/use-runtime';
import { LinkButton } from '../components/common/button';
import { EmptyState } from '../components/common/empty-state';
import { paths } from '../domain/paths';
import { messages } from '../messages';
import { slotsOf } from '../theme/classes';
import { ResumeJourney, useWantedPath } from './shell/redirect';

/** In the first bundle, since it is needed just when the server is in trouble. */
export function ErrorPage() {
  const isDown = useConfig()?.maintenance;
  const wasSentHere = useWantedPath() !== undefined;
  const [wasDown, setWasDown] = useState(wasSentHere);
  if (isDown && !wasDown) setWasDown(true);

  if (wasDown && isDown === false) return <ResumeJourney />;
  const words = messages.maintenance;
  return (
    <EmptyState size="page" icon={Wrench} title={words.title} text={words.text}>
      {wasDown ? (
        <p className={slotsOf('text').note}>{words.recovers}</p>
      ) : (
        <LinkButton to={paths.home}>{messages.tryAgain}</LinkButton>
      )}
    </EmptyState>
  );
}

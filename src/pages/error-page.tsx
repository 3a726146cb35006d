import { Text } from '@chakra-ui/react';
import { Wrench } from 'lucide-react';
import { useState } from 'react';
import { useConfig } from '../hooks/use-runtime';
import { EmptyState } from '../components/common/empty-state';
import { LinkButton } from '../components/common/link-button';
import { paths } from '../domain/paths';
import { messages } from '../messages';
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
        <Text fontSize="sm" color="fg.muted">
          {words.recovers}
        </Text>
      ) : (
        <LinkButton to={paths.home}>{messages.tryAgain}</LinkButton>
      )}
    </EmptyState>
  );
}

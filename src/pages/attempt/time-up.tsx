import { useSelector } from '@xstate/react';
import { useState } from 'react';
import { useRuntime } from '../../hooks/use-runtime';
import { TimeUpAlert } from '../../components/attempt/time-up-alert';
import { messages } from '../../messages';

export function TimeUp({ attemptId }: { attemptId: string }) {
  const { session } = useRuntime();
  const submission = useSelector(session, ({ context }) => context.submissions[attemptId]);
  const latest = useSelector(submission, (snapshot) =>
    snapshot?.matches({ underWay: 'retrying' }) ? snapshot.context.failure : null,
  );
  // Kept through the next try, or the words would come and go every few seconds.
  const [failure, setFailure] = useState(latest);
  if (latest && latest !== failure) setFailure(latest);
  return <TimeUpAlert failure={failure ? messages.errors.reason(failure) : undefined} />;
}

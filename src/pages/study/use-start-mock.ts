import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MockRequest } from '#contract/mocks';
import { mockCalls } from '../../api/mocks';
import { paths } from '../../domain/paths';
import { localTimeZone } from '../../domain/time-zone';
import { newWriteId } from '../../effects/submit';
import { useErrorNotice } from '../../hooks/use-error-notice';
import { useRuntime } from '../../hooks/use-runtime';
import { studyWords } from '../../messages/study';

type Wanted = Pick<MockRequest, 'scope' | 'count' | 'minutes'>;

/** Starts a mock and opens it. A second tap, or a retry after a lost reply, gets the same mock. */
export function useStartMock() {
  const { api, queryClient } = useRuntime();
  const navigate = useNavigate();
  const requestIds = useRef(new Map<string, string>());
  const { mutate, isPending } = useMutation({
    mutationFn: mockCalls(api).start,
    onError: useErrorNotice(studyWords.mocks.notStarted),
  });

  function start(wanted: Wanted): void {
    const key = JSON.stringify(wanted);
    const requestId = requestIds.current.get(key) ?? newWriteId();
    requestIds.current.set(key, requestId);
    mutate(
      { ...wanted, requestId, timeZone: localTimeZone() },
      {
        // Given here, it is called only while the student is still on the page that asked.
        onSuccess(mock) {
          queryClient.setQueryData(api.attemptQuery(mock._id).queryKey, mock);
          void navigate(paths.mock(mock._id));
        },
      },
    );
  }

  return { start, busy: isPending };
}

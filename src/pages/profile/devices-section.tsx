import { useMutation, useQuery } from '@tanstack/react-query';
import { MonitorSmartphone } from 'lucide-react';
import type { Device } from '#contract/profile';
import { profileCalls } from '../../api/profile';
import { refresh } from '../../api/refresh';
import { useErrorNotice } from '../../hooks/use-error-notice';
import { useRuntime } from '../../hooks/use-runtime';
import { DeviceList } from '../../components/profile/device-list';
import { ProfileSection } from '../../components/profile/profile-layout';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { SectionStatus } from './section-status';

export function DevicesSection() {
  const { api, queryClient, session } = useRuntime();
  const words = profileWords().devices;
  const calls = profileCalls(api);
  const { data, isError, refetch } = useQuery(calls.devicesQuery());
  const { mutate, variables, isPending } = useMutation({
    mutationFn: calls.endDevice,
    onSuccess: () => refresh(queryClient, calls.devicesQuery()),
    onError: useErrorNotice(),
  });
  // This device goes by the usual log-out, which warns of unsent answers.
  const end = ({ _id, isCurrent }: Device) =>
    isCurrent ? session.send({ type: 'logOut.requested' }) : mutate(_id);

  return (
    <ProfileSection icon={MonitorSmartphone} title={words.title}>
      {data ? (
        <DeviceList devices={data} ending={isPending ? variables : undefined} onEnd={end} />
      ) : (
        <SectionStatus failure={isError && words.notLoaded} onRetry={() => void refetch()} />
      )}
      <p className={slotsOf('text').note}>{words.hint}</p>
    </ProfileSection>
  );
}

import { RunningMock } from '../../components/study/mock-list';
import { useMocks } from './use-mocks';

export function RunningMocks() {
  const running = useMocks().data?.filter(({ finishedAt }) => finishedAt === null);
  return running?.map((mock) => <RunningMock key={mock._id} mock={mock} />);
}

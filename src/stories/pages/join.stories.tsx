import { paths } from '../../domain/paths';
import { joinWords } from '../../messages/join';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Join', tags: ['!autodocs'] };

const story = storiesAt(paths.join('q8Zk2vXw7Lm4'), { current: null });

export const Open = story({ replies: { getInvitation: () => ({ courses: ['Anatomy'] }) } }, () =>
  see('Anatomy'),
);

export const Withdrawn = story(
  {
    replies: {
      getInvitation: () =>
        refusal('join_link_closed', 'This link does not work any more. Ask for a new one.'),
    },
  },
  () => see(joinWords().signIn),
);

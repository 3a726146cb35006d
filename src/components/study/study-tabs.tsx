import { studyWords } from '../../messages/study';
import { classesOf } from '../../theme/system';
import { AppLink } from '../common/app-link';

const classes = classesOf({
  bar: {
    display: 'flex',
    flexWrap: 'wrap',
    columnGap: { base: '5', sm: '7' },
    borderBottomWidth: '1px',
  },
  tab: {
    display: 'flex',
    alignItems: 'center',
    minHeight: 'touch',
    marginBottom: '-1px',
    borderBottom: '2px solid transparent',
    color: 'fg.muted',
    fontSize: { base: 'sm', sm: 'md' },
    fontWeight: 'medium',
    _hover: { color: 'fg' },
    '&[aria-current=page]': { borderColor: 'primary.solid', color: 'primary.fg' },
  },
});

interface StudyTabsProps {
  tabs: { label: string; to: string }[];
  currentPath: string;
}

export function StudyTabs({ tabs, currentPath }: StudyTabsProps) {
  return (
    <nav aria-label={studyWords.title} className={classes.bar}>
      {tabs.map(({ label, to }) => (
        <AppLink
          key={to}
          to={to}
          className={classes.tab}
          aria-current={to === currentPath ? 'page' : undefined}
        >
          {label}
        </AppLink>
      ))}
    </nav>
  );
}

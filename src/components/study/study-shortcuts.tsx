import { chakra, Grid, Text } from '@chakra-ui/react';
import { ListChecks, Target, type LucideIcon } from 'lucide-react';
import type { Plan } from '#contract/plans';
import { planPaths } from '../../domain/study/plan-paths';
import { formatPercent } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { surface } from '../../theme/styles';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const TileLink = chakra(AppLink, {
  base: {
    ...surface,
    display: 'flex',
    flexDirection: { base: 'column', md: 'row' },
    alignItems: { md: 'center' },
    columnGap: '3.5',
    rowGap: '1.5',
    minWidth: 0,
    paddingBlock: '3.5',
    paddingInline: { base: '3.5', sm: '5' },
    _hover: { background: 'bg.muted' },
    '& > svg': { flexShrink: 0, color: 'primary.fg' },
  },
});

/** The ways to build a session and to plan. `plan` is that of the next exam. */
export function StudyShortcuts({ plan }: { plan?: Plan }) {
  const { build, plans } = studyWords;
  const { daysLeft = 0, readiness = null } = plan?.forecast ?? {};
  const estimate = readiness === null ? [] : plans.estimate(formatPercent(readiness));
  return (
    <Grid templateColumns="1fr 1fr" gap="2">
      <Tile to={planPaths.build()} icon={ListChecks} title={build.title} text={build.short} />
      {plan ? (
        <Tile
          to={planPaths.plans}
          icon={Target}
          title={plan.name}
          text={[plans.when(daysLeft), estimate].flat().join(' · ')}
        />
      ) : (
        <Tile to={planPaths.newPlan} icon={Target} title={plans.add} text={plans.short} />
      )}
    </Grid>
  );
}

function Tile(props: { to: string; icon: LucideIcon; title: string; text: string }) {
  const { to, icon: Icon, title, text } = props;
  return (
    <TileLink to={to}>
      <Icon size={22} aria-hidden />
      <div>
        <Text fontWeight="semibold" lineClamp={2} overflowWrap="anywhere">
          <Name>{title}</Name>
        </Text>
        <Text textStyle="note">{text}</Text>
      </div>
    </TileLink>
  );
}

import { Badge, Flex, Link, Stack, Text } from '@chakra-ui/react';
import { BookOpen, FilePen, FileText, ListChecks, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContentOutline, CourseContent, ListedFile, ListedQuiz } from '#contract/content';
import { contentPaths } from '../../../domain/admin/content/paths';
import { contentWords } from '../../../messages/admin/content';
import { formatDate, formatFileSize } from '../../../messages/format';
import { AppLink } from '../../common/app-link';
import { Button } from '../../common/button';
import { Callout } from '../../common/callout';
import { IconButton } from '../../common/icon-button';
import { IconTile } from '../../common/icon-tile';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';

export function Rows({ children }: { children: ReactNode }) {
  return (
    <Panel
      as="ul"
      density="flush"
      overflow="hidden"
      css={{ '& > li + li': { borderTopWidth: '1px' } }}
    >
      {children}
    </Panel>
  );
}

interface RowProps {
  icon: LucideIcon;
  name: string;
  /** The whole row leads there. */
  to?: string;
  about: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

function Row({ icon: Icon, name, to, about, action, children }: RowProps) {
  return (
    <Stack
      as="li"
      position="relative"
      gap="3"
      padding="3.5"
      _hover={to ? { bg: 'bg.muted' } : undefined}
    >
      <Flex align="center" gap="3">
        <IconTile colorPalette="primary">
          <Icon aria-hidden />
        </IconTile>
        <Stack gap="0.5" flex="1" minWidth={0} align="start" overflowWrap="anywhere">
          {to ? (
            <Link
              asChild
              fontWeight="medium"
              color="fg"
              textDecoration="none"
              _after={{ content: '""', position: 'absolute', inset: 0 }}
            >
              <AppLink to={to}>
                <Name>{name}</Name>
              </AppLink>
            </Link>
          ) : (
            <Text fontWeight="medium">
              <Name>{name}</Name>
            </Text>
          )}
          <Flex wrap="wrap" align="center" columnGap="2" rowGap="1" textStyle="note">
            {about}
          </Flex>
        </Stack>
        {action}
      </Flex>
      {children}
    </Stack>
  );
}

export function CourseRow({ course }: { course: ContentOutline['courses'][number] }) {
  const { counts, closed, courses } = contentWords;
  const held = (['quizzes', 'files', 'drafts'] as const).filter((kind) => course[kind] > 0);
  return (
    <Row
      icon={BookOpen}
      name={course.name}
      to={contentPaths.course(course._id)}
      about={
        <>
          {held.length > 0 && (
            <span>{held.map((kind) => counts[kind](course[kind])).join(' · ')}</span>
          )}
          {!course.available && <Badge colorPalette="neutral">{closed}</Badge>}
          {course.problems > 0 && (
            <Badge colorPalette="warning">{counts.problems(course.problems)}</Badge>
          )}
          {course.likelyPapers > 0 && <Badge colorPalette="danger">{courses.showsKeys}</Badge>}
        </>
      }
    />
  );
}

export function DraftRow({ draft }: { draft: CourseContent['drafts'][number] }) {
  const name = draft.name || contentWords.upload.pasted;
  return (
    <Row
      icon={FilePen}
      name={name}
      to={contentPaths.draft(draft._id)}
      about={formatDate(draft.changedAt)}
    />
  );
}

export function QuizRow({ quiz }: { quiz: ListedQuiz }) {
  return (
    <Row
      icon={ListChecks}
      name={quiz.name}
      to={contentPaths.draft(quiz.draft)}
      about={
        <>
          <span>{contentWords.counts.questions(quiz.questions)}</span>
          {!quiz.available && <Badge colorPalette="neutral">{contentWords.closed}</Badge>}
          {quiz.problems > 0 && (
            <Badge colorPalette="warning">{contentWords.counts.problems(quiz.problems)}</Badge>
          )}
          {quiz.hasUnpublishedChanges && (
            <Badge colorPalette="warning">{contentWords.course.unpublished}</Badge>
          )}
        </>
      }
    />
  );
}

interface FileRowProps {
  file: ListedFile;
  /** It is being made a quiz. */
  busy?: boolean;
  /** Both are left out where nothing can be changed. */
  onRemove?: () => void;
  onMakeQuiz?: () => void;
}

export function FileRow({ file, busy, onRemove, onMakeQuiz }: FileRowProps) {
  const words = contentWords.course;
  return (
    <Row
      icon={FileText}
      name={file.name}
      about={formatFileSize(file.size)}
      action={
        onRemove && (
          <IconButton
            icon={Trash2}
            tone="neutral"
            label={words.removeFile(file.name)}
            onClick={onRemove}
          />
        )
      }
    >
      {file.looksLikePaper && (
        <Callout kind="alert">
          <p>{words.likelyPaper}</p>
          {onMakeQuiz && (
            <div>
              <Button size="sm" busy={busy} onClick={onMakeQuiz}>
                {words.makeQuiz}
              </Button>
            </div>
          )}
        </Callout>
      )}
    </Row>
  );
}

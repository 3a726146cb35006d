import { CloudOff, Lock, SearchX } from 'lucide-react';
import { Button, LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';

export function Missing({ title = messages.missingPage }: { title?: string }) {
  return (
    <EmptyState size="page" icon={SearchX} title={title}>
      <LinkButton to={paths.home}>{messages.goHome}</LinkButton>
    </EmptyState>
  );
}

interface LoadFailureProps {
  error: unknown;
  onRetry: () => unknown;
  /** What to say if the thing does not exist. */
  missingTitle?: string;
  size?: 'page' | 'inline';
}

/** Stands in for what could not be loaded, with the cause and the next step. */
export function LoadFailure({ error, onRetry, missingTitle, size = 'page' }: LoadFailureProps) {
  const failure = toFailure(error);
  if (failure.status === 404 && size === 'page') return <Missing title={missingTitle} />;

  const goHome = (variant: 'solid' | 'outline') => (
    <LinkButton to={paths.home} variant={variant}>
      {messages.goHome}
    </LinkButton>
  );
  if (failure.is('course_unavailable', 'activity_unavailable')) {
    return (
      <EmptyState size={size} icon={Lock} title={messages.errors.reason(failure)}>
        {size === 'page' && goHome('solid')}
      </EmptyState>
    );
  }

  const isRefusal = failure.status === 401 || failure.status === 403;
  const course = failure.is('not_enrolled') ? failure.textParam('course') : undefined;
  return (
    <EmptyState
      size={size}
      icon={isRefusal ? Lock : CloudOff}
      title={messages.loadFailed}
      text={messages.errors.reason(failure)}
    >
      {course ? (
        <LinkButton to={paths.course(course)}>{messages.course.open}</LinkButton>
      ) : (
        <Button onClick={() => onRetry()}>{messages.tryAgain}</Button>
      )}
      {size === 'page' && goHome('outline')}
    </EmptyState>
  );
}

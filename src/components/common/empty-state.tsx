import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';

const classes = slotsOf('emptyState');

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** `page` stands for a whole page and holds its heading. `inline` fills a section. */
  size?: 'page' | 'inline';
  /** The next step. */
  children?: ReactNode;
}

/** What is shown where there is nothing, or where something failed. */
export function EmptyState({
  icon: Icon,
  title,
  text,
  size = 'inline',
  children,
}: EmptyStateProps) {
  return (
    <div className={classes.root} data-size={size}>
      <span className={classes.icon}>
        <Icon aria-hidden />
      </span>
      {size === 'page' ? (
        <h1 className={classOf('heading')} data-size="lg">
          <title>{messages.pageTitle(title)}</title>
          {title}
        </h1>
      ) : (
        <p className={text ? undefined : classes.alone}>{title}</p>
      )}
      {text && (
        <p className={classes.text} dir="auto">
          {text}
        </p>
      )}
      {children && <div className={classes.actions}>{children}</div>}
    </div>
  );
}

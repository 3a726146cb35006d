import { ChevronRight, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const classes = slotsOf('profile');

interface ProfileLayoutProps {
  avatar: ReactNode;
  name: string;
  username: string;
  action?: ReactNode;
  /** The sections. */
  children: ReactNode;
}

/** Who the student is, above their settings on a phone and beside them on a wide screen. */
export function ProfileLayout({ avatar, name, username, action, children }: ProfileLayoutProps) {
  return (
    <div className={classes.columns}>
      <div className={classes.person}>
        {avatar}
        <div>
          <p className={classOf('heading')}>
            <Name>{name}</Name>
          </p>
          <p className={slotsOf('text').note}>
            <bdi>{username}</bdi>
          </p>
          {action}
        </div>
      </div>
      <div className={classes.sections}>{children}</div>
    </div>
  );
}

interface ProfileSectionProps {
  icon: LucideIcon;
  title: string;
  /** A small control, beside the title. */
  action?: ReactNode;
  children?: ReactNode;
}

export function ProfileSection({ icon: Icon, title, action, children }: ProfileSectionProps) {
  const headingId = useId();
  return (
    <section className={classes.section} aria-labelledby={headingId}>
      <div className={classes.header}>
        <span className={classes.icon}>
          <Icon aria-hidden />
        </span>
        <h2 id={headingId} className={classOf('heading')}>
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function ProfileLinks({ links }: { links: { label: string; to: string }[] }) {
  return (
    <ul>
      {links.map(({ label, to }) => (
        <li key={to}>
          <AppLink to={to} className={classes.link}>
            <span>{label}</span>
            <ChevronRight size={18} aria-hidden />
          </AppLink>
        </li>
      ))}
    </ul>
  );
}

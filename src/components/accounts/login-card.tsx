import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { column, surface } from '../../theme/styles';
import { classesOf, lookOf } from '../../theme/system';
import { Callout } from '../common/callout';
import { Logo } from '../common/logo';
import { PageSpinner } from '../common/page-spinner';

const classes = classesOf({
  page: {
    ...column,
    gap: '5',
    maxWidth: '25rem',
    marginInline: 'auto',
    paddingTop: 'clamp(0.5rem, 6vh, 6rem)',
  },
  header: { ...column, alignItems: 'center', gap: '1', textAlign: 'center' },
  title: { ...lookOf('heading', { size: 'xl' }), marginTop: '2' },
  tagline: { color: 'fg.muted' },
  card: { ...surface, position: 'relative', padding: { base: '4', sm: '6' } },
  content: { ...column, gap: '5' },
  footer: { paddingInline: '4', fontSize: 'xs', color: 'fg.muted', textAlign: 'center' },
});

interface LoginCardProps {
  busy?: boolean;
  withMoodle?: boolean;
  /** The accounts of sample mode. */
  sampleAccounts?: string[];
  languageSwitch?: ReactNode;
  children: ReactNode;
}

/** The login page around its form. */
export function LoginCard({
  busy = false,
  withMoodle = false,
  sampleAccounts = [],
  languageSwitch,
  children,
}: LoginCardProps) {
  const words = messages.login;
  return (
    <div className={classes.page}>
      <title>{messages.pageTitle(words.title)}</title>
      <header className={classes.header}>
        <Logo size="3.5rem" />
        <h1 className={classes.title}>{messages.product}</h1>
        <p className={classes.tagline}>{withMoodle ? words.withMoodle : words.tagline}</p>
      </header>
      <div className={classes.card}>
        <div className={classes.content} inert={busy}>
          {children}
        </div>
        {busy && <PageSpinner overlay type="dots" />}
      </div>
      {sampleAccounts.length > 0 && (
        <Callout>
          <Text fontSize="sm">
            {words.sample} <b dir="ltr">{sampleAccounts.join(', ')}</b>
          </Text>
        </Callout>
      )}
      {languageSwitch && <div className={classes.header}>{languageSwitch}</div>}
      <footer className={classes.footer}>
        {words.disclaimer} {messages.translationNote}
      </footer>
    </div>
  );
}

import type { RecipeVariantProps } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Tone } from '../../domain/answer-status';
import { classOf } from '../../theme/classes';
import type { button } from '../../theme/recipes';
import { AppLink, type LinkProps } from './app-link';
import { Spinner } from './spinner';

type Variants = RecipeVariantProps<typeof button>;

interface Look {
  variant?: Extract<Variants['variant'], string>;
  size?: Extract<Variants['size'], string>;
  tone?: Tone;
  /** For a part that a slot recipe styles from scratch, such as a cell of the navigator. */
  unstyled?: boolean;
  className?: string;
}

function withLook<Props extends Look>(props: Props) {
  const { variant, size, tone, unstyled, className = '', ...rest } = props;
  return {
    className: unstyled ? className : `${classOf('button')} ${className}`,
    'data-variant': variant,
    'data-size': size,
    'data-tone': tone,
    ...rest,
  };
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows its work and ignores taps. It is not disabled, which would lose keyboard focus. */
  busy?: boolean;
}

/** Every button in the app. */
export function Button({ busy, onClick, children, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...withLook(props)}
    >
      {busy && <Spinner type="bars" size="1em" />}
      {children}
    </button>
  );
}

export interface LinkButtonProps extends Look, LinkProps {
  /** Opens in a new tab, which leaves whatever the student is doing here untouched. */
  external?: boolean;
}

/** A link that looks like a button. */
export function LinkButton({ to, external = false, children, ...props }: LinkButtonProps) {
  return external ? (
    <a href={to} target="_blank" rel="noopener noreferrer" {...withLook(props)}>
      {children}
      <ExternalLink aria-hidden />
    </a>
  ) : (
    <AppLink to={to} {...withLook(props)}>
      {children}
    </AppLink>
  );
}

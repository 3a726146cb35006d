import { createContext, use, type ComponentProps, type ComponentType } from 'react';

export type LinkProps = Omit<ComponentProps<'a'>, 'href'> & { to: string };

function PlainLink({ to, ...props }: LinkProps) {
  return <a href={to} {...props} />;
}

/** The app hands in its router's link, so that components need no router of their own. */
export const LinkContext = createContext<{ Link: ComponentType<LinkProps> }>({ Link: PlainLink });

/** A link to a page of the app. */
export function AppLink(props: LinkProps) {
  const { Link } = use(LinkContext);
  return <Link {...props} />;
}

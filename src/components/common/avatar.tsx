import { slotsOf } from '../../theme/classes';

const classes = slotsOf('avatar');

interface AvatarProps {
  /** The English name. Its initial is shown where there is no picture. */
  name: string;
  src?: string;
}

export function Avatar({ name, src }: AvatarProps) {
  const [initial = ''] = name.trim();
  return (
    <span role="img" className={classes.root} aria-label={name} title={name}>
      {src ? <img className={classes.picture} src={src} alt="" /> : initial.toUpperCase()}
    </span>
  );
}

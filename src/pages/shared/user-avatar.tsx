import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '../../hooks/use-runtime';
import { Avatar } from '../../components/common/avatar';

interface UserAvatarProps {
  name: string;
  image: string | undefined;
  /** For a saved user, who is not the current one. */
  token?: string;
}

export function UserAvatar({ name, image, token }: UserAvatarProps) {
  const { api } = useRuntime();
  const { data } = useQuery({
    ...api.imageQuery(image ?? '', token),
    enabled: image !== undefined,
  });
  return <Avatar name={name} src={data?.dataUri} />;
}

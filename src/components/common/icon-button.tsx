import type { LucideIcon } from 'lucide-react';
import { Button, type ButtonProps } from './button';

type IconButtonProps = ButtonProps & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, ...props }: IconButtonProps) {
  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} {...props}>
      <Icon aria-hidden />
    </Button>
  );
}

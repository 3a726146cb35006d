import { Laptop, Smartphone } from 'lucide-react';
import type { Device } from '#contract/profile';
import { formatDateTime } from '../../messages/format';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('profile');
const text = slotsOf('text');

interface DeviceListProps {
  devices: Device[];
  /** The id of the one that is being signed out. */
  ending?: string;
  onEnd: (device: Device) => void;
}

export function DeviceList({ devices, ending, onEnd }: DeviceListProps) {
  const words = profileWords().devices;
  return (
    <ul className={classes.rows}>
      {devices.map((device) => {
        const name = device.name || words.unknown;
        const Icon = /Android|iOS/.test(name) ? Smartphone : Laptop;
        const when = device.isCurrent
          ? words.current
          : words.lastUsed(formatDateTime(device.lastUsedAt));
        return (
          <li key={device._id} className={classes.row}>
            <Icon size={20} aria-hidden />
            <div>
              <p className={text.strong}>
                <bdi>{name}</bdi>
              </p>
              <p className={text.note}>{when}</p>
            </div>
            <Button
              variant="outline"
              tone="neutral"
              size="sm"
              aria-label={`${words.end}: ${name}, ${when}`}
              busy={ending === device._id}
              onClick={() => onEnd(device)}
            >
              {words.end}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

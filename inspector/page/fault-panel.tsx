import { X } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { errorStatus, type ErrorCode } from '#contract/error-codes';
import { listen } from '../../src/effects/listen';
import { describeFault, readFaults, writeFaults, type Fault, type FaultKind } from '../faults';
import type { Call } from '../protocol';

const USUAL: Record<string, FaultKind> = {
  '401': 'session_ended',
  '404': 'not_found',
  '500': 'internal_error',
  Offline: 'offline',
  Slow: 'slow',
};

const CODES = (Object.keys(errorStatus) as ErrorCode[]).sort((a, b) =>
  describeFault(a).localeCompare(describeFault(b)),
);

const onStorage = (notify: () => void) => listen('storage', notify);

/** A browser announces a change of storage to every frame but the one that made it. */
function save(faults: Fault[]) {
  writeFaults(faults);
  window.dispatchEvent(new Event('storage'));
}

export function FaultPanel({ calls }: { calls: Call[] }) {
  const stored = useSyncExternalStore(onStorage, () => JSON.stringify(readFaults()));
  const faults = JSON.parse(stored) as Fault[];
  const [path, setPath] = useState('');
  const [isLasting, setIsLasting] = useState(false);
  const add = (kind: FaultKind) => save([...faults, { kind, path: path.trim(), isLasting }]);

  return (
    <section className="panel faults" aria-label="Make a call fail">
      <div className="bar">
        <h2>Fail</h2>
        <select
          aria-label="Which calls"
          value={String(isLasting)}
          onChange={({ target }) => setIsLasting(target.value === 'true')}
        >
          <option value="false">the next call</option>
          <option value="true">every call</option>
        </select>
        <input
          aria-label="Path"
          placeholder="to any path"
          value={path}
          onChange={({ target }) => setPath(target.value)}
        />
      </div>
      <div className="bar">
        {Object.entries(USUAL).map(([name, kind]) => (
          <button key={kind} title={describeFault(kind)} onClick={() => add(kind)}>
            {name}
          </button>
        ))}
        <select
          aria-label="Error code"
          value=""
          onChange={({ target }) => add(target.value as ErrorCode)}
        >
          <option value="">Code…</option>
          {CODES.map((code) => (
            <option key={code} value={code}>
              {describeFault(code)}
            </option>
          ))}
        </select>
      </div>
      <div className="scroll calls" tabIndex={0}>
        <ul aria-label="Waiting faults">
          {faults.map((fault, index) => (
            <li key={index} className="waiting">
              <span>
                {fault.isLasting ? 'Every' : 'Next'} call{fault.path && ` to ${fault.path}`}
              </span>
              <b>{describeFault(fault.kind)}</b>
              <button aria-label="Remove" onClick={() => save(faults.toSpliced(index, 1))}>
                <X size={12} aria-hidden />
              </button>
            </li>
          ))}
        </ul>
        <ol aria-label="Calls">
          {calls.map(({ line, outcome, isFaked }, index) => (
            <li key={index} className={isFaked ? 'problem' : undefined}>
              <span title={line}>{line}</span>
              <b>{outcome}</b>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

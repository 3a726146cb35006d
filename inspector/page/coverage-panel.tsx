import type { ChartTransition } from '../chart/describe';

interface CoveragePanelProps {
  left: ChartTransition[];
  sought: string | undefined;
  onSeek: (transition: ChartTransition) => void;
}

export function CoveragePanel({ left, sought, onSeek }: CoveragePanelProps) {
  const sources = [...new Set(left.map(({ source }) => source))];
  return (
    <section className="coverage scroll" aria-label="Not yet walked">
      <h3>Not yet walked</h3>
      {left.length === 0 && <p className="hint">Every transition has been walked.</p>}
      {sources.map((path) => (
        <div key={path}>
          <h4>From {path ? <code>{path}</code> : 'any state'}</h4>
          <ul>
            {left
              .filter(({ source }) => source === path)
              .map((transition) => (
                <li key={transition.name}>
                  <button
                    aria-current={transition.name === sought}
                    onClick={() => onSeek(transition)}
                  >
                    {transition.trigger} <span className="guard">{transition.guard}</span>{' '}
                    <small>
                      {transition.targets[0] ? `→ ${transition.targets.join(', ')}` : 'stays'}
                    </small>
                  </button>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

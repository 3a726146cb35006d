import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startRuntime } from './runtime';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App runtime={startRuntime()} />);

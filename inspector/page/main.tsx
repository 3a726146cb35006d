import '@fontsource-variable/readex-pro/wght.css';
import { createRoot } from 'react-dom/client';
import { Inspector } from './inspector';
import './inspector.css';

const root = document.getElementById('root');
if (root) createRoot(root).render(<Inspector />);

// What visitors load at /spaces/. It imports nothing of the signed-in app or its local database.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Space } from './features/spaces/space';
import { loadDeferred } from './ui/deferred';
import { startTheme } from './ui/theme';
import './ui/theme.css';
import { Toaster } from './ui/toaster';

startTheme();
void loadDeferred();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Space />
    <Toaster />
  </StrictMode>,
);

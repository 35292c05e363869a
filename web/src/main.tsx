import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './app/query-client';
import { router } from './app/router';
import { watchForNewVersion } from './app/new-version';
import { startSecondStage } from './app/second-stage';
import { startServiceWorker } from './app/service-worker';
import { startTheme } from './ui/theme';
import './ui/theme.css';
import { Toaster } from './ui/toaster';

startTheme();
startServiceWorker();
watchForNewVersion();

void startSecondStage().then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
        <Toaster />
      </QueryClientProvider>
    </StrictMode>,
  ),
);

import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './app/query-client';
import { router } from './app/router';
import { watchForNewVersion } from './app/new-version';
import { startServiceWorker } from './app/service-worker';
import { startShortcuts } from './ui/commands';
import { startTheme } from './ui/theme';
import './ui/theme.css';
import { Toaster } from './ui/toaster';
import { TooltipProvider } from './ui/tooltip';

startTheme();
startShortcuts();
startServiceWorker();
watchForNewVersion();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <TooltipProvider>
        <RouterProvider router={router} />
        <Toaster />
      </TooltipProvider>
    </QueryClientProvider>
  </StrictMode>,
);

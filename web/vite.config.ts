import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CHUNK_GROUPS } from './chunk-groups.ts';

/** Most people never see a diagram, so its code is kept for offline use only once it has been used. */
const DIAGRAMS = 'assets/diagrams';
const DIAGRAM_MODULE = /node_modules.(mermaid|@mermaid-js)[\\/]/;

const offlineApp = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Slipway',
    short_name: 'Slipway',
    description: 'Issues, boards and pages, live and offline.',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#0f766e',
    background_color: '#f5f6f7',
    icons: [
      { src: 'icons/icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}', '**/inter-latin-*.woff2'],
    globIgnores: ['spaces.html', `${DIAGRAMS}/**`],
    runtimeCaching: [
      {
        urlPattern: ({ url, sameOrigin }) =>
          sameOrigin && url.pathname.includes('/assets/diagrams/'),
        handler: 'CacheFirst',
        options: { cacheName: 'diagrams', expiration: { maxEntries: 300 } },
      },
    ],
    // The page is kept as the server answers at its root, with <base> filled in.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) =>
          entry.url === 'index.html' ? { ...entry, url: './' } : entry,
        ),
      }),
    ],
    navigateFallback: './',
    // Not anchored, because the path that the app is served under is unknown when it is built.
    navigateFallbackDenylist: [
      /^[^?]*\/(api|auth|silo|spaces|assets|icons|healthz|readyz|metrics)(\/|\?|$)/,
    ],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

export default defineConfig({
  root: import.meta.dirname,
  // Relative to the <base> element, which the server fills in from PUBLIC_URL.
  base: './',
  plugins: [react(), tailwindcss(), offlineApp],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: ['index.html', 'spaces.html'].map((page) => join(import.meta.dirname, page)),
      output: {
        chunkFileNames: ({ moduleIds }) =>
          moduleIds.some((id) => DIAGRAM_MODULE.test(id))
            ? `${DIAGRAMS}/[name]-[hash].js`
            : 'assets/[name]-[hash].js',
        codeSplitting: { groups: CHUNK_GROUPS },
      },
    },
  },
});

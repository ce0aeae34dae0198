import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/dropzone/styles.css';
import './shell/console.css';
import './shell/print.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queries } from './api/queries.ts';
import { adoptSignInLink } from './session/sign-in-link.ts';
import { Console } from './shell/console.tsx';
import { colourVariables, theme } from './shell/theme.ts';

const nonce = document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')!.nonce!;
// The scroll lock behind a dialog looks for its nonce under this name, whatever the bundler.
Object.assign(window, { __webpack_nonce__: nonce });

adoptSignInLink();
// A link pasted into an open console changes only the fragment, which loads nothing by itself.
window.addEventListener('hashchange', () => adoptSignInLink() && location.reload());

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={colourVariables}
      forceColorScheme="light"
      getStyleNonce={() => nonce}
    >
      <QueryClientProvider client={queries}>
        <BrowserRouter useTransitions={false}>
          <Console />
        </BrowserRouter>
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);

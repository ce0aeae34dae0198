import { ActionIcon, AppShell, Box, Burger, Group, Stack, Text } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { BookOpen, LogOut } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, useLocation } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { useLinkTo } from '../components/links.tsx';
import { Note } from '../components/note.tsx';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { useText } from '../language/text.ts';
import { signOut } from '../session/provider.ts';
import { useSession } from '../session/session.ts';
import mark from './mark.svg';
import { MENU } from './pages.ts';
import { ProgramSwitcher } from './program-switcher.tsx';

/** On navigation, scrolls to the top and moves the focus to the page. */
function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  const place = `${pathname} ${new URLSearchParams(search).get('id')}`;
  const last = useRef(place);
  useEffect(() => {
    if (last.current === place) return;
    last.current = place;
    main.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [place]);
  return main;
}

export function Frame({ children }: { children: ReactNode }) {
  const { t, words } = useText(messages);
  const { caller } = useSession();
  const linkTo = useLinkTo();
  const [opened, menu] = useDisclosure();
  const isWide = useMediaQuery('(min-width: 62em)', true, { getInitialValueInEffect: false });
  const main = useFocusOnNavigation();

  return (
    <AppShell
      header={{ height: 54 }}
      navbar={{ width: 184, breakpoint: 'md', collapsed: { mobile: !opened } }}
      padding={{ base: 'xs', sm: 'lg' }}
    >
      <a className="skip-link" href="#content">
        {t.skip}
      </a>
      <AppShell.Header>
        <Group h="100%" px={{ base: 'xs', sm: 'md' }} gap="xs" wrap="nowrap">
          <Burger
            opened={opened}
            onClick={menu.toggle}
            hiddenFrom="md"
            size="sm"
            aria-label={t.menu}
            aria-expanded={opened}
          />
          <Group gap="xs" w={{ md: 176 }} wrap="nowrap" visibleFrom="xs">
            <img src={mark} alt="" width={26} height={26} />
            <Text fw={650} size="lg">
              Tierwatch
            </Text>
          </Group>
          <ProgramSwitcher />
          <Box ml="auto">
            <LanguageSwitch />
          </Box>
          <Box ta="right" maw={160} visibleFrom="sm">
            <Text size="sm" fw={500} lh={1.2} truncate>
              {caller.name}
            </Text>
            <Note>{words.roles[caller.role]}</Note>
          </Box>
          <ActionIcon variant="default" size={36} aria-label={t.signOut} title={t.signOut} onClick={signOut}>
            <LogOut size={16} />
          </ActionIcon>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar className="navigation" aria-label={t.navigation} bg="navy.9" p="xs" inert={!isWide && !opened}>
        <Stack gap="sm" flex={1}>
          {(Object.keys(MENU) as (keyof typeof MENU)[]).map((group) => (
            <Stack key={group} role="group" aria-label={t.groups[group]} gap={0}>
              <div className="navigation-group" aria-hidden>
                {t.groups[group]}
              </div>
              {MENU[group].map(({ name, path, icon: Icon }) => (
                <NavLink key={name} to={linkTo(path)} onClick={menu.close}>
                  <Icon size={17} strokeWidth={1.75} />
                  {words.pages[name]}
                </NavLink>
              ))}
            </Stack>
          ))}
        </Stack>
        <a href="/docs">
          <BookOpen size={17} strokeWidth={1.75} />
          {t.apiReference}
        </a>
      </AppShell.Navbar>
      <AppShell.Main id="content" ref={main} tabIndex={-1}>
        <Box maw={1500} mx="auto">
          {children}
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}

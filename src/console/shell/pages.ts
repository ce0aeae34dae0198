import {
  Activity,
  BellRing,
  ClipboardList,
  FileUp,
  FlaskConical,
  FolderOpen,
  GitBranch,
  LayoutDashboard,
  Scale,
  ScrollText,
  Settings,
} from 'lucide-react';
import { lazy } from 'react';

/** The menu, in groups. Each page is loaded when it is first opened, and also gets the addresses below its own. */
export const MENU = {
  watch: [
    { name: 'overview', path: '/', icon: LayoutDashboard, View: lazy(() => import('../pages/overview/page.tsx')) },
    { name: 'alerts', path: '/alerts', icon: BellRing, View: lazy(() => import('../pages/alerts/page.tsx')) },
    { name: 'cases', path: '/cases', icon: FolderOpen, View: lazy(() => import('../pages/cases/page.tsx')) },
  ],
  sampling: [
    { name: 'samples', path: '/samples', icon: FlaskConical, View: lazy(() => import('../pages/samples/page.tsx')) },
    { name: 'import', path: '/import', icon: FileUp, View: lazy(() => import('../pages/import/page.tsx')) },
    { name: 'plan', path: '/plan', icon: ClipboardList, View: lazy(() => import('../pages/plan/page.tsx')) },
    { name: 'spectra', path: '/spectra', icon: Activity, View: lazy(() => import('../pages/spectra/page.tsx')) },
  ],
  model: [
    { name: 'weights', path: '/weights', icon: Scale, View: lazy(() => import('../pages/weights/page.tsx')) },
    {
      name: 'generations',
      path: '/generations',
      icon: GitBranch,
      View: lazy(() => import('../pages/generations/page.tsx')),
    },
  ],
  manage: [
    { name: 'settings', path: '/settings', icon: Settings, View: lazy(() => import('../pages/settings/page.tsx')) },
    { name: 'audit', path: '/audit', icon: ScrollText, View: lazy(() => import('../pages/audit/page.tsx')) },
  ],
} as const;

export const PAGES = Object.values(MENU).flat();

export const WITHOUT_PROGRAM: string[] = ['spectra', 'settings', 'audit'];

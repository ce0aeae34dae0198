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
  Settings,
} from 'lucide-react';
import { lazy } from 'react';

/** In the menu's order. Each page is loaded when it is first opened, and also gets the addresses below its own. */
export const PAGES = [
  { name: 'overview', path: '/', icon: LayoutDashboard, View: lazy(() => import('../pages/overview/page.tsx')) },
  { name: 'alerts', path: '/alerts', icon: BellRing, View: lazy(() => import('../pages/alerts/page.tsx')) },
  { name: 'cases', path: '/cases', icon: FolderOpen, View: lazy(() => import('../pages/cases/page.tsx')) },
  { name: 'samples', path: '/samples', icon: FlaskConical, View: lazy(() => import('../pages/samples/page.tsx')) },
  { name: 'import', path: '/import', icon: FileUp, View: lazy(() => import('../pages/import/page.tsx')) },
  { name: 'weights', path: '/weights', icon: Scale, View: lazy(() => import('../pages/weights/page.tsx')) },
  {
    name: 'generations',
    path: '/generations',
    icon: GitBranch,
    View: lazy(() => import('../pages/generations/page.tsx')),
  },
  { name: 'plan', path: '/plan', icon: ClipboardList, View: lazy(() => import('../pages/plan/page.tsx')) },
  { name: 'spectra', path: '/spectra', icon: Activity, View: lazy(() => import('../pages/spectra/page.tsx')) },
  { name: 'settings', path: '/settings', icon: Settings, View: lazy(() => import('../pages/settings/page.tsx')) },
] as const;

export const WITHOUT_PROGRAM: string[] = ['spectra', 'settings'];

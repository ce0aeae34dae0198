import { useGet } from '../../../api/queries.ts';
import { Loaded } from '../../../components/states.tsx';
import { useProgram } from '../../../session/session.ts';
import type { Settings } from '../program-settings.ts';
import { Foods } from './foods.tsx';
import { Scope } from './scope.tsx';

export function FoodsAndScope() {
  return (
    <>
      <Scope />
      <Loaded query={useGet('/v1/programs/{name}', { path: { name: useProgram() } })}>
        {({ settings }) => <Foods settings={settings as unknown as Settings} />}
      </Loaded>
    </>
  );
}

const singular = (word: string) => word.replace(/ies$/, 'y').replace(/(?<=ch)es$|s$/, '');

/** `getProgramSampleById` for `GET /v1/programs/:name/samples/:id`. It comes from the route, so it lasts as long as that does. */
export function operationIdOf(method: string, url: string): string {
  const segments = url.replace(/^\/v1/, '').split('/');
  const words = segments.flatMap((segment, index) => {
    if (segment.startsWith(':')) return [];
    return (segments[index + 1]?.startsWith(':') ? singular(segment) : segment).split(/\W/).filter(Boolean);
  });
  if (segments.at(-1)!.startsWith(':')) words.push('by', segments.at(-1)!.slice(1));
  return method.toLowerCase() + words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');
}

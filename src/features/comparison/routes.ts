import type { FastifyInstance } from 'fastify';
import type { Static } from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { keptWithView, selectionOf, withinSegmentLimit } from '../../core/views/selection.ts';
import { compare, type Span } from '../../domain/analysis/comparison.ts';
import { describeComparison } from '../../domain/analysis/comparison-words.ts';
import { isOverTime } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { dayNumber } from '../../domain/dates.ts';
import { asAccepted, List, pageOf } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { NotModified } from '../../http/schemas.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { Comparison, ComparisonQuery } from './schemas.ts';

function spanOf(from: string, to: string, pointer: string): Span {
  if (to < from) throw invalidAt(pointer, say('period-backwards', { from, to }));
  return { from: dayNumber(from), to: dayNumber(to) };
}

const comparisonsOf = keptWithView((view, question: Static<typeof ComparisonQuery>) => {
  const { from, to, againstFrom, againstTo, ...filters } = question;
  const [span, against] = [spanOf(from, to, '/to'), spanOf(againstFrom, againstTo, '/againstTo')];
  if (from <= againstTo && againstFrom <= to) throw invalidAt('/againstFrom', say('periods-overlap'));
  const selection = selectionOf(view, filters);
  const period = selection.by.find(isOverTime);
  if (period) throw invalidAt('/by', say('compare-by-period', { name: period.name }));
  return withinSegmentLimit((most) => compare(frameOf(view), selection, span, against, most));
});

export function routes(api: FastifyInstance, services: Services): void {
  routesOf(api, 'Risk').get('/programs/:name/compare', {
    summary: 'What got worse or better between two periods, and why',
    description: `The findings come first. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: ComparisonQuery,
    response: { 200: List(Comparison, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, (view) => {
        const { limit: _, cursor: __, ...question } = request.query;
        const { items, next } = pageOf(request, comparisonsOf(view, question));
        const namesFoods = frameOf(view).foods.length > 0;
        const described = items.map((item) => ({ ...item, summary: describeComparison(item, namesFoods) }));
        return asAccepted(reply, { items: described, next });
      }),
  });
}

// A report as a document. The word processor's file and the workbook are both written from it.
import { today } from '../../domain/dates.ts';
import type { Document, Section } from '../../formats/documents/document.ts';
import { messages as alertMessages } from '../../messages/console/alerts.ts';
import { messages as caseMessages } from '../../messages/console/cases.ts';
import { messages as harmMessages } from '../../messages/console/harm.ts';
import { breakdownSections, chartAboveLimit, summarySection } from './outcome-sections.ts';
import type { Edition, Report } from './schemas.ts';
import { type Wording, wordingIn } from './wording.ts';

const ALERTS_ON_PAPER = 12;

function hazardSections(wording: Wording, { hazards }: Report): Section[] {
  if (hazards.length === 0) return [];
  const { t, words, table } = wording;
  const chart = chartAboveLimit(
    wording,
    hazards.map((hazard) => ({ ...hazard, name: hazard.analyte })),
  );
  const listed = table(hazards, [
    { header: words.analyte, kind: 'text', of: (one) => one.analyte },
    { header: t.found, kind: 'count', of: (one) => one.found },
    { header: t.counts.aboveLimit, kind: 'count', of: (one) => one.aboveLimit },
    { header: t.counts.nonCompliant, kind: 'count', of: (one) => one.nonCompliant },
    { header: t.highestRatio, kind: 'figure', of: (one) => one.highestRatio },
    { header: t.mostlyIn, kind: 'text', weight: 2, of: (one) => one.foods.join(t.separator) || null },
  ]);
  return [{ title: t.sections.hazards, paragraphs: [t.hazardsLead], chart, table: listed }];
}

function harmSections({ t, words, language, count, table }: Wording, { harm }: Report): Section[] {
  if (!harm) return [];
  const { filters } = harmMessages[language];
  const concerns = table(harm.concerns, [
    { header: words.attributes.food, kind: 'text', of: (one) => one.food },
    { header: words.analyte, kind: 'text', of: (one) => one.analyte },
    { header: t.concern, kind: 'text', of: (one) => filters[one.reachesArfd ? 'above-arfd' : 'no-safe-dose'] },
    { header: words.samples, kind: 'count', of: (one) => one.samples },
    { header: t.resultPasses, kind: 'count', of: (one) => one.notFailing },
    { header: t.percentOfArfd, kind: 'figure', of: (one) => one.percentOfArfd },
    { header: t.gramsToArfd, kind: 'figure', of: (one) => one.gramsToArfd },
    { header: t.worstSample, kind: 'text', workbookOnly: true, of: (one) => one.worstSample },
  ]);
  const lead = t.harmLead(count(harm.assessedFindings), count(harm.unknownFindings));
  return [{ title: t.sections.harm, paragraphs: [lead], table: concerns }];
}

function changeSections({ t, words, sentence, table }: Wording, { changes }: Report): Section[] {
  if (!changes.overall) return [];
  const findings = table(changes.findings, [
    { header: t.finding, kind: 'text', of: (one) => t.findings[one.finding] },
    { header: t.kind, kind: 'text', of: (one) => words.attributes[one.by] },
    { header: t.where, kind: 'text', weight: 3, of: (one) => one.name ?? words.notGiven },
    { header: words.samples, kind: 'count', of: (one) => one.ratedSamples },
    { header: t.rate, kind: 'share', of: (one) => one.rate },
    { header: t.againstRate, kind: 'share', of: (one) => one.againstRate },
    { header: t.likeRate, kind: 'share', of: (one) => one.standardised?.rate ?? null },
    { header: t.likeAgainstRate, kind: 'share', of: (one) => one.standardised?.againstRate ?? null },
    { header: t.inWords, kind: 'text', workbookOnly: true, of: (one) => sentence(one.summary) },
  ]);
  return [{ title: t.sections.changes, paragraphs: [findings ? t.changesLead : t.noChanges], table: findings }];
}

function alertSection({ t, words, language, count, sentence, table }: Wording, { alerts }: Report): Section {
  const kinds = [...new Set(alerts.map(({ kind }) => kind))].map((kind) =>
    t.countOf(words.alertKinds[kind], count(alerts.filter((alert) => alert.kind === kind).length)),
  );
  const listed = table(
    alerts,
    [
      { header: t.date, kind: 'text', weight: 1.2, of: (one) => one.raisedOn },
      { header: t.kind, kind: 'text', weight: 1.2, of: (one) => words.alertKinds[one.kind] },
      { header: t.state, kind: 'text', weight: 1.2, of: (one) => alertMessages[language].states[one.state] },
      { header: t.alert, kind: 'text', weight: 6, of: (one) => sentence(one.message) },
    ],
    ALERTS_ON_PAPER,
  );
  const lead = t.alertsLead(count(alerts.length), kinds.join(t.separator));
  return { title: t.sections.alerts, paragraphs: [lead], table: listed };
}

function caseSection({ t, language, count, table }: Wording, { cases }: Report): Section {
  const { states, outcomes, actionCodes } = caseMessages[language];
  const listed = table(cases, [
    { header: t.opened, kind: 'text', of: (one) => one.openedOn },
    { header: t.case, kind: 'text', weight: 3, of: (one) => `${one.number}. ${one.title}` },
    {
      header: t.state,
      kind: 'text',
      weight: 2,
      of: (one) => (one.outcome ? outcomes[one.outcome] : states[one.state]),
    },
    {
      header: t.actions,
      kind: 'text',
      weight: 3,
      of: (one) => one.actionCodes.map((code) => actionCodes[code]).join(t.separator) || null,
    },
  ]);
  const closed = cases.filter(({ state }) => state === 'closed').length;
  return { title: t.sections.cases, paragraphs: [t.casesLead(count(cases.length), count(closed))], table: listed };
}

export function layOut(report: Report, language: Edition['language']): Document {
  const wording = wordingIn(language);
  const { t, day, count } = wording;
  const { issued, version, totals } = report;
  const period = t.period(report.program, day(report.from), day(report.to));
  const status = issued
    ? t.issuedAs(issued.number, day(issued.issuedAt), issued.issuedBy, version)
    : t.draft(day(today()), version);
  const notes = totals.withoutLimit > 0 ? [t.withoutLimit(count(totals.withoutLimit))] : [];
  return {
    title: report.title ?? t.title,
    subtitle: [period, status],
    footer: period,
    language,
    sections: [
      summarySection(wording, report),
      ...breakdownSections(wording, report),
      ...hazardSections(wording, report),
      ...harmSections(wording, report),
      ...changeSections(wording, report),
      alertSection(wording, report),
      caseSection(wording, report),
      { title: t.sections.method, paragraphs: [...t.definitions, ...notes, t.madeBy(report.release)] },
    ],
  };
}

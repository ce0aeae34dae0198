/** A value axis that is named along its length, and need not start at 0. */
export function namedAxis(name: string) {
  return { type: 'value', name, nameLocation: 'middle', nameGap: 26, scale: true } as const;
}

/** Wavelengths or wavenumbers. Its ends are the data's, and would crowd the round numbers beside them. */
export function spectralAxis(name: string) {
  const axisLabel = { showMinLabel: false, showMaxLabel: false, formatter: String };
  return { ...namedAxis(name), min: 'dataMin', max: 'dataMax', splitLine: { show: false }, axisLabel } as const;
}

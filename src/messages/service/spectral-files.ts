import type { Sentences } from '../template.ts';

export const spectralFiles = {
  'first-names': ['{names:quote} and {more} more', '{names:quote}及另外 {more} 个'],
  'file-named': ['"{filename}"', '“{filename}”'],
  'unnamed-file': ['the file', '该文件'],
  'in-sheet': ['sheet {sheet:quote}', '工作表{sheet:quote}'],
  'in-row': ['row {row}', '第 {row} 行'],
  'in-column': ['column {column}', '{column} 列'],
  'in-file': ['In {where}: {cause}', '{where}有误：{cause}'],
  'axis-point-not-numeric': ['Point {point} of the axis is not a number.', '横轴的第 {point} 个点不是数值。'],
  'band-twice': [
    'The axis has {value} twice. Each band may appear once.',
    '横轴上 {value} 出现了两次，每个波段只能出现一次。',
  ],
  'axis-out-of-order': [
    'The axis is out of order: {value} follows {previous}. It must only rise or only fall.',
    '横轴顺序有误：{value} 排在 {previous} 之后。横轴只能递增或递减。',
  ],
  'envi-data-type': [
    'ENVI data type {type} is not read. Those read are {known}.',
    '不支持 ENVI 数据类型 {type}。支持的类型：{known}。',
  ],
  'cube-cut-short': ['The cube is cut short: {lengths}.', '高光谱图像不完整：{lengths}。'],
  'cube-header-mismatch': ["The header is not this cube's: {lengths}.", '头文件与该高光谱图像不符：{lengths}。'],
  'cube-end-ignored': ['The end of a cube is left out: {lengths}.', '已略去高光谱图像末尾多余的数据：{lengths}。'],
  'envi-field-missing': ['The ENVI header lacks {name:quote}.', 'ENVI 头文件缺少{name:quote}。'],
  'envi-field-invalid': [
    "The ENVI header's {name:quote} is {text:quote}. It must be a whole number from {least}.",
    'ENVI 头文件中{name:quote}的值为{text:quote}，应为不小于 {least} 的整数。',
  ],
  'envi-library': ['An ENVI spectral library is not read. Export it as text.', '不支持 ENVI 光谱库，请导出为文本。'],
  'envi-interleave': [
    'The ENVI header\'s "interleave" is {interleave:quote}. It must be bil, bip or bsq.',
    'ENVI 头文件中“interleave”的值为{interleave:quote}，应为 bil、bip 或 bsq。',
  ],
  'envi-header-cut-short': [
    'The ENVI header is cut short: {name:quote} has no closing brace.',
    'ENVI 头文件不完整：{name:quote}缺少右花括号。',
  ],
  'envi-wavelengths': [
    'The ENVI header lists {wavelengths} wavelengths for {bands} bands.',
    'ENVI 头文件列出了 {wavelengths} 个波长，波段却有 {bands} 个。',
  ],
  'envi-header-missing': [
    "If this is an ENVI cube's data, send it with the .hdr file of the same name.",
    '如这是 ENVI 数据立方体的数据，请连同同名的 .hdr 文件一起上传。',
  ],
  'envi-data-missing': [
    'This ENVI header came without its data. Send it with the .raw, .img or .dat file of the same name.',
    '该 ENVI 头文件缺少对应的数据。请连同同名的 .raw、.img 或 .dat 文件一起发送。',
  ],
  'only-references': ['There are references, but no cube to correct.', '只有参考图像，没有需要校正的高光谱图像。'],
  'no-dark-reference': [
    'With no dark reference, the cubes are corrected as R / W.',
    '没有暗场参考，图像已按 R / W 校正。',
  ],
  'no-white-reference': [
    'With no white reference, the cubes are corrected as R − D.',
    '没有白板参考，图像已按 R − D 校正。',
  ],
  'references-by-name': [
    'Taken as references, for their names: {files}.',
    '已根据文件名将以下文件用作参考图像：{files}。',
  ],
  'reference-in-doubt': [
    'Any of {files} could be the reference of {scan}. Send [[one in each of the fields "white" and "dark"|only one white reference and one dark one]].',
    '{files}都可能是{scan}的参考图像。请[[在 white 和 dark 字段中各发送一个|只发送一个白板参考和一个暗场参考]]。',
  ],
  'white-equals-dark': [
    'The white reference equals the dark one at band {band}, {where}.',
    '{where}，白板参考与暗场参考在波段 {band} 处相等。',
  ],
  'cube-without-number': ['The cube has no number at band {band}, {where}.', '{where}，图像在波段 {band} 处没有数值。'],
  'in-pixel': ['in the pixel at x {x}, y {y}', '在像素（x {x}，y {y}）中'],
  'in-region': ['throughout the region', '在整个区域内'],
  'references-swapped': [
    'The white reference is darker than the dark one. Swap them.',
    '白板参考比暗场参考更暗，请将两者对调。',
  ],
  'mean-leaves-out': [
    'The mean of {file} leaves out {count} of its values: the cube has no number there, or white equals dark.',
    '{file}的均值略去了 {count} 个值：这些位置没有数值，或白板参考与暗场参考相等。',
  ],
  'region-outside-cube': [
    'The region of {width} × {height} pixels at x {x}, y {y} is not inside the cube, which is {samples} samples wide and {lines} lines high. Both count from 0.',
    '位于 x {x}、y {y} 的 {width} × {height} 像素区域超出了图像范围。图像宽 {samples}、高 {lines}，坐标均从 0 开始。',
  ],
  'cube-size': ['{samples} samples and {bands} bands', '宽 {samples}、{bands} 个波段'],
  'reference-size': [
    'The reference {title} has {own}, but the cube has {wanted}.',
    '参考图像{title}为{own}，而待校正的图像为{wanted}。',
  ],
  'reference-wavelengths': [
    'The reference {title} has other wavelengths than the cube.',
    '参考图像{title}的波长与待校正的图像不同。',
  ],
  'id-in-two-files': [
    'The id {id:quote} is used twice: in {first} and in {second}.',
    '编号{id:quote}重复了：分别在{first}和{second}中。',
  ],
  'no-file': ['No file was sent.', '没有收到文件。'],
  'region-without-cube': [
    'A region and its pixels apply to ENVI cubes, and none was sent.',
    '区域和像素选项只适用于 ENVI 高光谱图像，而此次没有这类文件。',
  ],
  'tables-without-spectra': [
    'There are tables, but none has spectra or is in a known format.',
    '收到了表格，但其中没有光谱，或格式无法识别。',
  ],
  'spectra-without-targets': ['These spectra have no row of targets: {ids}.', '以下光谱没有对应的参考值：{ids}。'],
  'jcamp-too-many-values': [
    'There are more values than the {points} that NPOINTS counts.',
    '数值个数多于 NPOINTS 所记的 {points} 个。',
  ],
  'jcamp-no-first-value': ['The data begins with no value.', '数据的开头没有数值。'],
  'jcamp-check-failed': [
    'The line checks for {value}, but the one before ends at {previous}.',
    '该行的校验值为 {value}，而上一行结束于 {previous}。',
  ],
  'jcamp-too-few-values': [
    'The data is cut short: it has {count} values, and NPOINTS counts {points}.',
    '数据不完整：只有 {count} 个值，而 NPOINTS 记为 {points} 个。',
  ],
  'jcamp-not-numeric': ['{token:quote} stands where a number must be.', '此处应为数值，却是{token:quote}。'],
  'jcamp-bad-count': ["A spectrum can't have {points} points.", '光谱的点数不能是 {points}。'],
  'jcamp-count-too-large': [
    'NPOINTS counts far more points than a file of this size holds.',
    'NPOINTS 所记的点数远超此大小的文件所能容纳的数量。',
  ],
  'jcamp-without-data': [
    'The JCAMP-DX file has no XYDATA or XYPOINTS. Peak tables and NTUPLES are not read: export XYDATA.',
    '该 JCAMP-DX 文件没有 XYDATA 或 XYPOINTS。不支持峰表和 NTUPLES，请导出为 XYDATA。',
  ],
  'jcamp-cut-short': [
    'The JCAMP-DX file is cut short: it lacks its ##END= line.',
    '该 JCAMP-DX 文件不完整：缺少 ##END= 行。',
  ],
  'jcamp-label-not-numeric': ['##{label} is {text:quote}, which is no number.', '##{label} 的值{text:quote}不是数值。'],
  'jcamp-label-missing': ['##{label} is missing.', '缺少 ##{label}。'],
  'jcamp-pairs': [
    'There are {numbers} numbers for {pairs} pairs of X and Y.',
    '应有 {pairs} 对 X 和 Y，却有 {numbers} 个数。',
  ],
  'ocean-optics-cut-short': [
    'The Ocean Optics file is cut short: it has {points} of its {pixels} points.',
    '该 Ocean Optics 文件不完整：应有 {pixels} 个点，只有 {points} 个。',
  ],
  'opus-without-spectrum': [
    'The OPUS file holds no single spectrum of a sample. Extract or calculate one in OPUS, and save it.',
    '该 OPUS 文件中没有单条样品光谱。请在 OPUS 中提取或计算一条后保存。',
  ],
  'opus-without-axis': ['The OPUS file has no axis for its {block}.', '该 OPUS 文件的[[ {block} ]]数据块缺少横轴。'],
  'opus-wrong-count': [
    'The OPUS file counts {points} points in its {block}, which holds other than that.',
    '该 OPUS 文件的[[ {block} ]]数据块记有 {points} 个点，与实际不符。',
  ],
  'opus-cut-short': [
    'The OPUS file is cut short or damaged: its directory points past its end.',
    '该 OPUS 文件不完整或已损坏：其目录指向文件末尾之后。',
  ],
  'spc-without-points': ['The SPC header counts no points.', 'SPC 文件头记录的点数为零。'],
  'spc-cut-short': [
    'The SPC file is cut short: it has {bytes} bytes, and its header calls for {length}.',
    '该 SPC 文件不完整：只有 {bytes} 字节，而文件头要求 {length} 字节。',
  ],
  'sheet-without-table': [
    'Sheet {sheet:quote} of {file} holds no table, and is left out.',
    '{file}的工作表{sheet:quote}中没有表格，已略去。',
  ],
  'unknown-spectral-file': [
    'The file holds no table of spectra, and is in no known format.',
    '文件中没有光谱表格，格式也无法识别。',
  ],
  'empty-spectral-file': ['The file is empty.', '文件是空的。'],
  'field-needs-cube': [
    'The field {field:quote} takes an ENVI cube: its header and its data.',
    '字段{field:quote}须为 ENVI 高光谱图像，包括头文件和数据。',
  ],
  'document-not-spectra': ['The file is PDF, HTML, XML or JSON.', '该文件是 PDF、HTML、XML 或 JSON。'],
  'too-few-points': ['The table has fewer than two points down its first column.', '表格第一列的数据点少于两个。'],
  'header-among-bands': [
    'The header {header:quote} stands among the bands, but is no wavelength like theirs.',
    '表头{header:quote}位于各波段之间，却不是同类的波长。',
  ],
  'header-like-band': [
    'The header {header:quote} looks like one more band. Write it as the others, or rename it if it is a target.',
    '表头{header:quote}像是又一个波段。请写成与其他波段相同的形式；如果它是参考值，请改名。',
  ],
  'summary-row': ['Row {row} sums up the rows above it, and is left out.', '第 {row} 行是上方各行的汇总，已略去。'],
  'header-without-spectra': ['The table has a header, but no spectra under it.', '表格只有表头，下方没有光谱。'],
  'ragged-spectrum': [
    'The row has {cells} cells, and the table has {columns} columns.',
    '该行有 {cells} 个单元格，而表格有 {columns} 列。',
  ],
  'spectrum-without-id': ['The id is empty. Each spectrum needs one.', '编号为空。每条光谱都需要编号。'],
  'replicate-id': [
    'The id {id:quote} is used twice. Give replicates their own ids, and one "group".',
    '编号{id:quote}重复了。请为重复测量分别编号，并在 group 列中填写相同的值。',
  ],
  'lost-header': [
    'These values have {name:quote} for a header. Give their wavelength or name.',
    '这些值的表头是{name:quote}。请写明其波长或名称。',
  ],
  'no-header': ['These values have no header. Give their wavelength or name.', '这些值没有表头。请写明其波长或名称。'],
  'target-twice': ['There are two columns named {name:quote}.', '有两列都名为{name:quote}。'],
  'doubtful-mark': [
    '{cell:quote} may be a decimal or thousands. Write all numbers with one decimal mark and no thousands mark.',
    '无法确定{cell:quote}中的符号是小数点还是千位分隔符。请统一小数点的写法，并去掉千位分隔符。',
  ],
  'band-empty': [
    'The cell is empty. A spectrum needs a number at every band.',
    '单元格为空。光谱的每个波段都需要数值。',
  ],
  'band-not-numeric': [
    '{cell:quote} is not a number. A spectrum needs a number at every band.',
    '{cell:quote}不是数值。光谱的每个波段都需要数值。',
  ],
  'targets-unmatched': [
    'No row names a spectrum. It has {ids:quote}, and the spectra are {spectra:quote}.',
    '没有一行能与光谱对应。表中的编号有{ids:quote}，而光谱的编号有{spectra:quote}。',
  ],
  'sheet-unmatched': [
    'Sheet {sheet:quote} of {file} names no spectrum, and is left out.',
    '{file}的工作表{sheet:quote}无法与任何光谱对应，已略去。',
  ],
  'targets-conflict': [
    '{name:quote} of {id:quote} is {cell:quote} here, and {known:quote} in another table.',
    '{id:quote}的{name:quote}在此处为{cell:quote}，在另一张表中却为{known:quote}。',
  ],
  'rows-unmatched': ['These rows of {file} name no spectrum: {ids}.', '{file}中的以下各行没有对应的光谱：{ids}。'],
  'rows-in-doubt': ['Several rows could be that of {id:quote}.', '有多行都可能对应{id:quote}。'],
  'spectral-formats': [
    'Those read are tables (CSV, TSV, XLSX, XLS, ODS) with wavelengths as headers or down the first column, two-column text, JCAMP-DX, SPC, Bruker OPUS, Ocean Optics text, ENVI cubes with their headers, and a ZIP of these.',
    '支持的格式：以波长为表头或第一列的表格（CSV、TSV、XLSX、XLS、ODS）、两列文本、JCAMP-DX、SPC、Bruker OPUS、Ocean Optics 文本、带头文件的 ENVI 高光谱图像，以及这些文件的 ZIP 压缩包。',
  ],
  'binary-not-spectra': [
    'The file is binary, in no known format of spectra.',
    '该文件是二进制文件，不属于已知的光谱格式。',
  ],
  'archive-name-twice': ['The archive holds {name:quote} twice.', '压缩包中有两个{name:quote}。'],
  'documents-ignored': [
    'Documents and pictures in {file} are left out: {names}.',
    '已略去{file}中的文档和图片：{names}。',
  ],
  'archive-without-spectra': ['The archive holds no spectra.', '压缩包中没有光谱。'],
  'damaged-archive': [
    'The ZIP archive is damaged, cut short or protected by a password. Pack it again.',
    'ZIP 压缩包已损坏、不完整或有密码保护。请重新打包。',
  ],
  'point-not-numeric': [
    'Spectrum {number} has {value} at {at}, where a number must be.',
    '第 {number} 条光谱在 {at} 处的值为 {value}，应为数值。',
  ],
  'cube-lengths': [
    '{file} has {bytes} bytes, and its header calls for {length}',
    '{file}有 {bytes} 字节，而头文件要求 {length} 字节',
  ],
  'other-spc': [
    "This is not Galactic's SPC format: other makers use the same extension.",
    '这不是 Galactic 的 SPC 格式：其他厂商也使用相同的扩展名。',
  ],
  'envi-band-list': [
    'The header’s {name:quote} must have a number for each of the {bands} bands.',
    '头文件的{name:quote}须为 {bands} 个波段各给出一个数值。',
  ],
  'envi-no-good-band': ['The header’s "bbl" marks every band as bad.', '头文件的“bbl”将所有波段都标记为坏波段。'],
} as const satisfies Sentences;

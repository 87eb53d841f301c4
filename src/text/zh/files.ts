// Simplified Chinese, model-translated.
import type { Translation } from '../table.ts';
import { feature, quoted, whole } from './grammar.ts';

const column = (name: string): string => quoted(feature(name));
const choices = (texts: readonly string[]): string => texts.slice(0, 12).map(quoted).join('、') + (texts.length > 12 ? '等' : '');
const against = ({ positive, negative }: { positive: string; negative: string | null }): string =>
  `${quoted(positive)}与${negative === null ? '其余所有类别' : quoted(negative)}`;

export const file: Translation['file'] = {
  column: (number) => `第 ${number} 列`,
  notFound: (name) => `${quoted(name)}处没有文件（404）。请检查地址。`,
  refused: (name, status) => `请求${quoted(name)}时，服务器返回了错误 ${status}。`,
  unreachable: (name) => `无法获取${quoted(name)}。请检查地址和网络连接。其他网站上的文件必须允许跨域读取（CORS）。`,
  onDisk: (name) => `从磁盘打开的页面（file://）不能获取${quoted(name)}。请把两者都放到网站服务器上，或手动导入文件。`,
  unreadable: (name) => `未能完整读取${quoted(name)}。请重试。`,
  webPage: (name) => `${quoted(name)}是网页或 XML，不是表格。请使用原始的 CSV、TSV 或 JSON 文件。`,
  notText: (name) => `${quoted(name)}不是 UTF-8 文本。请在电子表格软件中另存为“CSV UTF-8”，或复制并粘贴单元格。`,
  tooLarge: (name, megabytes) => `${quoted(name)}超过了 ${whole(megabytes)} MB 的上限。`,
  tooManyRows: (limit) => `文件超过了 ${whole(limit)} 行的上限。`,
  tooManyColumns: (limit) => `文件超过了 ${whole(limit)} 列的上限。`,
  tooManyCells: (limit) => `文件超过了 ${whole(limit)} 个单元格的上限（含空单元格）。`,
  tooManyFeatures: (count, limit) => `共有 ${whole(count)} 个特征，而上限是 ${whole(limit)} 个。请少选一些特征。`,
  noRows: '文件中没有数据行。',
  oneColumn: '文件只有一列。至少需要一个特征和一个标签，以逗号、分号或制表符分隔。',
  headerOrData: (row, cells) =>
    `第 ${row} 行（${choices(cells)}）可能是表头，也可能是数据。请选择表头（header）：${row} 或无（none）。`,
  badHeader: (written, limit) => `表头（header）必须是“none”或不超过 ${whole(limit)} 的行号，不能是${quoted(written)}。`,
  emptyHeader: (row) => `第 ${row} 行是空行，不能作为表头。`,
  shortHeader: (header, count, row) =>
    `第 ${header} 行有 ${whole(count)} 个列名，但第 ${row} 行多一个单元格。请补上缺少的列名（行名上方留空），或给含分隔符的值加上引号。`,
  summaryRow: (row, word) => `第 ${row} 行写着${quoted(word)}，可能是对其他行的汇总。请删除它；如果它是数据点，请修改该单元格。`,
  badQuote: (row) => `第 ${row} 行有未正确闭合的引号。引号内的引号要写两次。`,
  longRow: (row) => `第 ${row} 行超过了一百万个字符。请检查是否有未闭合的引号。`,
  extraCells: (row, found, expected) =>
    `第 ${row} 行有 ${whole(found)} 个单元格，但表格只有 ${whole(expected)} 列。请给含有分隔符的值加上引号。`,
  notRecords: 'JSON 文件只能包含由记录组成的数组，例如 [{"x": 1, "y": 2, "label": "a"}]。在 pandas 中请使用 orient="records"。',
  badJson: (record) => `JSON 在第 ${record} 条记录处损坏或中断。`,
  noSuchColumn: (wanted, names) =>
    `没有${quoted(wanted)}这一列。请给出 1 到 ${names.length} 的列号，或以下列名之一：${choices(names)}。`,
  sharedName: (name, numbers) => `不止一列名为${quoted(name)}。请改用列号：${numbers.join(' 或 ')}。`,
  repeatedFeature: (name) => `${column(name)}在特征中出现了两次。`,
  labelIsFeature: (name) => `${column(name)}不能既是特征又是标签。请另选特征或标签列。`,
  noFeatures: (label, names) =>
    `除标签列${column(label)}外，没有哪一列含有可供学习的数字。现有的列为${choices(names.map(feature))}。`,
  notNumber: (row, name, value) =>
    `第 ${row} 行的${column(name)}是${quoted(value)}，但这里需要数字。请更正、清空该单元格，或选择其他列。`,
  ambiguousNumber: (row, name, value) =>
    `第 ${row} 行的${column(name)}是${quoted(value)}，从文件中无法判断其中的符号是小数点还是千位分隔符。请去掉千位分隔符，或把某个小数写到四位。`,
  hugeNumber: (row, name, value, limit) =>
    `第 ${row} 行的${column(name)}是${quoted(value)}。数字必须在 −${limit} 到 ${limit} 之间。`,
  nothingLeft: (row, name) => `所选类别的每一行都有缺失值，第一处是第 ${row} 行的${column(name)}。请选择其他列。`,
  noLabels: (name) => `标签列${column(name)}是空的。请另选标签列。`,
  loneLabel: (name, label) => `${column(name)}中只有${quoted(label)}这一个标签。请另选标签列，或把该标签指定为正类或负类。`,
  fewLabels: (name) => `最后一列${column(name)}大部分是空的。请选择标签列。`,
  manyLabels: (name, labels) => `${column(name)}有不止两种标签：${choices(labels)}。请选择正类，或另选标签列。`,
  noSuchLabel: (wanted, name, labels) => `没有哪一行的标签是${quoted(wanted)}。${column(name)}中的标签有${choices(labels)}。`,
  sameClass: (label) => `${quoted(label)}不能既是正类又是负类。`,
  caseOnly: (labels) => `仅有的标签${choices(labels)}只是大小写不同，可能是一类，也可能是两类。请统一写法，或给其中一个改名。`,
};

export const model: Translation['model'] = {
  broken: '模型文件已损坏或不完整。',
  newer: (version, known) => `模型文件的版本是 ${version}，而本页最高只能读取版本 ${known}。需要更新的 perceptron-kit。`,
  badField: (field) => `模型文件中的${quoted(field)}缺失、无法识别，或大小、类型不对。`,
  featureCount: (saved, here) => `该模型需要 ${whole(saved)} 个特征，但这份数据有 ${here} 个。请先导入它的数据并选择相同的列。`,
  otherFeature: (place, saved, here) =>
    `模型的第 ${place} 个特征是${column(saved)}，而这里是${column(here)}。请先导入它的数据并选择相同的列。`,
  otherClasses: (saved, here) => `该模型区分的是${against(saved)}，而这份数据是${against(here)}。请先选择相同的类别。`,
  otherSplit: '该模型可能学习过本次对比中留作测试的点。请把它载入领头的训练器。',
  missingPoint: (place) => `核模型由它的训练点构成，而它的第 ${place} 个点不在这份数据中。请先导入训练它所用的数据。`,
};

export const link: Translation['link'] = {
  notALink: '这不是 perceptron-kit 链接。请重新索取。',
  newer: '生成此链接的 perceptron-kit 比本站的版本更新。',
  cutShort: (has, needs) => `此链接不完整：应有 ${whole(needs)} 个字符，现在只有 ${whole(has)} 个。请复制完整的链接。`,
  damaged: '此链接已损坏。请重新索取。',
  badField: (field) => `此链接已损坏：其中的“${field}”无效。`,
  tooLarge: (characters, bytes) =>
    `数据太多，链接最多容纳 ${whole(characters)} 个字符（解压后 ${whole(bytes)} 字节）。请改用文件分享。`,
  tooManyPoints: (most) => `链接最多容纳 ${whole(most)} 个点。请改用文件分享。`,
  longText: (field, most) => `在链接中，“${field}”最多容纳 ${whole(most)} 个字符。`,
  tooLong: '这次训练太长，无法放入链接。请回退，或以文件形式分享模型。',
  copied: '链接已复制，打开后即是实验台现在的状态。',
  tasksLeftOut: (count) => `未包含的练习：${whole(count)} 个。`,
  copyByHand: '请复制此链接：',
};

// Spanish, model-translated.
import type { Translation } from '../table.ts';
import { counted, feature, features, quoted, rows, whole } from './grammar.ts';

const column = (name: string): string => quoted(feature(name));
const choices = (texts: readonly string[]): string =>
  texts.slice(0, 12).map(quoted).join(', ') + (texts.length > 12 ? ', …' : '');
const against = ({ positive, negative }: { positive: string; negative: string | null }): string =>
  `${quoted(positive)} frente a ${negative === null ? 'todas las demás' : quoted(negative)}`;

export const file: Translation['file'] = {
  column: (number) => `Columna ${number}`,
  notFound: (name) => `No hay ningún archivo en ${quoted(name)} (404). Comprueba la dirección.`,
  refused: (name, status) => `El servidor respondió a la petición de ${quoted(name)} con el error ${status}.`,
  unreachable: (name) =>
    `No se pudo obtener ${quoted(name)}. Comprueba la dirección y la conexión. Un archivo de otro sitio debe permitir que otros sitios lo lean (CORS).`,
  onDisk: (name) =>
    `Una página abierta desde el disco (file://) no puede obtener ${quoted(name)}. Pon ambos en un servidor web o importa el archivo a mano.`,
  unreadable: (name) => `No se pudo leer ${quoted(name)} hasta el final. Inténtalo de nuevo.`,
  webPage: (name) => `${quoted(name)} es una página web o XML, no una tabla. Usa el archivo CSV, TSV o JSON original.`,
  notText: (name) =>
    `${quoted(name)} no es texto UTF-8. En una hoja de cálculo, guárdalo como «CSV UTF-8», o copia y pega las celdas.`,
  tooLarge: (name, megabytes) => `${quoted(name)} supera el límite de ${whole(megabytes)} MB.`,
  tooManyRows: (limit) => `El archivo supera el límite de ${rows(limit)}.`,
  tooManyColumns: (limit) => `El archivo supera el límite de ${counted(limit, 'columna')}.`,
  tooManyCells: (limit) => `El archivo supera el límite de ${counted(limit, 'celda')}, contando las vacías.`,
  tooManyFeatures: (count, limit) => `Hay ${features(count)}, y el límite es ${whole(limit)}. Elige menos características.`,
  noRows: 'El archivo no tiene filas de datos.',
  oneColumn:
    'El archivo solo tiene una columna. Necesita una característica y una etiqueta, separadas por una coma, un punto y coma o un tabulador.',
  headerOrData: (row, cells) =>
    `La fila ${row} (${choices(cells)}) podría ser el encabezado o un dato. Elige el encabezado (header): ${row} o ninguno (none).`,
  badHeader: (written, limit) =>
    `El encabezado (header) debe ser ${quoted('none')} o un número de fila hasta ${whole(limit)}, no ${quoted(written)}.`,
  emptyHeader: (row) => `La fila ${row} está vacía, así que no puede ser el encabezado.`,
  shortHeader: (header, count, row) =>
    `La fila ${header} tiene ${counted(count, 'nombre')}, pero la fila ${row} tiene una celda más. Añade el nombre que falta (uno vacío sobre los nombres de fila) o pon entre comillas todo valor que contenga el separador.`,
  summaryRow: (row, word) =>
    `La fila ${row} dice ${quoted(word)}, así que quizá resume las demás. Bórrala o, si es un punto, cambia esa celda.`,
  badQuote: (row) => `La fila ${row} tiene unas comillas mal cerradas. Dentro de un texto entrecomillado, escríbelas dos veces.`,
  longRow: (row) => `La fila ${row} tiene más de un millón de caracteres. Comprueba si hay comillas sin cerrar.`,
  extraCells: (row, found, expected) =>
    `La fila ${row} tiene ${counted(found, 'celda')}, pero la tabla tiene ${counted(expected, 'columna')}. Pon entre comillas los valores que contengan el separador.`,
  notRecords:
    'Un archivo JSON debe contener solo una lista de registros, como [{"x": 1, "y": 2, "label": "a"}]. En pandas, usa orient="records".',
  badJson: (record) => `El JSON está dañado o incompleto en el registro ${record}.`,
  noSuchColumn: (wanted, names) =>
    `No existe la columna ${quoted(wanted)}. Indica un número de 1 a ${names.length}, o una de estas: ${choices(names)}.`,
  sharedName: (name, numbers) => `Hay más de una columna llamada ${quoted(name)}. Indica su número: ${numbers.join(' o ')}.`,
  repeatedFeature: (name) => `${column(name)} aparece dos veces entre las características.`,
  labelIsFeature: (name) =>
    `${column(name)} no puede ser a la vez característica y etiqueta. Elige otras características u otra columna de etiquetas.`,
  noFeatures: (label, names) =>
    `Aparte de la etiqueta, ${column(label)}, ninguna columna tiene números de los que aprender. Las columnas son ${choices(names.map(feature))}.`,
  notNumber: (row, name, value) =>
    `La fila ${row} tiene ${quoted(value)} en ${column(name)}, donde hace falta un número. Corrígelo, vacía la celda o elige otras columnas.`,
  ambiguousNumber: (row, name, value) =>
    `La fila ${row} tiene ${quoted(value)} en ${column(name)}, y nada en el archivo indica si el signo separa decimales o miles. Quita los separadores de miles, o escribe algún número con cuatro decimales.`,
  hugeNumber: (row, name, value, limit) =>
    `La fila ${row} tiene ${quoted(value)} en ${column(name)}. Los números deben estar entre −${limit} y ${limit}.`,
  nothingLeft: (row, name) =>
    `A todas las filas de las clases elegidas les falta algún valor, empezando por ${column(name)} en la fila ${row}. Elige otras columnas.`,
  noLabels: (name) => `La columna de etiquetas, ${column(name)}, está vacía. Elige otra columna de etiquetas.`,
  loneLabel: (name, label) =>
    `La única etiqueta de ${column(name)} es ${quoted(label)}. Elige otra columna de etiquetas, o haz de esta etiqueta la clase positiva o la negativa.`,
  fewLabels: (name) => `La última columna, ${column(name)}, está vacía en su mayor parte. Elige la columna de etiquetas.`,
  manyLabels: (name, labels) =>
    `${column(name)} tiene más de dos etiquetas: ${choices(labels)}. Elige la clase positiva u otra columna de etiquetas.`,
  noSuchLabel: (wanted, name, labels) =>
    `Ninguna fila tiene la etiqueta ${quoted(wanted)}. Las etiquetas de ${column(name)} son ${choices(labels)}.`,
  sameClass: (label) => `${quoted(label)} no puede ser a la vez la clase positiva y la negativa.`,
  caseOnly: (labels) =>
    `Las únicas etiquetas, ${choices(labels)}, solo difieren en las mayúsculas, así que pueden ser una clase o dos. Escríbelas igual o cambia el nombre de una.`,
};

export const model: Translation['model'] = {
  broken: 'El archivo del modelo está dañado o incompleto.',
  newer: (version, known) =>
    `El archivo del modelo es de la versión ${version}, y esta página lee hasta la ${known}. Hace falta un perceptron-kit más reciente.`,
  badField: (field) =>
    `En el archivo del modelo, ${quoted(field)} falta, es desconocido o no tiene el tamaño o el tipo correctos.`,
  featureCount: (saved, here) =>
    `El modelo es para ${features(saved)}, pero estos datos tienen ${here}. Importa primero sus datos y elige las mismas columnas.`,
  otherFeature: (place, saved, here) =>
    `La característica ${place} del modelo es ${column(saved)}, pero aquí es ${column(here)}. Importa primero sus datos y elige las mismas columnas.`,
  otherClasses: (saved, here) =>
    `El modelo es para ${against(saved)}, pero estos datos tienen ${against(here)}. Elige primero las mismas clases.`,
  otherSplit:
    'Este modelo pudo aprender de puntos que la carrera reserva para prueba. Cárgalo en el entrenador que guía la carrera.',
  missingPoint: (place) =>
    `Un modelo con kernel se compone de sus puntos de entrenamiento, y su punto ${place} no está en estos datos. Importa primero los datos con los que se entrenó.`,
};

export const link: Translation['link'] = {
  notALink: 'Este no es un enlace de perceptron-kit. Pídelo de nuevo.',
  newer: 'Este enlace se creó con un perceptron-kit más reciente que el de este sitio.',
  cutShort: (has, needs) => `Este enlace está incompleto: tiene ${whole(has)} de sus ${whole(needs)} caracteres. Cópialo entero.`,
  damaged: 'Este enlace está dañado. Pídelo de nuevo.',
  badField: (field) => `Este enlace está dañado: su campo "${field}" no es válido.`,
  tooLarge: (characters, bytes) =>
    `Son demasiados datos para un enlace, que admite ${whole(characters)} caracteres (${whole(bytes)} bytes sin comprimir). Comparte un archivo en su lugar.`,
  tooManyPoints: (most) => `Un enlace admite como máximo ${counted(most, 'punto')}. Comparte un archivo en su lugar.`,
  longText: (field, most) => `En un enlace, "${field}" admite como máximo ${whole(most)} caracteres.`,
  tooLong: 'Ese entrenamiento es demasiado largo para un enlace. Retrocede, o comparte el modelo como archivo.',
  copied: 'Enlace copiado. Abre el laboratorio tal como está ahora.',
  tasksLeftOut: (count) => `Ejercicios que no incluye: ${whole(count)}.`,
  copyByHand: 'Copia este enlace:',
};

// What the headings and labels of mark books say, in the languages that schools most often export.

/** Lower case, without accents or punctuation: "Résultat (/20)" is "resultat 20". */
export function fold(text: string): string {
  return text
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#%]+/gu, ' ')
    .trim();
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ?')})`;
const holding = (words: string): RegExp => new RegExp(`(?:^| )${anyOf(words)}s?(?: |$)`);

const NAME = `name surname forename first_name last_name full_name student pupil learner child nom prenom eleve
  nombre apellido alumno estudiante nome cognome aluno vorname nachname schuler naam имя фамилия ученик 姓名 氏名 名前`;

const MARK = `mark score grade point pt result total percent percentage % test quiz exam assignment homework
  note noten nota punkte ergebnis resultat calificacion voto cijfer оценка балл 成绩 分数 点数`;

/** A heading that ends in one of these names somebody or something, whatever comes before: "Exam number". */
const ID = `id no nr num number numero nummer n # roll index rank position row seat code upn uln matricule
  matrikelnummer phone zip postcode date datum fecha dob birth born timestamp username login email year jahr class
  klasse classe section group room 学号 番号`;

const SUMMARY = `average avg mean median mode total sum count maximum minimum highest lowest std_dev stdev
  standard_deviation points points_possible possible_points out_of date due_date weight max_(?:points|marks?|score)
  moyenne durchschnitt mittelwert summe gesamt promedio media gemiddelde srednia среднее итого 平均 平均分 合計 合计`;

const SUMMARY_ROW = new RegExp(
  `^(?:${anyOf('class overall group course grand the klassen')} ?)?${anyOf(SUMMARY)}s?(?: ${anyOf(`${MARK} class de_la_classe \\d+`)}s?)*$`,
);
const [NAME_HEADING, MARK_HEADING] = [holding(NAME), holding(MARK)];
const ID_HEADING = new RegExp(`(?:^| )${anyOf(ID)}$|studentid|^last downloaded`);
const HEADING_WORDS = new RegExp(`^(?:${anyOf(`${NAME} ${MARK} ${ID}`)}s?(?: |$))+$`);

export const isNameHeading = (text: string): boolean => NAME_HEADING.test(fold(text)) && !isIdHeading(text);
export const isMarkHeading = (text: string): boolean => MARK_HEADING.test(fold(text)) && !isIdHeading(text);
export const isIdHeading = (text: string): boolean => ID_HEADING.test(fold(text));

/** Nothing but heading words, so "First name" and not the pupil "Mark Smith". */
export const isPlainHeading = (text: string): boolean => HEADING_WORDS.test(fold(text));

/** Numbers about pupils that are not marks, unless the teacher names the column. */
export const isDoubtfulHeading = (text: string): boolean =>
  /^(age|alter|edad|attendance|absences)\b/.test(fold(text));

/** Canvas adds a "Student, Test" to every class. */
export const isSummaryLabel = (text: string): boolean =>
  SUMMARY_ROW.test(fold(text)) || fold(text) === 'student test';

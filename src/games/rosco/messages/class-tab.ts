import { defineMessages } from '../../../core/messages.ts';

export const classTabMessages = defineMessages({
  es: {
    minutes: 'Minutos por alumno',
    create: 'Crear clase',
    classes: 'Clases',
    pupils: (count: number) => (count === 1 ? '1 alumno' : `${count} alumnos`),
    report: 'Ver informe',
    ofClass: (action: string, code: string) => `${action}: clase ${code}`,
  },
  en: {
    minutes: 'Minutes per pupil',
    create: 'Create class',
    classes: 'Classes',
    pupils: (count: number) => (count === 1 ? '1 pupil' : `${count} pupils`),
    report: 'See report',
    ofClass: (action: string, code: string) => `${action}: class ${code}`,
  },
});

import type { SubmitEvent } from 'react';

export type Fields = Record<string, FormDataEntryValue>;

export const fieldsOf = (form: HTMLFormElement): Fields => Object.fromEntries(new FormData(form));

/** Hands a form's named fields to `submit`, once the browser has validated them. */
export const onSubmitFields =
  (submit: (fields: Fields) => void) => (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    submit(fieldsOf(event.currentTarget));
  };

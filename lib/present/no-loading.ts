/** Laid over Vega's loader, it leaves a spec no way to fetch data or images, or to link out. */
export const NO_LOADING = {
  load: () => Promise.reject(new Error('Charts may not load anything')),
  // Refusing a link would be an unhandled rejection in Vega's SVG writer, so it is emptied.
  sanitize: () => Promise.resolve({ href: '' }),
};

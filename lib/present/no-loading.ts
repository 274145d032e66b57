const refuse = () => Promise.reject(new Error('Charts may not load anything'));

/** Laid over Vega's loader, it leaves a spec no way to fetch data or images, or to link out. */
export const NO_LOADING = { load: refuse, sanitize: refuse };

import { type CSSVariablesResolver, createTheme } from '@mantine/core';

const SANS =
  '"Inter Variable", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", system-ui, sans-serif';
export const MONO =
  'ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

// biome-ignore format: one palette a line
const colors = {
  brand: ['#f0f1fe', '#e0e2fc', '#c3c7f8', '#a3a9f3', '#858cee', '#6b72e6', '#5157d9', '#4348c0', '#373b9e', '#2d307c'],
  gray: ['#f9f9fb', '#f2f2f5', '#e9e9ee', '#dfdfe6', '#d0d1da', '#a4a6b3', '#676a79', '#4b4d5a', '#30313b', '#1b1c22'],
  dark: ['#e8e8ee', '#c0c1cc', '#989aa9', '#6f7180', '#34353f', '#2a2b33', '#1e1f26', '#17181d', '#121317', '#0d0d10'],
} as const;

export const theme = createTheme({
  colors,
  primaryColor: 'brand',
  primaryShade: 6,
  black: colors.gray[9],
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: SANS,
  fontFamilyMonospace: MONO,
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.90625rem', lg: '1.0625rem', xl: '1.25rem' },
  headings: {
    fontFamily: SANS,
    fontWeight: '620',
    sizes: {
      h1: { fontSize: '1.625rem', lineHeight: '1.3' },
      h2: { fontSize: '1.1875rem', lineHeight: '1.4' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
    },
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Button: { styles: { root: { fontWeight: 520 }, section: { marginInlineEnd: 6 } } },
    Tabs: { styles: { list: { '--tab-border-color': 'var(--line)' } } },
    InputWrapper: {
      defaultProps: { withAsterisk: false },
      styles: { label: { marginBottom: 4, fontWeight: 520 } },
    },
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end' } },
    Modal: {
      defaultProps: { radius: 'lg', padding: 'lg', overlayProps: { backgroundOpacity: 0.4 } },
      styles: { title: { fontWeight: 620, fontSize: '1.0625rem' } },
    },
    Tooltip: { defaultProps: { openDelay: 400, fz: 'xs' } },
  },
});

/** The few colours that Askbook's own styles use, by what they are for. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--surface': '#fff',
    '--sunken': colors.gray[0],
    '--hover': colors.gray[1],
    '--line': colors.gray[2],
    '--accent': colors.brand[6],
    '--accent-soft': colors.brand[0],
    '--caution': '#8a5300',
    '--danger': '#c22f3a',
    '--mantine-color-placeholder': '#747786',
  },
  dark: {
    '--surface': '#1b1c22',
    '--sunken': colors.dark[8],
    '--hover': '#24252d',
    '--line': colors.dark[5],
    '--accent': colors.brand[3],
    '--accent-soft': '#24264a',
    '--caution': '#f0bd68',
    '--danger': '#ff8f96',
    '--mantine-color-placeholder': '#858796',
  },
});

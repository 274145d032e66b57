import { useComputedColorScheme } from '@mantine/core';
import { editor, KeyCode } from 'monaco-editor/editor/editor.api.js';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { EDITOR_OPTIONS } from './monaco';

const MAX_HEIGHT = 420;

export interface SqlEditorProps {
  value: string;
  autoFocus?: boolean;
  onChange: (sql: string) => void;
  onRun: () => void;
}

export default function MonacoSql({ value, autoFocus, onChange, onRun }: SqlEditorProps) {
  const container = useRef<HTMLDivElement>(null);
  const instance = useRef<editor.IStandaloneCodeEditor>(null);
  const theme = `askbook-${useComputedColorScheme('light', { getInitialValueInEffect: false })}`;
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  const create = useEffectEvent((element: HTMLElement) => {
    const created = editor.create(element, { ...EDITOR_OPTIONS, value, theme, ariaLabel: 'SQL' });
    if (autoFocus) created.focus();
    return created;
  });

  useLayoutEffect(() => {
    const element = container.current;
    if (!element) return;
    const created = create(element);
    instance.current = created;
    const fit = () => {
      element.style.height = `${Math.min(created.getContentHeight(), MAX_HEIGHT)}px`;
    };
    fit();
    created.onDidContentSizeChange(fit);
    // A flush is our own `setValue`, and no edit of the user's.
    created.onDidChangeModelContent(({ isFlush }) => isFlush || changed(created.getValue()));
    created.onKeyDown((event) => {
      if (event.keyCode !== KeyCode.Enter || !(event.shiftKey || event.ctrlKey || event.metaKey))
        return;
      event.preventDefault();
      event.stopPropagation();
      run();
    });
    return () => created.dispose();
  }, []);

  useLayoutEffect(() => {
    if (instance.current?.getValue() !== value) instance.current?.setValue(value);
  }, [value]);

  useEffect(() => editor.setTheme(theme), [theme]);

  return <div ref={container} />;
}

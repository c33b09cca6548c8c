import { json } from '@codemirror/lang-json';
import { bracketMatching, defaultHighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { standardKeymap } from '@codemirror/commands';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';

interface EditorProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
}

/** A JSON editor with line numbers. It has no history of its own, as the view's undo covers typing too. */
export function Editor(props: EditorProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== latest.current.text) latest.current.onChange(state.doc.toString());
    });
    editor.current = new EditorView({
      parent: holder.current!,
      extensions: [
        [lineNumbers(), highlightActiveLineGutter(), EditorView.lineWrapping, keymap.of(standardKeymap)],
        [json(), syntaxHighlighting(defaultHighlightStyle), bracketMatching(), indentOnInput()],
        EditorView.theme({ '&': { height: '100%' } }),
        EditorView.contentAttributes.of({ 'aria-label': props.label, tabindex: '0' }),
        report,
      ],
    });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = editor.current!.state;
    if (doc.toString() !== props.text) {
      editor.current!.dispatch({ changes: { from: 0, to: doc.length, insert: props.text } });
    }
  }, [props.text]);
  return <div class="editor" ref={holder} />;
}

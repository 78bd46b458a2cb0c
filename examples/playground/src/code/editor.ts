import { closeBrackets } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  ensureSyntaxTree,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

const COLORS: HighlightStyle = HighlightStyle.define([
  { tag: tags.keyword, color: "#c9a2ff" },
  { tag: [tags.number, tags.bool, tags.string], color: "#ffb02e" },
  { tag: tags.propertyName, color: "#7db4ff" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** What is wrong with some code, and where, counting from 1. */
export interface Fault {
  readonly error: string;
  readonly line?: number;
  /** In characters. */
  readonly column?: number;
  /** Whether the editor is to find its line. */
  readonly isSyntax?: boolean;
}

/** Code, in CodeMirror. */
export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, label: string, onEdit: (code: string) => void) {
    this.extensions = [
      minimalSetup,
      lineNumbers(),
      javascript(),
      syntaxHighlighting(COLORS),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": label }),
      // A dropped file must not become typing, which would run it. The tab opens it instead.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ];
    this.view = new EditorView({ parent });
  }

  /** With a new history, so that no undo brings other code back. */
  open(code: string): void {
    this.view.setState(EditorState.create({ doc: code, extensions: this.extensions }));
  }

  /** Where the code first stops making sense. Chromium names no line for that. */
  brokenLine(): number | undefined {
    const { state } = this.view;
    const cursor = ensureSyntaxTree(state, state.doc.length)?.cursor();
    while (cursor?.next()) if (cursor.type.isError) return state.doc.lineAt(cursor.from).number;
    return undefined;
  }

  /** Underlines the word at a fault's column, or else its line; or without one, nothing. */
  mark(fault?: Fault): void {
    const { state } = this.view;
    const { error: message = "", line = 0, column } = fault ?? {};
    const marks = (line >= 1 && line <= state.doc.lines ? [state.doc.line(line)] : []).map(({ from, to, text }) => {
      if (!column) return { from: to - text.trimStart().length || from, to };
      const at = from + [...text].slice(0, column - 1).join("").length;
      return { from: at, to: Math.max(state.wordAt(at)?.to ?? 0, Math.min(at + 1, to)) };
    });
    const diagnostics = marks.map((mark) => ({ ...mark, message, severity: "error" as const }));
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }
}

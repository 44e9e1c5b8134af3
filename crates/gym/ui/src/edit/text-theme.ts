import { EditorView } from "@codemirror/view";

/** CodeMirror in the page's colours. The content policy lets its style sheet in only with the nonce. */
export const textTheme = [
  EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
  EditorView.theme(
    {
      "&": { height: "100%", background: "var(--ground)", color: "var(--text)" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "var(--font-code)", fontSize: "12px", lineHeight: "1.6" },
      ".cm-content": { caretColor: "var(--accent)" },
      ".cm-gutters": { border: "none", background: "var(--ground)", color: "var(--text-faint)" },
      ".cm-activeLine, .cm-activeLineGutter": { background: "var(--hover)" },
      ".cm-tooltip": { border: "none", background: "var(--raised)", boxShadow: "var(--shadow)" },
    },
    { dark: true },
  ),
];

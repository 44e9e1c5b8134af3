// Colours `fight` examples, and unlinks what lies in the repository but not in the book.

hljs.registerLanguage("fight", () => ({
  keywords: {
    keyword:
      "actor ai motion scenario bot bank node part use action var param let enum event input test extern reactive " +
      "best interrupts on when while weight then else at every exit if for in where by repeat break send to spawn " +
      "despawn goto finish opportunity keep lua expect no within with meanwhile and or not is as until",
    literal: "true false none self",
  },
  contains: [
    { className: "comment", begin: /\/\/.*/ },
    { className: "string", begin: /"(\\.|[^"\\\n])*"|`[^`]*`/ },
    { className: "number", begin: /\b\d[\d_]*(\.\d+)?(ms|s|t|deg)?/ },
    { className: "title", begin: /\b[A-Z]\w*/ },
    // An argument's name or a field, which may be spelt like a keyword.
    { begin: /([(,] ?\w+:|\.[a-z]\w*)/ },
  ],
}));
for (const block of document.querySelectorAll("code.language-fight")) hljs.highlightBlock(block);

for (const link of document.querySelectorAll("main a")) {
  if (link.getAttribute("href")?.startsWith(`${path_to_root}../`)) link.replaceWith(...link.childNodes);
}

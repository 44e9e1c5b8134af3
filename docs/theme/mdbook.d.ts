// What mdBook's own scripts declare.

declare const path_to_root: string;

declare const hljs: {
  registerLanguage(name: string, make: () => object): void;
  highlightBlock(block: Element): void;
};

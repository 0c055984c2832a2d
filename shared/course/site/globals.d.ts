// What the libraries and the generated data define for the scripts in web/.

declare const Diff: typeof import("diff");
declare const Diff2HtmlUI: typeof import("diff2html/lib/ui/js/diff2html-ui-base.js").Diff2HtmlUI;
declare const hljs: import("highlight.js").HLJSApi;
declare const katex: typeof import("katex").default;
declare const MiniSearch: typeof import("minisearch").default;

type DiffOptions = import("diff2html/lib/ui/js/diff2html-ui-base.js").Diff2HtmlUIConfig;

interface SourceTree {
  name: string;
  label: string;
  /** The address of its lesson, or empty. */
  lesson: string;
  /** For each path, an index of `sources.contents`. */
  files: Record<string, number>;
}

/** data/sources.js, from sources.cpp. */
declare const sources: {
  trees: SourceTree[];
  contents: { text?: string; picture?: string; download?: string }[];
};

/** data/search.js, from site.cpp. */
declare const searchEntries: { title: string; place: string; address: string; text: string }[];

"""How the HTML export looks: on screen, light and dark, and on paper."""

STYLE = """
:root { color-scheme: light dark; --paper: #fffefb; --ink: #1f2328; --dim: #5f6670; --line: #e3e1da;
  --mark: #ffeaa0; --accent: #b9770e; --sans: system-ui, sans-serif; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1c1d20; --ink: #e8e6e1; --dim: #a3a7ae; --line: #3a3c41; --mark: #54460f;
    --accent: #e8b33d; }
}
body { max-width: 42rem; margin: 0 auto; padding: 2rem 4.5rem 5rem; background: var(--paper);
  color: var(--ink); font: 1.08rem/1.6 Charter, "Iowan Old Style", Cambria, Georgia, serif;
  overflow-wrap: break-word; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
h1, h2, h3, h4, h5, h6, .title { font: 600 1rem/1.3 var(--sans); margin: 1.7em 0 .5em; break-after: avoid; }
h1, .title { font-size: 1.7rem; margin: 1em 0 .3em; }
h2, article h3 { font-size: 1.15rem; }
:is(h2, h3, h4) + :is(h3, h4, h5, h6) { margin-top: .6em; }
p { margin: .75em 0; orphans: 2; widows: 2; }
a { color: inherit; text-decoration: none; scroll-margin: 35vh; }
a:hover, .source a { text-decoration: underline var(--accent); text-underline-offset: .2em; }
a:target { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 2px; }
mark { background: var(--mark); color: inherit; border-radius: 2px; }
ul { list-style: none; margin: 0; padding: 0; }
.byline, .note, .phrases, .source, .page, cite { font: .85rem/1.5 var(--sans); }
.byline { color: var(--dim); margin: 0 0 1.6rem; }
h1[dir=rtl] + .byline { text-align: right; }
.note { border-inline-start: 3px solid var(--accent); padding: .2em .8em; }
.pick { position: relative; margin: 0 0 1em; padding-inline-start: 3.6rem; break-inside: avoid; }
.bar { position: absolute; inset-inline-start: 0; top: .62em; width: 2.7rem; background: var(--line); }
.bar, .bar span { display: block; height: .4rem; border-radius: .2rem; }
.bar span { min-width: .4rem; background: var(--accent); }
cite { display: block; color: var(--dim); }
.phrases bdi { display: inline-block; margin-block: .15rem; padding: .1rem .7rem;
  border: 1px solid var(--line); border-radius: 1rem; }
article, .summary + .summary { position: relative; margin-top: 3rem; border-top: 1px solid var(--line); }
.label { color: var(--dim); font-size: .85rem; }
.page { position: absolute; left: 100%; width: 3.6rem; margin-left: .8rem; padding-top: .3rem;
  color: var(--dim); font-size: .75rem; }
.aside { color: var(--dim); font-size: .88rem; }
.code { font-family: ui-monospace, monospace; }
.list_item { padding-inline-start: 1.6em; text-indent: -1.6em; margin-block: .35em; }
.marker { display: inline-block; min-width: 1.35em; text-indent: 0; }
@media screen and (max-width: 40rem) {
  body { padding: 1rem; }
  .page { position: static; display: block; margin-left: auto; }
}
@page { margin: 18mm 14mm; }
@media print {
  :root { --paper: #fff; font-size: 9.5pt; }
  body { max-width: none; padding: 0 4.5rem 0 1rem; line-height: 1.45; }
  h1 { margin-top: 0; }
  article { break-before: page; margin: 0; border: 0; }
  a:target { outline: 0; }
}
"""

import re

import pytest

from hexbook.diagnostics import Refusal
from hexbook.render.css import contained_css
from hexbook.render.markup import template_text
from tests.web.sites import EXAMPLE


def test_the_docs_give_every_variable_with_its_value():
    defined = dict(re.findall(r"(--[\w-]+): (.+);", template_text("shared/variables.css")))
    manual = (EXAMPLE / "docs" / "theme.md").read_text(encoding="utf-8")
    assert len(defined) == 16
    assert dict(re.findall(r"\| `(--[\w-]+)` \| `(.+?)` \|", manual)) == defined


@pytest.mark.parametrize(
    ("theme", "kept"),
    [
        ("/* secret */ a { /* secret */ color: red/* secret */ }", "a { color: red ; }"),
        ("a { color: red } /* never closed", "a { color: red ; }"),
        ('@import "x.css"; @IMPORT url(x.css); a{top:0}', "a{ top:0; }"),
        ("a{background:URL( x.png );top:0}", "a{ top:0; }"),
        ('a{background:u\\72l("x.png");top:0}', "a{ top:0; }"),
        ('a{background:image-set("x.png" 1x);top:0}', "a{ top:0; }"),
        (":root{--a:{b:url(x.png)};--c:red}", ":root{ --c:red; }"),
        ("@font-face{src:url(x.ttf)}", "@font-face{  }"),
        ("@media print{a:hover{cursor:url(x),auto;top:0}}", "@media print{ a:hover{ top:0; } }"),
        ("a{b:url(data:image/png;base64,AA==)}", "a{ b:url(data:image/png;base64,AA==); }"),
        ('a{content:"/* </style> */"}', 'a{ content:"/* <\\/style> */"; }'),
    ],
)
def test_a_theme_keeps_its_rules_but_fetches_and_says_nothing(theme, kept):
    assert contained_css(theme) == kept


def test_endless_nesting_is_refused():
    with pytest.raises(Refusal, match="nested hundreds deep"):
        contained_css("a{" * 2000)

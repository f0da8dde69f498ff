import random
from html.parser import HTMLParser

import pytest

from scenekeeper.printing.book.prose import html_of

SPOILER = '<span class="spoiler" tabindex="0">'


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        (
            "**a** *b* _c_ __d__ ~~e~~ `f`",
            "<p><strong>a</strong> <em>b</em> <em>c</em> <u>d</u> <s>e</s> <code>f</code></p>",
        ),
        ("__**a**__ ** b **", "<p><u><strong>a</strong></u>  <strong>b</strong></p>"),
        ("one\ntwo\n\nthree", "<p>one<br>two</p><p>three</p>"),
        ("a ||**b**|| c", f"<p>a {SPOILER}<strong>b</strong></span> c</p>"),
        ("||a\n\nb||", f"<p>{SPOILER}a</span></p><p>{SPOILER}b</span></p>"),
        ("`||a||` || b", "<p><code>||a||</code> || b</p>"),
        (r"\*a\* \|\|b\|\|", "<p>*a* ||b||</p>"),
        ("> a\nb", "<blockquote><p>a</p></blockquote><p>b</p>"),
        (">>> a\nb", "<blockquote><p>a<br>b</p></blockquote>"),
        ("# Session 9\n-# aside", '<p class="subhead">Session 9</p><p class="small">aside</p>'),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("a\n---", "<p>a<br>---</p>"),
        ("```<b>```", "<pre><code>&lt;b&gt;</code></pre>"),
        ("<b onclick=x>a</b> &amp;", "<p>&lt;b onclick=x&gt;a&lt;/b&gt; &amp;amp;</p>"),
        ("![a](https://example.com/a.png)", '<p>!<a href="https://example.com/a.png">a</a></p>'),
        ("https://example.com/a_b_c", '<p><a href="https://example.com/a_b_c">https://example.com/a_b_c</a></p>'),
        ("[a](javascript:x) [b](#party)", "<p>[a](javascript:x) [b](#party)</p>"),
        ("<:sword:123456>", "<p>:sword:</p>"),
    ],
)
def test_prose_reads_as_in_discord(typed, html):
    assert html_of(typed).replace("\n", "") == html


class Nesting(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_starttag(self, tag, attrs):
        assert tag in "p br strong em u s code pre span blockquote ul ol li a".split()  # noqa: SIM905
        assert {name for name, _ in attrs} <= {"class", "tabindex", "href", "start", "title"}
        self.open += [tag] if tag != "br" else []

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def test_any_mix_of_marks_stays_inside_its_own_tags():
    marks = [
        "||",
        "**",
        "*",
        "__",
        "~~",
        "`",
        "```",
        "\n",
        "> ",
        "- ",
        "# ",
        "[",
        "](https://a.b)",
        "<i>",
        "a",
        " ",
        "!",
    ]
    chance = random.Random(1)
    for _ in range(1000):
        parser = Nesting()
        parser.feed(html_of("".join(chance.choices(marks, k=14))))
        assert parser.open == []


@pytest.mark.parametrize("mark", ["||a", "[||", "> ", "*a ", "||[a"])
def test_the_longest_run_of_marks_is_read(mark):
    assert html_of(mark * (4000 // len(mark)))

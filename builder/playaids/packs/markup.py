"""Markdown, made into sanitised HTML whose links and pictures are still as they were typed.

It is CommonMark, so that lists and fences read as they do on GitHub.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote

import nh3
from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from playaids.packs import limits
from playaids.packs.assets import PICTURES
from playaids.packs.names import slug
from playaids.rules.findings import RuleError

_TAGS = set(
    """a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2
    h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp section small span strong sub summary
    sup table tbody td tfoot th thead tr u ul var""".split()  # noqa: SIM905
)
_OTHER_TAGS = """audio big button canvas embed font input label math meta noscript object picture
    script select source strike style svg template textarea tt video wbr""".split()  # noqa: SIM905
_CELL = {"colspan", "rowspan", "style"}
_ATTRIBUTES = {
    "*": {"id"},
    "a": {"href", "name", "title"},
    "abbr": {"title"},
    "img": {"src", "alt", "title", "width"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
_NUMBERS = {"colspan": r"\d\d?", "rowspan": r"\d\d?", "width": r"\d{1,3}", "start": r"\d{1,9}"}
_NOT_A_TAG = re.compile(
    rf"<(?![!?]|/?(?:{'|'.join([*_TAGS, *_OTHER_TAGS, *block_names])})(?![\w-]))", re.IGNORECASE
)
# HTML reopens each of these that is left unclosed in every later paragraph, but no more than three
# that are alike. Without attributes they are all alike, so parsing stays linear.
_FORMATTING = re.compile(
    r"<(b|big|code|em|font|i|s|small|strike|strong|tt|u)[\s/][^>]*>?", re.IGNORECASE
)
_EMBED = re.compile(r"\{\{ *(table|figure) +(\w[^{}]*)\}\}\s*", re.IGNORECASE)
_WIKI_LINK = re.compile(r"(!?)\[\[([^][|\n]{1,300})(?:\|([^][\n]{0,300}))?\]\](?![(\[])")
_OWN_ID = re.compile(r"\{:? ?#([\w-]+) ?\}$")
_ALERT = re.compile(r"^\[!([A-Za-z]+)\][+-]?")
_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


@dataclass(frozen=True)
class Slot:
    """A line that embeds a table or a figure."""

    kind: Any
    words: str
    line: int
    nested: bool
    """Inside a list or a quotation, where it stays text."""


@dataclass(frozen=True)
class Draft:
    title: str
    parts: tuple[str | Slot, ...]


@lru_cache(maxsize=limits.CARDS)  # Most cards of a deck have the same back.
def render(text: str, *, breaks: bool = False) -> str:
    """A short text. With `breaks`, each line of it stays a line, as in a spreadsheet's cell."""
    return _html(_parser(breaks), _parse(_parser(breaks), text))


@lru_cache(maxsize=limits.FILES)  # `serve` reads a game again on every save.
def render_page(text: str, title: str) -> Draft:
    """Without a `title`, the first `# heading` is taken for one."""
    parser = _parser(False, page=True)
    tokens = _parse(parser, text)
    title = _take_title(tokens, title)
    _set_headings(tokens)
    return Draft(title, tuple(filter(None, _parts(parser, tokens))))


@cache
def _parser(breaks: bool, *, page: bool = False) -> MarkdownIt:
    # Past its own limit the parser drops the rest of the text unseen, so ours must come first.
    options = {"breaks": breaks, "maxNesting": limits.NESTING + 2}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False).use(deflist_plugin).use(admon_plugin)
    parser.core.ruler.after("block", "github", _github)
    if page:
        parser.inline.ruler.before("link", "wiki_link", _wiki_link)
        interrupts = ["paragraph", "reference", "blockquote", "list"]
        parser.block.ruler.before("table", "embed", _embed, {"alt": interrupts})
    for rule in ("html_block", "html_inline"):
        parser.add_render_rule(rule, _raw_html)
    parser.add_render_rule("embed", _embed_as_text)
    return parser


def _parse(parser: MarkdownIt, text: str) -> list[Token]:
    if len(re.findall("<[A-Za-z]", text)) > limits.HTML_TAGS:
        raise RuleError(limits.past("the HTML here", limits.HTML_TAGS, "tags"))
    tokens = parser.parse(text)
    # One long address can be defined once, and then used over and over.
    inline = (child for token in tokens for child in token.children or ())
    if (
        sum(len(str(value)) for child in inline for value in child.attrs.values())
        > limits.LINK_BYTES
    ):
        raise RuleError(limits.past("the length of all links here", limits.LINK_BYTES, "bytes"))
    return tokens


def _embed(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    found = _EMBED.fullmatch(state.src, start, state.eMarks[line])
    if found is None or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("embed", "", 0)
        token.content = found[0]
        token.meta["slot"] = Slot(found[1].lower(), found[2].strip(), line + 1, state.level > 0)
        state.line = line + 1
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """Obsidian's `[[Page#Heading|words]]` and `![[picture.png|width]]`."""
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if found is None or silent:  # Silent, it is asked whether a link's words hold another link.
        return False
    embedded, target, words = found.groups("")
    url = quote(target.strip(), safe="/#")
    if embedded and target.lower().endswith(PICTURES):
        picture = state.push("image", "img", 0)
        picture.attrs = {"src": url, "width": words.partition("x")[0]}
    else:
        state.push("link_open", "a", 1).attrs = {"href": url}
        state.push("text", "", 0).content = words or target.lstrip("#").replace("#", " > ")
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _embed_as_text(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return f"<p>{nh3.clean_text(tokens[index].content)}</p>"


def _raw_html(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """In "deal <X> damage", the sanitiser would drop the X unseen."""
    return _FORMATTING.sub(r"<\1>", _NOT_A_TAG.sub("&lt;", tokens[index].content))


def _github(state: Any) -> None:
    """Task lists get boxes. GitHub's alerts and MkDocs's admonitions become our call-outs."""
    for index, token in enumerate(state.tokens):
        around = state.tokens[index - 2].type if token.type == "inline" else ""
        if around == "list_item_open" and token.content[:4] in _BOXES:
            token.content = _BOXES[token.content[:4]] + token.content[4:]
        elif around == "blockquote_open":
            token.content = _ALERT.sub(lambda kind: f"**{kind[1].capitalize()}.**", token.content)
        elif token.type.startswith("admonition"):
            token.tag = "strong" if "title" in token.type else "blockquote"


def _take_title(tokens: list[Token], title: str) -> str:
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h1" and token.level == 0:
            heading = _OWN_ID.sub("", _words(tokens[index + 1])).strip()
            if title.casefold() in ("", heading.casefold()):
                del tokens[index : index + 3]
            return title or heading
    return title


def _set_headings(tokens: list[Token]) -> None:
    """The title is the page's one h1, so any other moves every heading down a level."""
    down = any(token.tag == "h1" for token in tokens)
    for index, token in enumerate(tokens):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + down, 6)}"
        if token.type == "heading_open":
            words = tokens[index + 1]
            if words.children and (own := _OWN_ID.search((last := words.children[-1]).content)):
                last.content = last.content[: own.start()].rstrip()
                token.attrSet("id", own[1])
            else:
                token.attrSet("id", slug(_words(words)))


def _words(inline: Token) -> str:
    kinds = ("text", "code_inline", "image")
    return "".join(child.content for child in inline.children or () if child.type in kinds)


def _parts(parser: MarkdownIt, tokens: list[Token]) -> Iterator[str | Slot]:
    start = 0
    for index, token in enumerate(tokens):
        if token.type == "embed":
            if not token.meta["slot"].nested:
                yield _html(parser, tokens[start:index])
                start = index + 1
            yield token.meta["slot"]
    yield _html(parser, tokens[start:])


def _html(parser: MarkdownIt, tokens: list[Token]) -> str:
    return _sanitiser().clean(parser.renderer.render(tokens, parser.options, {})).strip()


@cache
def _sanitiser() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=_attribute,
        allowed_classes={"section": {"footnotes"}, "a": {"footnote-backref"}},
        filter_style_properties={"text-align"},
        url_schemes={"http", "https", "mailto", "tel", "data"},
        link_rel=None,
    )


def _attribute(_tag: str, name: str, value: str) -> str | None:
    return value if name not in _NUMBERS or re.fullmatch(_NUMBERS[name], value) else None

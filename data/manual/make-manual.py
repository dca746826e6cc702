#!/usr/bin/env python3
"""usage: make-manual.py DOCS OUTPUT DEPFILE

Joins the Markdown pages into one HTML file that needs no other, for Help to open in a browser."""
import base64
import posixpath
import re
import sys
from pathlib import Path

import markdown

# What a designer needs comes first. The rest follow by name.
FIRST = ["first-level", "first-game", "editor", "shapes", "look", "missions", "analysis", "playtesting", "packs", "export", "web", "games/README", "games/",
         "glossary", "rules", "swept", "command-line", "formats", "library", "windows", "installing"]


def rank(page):
    return next((i for i, name in enumerate(FIRST) if page.startswith(name)), len(FIRST)), page


def anchor(page, heading=""):
    return page.removesuffix(".md").replace("/", "-") + (f".{heading}" if heading else "")


def slug(heading):
    """As GitHub makes them, since the pages' links are written for that."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def convert(docs, page, pages):
    def resolve(path):
        return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page

    def link(match):
        path, _, heading = match[1].partition("#")
        if "://" in path:
            return match[0]
        # Source files are not installed, so their links become plain text.
        return f'<a href="#{anchor(resolve(path), heading)}">{match[2]}</a>' if resolve(path) in pages else match[2]

    def picture(match):
        return f'{match[1]}data:image/png;base64,{base64.b64encode((docs / resolve(match[2])).read_bytes()).decode()}'

    html = markdown.markdown(
        (docs / page).read_text(encoding="utf-8"), extensions=["tables", "fenced_code", "toc"],
        extension_configs={"toc": {"slugify": lambda heading, _: anchor(page, slug(heading))}})
    html = re.sub(r"<td>.*?</td>", lambda cell: cell[0].replace("\\|", "|"), html)
    html = re.sub(r'(<img [^>]*src=")([^":]+\.png)', picture, html)
    return re.sub(r'<a href="([^"]*)">(.*?)</a>', link, html, flags=re.S)


def main(docs, output, depfile):
    pages = sorted((path.relative_to(docs).as_posix() for path in docs.rglob("*.md")), key=rank)
    contents, sections = [], []
    for page in pages:
        html = convert(docs, page, pages)
        title = re.search(r"<h1[^>]*>(.*?)</h1>", html)[1]
        nested = "/" in page and not page.endswith("README.md")
        contents.append(f'<a href="#{anchor(page)}" class="{"nested" if nested else "top"}">{title}</a>')
        sections.append(f'<section id="{anchor(page)}">\n{html}\n</section>')
    template = Path(__file__).with_name("template.html").read_text(encoding="utf-8")
    output.write_text(template.replace("<!--contents-->", "\n".join(contents))
                      .replace("<!--pages-->", "\n".join(sections)), encoding="utf-8")

    # With the folders, so that a new page is noticed.
    inputs = " ".join(str(path).replace(" ", "\\ ") for path in [docs, *sorted(docs.rglob("*"))])
    depfile.write_text(f"{output}: {inputs}\n", encoding="utf-8")


main(*map(Path, sys.argv[1:]))

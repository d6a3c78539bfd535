"""What the largest files cost to read or refuse: `python -m benchmarks.crowded_files [NAME ...]`.

Each is as costly as we could make it within the limits on size, and is read by `wartable check`
in a process of its own, with no ruleset named. The figures are its CPU time and its peak memory.
It needs Linux, where that peak is never less than this process's own.
"""

import io
import itertools
import json
import os
import resource
import string
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from wartable.formats.limits import MAX_STAT_LINES_TEXT, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES

XML = MAX_UNPACKED_BYTES - 400_000
TEXT = MAX_TEXT_BYTES - 10_000
HEADER, PROFILE = ["Name", "Sk", "Mt", "T"], ["Buck", "12", "2d6", "6"]
_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def row(cells: Iterable[str]) -> str:
    return "<row>" + "".join(f'<c t="str"><v>{cell}</v></c>' for cell in cells) + "</row>"


TABLE = row(HEADER) + row(PROFILE)


def workbook(
    rows: str = TABLE, after: str = "", strings: str = "", styles: str = "", sheets: int = 1
) -> bytes:
    """From the XML of its rows and so on. Every sheet is the same part."""

    def links(**targets: str) -> str:
        each = (
            f'<Relationship Id="{k}" Type="{_KINDS}/{k}" Target="{v}"/>' for k, v in targets.items()
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    listed = "".join(f'<sheet name="S{at}" r:id="worksheet"/>' for at in range(sheets))
    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(
            worksheet="sheet.xml", sharedStrings="strings.xml", styles="/xl/styles.xml"
        ),
        "xl/workbook.xml": f'<workbook xmlns:r="{_KINDS}"><sheets>{listed}</sheets></workbook>',
        "xl/sheet.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/strings.xml": f"<sst>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
    }
    return zipped(parts)


def zipped(parts: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def filled(size: int, piece: str | Callable[[str], str], most: int | None = None) -> str:
    """A piece repeated up to a size. A function makes each from a word that is new."""
    if isinstance(piece, str):
        return piece * min(size // len(piece), most or size)
    pieces = []
    for letters in itertools.islice(itertools.product(string.ascii_lowercase, repeat=5), most):
        pieces.append(piece("".join(letters)))
        size -= len(pieces[-1])
        if size < 0:
            break
    return "".join(pieces[:-1])


def words(word: str, count: int) -> list[str]:
    return [f"{word}{at}" for at in range(count)]


def catalogue(inside: str) -> bytes:
    return zipped({"a.cat": f"<catalogue>{inside}</catalogue>"})


def abilities_in_runs(word: str) -> str:
    runs = ";".join("Elite " * 22 + f"Scary({word}{n})" for n in range(7))
    return f'{word},12,2d6,6,"{runs}"\n'


FILES: dict[str, Callable[[], bytes | str]] = {
    "blank-cells.xlsx": lambda: workbook(TABLE + filled(XML, f"<row>{'<c/>' * 16_000}</row>")),
    "styled-cells.xlsx": lambda: workbook(TABLE + filled(XML, '<c r="A9" s="1"/>')),
    "blank-rows.xlsx": lambda: workbook(TABLE + filled(XML, "<row/>")),
    "styles.xlsx": lambda: workbook(styles=f"<cellXfs>{filled(XML, '<xf></xf>')}</cellXfs>"),
    "strings.xlsx": lambda: workbook(strings=filled(XML, "<si><t>&#233;</t></si>")),
    "one-string.xlsx": lambda: workbook(
        TABLE + ("<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>") * 2000,
        strings=f"<si><t>{'a ' * 5_000_000}</t></si>",
    ),
    "accents.xlsx": lambda: workbook(TABLE + row(["a" + "\u0301\u0316" * 3_000_000])),
    "merged.xlsx": lambda: workbook(after=filled(XML, '<mergeCell ref="A1:A9999999"/>')),
    "nested.xlsx": lambda: workbook(after=filled(XML, "<a>")),
    "attributes.xlsx": lambda: workbook(after="<a" + filled(XML, lambda w: f' {w}=""') + "/>"),
    "many-sheets.xlsx": lambda: workbook(row(HEADER) + row(["a"]) * 200, sheets=500),
    "many-headers.xlsx": lambda: workbook(
        filled(XML, lambda w: row(["Name", "Points", "Move", *words(w, 1)]), 5000), sheets=24
    ),
    "wide-headers.xlsx": lambda: workbook(row(["Name", "Points", *words("skil", 198)]), sheets=500),
    "no-header.xlsx": lambda: workbook(filled(XML, lambda w: row(words(w, 200)), 50), sheets=48),
    "full.xlsx": lambda: workbook(
        row([*HEADER, *words("Trait ", 20), *words("Note ", 176)])
        + filled(XML, lambda w: row([w, *PROFILE[1:], *words(w, 196)]), 2000)
    ),
    "dates.xlsx": lambda: workbook(
        TABLE + ("<row>" + "<c><v>9</v></c>" * 100 + "</row>") * 4900,
        styles='<cellXfs><xf numFmtId="14"/></cellXfs>',
    ),
    "full.csv": lambda: (
        ",".join(HEADER + words("Ability ", 99))
        + filled(TEXT, lambda w: f"\n{w},12,2d6,6" + ",Dumb" * 99, 2000)
    ),
    "runs.csv": lambda: "Name,Sk,Mt,T,Abilities\n" + filled(TEXT, abilities_in_runs),
    "brackets.csv": lambda: (
        "Name,Sk,Mt,T,Abilities\n" + filled(TEXT, lambda w: f"{w},12,2d6,6,{'a(' * 9000}\n")
    ),
    "commas.csv": lambda: "Name,Sk,Mt,T\n" + filled(TEXT, ","),
    "spaces.csv": lambda: 'Name,Sk,Mt,T\n"a"b"' + filled(TEXT, " "),
    "lines.txt": lambda: filled(MAX_STAT_LINES_TEXT, lambda w: f"{w}\n\n") + "Sk 1",
    "stats.txt": lambda: filled(MAX_STAT_LINES_TEXT, lambda w: f"Sk 1 {w}, {w}x, {w}y\n", 2000),
    "blank.txt": lambda: filled(TEXT, "#\n") + "x",
    "keys.toml": lambda: filled(TEXT, lambda w: f"{w}=1\n", 190_000),
    "tables.toml": lambda: filled(TEXT, lambda w: f"[{w}{'.a' * 20}]\n"),
    "names.toml": lambda: f"#{filled(TEXT, 'name ')}\n" + 'name = "a"',
    "keys.json": lambda: json.dumps(dict.fromkeys(words("skil", 90_000), {})),  # noqa: RUF024
    "unknown.json": lambda: json.dumps([dict.fromkeys(words("skil", 95), 1)] * 1500),
    "tags.catz": lambda: catalogue("<a/>" * 399_000),
    "nested.catz": lambda: catalogue("<a>" * 199_000 + "</a>" * 199_000),
    "attributes.catz": lambda: catalogue("<a" + filled(XML, lambda w: f' {w}=""') + "/>"),
    "namespace.catz": lambda: catalogue(
        '<a xmlns="' + "n" * 100_000 + '">' + filled(XML, lambda w: f"<{w}/>", 30_000) + "</a>"
    ),
    "links.catz": lambda: catalogue(
        f'<sharedRules><rule id="r" name="{"a " * 1_000_000}"/></sharedRules><links>'
        + '<link targetId="r"/>' * 90_000
        + "</links>"
    ),
    "latin.catz": lambda: zipped({"a.cat": f"<catalogue>{'é ' * 5_000_000}</catalogue>"}),
}
MOST_SECONDS = 12


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or FILES:
            data, path, said = FILES[name](), Path(folder, name), Path(folder, "said")
            path.write_bytes(data.encode() if isinstance(data, str) else data)
            command = [sys.executable, "-m", "wartable", "check", "--json", str(path)]
            with said.open("wb") as errors:
                child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
                resource.prlimit(child.pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
                _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            verdict = " ".join(said.read_text("utf-8").partition(name)[2].split())[:60]
            seconds = usage.ru_utime + usage.ru_stime
            print(f"{name:20}{seconds:6.1f} s{usage.ru_maxrss // 1024:6} MB  {verdict}", flush=True)


if __name__ == "__main__":
    main()

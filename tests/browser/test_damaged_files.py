"""A damaged file is shown as damaged, on a page that still shows all the rest."""

from playwright.sync_api import expect

from tests.builder.samples import PATROL
from tests.server.test_damaged_files import LABEL, write

JUNK = dict.fromkeys(("summary", "fighters", "forces", "terrain", "zones", "chapters", "kind"), 7)
PAGES = {
    "force": ("builder/shieldbash", "Your forces"),
    "profiles": ("builder/shieldbash/profiles", "Built in"),
    "house-rule": ("builder/shieldbash/rules", "House rules"),
    "scenario": ("editor/shieldbash", "Start from one of ours"),
    "tale": ("tales", "Begin a Tale"),
}


def test_the_librarys_pages_list_a_damaged_file_and_can_delete_it(desktop, tmp_path):
    page = desktop.page
    for kind, (address, heading) in PAGES.items():
        folder = tmp_path / "library" / "shieldbash" / kind
        kept = {"version": 1, "revision": 1}
        write(folder / "draft.json", kept | {"document": PATROL | JUNK})
        damaged = write(folder / "abc.json", kept | {"document": PATROL | {"profiles": 7}})
        page.goto(f"{desktop.address}#/{address}")
        expect(page.get_by_role("heading", name=heading).first).to_be_visible()
        expect(page.get_by_text("Bucks").first).to_be_visible()
        notice = page.get_by_text(f"library/shieldbash/{kind}/abc.json is damaged")
        expect(notice).to_be_visible()
        notice.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(notice).to_be_hidden()
        assert not damaged.exists()


def test_the_lab_lists_a_damaged_run(desktop, tmp_path):
    write(tmp_path / "lab" / ("a" * 12) / "run.json", LABEL)
    write(tmp_path / "lab" / ("b" * 12) / "run.json", {})
    page = desktop.page
    page.goto(f"{desktop.address}#/lab")
    expect(page.get_by_role("link", name="Sound")).to_be_visible()
    page.get_by_role("link", name="A damaged run").click()
    expect(page.get_by_role("heading", name="A damaged run")).to_be_visible()
    expect(page.get_by_text("run.json is damaged")).to_be_visible()
    expect(page.get_by_role("button", name="Go on")).to_have_count(0)

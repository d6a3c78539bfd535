"""What a redraw must leave as the user had it, and what every editor's draft does."""

import pytest
from playwright.sync_api import expect

PANEL = """async () => {
    const { html, redraw } = await import('/js/dom.js');
    const panel = document.body.appendChild(html('div'));
    document.getElementById('screen').remove();
    window.heard = [];
    window.draw = ({ names, text = 'Ash', note = 'first', open = false }) => {
        const rows = names.map((name) => html('li', { key: name }, html('input', {
            type: 'text', value: text, 'aria-label': name,
            onchange: ({ target }) => heard.push(`${note} ${name} ${target.value}`),
        })));
        const list = html('ul', rows);
        list.style.cssText = 'height: 50px; overflow: auto';
        const more = html('details', { open }, html('summary', 'More'), note);
        redraw(panel, note === 'second' && html('p', '<b>News</b>'), list, more);
    };
    draw({ names: [...'abcdefgh'] });
}"""


@pytest.fixture
def page(desktop):
    desktop.open_lobby("Shieldbash")
    desktop.page.evaluate(PANEL)
    return desktop.page


def test_a_redraw_keeps_the_focus_the_caret_the_scroll_and_open_details(page):
    page.get_by_text("More").click()
    page.get_by_label("g").fill("Bich")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    scrolled = page.locator("ul").evaluate("list => list.scrollTop")
    page.evaluate("draw({ names: [...'abcdefgh'], text: 'Oak', note: 'second' })")
    assert page.locator("ul").evaluate("list => list.scrollTop") == scrolled > 0
    page.keyboard.type("r")
    expect(page.get_by_label("a")).to_have_value("Oak")
    expect(page.get_by_text("<b>News</b>")).to_be_visible()
    expect(page.locator("details")).to_have_attribute("open", "")
    page.keyboard.press("Enter")
    assert page.evaluate("heard") == ["second g Birch"]

    page.evaluate("draw({ names: [...'gab'], text: 'Elm' })")
    expect(page.get_by_label("g")).to_be_focused()
    expect(page.get_by_label("g")).to_have_value("Elm")
    assert page.locator("li").evaluate_all("all => all.map(li => li.dataset.key)") == [*"gab"]


def test_details_are_opened_by_a_drawing_once_and_closed_only_by_the_user(page):
    details = page.locator("details")
    page.evaluate("draw({ names: [], open: true }); draw({ names: [] })")
    expect(details).to_have_attribute("open", "")
    page.evaluate("draw({ names: [], open: true })")
    page.get_by_text("More").click()
    page.evaluate("draw({ names: [], open: true })")
    expect(details).not_to_have_attribute("open", "")


@pytest.mark.parametrize(
    ("address", "kind", "label"),
    [
        ("builder/shieldbash/force/new", "force", "Name of the force"),
        ("editor/shieldbash/new", "scenario", "Name"),
        ("tales/write/shieldbash/new", "tale", "Title"),
        ("builder/shieldbash/rules", "house-rule", "Name"),
    ],
)
def test_every_editor_saves_undoes_and_survives_a_failed_save(desktop, address, kind, label):
    page, path = desktop.page, f"{desktop.address}api/v1/library/shieldbash/{kind}"
    page.goto(f"{desktop.address}#/{address}")
    if kind == "house-rule":
        desktop.button("New plea").click()
    name, state = page.get_by_label(label, exact=True), page.locator(".save-state")
    first = name.input_value()

    def saved_names():
        expect(state).to_have_text("Saved")
        return [one["name"] for one in page.request.get(path).json()["documents"]]

    name.select_text()
    page.keyboard.type("Two Words")
    assert saved_names() == ["Two Words"]
    desktop.button("Undo").click()
    expect(name).to_have_value(first)
    assert saved_names() == [first]

    page.route(f"{path}/*", lambda route: route.abort())
    page.keyboard.press("Control+y")
    expect(state).to_contain_text("Not saved")
    page.unroute(f"{path}/*")
    desktop.button("Try again").click()
    assert saved_names() == ["Two Words"]

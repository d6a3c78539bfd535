"""How a browser becomes the owner's, and what one that is not is told."""

from playwright.sync_api import expect

from tests.server.fixtures import OWNER_KEY


def test_the_link_opens_the_table_once_and_then_says_what_to_do(hosted, visitor):
    owner, other = visitor(hosted), visitor(hosted)
    link = f"{hosted.address}#/owner/{hosted.hosting.tickets.issue()}"
    for _ in range(2):
        owner.page.goto(link)
        owner.page.wait_for_url(f"{hosted.address}#/")
        owner.button("Start the battle").wait_for()
    game = owner.open_game().page.url

    page = other.page
    page.goto(link)
    expect(page.get_by_text("That link has been used")).to_be_visible()
    other.expect_accessible()
    for address in (f"{hosted.address}#/builder", game):
        page.goto(address)
        page.reload()
        expect(page.get_by_text("wartable play")).to_be_visible()
    page.get_by_label("The owner's key").fill(OWNER_KEY)
    other.button("Unlock the table").click()
    assert other.settle().page.url == game

"""The editor's script: forms that are drawn again, the preview, and a connection that drops."""

from playwright.sync_api import expect

from tests.support.accessibility import check_accessibility
from tests.support.browser import intercept
from tests.support.studies import source


def test_a_question_is_written_beside_its_preview_and_saved(served, device):
    served.load(source(slug="edited", title="To be edited"))
    served.env["DJANGO_SUPERUSER_PASSWORD"] = "for tests only"
    served.run("createsuperuser", "--noinput", "--username", "editor", "--email", "")
    page = device(color_scheme="dark")
    page.goto(f"{served.url}/admin/")
    page.fill("[name=username]", "editor")
    page.fill("[name=password]", "for tests only")
    page.keyboard.press("Enter")
    for text in ("To be edited", "Edit the study", "Add a question"):
        page.get_by_role("link", name=text).first.click()

    page.fill("[name=':name']", "mood")
    page.fill("[name=text]", "How are you?")
    page.wait_for_load_state()
    page.select_option("[name=type]", "grid")
    page.fill("[name='items.n1:name']", "sad")
    page.fill("[name='items.n1']", "悲しい")
    intercept(page, "**/part/**", lambda route: route.abort())
    page.click("[value='add items:rows']")
    expect(page.get_by_text("The site did not answer")).to_be_visible()
    page.unroute_all()
    page.click("[value='add items:rows']")
    expect(page.locator("[name='items.n2:name']")).to_be_focused()
    page.keyboard.type("glad")
    page.fill("[name='items.n2']", "Glad")
    expect(page.frame_locator("#preview").locator("main")).to_contain_text("悲しい")
    page.locator("#preview").evaluate("frame => frame.remove()")  # axe would wait for a script in it
    check_accessibility(page)

    with page.expect_navigation():
        page.get_by_role("button", name="Apply to the draft").click()
    with page.expect_navigation():
        page.set_input_files("[name=files]", {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"Hello"})
    expect(page.get_by_role("link", name="mine.txt")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="Review and save").click()
    expect(page.locator(".ed-changes")).to_contain_text("sad: 悲しい · glad: Glad")
    check_accessibility(page)
    page.get_by_role("button", name="Save as protocol 2").click()
    expect(page.get_by_text("Stored as protocol 2")).to_be_visible()

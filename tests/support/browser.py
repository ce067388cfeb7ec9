"""What a participant does on a Playwright page."""

from contextlib import contextmanager

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def enter(site, page, slug):
    """Returns the private link."""
    page.goto(f"{site.url}/s/{slug}/")
    page.click("button[value=yes]")
    link = page.input_value("#link")
    with page.expect_navigation():
        page.click("a.button")
    return link


def resume(page, link):
    page.goto(link)
    with next_step(page):
        page.get_by_text("Continue where I left off").click()


def send(page, text):
    page.locator(".composer textarea").first.fill(text)
    page.wait_for_load_state()  # before the scripts have come, Enter only begins a new line
    page.keyboard.press("Enter")


def say(page, text):
    send(page, text)
    expect(page.locator(".chat").get_by_text(f"You said: {text}")).to_be_visible()


def go_on(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    with next_step(page):
        page.click("#advance button")


@contextmanager
def next_step(page):
    """`expect_navigation` would not do: a rater's next item comes with none, and a change of address counts as one."""
    before = page.evaluate("document.body.dataset.step")
    yield
    page.locator(f"body[data-step]:not([data-step='{before}'])").wait_for()
    page.wait_for_load_state()


def pick(page, *values):
    for question, value in zip(page.locator(".question").all(), values, strict=False):
        question.locator(f"[value='{value}']").check()


def swipe(page, start, end):
    """With a finger, as the browser gets it from a touch screen."""
    screen = page.context.new_cdp_session(page)
    for step in range(11):
        x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", event)
    page.wait_for_timeout(150)  # or it would be a fling
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def intercept(page, address, handle, **options):
    page.wait_for_load_state()
    page.route(address, handle, **options)
    # The browser lets requests through for a moment after it has been told to stop them.
    page.route("**/is-routed", lambda route: route.fulfill(status=204))
    while page.evaluate("fetch('/is-routed').then(response => response.status)") != 204:
        pass


@contextmanager
def _trouble(page, address, handle, banner):
    intercept(page, address, handle)
    yield
    expect(page.get_by_text(banner)).to_be_visible()
    page.unroute_all(behavior="wait")


def answers_lost(page, address):
    """The site gets each request, and the page never hears of it."""

    def lose(route):
        route.fetch()
        route.abort()

    return _trouble(page, address, lose, "No connection")


def busy(page, address):
    return _trouble(page, address, lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}), "is busy")


def stored_on_device(page):
    return page.evaluate("JSON.stringify(localStorage)")

"""Plays at the demo table in the system's Chromium, as a person would: by what the page shows."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.needs import missing
from tests.support.process import SCENEKEEPER

DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 844}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
BYLINE = re.compile(r"^.*\nAPP\n.*\n", re.MULTILINE)


@contextmanager
def demo_server(game=None, *, program=SCENEKEEPER, options=()):
    """Runs `scenekeeper demo` and gives its address. What the bot logs goes to this process's stderr."""
    argv = [*program, "demo", "--no-browser", *(["--game", game] if game else []), *options]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            argv, cwd=folder, env=os.environ | {"TMPDIR": folder}, stdout=subprocess.PIPE, text=True
        ) as process,
    ):
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in process.stdout)
            address = next(filter(None, addresses), None)
            assert address, f"the demo exited with code {process.wait()} before printing its address"
            yield address[0]
        finally:
            process.terminate()


@contextmanager
def demo_table(game=None, *, url=None, phone=False, options=()):
    """A browser at the table at `url`, or at a demo of its own."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None) or missing("Chromium")
    with ExitStack() as stack:
        url = url or stack.enter_context(demo_server(game, options=options))
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium, args=OFFLINE)
        stack.callback(browser.close)
        page = browser.new_page(viewport=PHONE if phone else DESKTOP)
        page.goto(url)
        yield BrowserTable(page)


def _labelled(scope, label, selector):
    """What `selector` finds with exactly this text or, failing that, containing it."""
    found = scope.locator(selector)
    exact = found.filter(has=scope.page.get_by_text(label, exact=True))
    return exact if exact.count() else found.filter(has_text=label)


class BrowserTable:
    """Each action waits for the bot, then returns the text that it added to the page or changed there."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.form = page.locator(".modal-dialog")
        self._settle()

    def text(self):
        """Everything this seat sees, oldest first, and then the open form."""
        return "\n\n".join(self._texts())

    def buttons(self, within=None):
        """The button labels of the newest message, or of the newest that contains `within`."""
        return self._messages(within).last.locator(".button-label").all_inner_texts()

    def scroll_to_top(self):
        self.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTop = 0")
        self._settle()

    def seat(self, name):
        picker = self.page.locator("#viewer-picker")
        picker.select_option(picker.locator("option").filter(has_text=name).first.get_attribute("value"))
        self._settle()

    def refresh(self):
        """Shows edits that came too late for the page, which is not live."""
        self.page.locator("#refresh").dispatch_event("click")
        self._settle()

    def say_from_another_page(self, name, text):
        """Has someone else send a message, which this page shows at its next action or refresh."""
        with closing(self.page.context.browser.new_page(viewport=PHONE)) as page:
            page.goto(self.page.url)
            other = BrowserTable(page)
            other.seat(name)
            page.locator("#channel-composer-input").fill(text)
            page.locator("#send-message").click()
            other.messages.filter(has_text=text).wait_for()

    def slash(self, command, /, **options):
        """Types a command. `at_least` stands for `at-least`; a member is a name and a file is a Path."""
        with self._changes() as changed:
            self.page.locator("#channel-composer-input").fill(f"/{command}")
            self._settle()
            self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
            self._settle()
            for name, value in options.items():
                self._type_option(name.rstrip("_").replace("_", "-"), value)
            self.page.locator(".command-chip").press("Escape")
            self.page.locator(".command-chip").press("Enter")
            errors = self.page.locator(".command-error").all_inner_texts()
            assert not errors, f"/{command} was not sent: {errors}"
        return "\n\n".join(changed)

    def click(self, label, within=None):
        """Presses the newest such button, in a message that contains `within` if that is given."""
        found = _labelled(self._messages(within), label, ".component-button:enabled")
        assert found.count(), f"no button {label!r} in:\n{self.text()}"
        with self._changes() as changed:
            found.last.click()
        return "\n\n".join(changed)

    def select(self, placeholder, *labels, within=None):
        """Toggles these options in the newest select whose placeholder contains `placeholder`."""
        found = self._messages(within).get_by_role("combobox", name=placeholder)
        assert found.count(), f"no select {placeholder!r} in:\n{self.text()}"
        with self._changes() as changed:
            self._pick(found.last, labels)
        return "\n\n".join(changed)

    def fill(self, answers):
        """Fills the open form by label: a text, an option's label, a list of them, a bool or a Path."""
        for label, value in answers.items():
            field = _labelled(self.form, label, ".modal-field").first
            values = value if isinstance(value, list) else [value]
            if isinstance(value, Path):
                field.locator("input[type=file]").set_input_files(value)
            elif isinstance(value, bool):
                field.locator("input").set_checked(value, force=True)
            elif field.locator(".modal-input").count():
                field.locator(".modal-input").fill(str(value))
            elif field.locator(".select-trigger").count():
                self._pick(field.locator(".select-trigger"), values)
            else:
                for choice in values:
                    _labelled(field, choice, ".modal-choice").first.click()

    def submit(self, answers=None):
        self.fill(answers or {})
        with self._changes() as changed:
            self.form.get_by_role("button", name="Submit").click()
        return "\n\n".join(changed)

    def screenshot(self, path, *, phone=None, message=None):
        """The channel as it is now, or the whole of the newest message that contains `message`."""
        before = self.page.viewport_size
        size = before if phone is None else PHONE if phone else DESKTOP
        self._resize(size if message is None else size | {"height": 2400})
        self.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTop = timeline.scrollHeight")
        self.page.mouse.move(0, 0)
        subject = self.page.locator("#preview-app") if message is None else self._messages(message).last
        subject.screenshot(path=path)
        self._resize(before)

    def _type_option(self, name, value):
        pill = self.page.locator(f'.command-pill[data-option="{name}"]')
        if not pill.count():
            self.page.locator(".command-ghost").click()
            self.page.locator(f'.command-suggestion[data-value="{name}"]').click()
        if isinstance(value, Path):
            pill.locator("input[type=file]").set_input_files(value)
            return
        pill.locator("input").fill(str(value))
        self._settle()
        self._settle()  # suggestions are asked for only once the typing has paused
        offered = self.page.locator(".command-suggestion-label").get_by_text(str(value), exact=True)
        if offered.count():
            offered.first.click()
        else:
            self.page.keyboard.press("Escape")

    def _pick(self, trigger, labels):
        trigger.click()
        self._settle()
        menu = self.page.locator(".select-list:visible")
        for label in labels:
            _labelled(menu, label, ".select-option").first.click()
        apply = self.page.locator(".select-apply:visible")
        if apply.count():
            apply.click()

    def _messages(self, within):
        return self.messages.filter(has_text=within) if within else self.messages

    def _texts(self):
        texts = self.messages.all_inner_texts() + self.form.all_inner_texts()
        return [BYLINE.sub("", re.sub(r"\n+", "\n", text)).replace("\N{NO-BREAK SPACE}", " ") for text in texts]

    @contextmanager
    def _changes(self):
        before, changed = self._texts(), []
        yield changed
        self._settle()
        for text in self._texts():
            if text in before:
                before.remove(text)
            else:
                changed.append(text)

    def _resize(self, size):
        if size != self.page.viewport_size:
            self.page.set_viewport_size(size)
            self._settle()

    def _settle(self):
        self.page.wait_for_timeout(150)
        self.page.wait_for_function("() => window.simcordPreview?.ready")

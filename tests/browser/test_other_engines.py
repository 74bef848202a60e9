"""The loader, and a match of each game, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from packager.site.bundle import SINGLE_PAGE
from tests.browser.support.matches import play_code, play_mass
from tests.browser.support.pixels import pegs_in, tray_colours
from tests.browser.support.selenium_visitor import SeleniumVisitor

COLOURS = """
const canvas = document.getElementById("canvas");
const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
return new Set(new Uint32Array(pixels.buffer)).size;"""
WORKER_READY = "navigator.serviceWorker.ready.then(() => arguments[0]())"


def wait_for_page(driver, address):
    """The driver does not wait for a navigation that the page began, and its next command would race it."""
    wait = WebDriverWait(driver, 30, poll_frequency=0.05)
    wait.until(lambda _: driver.current_url.startswith(address))
    wait.until(lambda _: driver.execute_script("return document.readyState") == "complete")


def copies_from_the_frame(visitor):
    driver = visitor.choose("Friend", "Challenge a friend").driver
    for identity in ("hide-1", "submit", "copy"):
        visitor.look().driver.find_element("css selector", f'[data-id="{identity}"]').click()
    WebDriverWait(driver, 10).until(lambda _: "Copied." in visitor.status)
    text = visitor.run("() => document.querySelector('textarea').value")
    assert visitor.focused == "Copy"
    driver.switch_to.default_content()
    field = visitor.run("() => document.body.appendChild(document.createElement('textarea'))")
    field.click()
    ActionChains(driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    WebDriverWait(driver, 10).until(lambda _: field.get_property("value") == text)


@pytest.fixture
def visitor(itch, drive_game):
    return SeleniumVisitor(drive_game(itch.page_url))


def test_a_match_of_each_game_a_drag_the_browsers_back_and_copying(visitor):
    visitor.choose("Settings", "Instant", "Done")
    play_mass(visitor)
    visitor.choose("Back")
    play_code(visitor)
    tray = tray_colours(visitor.choose("Rematch"))
    drag = ActionChains(visitor.driver, duration=50).click_and_hold(visitor.element("6"))
    drag.move_to_element(visitor.element("Place 3")).release().perform()
    assert pegs_in(visitor.rest().picture("Place 3"), tray, places=1) == "6"
    visitor.choose("1").keys(Keys.TAB, Keys.SPACE)
    assert [visitor.named(f"Place {number}")[9:] for number in (1, 2, 3, 4)] == ["1", "2", "6", "empty"]
    visitor.choose("Help").run("() => history.back()")
    WebDriverWait(visitor.driver, 10).until(lambda _: visitor.named("Hide"))  # The rematch swaps who begins.
    visitor.run("() => history.back()")
    WebDriverWait(visitor.driver, 10).until(lambda _: visitor.named("Continue Code"))
    copies_from_the_frame(visitor)


def test_a_reload_right_after_a_move_loses_nothing_and_a_second_tab_pauses_the_first(itch, drive_game):
    def arrive():
        return SeleniumVisitor(drive_game(itch.game_url))

    visitor = arrive().choose("Play Code", *"1123")
    visitor.run("(guess) => { guess.click(); location.href = 'about:blank' }", visitor.element("Guess"))
    driver = visitor.driver
    wait_for_page(driver, "about:blank")
    assert "1 1 2 3" in arrive().choose("Continue Code").named("Guess 1")
    first = driver.current_window_handle
    driver.switch_to.new_window("window")
    arrive().choose("Continue Code", *"4456", "Guess")
    driver.close()
    driver.switch_to.window(first)
    WebDriverWait(driver, 10).until(lambda _: visitor.named("Play here"))
    visitor.choose("Play here")
    WebDriverWait(driver, 10).until(lambda _: "4 4 5 6" in (visitor.named("Guess 2") or ""))


@pytest.mark.parametrize("driver", ["webkit"], indirect=True)
def test_webkit_takes_the_progress_from_a_frame_into_a_tab_of_its_own(visitor):
    driver = visitor.choose("Settings", "Instant", "Done", "Open in a new tab").driver
    WebDriverWait(driver, 10).until(lambda _: len(driver.window_handles) == 2)
    driver.switch_to.window(*set(driver.window_handles) - {driver.current_window_handle})
    wait_for_page(driver, "http")
    WebDriverWait(driver, 90).until(lambda _: visitor.named("Play Code") and visitor.settings)
    assert (visitor.settings["pace"], visitor.run("() => window === top")) == ("instant", True)


def test_it_draws_in_the_itch_frame(itch, drive_game):
    assert drive_game(itch.page_url).execute_script(COLOURS) > 500


def test_the_single_file_draws_from_disk(built, drive_game):
    assert drive_game((built / SINGLE_PAGE).as_uri()).execute_script(COLOURS) > 500


def test_it_starts_again_with_its_host_gone(site, drive_game):
    drive_game(site.url).execute_async_script(WORKER_READY)
    site.stop()
    assert drive_game(site.url + "index.html").execute_script(COLOURS) > 500

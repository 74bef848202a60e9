"""A table in the real page while its players look away, reload, change browsers and leave."""

import pytest

from tests.browser.support.two_devices import (
    code_in,
    enter_code,
    guess_row,
    hide_code,
    invite,
    join,
    link_in,
    see_result,
    when,
)

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_CALLS = """window.calls = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...given) {
  calls.push("sound");
  start.apply(this, given);
};
ServiceWorkerRegistration.prototype.showNotification = async (_, { body }) => void calls.push(body);
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor(_, { body }) { calls.push(body); }
  close() {}
};"""
WIDTH_OF = """async (src) => {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(() => image.width);
}"""
ICON = "() => document.querySelector('link[rel=icon]').href"


def is_titled(visitor, title):
    visitor.page.wait_for_function("(title) => document.title === title", arg=title)


def test_a_hidden_page_calls_and_a_seat_moves_from_a_chat_apps_browser_and_answers_after_a_reload(
    visit, site
):
    ada = visit(url=site.url, settings={"name": "Ada", "games": 1}, scripts=[NOTE_CALLS])
    ada.press("settings", "notify-True", "back")
    link, usual_icon = link_in(invite(ada, "Code")), ada.run(ICON)
    ada.run(HIDE, True)
    ada.run("() => void (calls.length = 0)")

    chat = visit(url=link, settings={"name": "Bo"})
    chat.sees("Ada invites you")
    assert chat.choose("Relays").choose("Done").reload().page.url == link
    join(chat)
    assert chat.page.url == site.url
    is_titled(ada, "● Bo is at the table. – Pegs & Pins")
    ada.page.wait_for_function("() => calls.includes('sound') && calls.includes('Bo is at the table.')")
    assert ada.run(ICON) != usual_icon and ada.run(WIDTH_OF, ada.run(ICON))
    ada.run(HIDE, False)
    is_titled(ada, "Pegs & Pins")
    assert ada.run(ICON) == usual_icon
    hide_code(chat, "3816")
    guess_row(ada, "1234")

    real = visit(url=link, settings={"name": "Bo"})
    real.sees("Move my seat")
    real.page.goto(chat.press("talk", "move").by_id("shared").input_value())
    real.sees("Waiting for Ada to guess.")
    chat.sees("Your seat has moved")
    assert real.page.url == site.url and not chat.entries("table")

    real.reload()
    guess_row(ada, "3816")
    see_result(ada, "You win!")
    is_titled(real, "● Your match against Ada is over. – Pegs & Pins")
    real.choose("Result")
    real.sees("Wins: you 0, Ada 1.")


@pytest.mark.full
def test_a_resignation_waits_for_the_line_and_a_vanished_friend_is_no_loss(visit, site, proxy):
    ada = visit(url=site.url, settings={"name": "Ada"})
    bo = visit(url=site.url, settings={"name": "Bo"})
    enter_code(bo, code := code_in(invite(ada, "Code")))
    join(bo)
    hide_code(bo, "3816")
    guess_row(ada, "1234")
    proxy.die()
    ada.choose("React or resign", "Resign").look().choose("Resign").look().choose("Leave the table").reload()
    proxy.is_down = False
    bo.sees("Ada resigned")
    enter_code(ada, code)
    ada.sees("The match at this table is over.")

    enter_code(bo.choose("Back"), invite(ada.choose("Done"), "Code"))
    join(bo)
    when(ada, "React or resign")
    bo.page.close()
    ada.page.clock.set_system_time(ada.run("() => Date.now()") / 1000 + 11 * 60)
    ada.choose("React or resign", "Call off").look().choose("Call off")
    assert ada.choose("Friend").named("Wins: you 0, Bo 1.") and ada.named("Bo. Nothing waits")

"""Challenges go by link, by the clipboard and by a share sheet."""

from tests.browser.support.loader import REFUSE_THE_COPY_COMMAND, from_another_site, pasted
from tests.browser.support.matches import shared
from tests.browser.support.visitors import TouchVisitor

SELECTED = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_challenge_goes_by_link_and_its_result_comes_back(visit, itch):
    maker = visit(url=itch.game_url, permissions=CLIPBOARD)
    maker.press("friend", "challenge", "hide-counts").type("3816\n").choose("Copy").hears("Copied.")
    message = maker.run("() => navigator.clipboard.readText()")
    assert message == shared(maker).input_value()

    friend = visit(url=message.splitlines()[-1])
    assert "#" not in friend.page.url
    friend.type("1234\n3816\n").choose("Result", "Send result")
    maker.page.goto(shared(friend).input_value().splitlines()[-1])
    maker.sees("Solved!")
    assert "Guesses: 2" in maker.text


def test_where_nothing_may_copy_a_challenge_is_selected_to_be_copied_by_hand(visit, itch):
    maker = visit(url=itch.page_url, settings=None, scripts=[REFUSE_THE_COPY_COMMAND])
    maker.press("friend", "challenge", "hide-1").choose("Accept", "Copy").hears("Select the text")
    assert "Copied" not in maker.text
    assert maker.focused == "Text to share"
    selected = shared(maker).evaluate(SELECTED)
    assert selected == shared(maker).input_value() and len(selected.splitlines()) == 2


def test_in_a_frame_from_another_site_a_tap_a_click_and_a_key_each_copy(visit, itch):
    maker = visit(TouchVisitor, url=from_another_site(itch), settings=None).press(
        "friend", "challenge", "hide-1", "submit"
    )
    refusal = "() => navigator.clipboard.writeText('x').catch((error) => error.name)"
    assert maker.run(refusal) == "NotAllowedError"
    copy, text = maker.element("Copy"), shared(maker).input_value()
    for press in (copy.tap, copy.click, lambda: copy.press("Enter")):
        assert pasted(maker.page, copy_first="other words") == "other words"
        maker.look()
        press()
        maker.hears("Copied.")
        assert maker.focused == "Copy"
        assert pasted(maker.page) == text

    shared(maker).click()
    shared(maker).evaluate("(field) => field.setSelectionRange(2, 9)")
    assert maker.run("() => pegsCopy('other words')")
    assert maker.focused == "Text to share" and shared(maker).evaluate(SELECTED) == text[2:9]
    assert maker.keys("ControlOrMeta+c") and pasted(maker.page) == text[2:9]


def test_a_share_sheet_gets_the_text_and_a_refused_one_falls_back_on_copying(visit, itch):
    sheet = """navigator.canShare = () => true;
      navigator.share = async ({ text }) => {
        if (window.sent) throw new DOMException("", "NotAllowedError");
        window.sent = text;
      };"""
    maker = visit(url=itch.page_url, settings=None, scripts=[sheet]).press(
        "friend", "challenge", "hide-1", "submit"
    )
    assert maker.choose("Share").run("() => sent") == shared(maker).input_value()
    maker.choose("Share").hears("Copied.")
    assert pasted(maker.page) == shared(maker).input_value()
    maker.run(REFUSE_THE_COPY_COMMAND)
    maker.choose("Share").hears("Select the text")


def test_a_link_alone_says_who_sent_the_challenge(visit, itch):
    visitor = visit(url=f"{itch.game_url}#challenge=D9YE-3XPC-2&from=Ay%C5%9Fe")
    assert "A challenge from Ayşe" in visitor.text
    visitor.type("3816\n").reload().press("friend")
    assert visitor.named("Wins: you 0, Ayşe 0.") and visitor.named("Ayşe. Send your result · Code")


def test_a_duel_by_codes_alone_gives_both_friends_the_same_score(visit):
    ada, bo = (visit(settings={"name": name}) for name in ("Ada", "Bo"))

    def hand_over(sender, receiver):
        code = shared(sender).input_value().splitlines()[1]
        receiver.reload().press("friend").by_id("letters").fill(code)
        return receiver.keys("Enter")

    ada.press("friend", "challenge").by_id("friend").fill("Bo")
    hand_over(ada.press("hide-counts").type("3816\n"), bo).type("1234\n3816\n")
    bo.choose("Result", "Challenge back").type("2547\n")
    hand_over(bo, ada).choose("Start").type("2547\n").choose("Result").sees("Wins: you 1, Bo 0.")
    hand_over(ada.choose("Send result"), bo).sees("Wins: you 0, Friend 1.")

"""Sounds play, mute stops them, and play goes on without them."""

import pytest

from tests.browser.support.visitors import PHONE, TouchVisitor
from tests.support.tiers import sampled

LISTENING = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
  heard.push({ peak, seconds: this.buffer.duration, state: this.context.state });
  start.call(this);
};"""
WITHOUT_AUDIO = {
    "missing": "delete window.AudioContext",
    "refused": "window.AudioContext = function () { throw new DOMException('No.', 'NotAllowedError') }",
    "never allowed to start": "AudioContext.prototype.resume = () => new Promise(() => {})",
}


def hear(visitor, count):
    visitor.frame.wait_for_function("(count) => heard.length >= count", arg=count)
    return visitor.run("() => heard")


def test_sounds_play_and_mute_stops_them(visit):
    visitor = visit(scripts=[LISTENING]).choose("Play Code", "1", "1", "2", "3")
    placing = hear(visitor, 1)[0]
    visitor.choose("Guess").frame.wait_for_function(
        "(short) => heard.at(-1).seconds !== short", arg=placing["seconds"]
    )
    heard = hear(visitor, 2)
    assert all(sound["peak"] > 0.02 and sound["state"] == "running" for sound in heard)

    visitor.choose("Mute", "1", "1", "2", "4", "Guess")
    assert visitor.element("Mute").get_attribute("aria-pressed") == "true"
    assert len(hear(visitor, 0)) == len(heard)
    assert len(hear(visitor.keys("m"), len(heard) + 1)) == len(heard) + 1


@pytest.mark.parametrize("fault", sampled(WITHOUT_AUDIO, ["refused"]))
def test_play_goes_on_without_audio(visit, fault):
    visitor = visit(TouchVisitor, PHONE, scripts=[LISTENING, WITHOUT_AUDIO[fault]])
    visitor.choose("Play Code", "1", "1", "2", "3", "Guess")
    assert "1 1 2 3" in visitor.status
    assert hear(visitor, 0) == []

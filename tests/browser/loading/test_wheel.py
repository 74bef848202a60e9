"""Our changes to pygame-ce and SDL draw what the originals would."""

import json
import random

import pytest

from packager.browsers.chromium import wait_until_playable
from packager.browsers.hosts import Host
from packager.site.building import current_bundle, site_of
from packager.trees import zipped
from packager.wheel.choice import pygame_wheel
from tests.browser.support.loader import colours_on_canvas, guess_in_new_match

WIDTH, HEIGHT = 23, 9
BLEND = f"""
import json, pygame

def blend(case):
    source, target, order, fade, opaque = json.loads(case)
    sprite = pygame.image.frombytes(bytes(source), ({WIDTH}, {HEIGHT}), order)
    ground = pygame.image.frombytes(bytes(target), ({WIDTH}, {HEIGHT}), "RGBA")
    ground = ground.convert() if opaque else ground
    sprite.set_alpha(fade)
    ground.blit(sprite, (0, 0))
    return json.dumps(list(pygame.image.tobytes(ground, "RGBA")))
blend"""


@pytest.fixture(scope="module")
def page(bundle, browser):
    with Host(site_of(bundle)) as host, browser.new_page() as page:
        page.goto(host.url)
        wait_until_playable(page.main_frame)
        yield page


def blended(source, target, fade, opaque):
    """pygame's rule for one pixel."""
    alpha, under = source[3] * fade // 255, 255 if opaque else target[3]
    if not under:
        return [*source[:3], alpha]
    colour = [(((new - old) * alpha + new) >> 8) + old for new, old in zip(source[:3], target, strict=False)]
    return [*colour, alpha + under - alpha * under // 255]


@pytest.mark.parametrize("opaque", [True, False])
@pytest.mark.parametrize("fade", [255, 100])
@pytest.mark.parametrize("order", ["RGBA", "BGRA"])
def test_blending_four_pixels_at_once_gives_the_same_bits(page, order, fade, opaque):
    chance = random.Random(1)

    def pixels():
        alphas = [chance.choice([0, 0, 0, 255, chance.randrange(256)]) for _ in range(WIDTH * HEIGHT)]
        return [[*chance.randbytes(3), alpha] for alpha in alphas]

    source, target = pixels(), pixels()
    stored = [[pixel["RGBA".index(channel)] for channel in order] for pixel in source]
    case = json.dumps([sum(stored, []), sum(target, []), order, fade, opaque])
    drawn = json.loads(
        page.evaluate("([code, it]) => pegsAndPins.pyodide.runPython(code)(it)", [BLEND, case])
    )
    assert drawn == sum(
        (blended(new, old, fade, opaque) for new, old in zip(source, target, strict=True)), []
    )


def worked_on(page, pixels, order, work):
    """The channels of a picture of those pixels, after that line of Python."""
    code = f"""
import json, pygame
def picture(pixels):
    made = pygame.image.frombytes(bytes(pixels), ({WIDTH}, {HEIGHT}), "RGBA")
    return made.convert() if {order!r} == "RGB" else made.convert_alpha()
it, mirrored = picture({pixels}), picture({pixels[::-1]})
{work}
json.dumps(list(pygame.image.tobytes(it, "RGBA")))"""
    return json.loads(page.evaluate("(code) => pegsAndPins.pyodide.runPython(code)", code))


def enlarged(values, count):
    """pygame's rule along one line."""
    steps = [divmod(at * (len(values) - 1), count) for at in range(count)]
    shares = [(index, 0x10000 * rest // count) for index, rest in steps]
    return [(values[at] * (0x10000 - share) + values[at + 1] * share) >> 16 for at, share in shares]


@pytest.mark.parametrize("order", ["RGBA", "RGB"])
def test_tinting_darkening_and_enlarging_give_the_same_bits(page, order):
    pixels, tint = list(random.Random(2).randbytes(4 * WIDTH * HEIGHT)), (200, 0, 255, 77)
    kept = [value if at % 4 < len(order) else 255 for at, value in enumerate(pixels)]

    assert worked_on(page, pixels, order, f"it.fill({tint}, special_flags=pygame.BLEND_RGBA_MULT)") == [
        (value * tint[at % 4] + 255) >> 8 if at % 4 < len(order) else 255 for at, value in enumerate(kept)
    ]
    assert worked_on(page, pixels, order, "it.blit(mirrored, (0, 0), None, pygame.BLEND_RGB_SUB)") == [
        max(value - pixels[-1 - at], 0) if at % 4 < 3 else value for at, value in enumerate(kept)
    ]
    larger = worked_on(page, pixels, order, "it = pygame.transform.smoothscale(it, (37, 20))")
    for channel in range(4):
        plane = kept[channel::4]
        rows = [enlarged(plane[at : at + WIDTH], 37) for at in range(0, len(plane), WIDTH)]
        columns = [enlarged(column, 20) for column in zip(*rows, strict=True)]
        assert larger[channel::4] == [value for row in zip(*columns, strict=True) for value in row]


def test_an_update_changes_only_its_rectangles_on_the_canvas(page):
    painted = page.evaluate("""() => {
      pegsAndPins.pyodide.runPython(`
        import pygame
        screen = pygame.display.get_surface()
        screen.fill((0, 0, 0))
        pygame.display.flip()
        screen.fill((200, 100, 50))
        pygame.display.update([(3, 5, 2, 2), (-4, -4, 5, 5), (9000, 0, 5, 5)])`);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const painted = [];
      for (let at = 0; at < data.length; at += 4) {
        const place = [(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)];
        if (data[at] || data[at + 3] !== 255) painted.push([...place, ...data.slice(at, at + 4)]);
      }
      return painted;
    }""")
    assert painted == [[x, y, 200, 100, 50, 255] for x, y in [(0, 0), (3, 5), (4, 5), (3, 6), (4, 6)]]


@pytest.mark.full
def test_the_game_runs_on_a_wheel_that_is_not_ours(tmp_path, new_page, open_game, monkeypatch):
    monkeypatch.setattr("packager.site.forms._QUALITY", 1)  # A minute less.
    wheel = pygame_wheel(None)
    # Like Pyodide's own wheel, this one imports much that the game does not.
    wheel["pygame/__init__.py"] += b"import dataclasses, importlib.resources, platform, sysconfig\n"
    wheel["pygame/__init__.py"] += b"sysconfig.get_config_var('EXT_SUFFIX')\n"
    (tmp_path / "other.whl").write_bytes(zipped(wheel))
    with Host(site_of(current_bundle(str(tmp_path / "other.whl")))) as host:
        frame = open_game(new_page(), host.url)
        guess_in_new_match(frame)
        assert colours_on_canvas(frame) > 500
        assert (
            frame.evaluate("pegsAndPins.pyodide.runPython('import pygame; pygame.platform.__name__')")
            == "platform"
        )

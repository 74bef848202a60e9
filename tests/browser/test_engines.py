"""The loader in Firefox and WebKit."""

from packager.site.bundle import SINGLE_PAGE

COLOURS = """
const canvas = document.getElementById("canvas");
const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
return new Set(new Uint32Array(pixels.buffer)).size;"""
WORKER_READY = "navigator.serviceWorker.ready.then(() => arguments[0]())"


def test_it_draws_in_the_itch_frame(itch, drive_game):
    assert drive_game(itch.page_url).execute_script(COLOURS) > 500


def test_the_single_file_draws_from_disk(built, drive_game):
    assert drive_game((built / SINGLE_PAGE).as_uri()).execute_script(COLOURS) > 500


def test_it_starts_again_with_its_host_gone(site, drive_game):
    drive_game(site.url).execute_async_script(WORKER_READY)
    site.stop()
    assert drive_game(site.url + "index.html").execute_script(COLOURS) > 500

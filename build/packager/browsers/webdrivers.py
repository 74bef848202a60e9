"""Firefox and WebKit under Selenium."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from packager.browsers.hosts import Host
from packager.inputs import pins
from packager.inputs.conda import conda_environment, programs_folder
from packager.server import LOOPBACK

# The virtual screen has no graphics card, and imitating one doubles WebKit's work.
_WITHOUT_OPENGL = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def geckodriver() -> str | None:
    if installed := shutil.which("geckodriver"):
        return installed
    # Installing needs an event loop of its own, and Playwright may hold this thread's.
    with ThreadPoolExecutor() as other_thread:
        prefix = other_thread.submit(conda_environment, pins.GECKODRIVER_PACKAGES).result()
    return shutil.which("geckodriver", path=programs_folder(prefix))


@contextmanager
def firefox(program: str) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    # Firefox goes straight to loopback. All else is sent to a proxy that has nothing.
    with Host({}) as dead_end:
        options.set_preference("network.proxy.type", 1)
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", LOOPBACK)
            options.set_preference(f"network.proxy.{scheme}_port", dead_end.server_port)
        with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
            yield driver


@contextmanager
def webkit(program: str) -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program
    options.add_argument("--automation")
    with _virtual_screen() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=environment | _WITHOUT_OPENGL
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{next(iter(screen.stdout or ())).strip()}"
        finally:
            screen.terminate()

"""What the loader's tests do to a page, and ask of it."""

import threading

from playwright.sync_api import expect

from tests.browser.support.site_versions import file_name

CACHE = "pegs-and-pins-loader"
ROLES = ("wasm", "script", "pygame", "snapshot", "library", "game")  # What a start waits for.
PATIENCE_MS = 60_000
REFUSE_THE_COPY_COMMAND = "void (document.execCommand = () => false)"


def marks(frame):
    return frame.evaluate("performance.getEntriesByType('mark').map((mark) => mark.name)")


def colours_on_canvas(frame):
    return frame.evaluate("""() => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    }""")


def kept_names(frame):
    addresses = frame.evaluate(
        f"caches.open('{CACHE}').then((c) => c.keys()).then((k) => k.map((r) => r.url))"
    )
    return sorted(address.rpartition("/")[2] for address in addresses)


def hold_back(site, role, share):
    """The host sends that share of the file, and the rest once the returned event is set."""
    released = threading.Event()

    def in_two_parts(request, content):
        request.begin(200, {}, len(content))
        request.wfile.write(content[: int(len(content) * share)])
        released.wait(PATIENCE_MS / 1000)
        request.wfile.write(content[int(len(content) * share) :])

    site.faults[file_name(site.site, role)] = in_two_parts
    return released


def wait_until_kept(frame):
    frame.evaluate(f"""async () => {{
      const deadline = performance.now() + {PATIENCE_MS};
      while (!performance.getEntriesByName("kept").length || !navigator.serviceWorker.controller) {{
        if (performance.now() > deadline) throw new Error("This version was not kept.");
        await new Promise((later) => setTimeout(later, 50));
      }}
    }}""")


def wait_until_whole(frame):
    """Until each kept file has the hash that the build gives it."""
    frame.evaluate(f"""async () => {{
      const deadline = performance.now() + {PATIENCE_MS};
      const {{ remote, plain, ...files }} = JSON.parse(document.getElementById("build").textContent).files;
      for (const file of Object.values(files)) {{
        for (let hash; hash !== file.sha256; ) {{
          if (performance.now() > deadline) throw new Error(`${{file.name}} is still damaged.`);
          const bytes = await (await caches.match(`/{CACHE}/${{file.name}}`)).arrayBuffer();
          const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
          hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
        }}
      }}
    }}""")


def guess_in_new_match(frame):
    frame.get_by_role("button", name="Play Code").click()
    frame.page.keyboard.type("1234\n")
    expect(frame.get_by_role("status")).to_contain_text("1", timeout=PATIENCE_MS)


def expect_match_to_continue(frame):
    frame.get_by_role("button", name="Continue Code").click()
    expect(frame.get_by_role("gridcell", name="1 2 3 4")).to_have_count(1, timeout=PATIENCE_MS)


def from_another_site(itch):
    """The store page's address, such that the game's frame is cross-site."""
    return itch.page_url.replace("127.0.0.1", "localhost")


def pasted(page, copy_first=""):
    """What the keys paste into a field of the page around the frame."""
    field = page.evaluate_handle("document.body.appendChild(document.createElement('textarea'))")
    if copy_first:
        field.fill(copy_first)
        field.press("ControlOrMeta+a")
        field.press("ControlOrMeta+x")
    field.press("ControlOrMeta+v")
    return field.evaluate("(field) => (field.remove(), scrollTo(0, 0), field.value)")


def failure_panel(page):
    panel = page.get_by_role("alert")
    expect(panel).to_be_visible(timeout=PATIENCE_MS)
    return panel

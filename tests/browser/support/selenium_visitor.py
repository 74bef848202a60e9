"""A visitor in Firefox or WebKit."""

from selenium.webdriver import ActionChains, Keys

from tests.browser.support.visitors import BOX, BaseVisitor


class SeleniumVisitor(BaseVisitor):
    """Clicks buttons and pegs, and types holes."""

    def __init__(self, driver):
        self.driver = driver
        self.watch_frames()

    def run(self, script, argument=None):
        return self.driver.execute_script(f"return ({script})(arguments[0])", argument)

    def element(self, name):
        named = f'. = "{name}" or starts-with(., "{name},") or starts-with(., "{name}:")'
        return self.driver.find_element("xpath", f"//button[{named}]")

    def box(self, name):
        return self.run(BOX, self.element(name))

    def choose(self, *names):
        for name in names:
            self.element(name).click()
        return self.rest()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        return self.rest()

    def try_hole(self, hole):
        self.keys(hole.lower(), Keys.ENTER)

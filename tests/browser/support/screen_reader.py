"""A visitor without sight, who has Chromium's accessibility tree, Tab, the arrows and Enter."""

import re
from functools import cached_property

from game.games.mass.size import STANDARD
from tests.browser.support.visitors import KeyboardVisitor
from tests.games.mass.hunting import parse_hole

_PRESSABLE = ("button", "gridcell", "textbox")


class ScreenReaderVisitor(KeyboardVisitor):
    @cached_property
    def _frame_id(self):
        return self.devtools("Page.getFrameTree")["frameTree"]["childFrames"][0]["frame"]["id"]

    @cached_property
    def _world(self):
        return self.devtools("Page.createIsolatedWorld", frameId=self._frame_id)["executionContextId"]

    def _tree(self):
        """Each node with its children, in reading order."""
        nodes = self.devtools("Accessibility.getFullAXTree", frameId=self._frame_id)["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def below(node):
            children = (by_id[child] for child in node.get("childIds", ()) if child in by_id)
            return [each for child in children for each in (child, *below(child))]

        return [node for node in below(nodes[0]) if not node["ignored"]], below

    def _with_role(self, *roles):
        return [node for node in self._tree()[0] if _role(node) in roles]

    @property
    def names(self):
        return [_name(node) for node in self._with_role(*_PRESSABLE)]

    @property
    def focused(self):
        """Asked at every key, so only one node is fetched. The tree must agree that it has the focus."""
        active = self.devtools("Runtime.evaluate", expression="document.activeElement", contextId=self._world)
        (node,) = self.devtools(
            "Accessibility.getPartialAXTree", objectId=active["result"]["objectId"], fetchRelatives=False
        )["nodes"]
        assert not node["ignored"] and _role(node) in _PRESSABLE and _has(node, "focused"), node
        return _name(node)

    @property
    def text(self):
        return "\n".join(map(_name, self._with_role("StaticText")))

    @property
    def status(self):
        nodes, below = self._tree()
        (region,) = (node for node in nodes if _role(node) == "status")
        return "".join(_name(node) for node in below(region) if _role(node) == "StaticText")

    def enter_row(self, row, button):
        self.choose(*row, button)

    def try_hole(self, hole):
        self.tab_to(re.compile(r"[A-I]\d($|,)"))
        here, there = (divmod(parse_hole(name[:2]), STANDARD.side) for name in (self.focused, hole))
        down, across = there[0] - here[0], there[1] - here[1]
        self.keys(*["ArrowDown"] * down, *["ArrowUp"] * -down)
        self.keys(*["ArrowRight"] * across, *["ArrowLeft"] * -across)
        assert self.focused == hole
        self.keys("Enter")

    def picture(self, name=None):
        raise AssertionError("A screen reader sees nothing.")


def _role(node):
    return node["role"]["value"]


def _name(node):
    return node.get("name", {}).get("value", "")


def _has(node, state):
    return any(each["name"] == state and each["value"].get("value") for each in node.get("properties", ()))

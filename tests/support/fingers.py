"""Real touches, and models of the fingers that make them."""

import time
from cmath import rect
from math import tau


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, screen):
        self.page, self.devtools = screen.page, screen.page.context.new_cdp_session(screen.page)
        self.time = {}

    def stop_the_clock(self):
        """Later touches all bear one time, so that a busy machine can't stretch a bounce."""
        self.time = {"timestamp": time.time()}

    def wait(self, ms):
        """Moves the stopped clock on."""
        self.time["timestamp"] += ms / 1000

    def send(self, kind, *points):
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self.devtools.send("Input.dispatchTouchEvent", touch | self.time)

    def slide(self, start, end, finish="touchEnd", steps=4):
        self.send("touchStart", start)
        for step in range(1, steps + 1) if start != end else ():
            self.send(
                "touchMove", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        if finish:
            self.send(finish)

    def press(self, target, dx=0, dy=0):
        x, y = middle(target)
        self.slide((x - dx / 2, y - dy / 2), (x + dx / 2, y + dy / 2))


class ModelFinger(Finger):
    def __init__(self, screen, luck):
        super().__init__(screen)
        self.luck = luck
        self.stop_the_clock()

    def near(self, point, most):
        """A point up to `most` pixels away, on the screen."""
        way = rect(self.luck.uniform(0, most), self.luck.uniform(0, tau))
        size = self.page.viewport_size
        x, y = point[0] + way.real, point[1] + way.imag
        return min(max(x, 1), size["width"] - 1), min(max(y, 1), size["height"] - 1)


class ShakyFinger(ModelFinger):
    """It lands anywhere on its target, slips up to 40 px, and bounces up to four times."""

    def tap(self, target):
        box, luck = target.bounding_box(), self.luck
        start = (
            box["x"] + luck.uniform(4, box["width"] - 4),
            box["y"] + luck.uniform(4, box["height"] - 4),
        )
        self.wait(luck.uniform(650, 1500))
        self.slide(start, end := self.near(start, 40), steps=2)
        for _ in range(luck.choice([0, 1, 1, 2, 4])):
            self.wait(luck.uniform(30, 300))
            start = self.near(end, 25)
            self.slide(start, end := self.near(start, 20), steps=1)


class QuickFinger(ModelFinger):
    """It lands within 6 px of the middle, 80 to 250 ms after its last tap."""

    def tap(self, target):
        self.wait(self.luck.uniform(80, 250))
        point = self.near(middle(target), 6)
        self.slide(point, point)

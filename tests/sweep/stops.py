"""Walks through every mode and page, in any language. Each walk yields a name at each stop."""

from datetime import date, timedelta
from random import Random
from urllib.parse import urljoin

from playwright.sync_api import expect

from solitaire_engine import cards_of, deal, journey_tables, solve
from solitaire_engine.journey.course import COURSE
from tests.support.positions import hasty_line

# It has a trap that is avoided, and then one that is played.
DOZEN = "?variant=dozen&deal=660075"
# By address, each with the messages of any buttons to press there.
PAGES = {
    "menu": [],
    "help": [],
    "help/dozen": [],
    "choose": [],
    "choose/pyramid": [],
    "choose/three-pass": [],
    "house-rules/classic": [],
    "number/dozen": ["choose.deal"],
    "enter/pyramid": ["enter.clear"],
    "enter-rules/giza": [],
    "paste/dozen": ["enter.read"],
    "journey": [],
    "journey/two-partners": [],
    "journey/waiting": [],
    "practised/more": [],
    "games": ["games.delete"],
    "statistics": [],
    "month": [],
    "month/1": [],
    "settings": [],
    "settings/seeing": [],
    "settings/tapping": [],
    "settings/help": [],
    "setup-link": [],
    "set-up/simple:true,speech:false,theme:contrast,language:system,variant:classic,passes:2": [],
    "scenery": [],
    "language": [],
    "share": [],
    "result": ["result.share"],
    "link": [],
    "join/ABCD": [],
    "code": [],
    "recover": ["recover.action"],
    "account": ["account.sign-out", "key.make"],
    "account/tokens": ["account.erase"],
    "token": ["token.make"],
}


class Walk:
    """It clicks by script, since at some sizes a control is out of the way."""

    def __init__(self, screen, words):
        self.screen, self.page, self.words = screen, screen.page, words

    def click(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).dispatch_event("click")

    def offer(self, name, then=None):
        self.click(f"[data-suggestion={name}]")
        if then:
            self.wait_for(f"[data-suggestion={then}]")

    def wait_for(self, selector):
        expect(self.page.locator(selector).first).to_be_attached()

    def play(self, *moves):
        taps = [[f'[data-card="{c}"]' for c in cards_of(move)] or [".pile"] for move in moves]
        script = "taps => taps.flat().forEach((tap) => document.querySelector(tap).click())"
        self.page.evaluate(script, taps)

    def open(self, query):
        self.screen.sent().page.goto(urljoin(self.page.url, f"./{query}"))
        self.screen.dealt().stocked()

    def go(self, address):
        self.page.evaluate("address => { location.hash = `/${address}` }", address)
        self.wait_for("dialog[open] h2")
        self.settle()

    def press(self, key):
        self.screen.dialog.get_by_role(
            "button", name=self.words(key), exact=True
        ).first.dispatch_event("click")
        self.settle()

    def settle(self):
        self.page.wait_for_timeout(350)
        expect(self.screen.dialog.get_by_text(self.words("dialog.wait"))).to_have_count(0)

    def close(self):
        self.click("dialog header button + button")
        self.screen.until(lambda: "#" not in self.page.url)

    def set(self, **settings):
        address = urljoin(self.page.url, "api/v1/me/settings")
        assert self.page.request.patch(address, data=settings).ok

    def table(self, id):
        self.screen.sent().post("games", {"journey": id})
        self.screen.start_again_from_the_server().stocked()
        return journey_tables()[id].start


def lose_dozen(walk):
    start = deal(660075, "dozen")
    walk.open(DOZEN)
    line = [*solve(start).moves[:12], "QD+KS"]
    walk.play(*line)
    walk.click("#hint")
    walk.wait_for("[data-suggestion=review]")


def modes(walk):
    walk.open("?variant=pyramid&deal=1")
    yield "the opening"
    walk.click('[data-card="6S"]', '[data-card="8C"]')
    yield "a wrong partner"
    walk.click('[data-card="7H"]')
    yield "nothing to say"
    walk.click("#hint")
    walk.wait_for("[data-suggestion=show-me]")
    yield "a hint"
    walk.offer("show-me", then="next")
    yield "Show me"
    walk.offer("steps")
    yield "steps"
    walk.open("?variant=giza&deal=2")
    walk.play(*hasty_line(deal(2, "giza")))
    yield "a stuck game"
    lose_dozen(walk)
    yield "a hint in a lost game"
    walk.offer("review", then="other-traps")
    yield "a review"
    walk.offer("why")
    yield "a review's proof"
    walk.offer("other-traps")
    yield "a trap"
    puzzle = walk.screen.api("me/practice")["puzzles"][0]
    walk.page.evaluate("location.hash = '/practice'")
    walk.screen.until(lambda: puzzle["id"] in walk.page.url)
    yield "a puzzle"
    walk.play(next(each["move"] for each in puzzle["choices"] if each["review"]))
    yield "a wrong answer"


def more_tables(walk):
    walk.open("?variant=tuts-tomb")
    walk.wait_for("[data-mark=tap]")
    yield "a first game of its kind"
    walk.open("?variant=triangle&deal=1")
    walk.page.context.set_offline(True)
    walk.click(".pile")
    walk.wait_for("#status b")
    walk.click("#hint")
    yield "a hint with no connection"
    walk.page.context.set_offline(False)
    # Its advice also says that the loss could not be foreseen, and where a hidden partner lies.
    walk.open("?variant=three-pass&deal=287")
    walk.play(*hasty_line(deal(287, "three-pass"))[:16])
    walk.click("#hint")
    walk.offer("review", then="go-on")
    yield "the longest review"
    # Its two peaks stand near the corners, where the sign goes.
    start = walk.table("last-partner-6")
    walk.play(*COURSE["last-partner"].lacks.play(start, Random(0)).moves)
    walk.offer("review", then="go-on")
    yield "a review of a wide table"
    walk.click("#back")
    start = walk.table("two-partners-2")
    yield "a table of the Journey"
    walk.play(*COURSE["two-partners"].lacks.play(start, Random(1)).moves)
    walk.wait_for("[data-suggestion=review]")
    yield "a lost table"
    walk.offer("review", then="go-on")
    yield "a review with its lesson"
    walk.click("#back")
    walk.offer("play-again")
    expect(walk.page.locator("[data-suggestion=review]")).to_have_count(0)
    walk.play(*solve(start).moves)
    walk.wait_for(".victory .star")
    yield "a table won"
    walk.set(larger_cards=True, show_counts=True)
    walk.open("?variant=pyramid&deal=463")
    walk.click("#hint")
    walk.wait_for("[data-suggestion=show-me]")
    yield "a hint in the close-up"
    walk.play("6D+7H")
    walk.click("#hint")
    walk.offer("review", then="go-on")
    yield "a review in the close-up"
    walk.offer("go-on")
    walk.go("waste")
    yield "waste"
    walk.close()
    walk.go("under/7D")
    yield "under"
    walk.close()
    walk.set(show_counts=False, speech=True)
    walk.open("?variant=giza&deal=1")
    walk.click('[data-card="8C"]')
    yield "Speak"
    walk.set(larger_cards=False, speech=False, simple=True)
    walk.open("?variant=pyramid&deal=1")
    walk.click("#hint")
    walk.wait_for("[data-mark=hint]")
    yield "Simple"
    walk.open("?variant=dozen&deal=1")
    walk.play(*hasty_line(deal(1, "dozen")))
    walk.click("#menu")
    yield "Simple, stuck and asked for the Menu"
    walk.set(simple=False)


def play_two_dailies(screen):
    """In last month, which has days to spare: one is won and one only begun."""
    last_day = date.today().replace(day=1) - timedelta(1)
    for day, moves in ((10, None), (11, 1)):
        game = screen.post("games", {"variant": "dozen", "daily": str(last_day.replace(day=day))})
        for move in screen.api(f"games/{game['id']}/solution")["solution"][:moves]:
            body = {"move": move, "revision": game["revision"]}
            game = screen.post(f"games/{game['id']}/moves", body)


def pages(walk):
    play_two_dailies(walk.screen)
    walk.open("?variant=dozen&deal=165304")
    walk.play(*solve(deal(165304, "dozen")).moves)
    walk.wait_for(".result .tiles button + button")
    yield "a win"
    for address, keys in PAGES.items():
        walk.go(address)
        yield address
        for key in keys:
            walk.press(key)
            yield f"{address}, {key}"
        walk.close()
    walk.page.context.clear_cookies()
    walk.page.reload()
    walk.wait_for("dialog[open] h2")
    yield "session"
    walk.press("session.afresh")
    yield "session, whose games"


WALKS = (modes, more_tables, pages)

"""How soon a first visit shows a card, and a tap is answered. The page is served by Caddy."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.caddy import behind_caddy
from benchmarks.chromium import launch

SLOW_4G = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
# Notes the first frame with a card that can be played, and what had been fetched by then.
AT_THE_FIRST_CARD = """(function look() {
    if (!document.querySelector("[data-card].available")) return requestAnimationFrame(look);
    const fetched = performance.getEntries().filter((entry) => entry.transferSize);
    const inARow = (call) => 1 + Math.max(0, ...calls
        .filter((other) => other.responseEnd <= call.startTime).map(inARow));
    const calls = fetched.filter((entry) => entry.name.includes("/api/v1/"));
    window.firstCard = [
        performance.now(),
        fetched.reduce((sum, entry) => sum + entry.transferSize, 0),
        Math.max(...calls.map(inARow)),
    ];
})()"""
# From the last tap to the first frame in which its animation is under way.
UNTIL_MOVING = """async ([taps, moving]) => {
    let started;
    for (const tap of taps) {
        started = performance.now();
        document.querySelector(tap).click();
    }
    const running = () => document.querySelector(moving)?.getAnimations({ subtree: true })
        .some((animation) => animation.currentTime > 0);
    while (!running()) await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def first_visit(chromium: Browser, url: str, locale: str = "en-GB") -> Page:
    page = chromium.new_page(locale=locale, viewport={"width": 390, "height": 720})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
    page.add_init_script(AT_THE_FIRST_CARD)
    page.goto(url)
    page.wait_for_selector("[data-card]")
    page.wait_for_timeout(100)
    return page


def report_first_card(chromium: Browser, url: str) -> None:
    for name, address, locale in (
        ("a first visit", url, "en-GB"),
        ("in German", url, "de-DE"),
        ("by a link to a deal", f"{url}?variant=giza&deal=2", "en-GB"),
    ):
        visits = []
        for _ in range(5):
            with first_visit(chromium, address, locale) as page:
                visits.append(page.evaluate("firstCard"))
        times, sizes, calls = zip(*visits, strict=True)
        print(
            f"{name}: a card after {median(times):.0f} ms (at worst {max(times):.0f}), "
            f"{max(sizes) / 1000:.0f} KB, {max(calls)} API calls in a row"
        )


def report_taps(page: Page) -> None:
    for name, taps, moving in (
        ("a pair leaves", ["[data-card='6S']", "[data-card='7H']"], ".suit-H.leaving"),
        ("a dealt card moves", [".pile"], "[data-area='waste']"),
    ):
        times = []
        for _ in range(10):
            page.wait_for_timeout(900)
            times.append(page.evaluate(UNTIL_MOVING, [taps, moving]))
            page.click("#undo")
        print(f"{name} within {max(times):.0f} ms (the worst of {len(times)})")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        behind_caddy(Path(folder), "static.Caddyfile") as site,
        sync_playwright() as playwright,
    ):
        # The certificate is Caddy's own, for localhost.
        chromium = launch(playwright, "--ignore-certificate-errors")
        report_first_card(chromium, site.url)
        report_taps(first_visit(chromium, f"{site.url}?variant=pyramid&deal=1"))
        chromium.close()


if __name__ == "__main__":
    main()

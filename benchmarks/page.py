"""How soon a first visit shows a card, how soon a tap shows, and how smoothly the cards move.

The page is served by Caddy."""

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
SLOWER_CPU = 4
# Taps, and gives the time until the frame after the last tap has been drawn, and the frames a
# second from then until all is still.
TAP_AND_WATCH = """async (taps) => {
    const frame = () => new Promise(requestAnimationFrame);
    const moving = () => document.getAnimations().some((one) => one.playState === "running");
    let started;
    for (const tap of taps) {
        do await frame(); while (moving());
        await new Promise((resolve) => setTimeout(resolve, 300));
        started = performance.now();
        document.querySelector(tap).click();
    }
    await frame();
    await new Promise((resolve) => setTimeout(resolve));
    const shown = performance.now();
    await frame();
    const counting = performance.now();
    let frames = 0;
    do { await frame(); frames += 1; } while (moving());
    return [shown - started, (1000 * frames) / (performance.now() - counting)];
}"""
PAIR = ["[data-card='6S']", "[data-card='7H']"]
# Each leaves the table as it found it, once its second list has been tapped too.
TAPS = {
    "picking up a card": (PAIR[:1], PAIR[:1]),
    "a pair": (PAIR, ["#undo"]),
    "undoing a pair": ([*PAIR, "#undo"], []),
    "turning a card": ([".pile"], ["#undo"]),
    "a new game": (["#new-game"], []),
}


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


def report_taps(chromium: Browser, url: str, width: int, height: int) -> None:
    with chromium.new_page(viewport={"width": width, "height": height}) as page:
        page.goto(f"{url}?variant=pyramid&deal=1")
        page.wait_for_selector("[data-card]")
        page.wait_for_timeout(3000)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER_CPU})
        for name, (taps, back) in TAPS.items():
            runs = []
            for _ in range(5):
                runs.append(page.evaluate(TAP_AND_WATCH, taps))
                if back:
                    page.evaluate(TAP_AND_WATCH, back)
            times, rates = zip(*runs, strict=True)
            print(
                f"{width} px, {name}: shown after {median(times):.0f} ms (at worst "
                f"{max(times):.0f}), {median(rates):.0f} frames a second ({min(rates):.0f})"
            )


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        behind_caddy(Path(folder), "static.Caddyfile") as site,
        sync_playwright() as playwright,
    ):
        # The certificate is Caddy's own, for localhost.
        chromium = launch(playwright, "--ignore-certificate-errors")
        report_first_card(chromium, site.url)
        report_taps(chromium, site.url, 390, 720)
        report_taps(chromium, site.url, 1366, 768)
        chromium.close()


if __name__ == "__main__":
    main()

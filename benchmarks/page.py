"""The page's weight, and how soon a tap is answered on a slow network."""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.chromium import launch
from benchmarks.serving import ServerProcess

DELAYED = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
TRANSFERRED = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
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


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        ServerProcess(f"sqlite:///{folder}/games.db") as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page()
        page.goto(f"{server.url}/?variant=pyramid&deal=1")
        page.wait_for_selector("[data-card]")
        page.wait_for_timeout(800)
        print(f"first load: {page.evaluate(TRANSFERRED) / 1000:.0f} KB")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", DELAYED)
        for name, taps, moving in (
            ("a pair leaves", ["[data-card='6S']", "[data-card='7H']"], ".suit-H.leaving"),
            ("a dealt card moves", [".pile"], "[data-area='waste']"),
        ):
            times = []
            for _ in range(10):
                times.append(page.evaluate(UNTIL_MOVING, [taps, moving]))
                page.click("#undo")
                page.wait_for_timeout(900)
            print(f"{name} within {max(times):.0f} ms (the worst of {len(times)})")


if __name__ == "__main__":
    main()

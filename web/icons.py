"""Draws the home screen's PNG icons from public/icon.svg: `python -m web.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.devices import launch

PUBLIC = Path(__file__).parent / "public"
FELT = "#1a7252"

# Name, pixels, and the margin that a launcher may cut away, filled with felt.
ICONS = [
    ("icon-192.png", 192, None),
    ("icon-512.png", 512, "12%"),
    ("apple-touch-icon.png", 180, "0"),
]


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, pixels, margin in ICONS:
            style = "margin: 0" if margin is None else f"margin: {margin}; background: {FELT}"
            page.set_viewport_size({"width": pixels, "height": pixels})
            page.set_content(f'<body style="{style}; display: grid">{drawing}</body>')
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()

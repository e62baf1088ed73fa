"""Make the site's icons and link previews from its SVG drawings.

From the checkout, with Pillow installed: .venv/bin/python -m scripts.icons
"""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.browser.chromium import chromium
from tests.support import ROOT

IMAGES = ROOT / "static" / "img"
NIGHT = "#101828"
PREVIEW_SIZE = (1200, 630)

# Phones cut these to a shape of their own, so the lantern takes only this share of the square.
FULL_BLEED = {"apple-touch.png": (180, 0.9), "maskable.png": (512, 0.74)}

# Who sits around a preview's picture: the avatar, its backdrop, its left and top, and its tilt.
ONLOOKERS = [
    ("fox", "#8FD8CE", 24, 250, -8),
    ("panda", "#8CCB7A", 104, 440, 6),
    ("rabbit", "#F0799F", 1016, 250, 8),
    ("tiger", "#3F86DB", 936, 440, -6),
]
# These have figures of their own, which onlookers would hide.
PEOPLED = {"arena"}


def data_url(drawing: Path) -> str:
    return f"data:image/svg+xml;base64,{b64encode(drawing.read_bytes()).decode()}"


def paint(page: Page, markup: str, size: tuple[int, int]) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.set_content(f'<body style="margin: 0; overflow: hidden">{markup}')
    return Image.open(BytesIO(page.screenshot(omit_background=True))).convert("RGBA")


def lantern(page: Page, size: int) -> Image.Image:
    markup = f'<img src="{data_url(IMAGES / "lantern.svg")}" width="{size}">'
    return paint(page, markup, (size, size))


def make_icons(page: Page, folder: Path) -> None:
    lantern(page, 96).save(folder / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)])
    for size in (192, 512):
        lantern(page, size).save(folder / f"{size}.png", optimize=True)
    for name, (size, share) in FULL_BLEED.items():
        square, mark = Image.new("RGB", (size, size), NIGHT), lantern(page, round(size * share))
        margin = (size - mark.width) // 2
        square.paste(mark, (margin, margin), mark)
        square.save(folder / name, optimize=True)


def onlooker(name: str, backdrop: str, left: int, top: int, tilt: int) -> str:
    return f"""<img src="{data_url(IMAGES / "avatars" / f"{name}.svg")}" style="
        position: absolute; left: {left}px; top: {top}px; width: 148px; rotate: {tilt}deg;
        border: 6px solid #FFD166; border-radius: 50%; background: {backdrop};
        box-shadow: 0 10px 20px #0008">"""


def make_preview(page: Page, art: Path, folder: Path) -> None:
    """It has no words, since the site's name and the reader's language vary."""
    markup = f'<img src="{data_url(art)}" style="width: 100vw; height: 100vh; object-fit: cover">'
    if art.stem not in PEOPLED:
        markup += "".join(onlooker(*place) for place in ONLOOKERS)
    picture = paint(page, markup, PREVIEW_SIZE).convert("RGB")
    picture.save(folder / f"{art.stem}.jpg", quality=85, optimize=True)


def main() -> None:
    icons, previews = IMAGES / "icons", IMAGES / "previews"
    for folder in (icons, previews):
        folder.mkdir(exist_ok=True)
    with chromium() as browser:
        page = browser.new_page()
        make_icons(page, icons)
        for art in [IMAGES / "card-backs.svg", *IMAGES.glob("games/*.svg")]:
            make_preview(page, art, previews)
    for path in sorted([*icons.iterdir(), *previews.iterdir()]):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()

"""CPU a move as a bar chart, in SVG."""

from .cards import Standing
from .contenders import CONTENDERS

WIDTH, LABELS, LONGEST_BAR = 760, 250, 440
TOP, ROW, BAR, GAP = 64, 28, 18, 14
OURS, THEIRS, INK, FAINT_INK = "#d1392f", "#8a94a3", "#1d2430", "#566070"


def draw(standings: dict[str, Standing]) -> str:
    scale = LONGEST_BAR / max(one.busy.cpu_ms for one in standings.values())
    shapes, y = [], TOP
    for on_postgres in (False, True):
        group = [key for key in standings if CONTENDERS[key].on_postgres == on_postgres]
        for key in sorted(group, key=lambda key: standings[key].busy.cpu_ms):
            shapes.append(_bar(key, standings[key].busy.cpu_ms, scale, y))
            y += ROW
        y += GAP
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y}" role="img"
  font-family="system-ui, sans-serif" font-size="14" fill="{INK}">
<title>Milliseconds of CPU a move</title>
<rect width="{WIDTH}" height="{y}" rx="8" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="600">Milliseconds of CPU a move, flat out</text>
<text x="16" y="46" fill="{FAINT_INK}">Server, Postgres and Redis together. Less is better.</text>
{"".join(shapes)}</svg>
"""


def _bar(key: str, cpu_ms: float, scale: float, y: int) -> str:
    contender, length, baseline = CONTENDERS[key], cpu_ms * scale, y + BAR - 4
    color = OURS if contender.is_ours else THEIRS
    return (
        f'<text x="{LABELS - 10}" y="{baseline}" text-anchor="end">{contender.label}</text>\n'
        f'<rect x="{LABELS}" y="{y}" width="{length:.1f}" height="{BAR}" rx="2" fill="{color}"/>\n'
        f'<text x="{LABELS + length + 6:.1f}" y="{baseline}">{cpu_ms:.2f}</text>\n'
    )

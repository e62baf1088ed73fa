"""The arena's scene, checked on its graph. Software WebGL is slow, so little is drawn."""


def strongest(rgb):
    return "rgb"[rgb.index(max(rgb))]

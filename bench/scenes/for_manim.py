"""The scenes of this folder, for Manim. None needs LaTeX."""

from math import cos, sin

import manim as m

UNIT = m.config.frame_width / 800
INK, BLUE, ORANGE = "#221f1a", "#2b87d9", "#e0561c"
m.config.background_color = "#fffdf8"


def place(x: float, y: float) -> list[float]:
    """Manim's point for one of the playground's field."""
    return [(x - 400) * UNIT, (225 - y) * UNIT, 0]


def text(words: str, size: float, y: float = 225) -> m.Text:
    return m.Text(words, font="sans-serif", font_size=1.3 * size, color=INK).move_to(place(400, y))


class Dots(m.Scene):
    def construct(self) -> None:
        dots = [m.Dot(radius=8 * UNIT, color=BLUE) for _ in range(200)]
        self.add(text("Two hundred dots", 32, 40), *dots)
        for k in range(1, 11):
            goals = [
                place(400 + (60 + 1.5 * i) * cos(0.1 * i * k), 225 + (30 + 0.9 * i) * sin(0.1 * i * k))
                for i in range(200)
            ]
            self.play(*[dot.animate.move_to(goal) for dot, goal in zip(dots, goals)], rate_func=m.linear)


class Plot(m.Scene):
    def construct(self) -> None:
        k = m.ValueTracker(1)
        ticks = {"color": INK, "include_numbers": True, "label_constructor": m.Text}
        axes = m.Axes([-4, 4, 1], [-2, 2, 1], 640 * UNIT, 320 * UNIT, axis_config=ticks).set_color(INK)
        curve = m.always_redraw(lambda: axes.plot(lambda x: sin(k.get_value() * x), color=BLUE))
        dot = m.always_redraw(lambda: m.Dot(axes.c2p(1, sin(k.get_value())), radius=6 * UNIT, color=ORANGE))
        self.add(axes, curve, dot)
        for goal in range(2, 7):
            self.play(k.animate.set_value(goal), run_time=2, rate_func=m.linear)


class Talk(m.Scene):
    def construct(self) -> None:
        self.add(text("Six things to remember", 36, 50))
        for point in range(1, 7):
            line = text(f"Point {point} stays while the speaker explains it", 24, 80 + 50 * point)
            self.play(m.FadeIn(line), rate_func=m.linear)
            self.wait(9)

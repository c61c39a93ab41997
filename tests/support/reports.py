"""What the presenters make of a round."""

import io

import cmarkgfm

from adapters.presenters import console
from adapters.presenters.wording.round import round_report
from application.ports import Setup
from tests.support.golf import play, shots_of

DEMO = """\
Greenhill Golf Club

Hole 1 (par 3, 150 m)
  Joakim: 150 → 32 → 2, gimme ⛳ 3 strokes · Par
  Rolf:   150 → 30 → 5 → 1, gimme ⛳ 4 strokes (writes down 3 🙄) · Bogey

Hole 2 (par 4, 340 m)
  Joakim: 340 → 150 → 55 → 5 → 7 → 0, holed out 🎉 5 strokes · Bogey
  Rolf:   340 → 165 → 5 → 13 → 2, gimme ⛳ 5 strokes (writes down 4 🙄) · Bogey

Hole 3 (par 5, 480 m)
  Joakim: 480 → 280 → 95 → 7 → 1, gimme ⛳ 5 strokes · Par
  Rolf:   480 → 315 → 145 → 35 → 8 → 2, gimme ⛳ 6 strokes (writes down 5 🙄) · Bogey

Result

Scorecard    | 1 | 2 | 3 | Total
Par          | 3 | 4 | 5 | 12
Joakim       | 3 | 5 | 5 | 13
Rolf         | 4 | 5 | 6 | 15
Rolf claims  | 3 | 4 | 5 | 12

Against par: Joakim +1, Rolf +3.

🏆 Joakim wins with 13 strokes against Rolf's 15.
🙄 According to Rolf, he won 12–13.
"""


def plain_console(blocks):
    return console.render(blocks, colour=False, columns=None)


def report(course, name="Joakim", render=plain_console, **lists):
    setup = Setup(course, shots_of(**lists))
    return render(round_report(setup, play(course, setup.shots, name)))


def shown_by(presenter, setup, name="Joakim"):
    """What a presenter of this class writes about a round."""
    output = io.StringIO()
    presenter(output).show_round(setup, play(setup.course, setup.shots, name))
    return output.getvalue()


def card(text):
    return [line for line in text.splitlines() if " | " in line]


def on_github(text):
    return cmarkgfm.github_flavored_markdown_to_html(text)

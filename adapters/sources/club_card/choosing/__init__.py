"""An `Offer` and the player's flags come in. A `Proposal` goes out.

It holds one Par, tee and unit, or the questions that the flags leave open.
"""

"""A table comes in. An `Offer` goes out: its hole numbers, its Pars and its tees.

No flag is applied yet.
"""

"""The chosen columns come in. A checked `Course` goes out, with the rows that it was read from.

A bad cell, a wrong sum or a lost hole is refused.
"""

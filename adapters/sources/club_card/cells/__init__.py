"""The text of one cell comes in. Its words, its figures and its unit go out.

Nothing here knows where the cell stands.
"""

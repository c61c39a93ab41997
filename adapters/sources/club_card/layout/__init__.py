"""A file's bytes come in. A `Card` goes out: its titles, and a table for each nine.

In every table the holes run down, whichever way they ran in the file.
"""

"""The proposals for a card's tables come in. Every open question goes out, in one refusal.

A doubt only asks. It never changes what is played.
"""

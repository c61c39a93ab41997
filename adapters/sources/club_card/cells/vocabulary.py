"""The words that name a tee on a card in English, Swedish, German or French, in lower case."""

WORDS_FOR_LENGTH = {"length", "lengths", "distance", "längd", "länge", "longueur"}

WORDS_FOR_MEN = {"men", "mens", "gents", "herr", "herrar", "herren", "hommes"}
WORDS_FOR_WOMEN = {"women", "womens", "ladies", "lady", "dam", "damer", "damen", "dames", "femmes"}
LETTERS_FOR_MEN = {"m", "h"}
LETTERS_FOR_WOMEN = {"w", "l", "d", "f"}

# Green is left out, as a heading with that word is more often about the green than about a tee.
COLOURS = {
    *("black", "svart", "schwarz", "noir"),
    *("white", "vit", "weiß", "weiss", "blanc"),
    *("yellow", "gul", "gelb", "jaune"),
    *("blue", "blå", "blau", "bleu"),
    *("red", "röd", "rot", "rouge"),
    *("gold", "guld", "or"),
    *("silver", "silber", "argent"),
    "orange",
}

NAMES_OF_TEES = COLOURS | WORDS_FOR_MEN | WORDS_FOR_WOMEN

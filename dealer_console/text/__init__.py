"""Words for people: sentences, amounts and dates in the language of whoever is reading."""

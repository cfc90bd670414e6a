"""The camera, and photographs of cards."""

from dealer_console.text.language import N_

SENTENCES = {
    "camera-extra-missing": N_(
        "Reading cards needs OpenCV, which is not installed. In the program's folder, run: "
        'pip install ".[camera]"'
    ),
    "photo-missing": N_("There is no photograph at {path}."),
    "photo-unreadable": N_("{path} is not a picture, or is damaged."),
    "photo-too-large": N_("{path} has more than {limit} megapixels."),
    "deck-empty": N_("{path} is not a folder with photographs of cards."),
    "deck-photo-name": N_("{path} is not named after a card. Name it like 10c.jpg or Qh.jpg."),
    "deck-card-twice": N_("{path} is a second photograph of {card:card}."),
    "deck-photo-cards": N_("{path} must show one whole card. Cards found in it: {found}."),
}

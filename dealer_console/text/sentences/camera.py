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
    "camera-mode-off": N_("No camera"),
    "camera-mode-picture": N_("Keep pictures"),
    "camera-mode-check": N_("Check the cards"),
    "camera-mode-enter": N_("Enter the cards"),
    "incident-camera": N_("The camera was set up: {mode}"),
    "moment-camera": N_("{text} (camera)"),
    "picture-too-large": N_("A hand's picture may have at most {limit} KB."),
    "picture-sound": N_("The camera's picture"),
    "picture-expired": N_("The camera's picture has expired."),
    "picture-missing": N_("The camera's picture is missing."),
    "picture-changed": N_("The camera's picture has been changed, and is not shown."),
    "fault-picture-missing": N_("The picture of hand {hand} is missing."),
    "fault-picture-changed": N_("The picture of hand {hand} has been changed."),
    "fault-picture-extra": N_("Hand {hand} has a picture that the journal does not know."),
}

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
    "camera-card": N_("Card {number}"),
    "camera-card-of": N_("{hand}, card {number}"),
    "camera-opening": N_("Opening the camera…"),
    "camera-lost": N_("The camera gives no picture. Check its cable, or its address."),
    "camera-covered": N_("The camera is covered, or cannot see the table."),
    "camera-moved": N_("The camera has moved. Put it back, or set it up again."),
    "camera-video-ended": N_("The video has ended."),
    "camera-no-video": N_("“{source}” is not a camera's number, a stream's address or a video."),
    "camera-setup-unreadable": N_("The camera's set-up cannot be read. Set it up again."),
    "camera-no-cards": N_("Lay a few cards face up to try the picture."),
    "camera-small": N_(
        "Cards are {height} pixels tall, and need {least}. Bring the camera nearer."
    ),
    "camera-soft": N_("The cards are blurred. Focus the camera, or add light."),
    "camera-good": N_("The cards are sharp, and {height} pixels tall."),
    "camera-no-picture": N_("There is no picture yet."),
    "camera-not-empty": N_("Cards still lie on the table."),
    "camera-not-as-empty": N_(
        "“{place}” does not look empty. If it is, touch “The table is empty now” again."
    ),
    "camera-needs-empty": N_("Clear the table, and touch “The table is empty now”."),
    "camera-plain-cloth": N_(
        "Nothing is printed around the places, so a camera that moves may not be noticed."
    ),
    "camera-places-meet": N_("Two places overlap: {one} and {other}."),
    "camera-suit-count": N_("Lay out all 13 cards, with none touching. Cards found: {found}."),
    "camera-suit-order": N_("Card {number} should be {card:card}, but looks like {seen:card}."),
    "incident-camera": N_("The camera was set up: {mode}"),
    "incident-doubt-kept": N_(
        "Hand {hand}, {place}: the camera saw {seen:card}, and the dealer kept {entered:card}"
    ),
    "incident-doubt-ignored": N_(
        "Hand {hand}, {place}: the camera saw {seen:card}, not {entered:card}, and nobody answered"
    ),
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

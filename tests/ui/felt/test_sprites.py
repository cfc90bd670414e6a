from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from dealer_console.ui.felt.pieces import CLOTH, HEIGHT, WIDTH, Box, Plate, Tag, Wager
from dealer_console.ui.felt.sprites import Sprites, reach

CHIPS = {5_00: "#b3201b", 25_00: "#2c7331"}


def picture(paint):
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(QColor(CLOTH))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return image.convertToFormat(QImage.Format.Format_Grayscale8).constBits().tobytes()


def test_a_sprite_looks_as_its_piece_does(qapp):
    to_screen = QTransform(2, 0, 0, 2, 10, 20)
    piece = Plate.of(Box(30, 15, 140, 104), 55_00, CHIPS)
    place, pixmap = Sprites(to_screen, 1)[piece]
    copied = picture(lambda painter: painter.drawPixmap(place.topLeft(), pixmap))
    painted = picture(lambda painter: (painter.setTransform(to_screen), piece.paint(painter)))
    assert sum(abs(a - b) > 64 for a, b in zip(copied, painted, strict=True)) < 100


def test_like_pieces_share_a_picture_and_stay_within_their_reach(qapp):
    to_screen = QTransform(1.37, 0, 0, 1.37, 5, 0)
    sprites = Sprites(to_screen, 1)
    wagers = [Wager.of(Box(n * 7.3, n / 3, 66, 66), 25_00, CHIPS, f"bet {n}") for n in range(50)]
    other = Wager.of(wagers[0].box, 30_00, CHIPS)
    assert len({sprites[one].picture.cacheKey() for one in (*wagers, other)}) == 2
    for one in wagers:
        assert reach(one, to_screen).contains(sprites[one].place.adjusted(1, 1, -1, -1))


def test_the_pictures_that_are_kept_are_few(qapp):
    sprites = Sprites(QTransform.fromScale(0.1, 0.1), 1)
    for number in range(40):
        assert sprites[Tag(Box(0, 0, WIDTH, HEIGHT), str(number))]
        assert len(sprites) <= 6

"""A picture to keep with a hand."""

from io import BytesIO

from PIL import Image


def small_jpeg(colour="green"):
    file = BytesIO()
    Image.new("RGB", (90, 40), colour).save(file, "JPEG")
    return file.getvalue()

"""Turns the pages of a text PDF into the pictures that scanners, faxes and phones make of them."""

import io

import cv2
import numpy as np
import pymupdf
from PIL import Image, ImageFilter


def picture(pdf, page=0, dpi=200):
    pixmap = pymupdf.open(stream=pdf)[page].get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
    return Image.frombytes("L", (pixmap.width, pixmap.height), pixmap.samples)


def turned(image, degrees, ground=255):
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=ground)


def speckled(image, share=0.02):
    pixels = np.array(image)
    chance = np.random.default_rng(1).random(pixels.shape)
    pixels[chance < share] = 0
    pixels[chance > 1 - share] = 255
    return Image.fromarray(pixels)


def faded(image):
    return image.point(lambda grey: 175 + grey * 60 // 255)


def photographed(image, degrees=6, keystone=0.02):
    """Askew on a dark desk, seen at an angle, a little out of focus, with a shadow across it."""
    width, height = image.size
    inset = keystone * width
    corners = (-inset, 0, 0, height, width, height, width + inset, 0)
    image = image.transform(image.size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, fillcolor=70)
    pixels = np.asarray(turned(image, degrees, 70).filter(ImageFilter.GaussianBlur(0.8)), dtype=np.float32)
    light = np.linspace(0.9, 0.45, pixels.shape[1]) * np.ones((len(pixels), 1))
    light[len(light) // 2 :] *= 0.75
    grain = np.random.default_rng(1).normal(0, 4, pixels.shape)
    return Image.fromarray(((pixels * 0.85 + 35) * light + grain).clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def in_colour(pdf, dpi=200):
    """The first page as a colour scanner gives it: a little soft, on grey paper, and as a JPEG."""
    pixmap = pymupdf.open(stream=pdf)[0].get_pixmap(dpi=dpi)
    image = Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)
    image = image.filter(ImageFilter.GaussianBlur(0.5)).point(lambda level: 25 + level * 220 // 255)
    return saved(image, "JPEG", quality=85)


def at_an_angle(image, corners):
    """The page with its corners, clockwise from the top left, moved to these fractions of the frame."""
    source = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.float32(image.size)
    matrix = cv2.getPerspectiveTransform(source, np.float32(corners) * np.float32(image.size))
    pixels = cv2.warpPerspective(np.asarray(image), matrix, image.size, flags=cv2.INTER_CUBIC, borderValue=90)
    return Image.fromarray(pixels), matrix

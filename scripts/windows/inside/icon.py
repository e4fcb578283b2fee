"""`icon.py DRAWING ICON` draws an SVG file as an icon of every size that Windows shows."""

import sys

from PIL import Image
from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QImageReader

if __name__ == "__main__":
    application = QCoreApplication()
    reader = QImageReader(sys.argv[1])
    reader.setScaledSize(QSize(256, 256))
    Image.fromqimage(reader.read()).save(sys.argv[2])

"""Builds Văn Thư for PCs without Python.

python scripts/build.py --windows    dist/vanthu-setup.exe, the installer for Windows, on Debian
python scripts/build.py              dist/vanthu, a folder for the system that builds it
"""

import argparse
import subprocess
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--windows", action="store_true", help="the installer for Windows, tried under Wine")
    parser.add_argument("--training", action="store_true", help="the admin's build, with torch for retraining")
    default = Path(__file__).resolve().parents[1] / "dist"
    parser.add_argument("--out", type=Path, default=default, help="the folder to build in (default: dist)")
    ocr = parser.add_argument_group("OCR in the installer (default: conda-forge's)").add_mutually_exclusive_group()
    ocr.add_argument("--tesseract", type=Path, metavar="FOLDER", help="holds tesseract.exe and vie.traineddata")
    ocr.add_argument("--without-ocr", action="store_true", help="leave Tesseract out")
    options = parser.parse_args()
    if (options.tesseract or options.without_ocr) and not options.windows:
        parser.error("--tesseract and --without-ocr go with --windows")

    out = options.out.absolute()
    try:
        if options.windows:
            from windows import installer  # which needs only the standard library

            installer.make(out, training=options.training, ocr=not options.without_ocr, tesseract=options.tesseract)
        else:
            import build_folder

            build_folder.make(out, training=options.training)
    except subprocess.SubprocessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

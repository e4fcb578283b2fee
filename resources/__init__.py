"""Data only: bundled models, directory tables, translations, sample documents and icons."""

from pathlib import Path

RESOURCES = Path(__file__).parent

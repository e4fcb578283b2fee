"""The Qt window; the only importer of PySide6."""

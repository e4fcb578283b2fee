"""Corpora, architectures, trainer, scoring and export; the only importer of torch."""

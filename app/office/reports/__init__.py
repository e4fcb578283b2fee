"""The register, and what is exported for other programs."""

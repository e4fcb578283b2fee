"""The register, the overview and the history."""

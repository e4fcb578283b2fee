"""From a file to a Document to an Extraction, with no database, Qt or torch."""

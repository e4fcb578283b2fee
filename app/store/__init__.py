"""Tables, migrations and originals."""

"""Reading and writing each kind of row, as plain values."""

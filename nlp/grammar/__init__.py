"""Citations, dates, periods and amounts, told by their shape."""

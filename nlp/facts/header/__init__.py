"""The top of an official document: issuer, number, date, subject, addressees and stamps."""

"""Files that carry letters: e-mails, portfolios, archives and stacks of pages."""

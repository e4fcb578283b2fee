"""What follows from a document and its spans: header, citations, tasks and a procedure's fields."""
